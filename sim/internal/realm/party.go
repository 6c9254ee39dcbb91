package realm

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

// Kind is what a party is.
type Kind uint8

// The kinds.
const (
	Farmers Kind = iota
	Caravan
	Lord
	Bandits
	kindCount
)

// kinds holds each kind's share of the parties, in percent, and the range of its strength.
var kinds = [kindCount]struct{ share, weakest, strongest int }{
	Farmers: {30, 2, 6},
	Caravan: {36, 3, 8},
	Lord:    {19, 6, 20},
	Bandits: {15, 2, 4},
}

// Errand is what a party is doing.
type Errand uint8

// The errands.
const (
	Staying   Errand = iota // at a settlement or lair
	Mustering               // at home, after being lost
	Working
	Lurking
	Waylaid
	Fighting // with the player, below; ended by Resolve alone
	Travelling
	Outbound // to a field, or to the ambush
	Homebound
	Hunting
	Chasing
	Looting   // bandits at a caravan, for as long as a campaign holds them
	Following // a caravan that the player escorts; ended by Release alone
	errandCount
)

// timed holds the errands that are stays, which end at Party.Until.
var timed = [errandCount]bool{
	Staying: true, Mustering: true, Working: true, Lurking: true, Waylaid: true, Looting: true,
}

// glideShift drops the bits of a think's displacement that the eye cannot see, so that it fits 16.
const glideShift = 7

// Party is 36 bytes with no pointers, so that a million lie flat and copy at once.
type Party struct {
	travel.Walker
	Glide    [2]int16 // the last think's displacement
	Waypoint uint32   // lords and caravans: the one being marched to, or last reached
	Mark     uint32   // a hunting lord's quarry; the field that farmers work
	Until    uint16   // the low bits of the tick that ends a stay; no stay lasts four days
	Home     uint16   // a settlement, or for bandits a haunt
	Strength uint16   // fighters; a field holds fewer
	Kind     Kind
	Errand   Errand
	Camping  bool  // spent; the errand goes on when stamina is full
	Sacks    uint8 // of grain
	Skill    uint8 // takes so many 64ths off the stamina price
}

func describeParty(c *codec.Codec, p *Party) {
	p.Walker.Describe(c)
	codec.Int(c, &p.Glide[0])
	codec.Int(c, &p.Glide[1])
	codec.Int(c, &p.Waypoint)
	codec.Int(c, &p.Mark)
	codec.Int(c, &p.Until)
	codec.Int(c, &p.Home)
	codec.Int(c, &p.Kind)
	codec.Int(c, &p.Errand)
	codec.Bool(c, &p.Camping)
	codec.Int(c, &p.Sacks)
	codec.Int(c, &p.Skill)
	codec.Int(c, &p.Strength)
}

func (p *Party) burden() travel.Burden { return travel.BurdenOf(p.Skill, p.Sacks) }

func (p *Party) stay(errand Errand, now clock.Tick, minutes int) {
	p.Errand = errand
	p.Until = uint16(now.AfterMinutes(uint64(minutes)))
}

func (p *Party) stayIsOver(now clock.Tick) bool { return int16(uint16(now)-p.Until) >= 0 }

// Drawn is where the eye sees a party: on its way from where its last think
// found it to where that think left it. It follows from the tick alone.
func (r *Realm) Drawn(id int, now clock.Tick) land.Pos {
	p := &r.Parties[id]
	cohort := clock.Tick(((id+1)*ThinkTicks - 1) / len(r.Parties))
	left := int32(ThinkTicks - (now-cohort)%ThinkTicks)
	back := func(glide int16) int32 { return -GlidePerTick(int32(glide)) * left }
	return p.Pos.Plus(fixed.Vec{X: back(p.Glide[0]), Y: back(p.Glide[1])})
}

// GlidePerTick is how far a part of a Glide carries the drawn party in a tick.
func GlidePerTick(glide int32) int32 { return glide << glideShift / ThinkTicks }
