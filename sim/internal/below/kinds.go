package below

import "tickmarch/sim/internal/design"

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

// Traits is what a kind is like.
type Traits struct {
	side          side
	Hostile       bool // to the player
	wild, settled bool // where it may be

	Health, damage   int16
	pace             int32 // in percent of the player's on the same ground
	notice           int32 // the distance at which it goes for the player
	opens            int32 // the distance at which it begins a blow
	Windup, recovery uint8 // the steps of warning before a blow, and of rest after it
}

const beastWindup = 0.375 * second

// Kinds holds each kind's traits.
var Kinds = [kindCount]Traits{
	Villager: {settled: true, Health: 20, pace: 100, Windup: beastWindup},
	Wolf: {
		side: wolves, Hostile: true, wild: true, Health: 30, damage: 5, pace: 110,
		notice: 80 * tile, opens: strikeReach, Windup: beastWindup, recovery: 1 * second,
	},
	Boar: {
		side: boars, Hostile: true, wild: true, Health: 50, damage: 9, pace: 90,
		notice: 32 * tile, opens: strikeReach, Windup: beastWindup, recovery: 1.5 * second,
	},
	Bandit: {
		side: outlaws, Hostile: true, wild: true,
		Health: design.BanditHealth, damage: design.BanditDamage, pace: design.BanditPacePercent,
		notice: design.BanditNoticeTiles * tile, opens: design.LungeTiles * tile,
		Windup: design.BanditWindupSteps, recovery: design.BanditRecoverySteps,
	},
	Archer: {
		side: outlaws, Hostile: true, wild: true,
		Health: design.ArcherHealth, damage: design.ArrowDamage, pace: design.ArcherPacePercent,
		notice: design.BanditNoticeTiles * tile, Windup: design.DrawSteps, recovery: design.ReloadSteps,
	},
	Bodyguard: {
		side: friends, wild: true, settled: true,
		Health: design.GuardHealth, damage: design.GuardDamage, pace: design.GuardPacePercent,
		opens: design.LungeTiles * tile, Windup: design.GuardWindupSteps, recovery: design.GuardRecoverySteps,
	},
}

func (b *Body) traits() *Traits { return &Kinds[b.Kind] }

func (b *Body) dangerous() bool { return b.traits().Hostile && b.Health > 0 }

func (b *Body) fights() bool { return b.traits().side != bystanders && b.Health > 0 }

func (b *Body) outlaw() bool { return b.traits().side == outlaws }

// opposes reports whether another body is one that b would fight.
func (b *Body) opposes(other *Body) bool {
	return other.fights() && other.traits().side != b.traits().side
}
