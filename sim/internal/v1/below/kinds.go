package below

import "tickmarch/sim/internal/land"

// Kind is what a body is. The values are stored in saves.
type Kind uint8

// The kinds.
const (
	Gone Kind = iota
	Villager
	Bandit
	Wolf
	Boar
	Archer
	Bodyguard
	kindCount
)

// side is whom a body stands with. Those of different sides fight each other.
type side uint8

const (
	bystanders side = iota // fight nobody
	outlaws
	wolves
	boars
	friends // of the player
)

// natures holds what no mode changes about a kind.
var natures = [kindCount]struct {
	side          side
	hostile       bool // to the player
	wild, settled bool // where it may be
	campaignOnly  bool
}{
	Villager:  {settled: true},
	Bandit:    {side: outlaws, hostile: true, wild: true},
	Wolf:      {side: wolves, hostile: true, wild: true},
	Boar:      {side: boars, hostile: true, wild: true},
	Archer:    {side: outlaws, hostile: true, wild: true, campaignOnly: true},
	Bodyguard: {side: friends, wild: true, settled: true, campaignOnly: true},
}

// Traits is how a kind fights. Pace is in percent of the player's on the same ground.
type Traits struct {
	Health, damage   int16
	pace, notice     int32
	opens            int32 // the distance at which it begins a blow
	Windup, recovery uint8 // the steps of warning before a blow, and of rest after it
}

// Kinds holds the sandbox's traits.
var Kinds = [kindCount]Traits{
	Villager: {Health: 20, pace: 100, Windup: WindupSteps},
	Bandit:   {45, 7, 80, 200 * tile, strikeReach, WindupSteps, 1.25 * second},
	Wolf:     {30, 5, 110, 80 * tile, strikeReach, WindupSteps, 1 * second},
	Boar:     {50, 9, 90, 32 * tile, strikeReach, WindupSteps, 1.5 * second},
}

// Traits is how a kind fights under the rules in force.
func (w *World) Traits(kind Kind) *Traits { return w.combat.traits(kind) }

// Hostile reports whether the kind attacks the player.
func Hostile(kind Kind) bool { return natures[kind].hostile }

// admits reports whether a kind may be at a place. Nothing hostile enters a settlement, and no villager leaves one.
func (w *World) admits(kind Kind, at land.Pos) bool {
	if w.sheltered(at) {
		return natures[kind].settled
	}
	return natures[kind].wild
}

func (b *Body) dangerous() bool { return Hostile(b.Kind) && b.Health > 0 }

func (b *Body) fights() bool { return natures[b.Kind].side != bystanders && b.Health > 0 }

func (b *Body) outlaw() bool { return natures[b.Kind].side == outlaws }

// opposes reports whether another body is one that b would fight.
func (b *Body) opposes(other *Body) bool {
	return other.fights() && natures[other.Kind].side != natures[b.Kind].side
}
