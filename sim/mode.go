package sim

import (
	"fmt"

	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/travel"
)

// Mode is the kind of game that a world holds.
type Mode uint8

// The modes.
const (
	Sandbox  Mode = iota // the same world and the same combat, with no goal
	Campaign             // one year in which to keep the capital fed
	Battle               // one battle of two equal hosts, which cannot be left
	modeCount
)

// String names the mode.
func (m Mode) String() string {
	if m >= modeCount {
		return fmt.Sprintf("Mode(%d)", uint8(m))
	}
	return [...]string{Sandbox: "sandbox", Campaign: "campaign", Battle: "battle"}[m]
}

// Mode is the world's mode.
func (r *Reader) Mode() Mode {
	switch {
	case r.campaign != nil:
		return Campaign
	case r.below.InBattle():
		return Battle
	}
	return Sandbox
}

// rules is all that a mode may add to the world's own laws.
type rules interface {
	Gait() travel.Gait
	Hides(*realm.Party) bool
	BanditLevel() uint8

	Ticked(worked int)
	SteppedBelow()
	Commanded()
	Marched()
	Halted()
	Dropped() (keepsRoute bool)
	WentDown()
	Entered()
	BrokeOff()
	Waylaid(band int) (asks bool)
	Felled() (lives bool)
	Ambushed()
	Fought(band, survivors int)
}

// sandbox adds nothing.
type sandbox struct{}

func (sandbox) Gait() travel.Gait {
	return travel.Gait{Pace: travel.Tick, Burden: travel.Unburdened, Recovery: 1}
}
func (sandbox) Hides(*realm.Party) bool { return false }
func (sandbox) BanditLevel() uint8      { return 0 }
func (sandbox) Ticked(int)              {}
func (sandbox) SteppedBelow()           {}
func (sandbox) Commanded()              {}
func (sandbox) Marched()                {}
func (sandbox) Halted()                 {}
func (sandbox) Dropped() bool           { return false }
func (sandbox) Entered()                {}
func (sandbox) WentDown()               {}
func (sandbox) BrokeOff()               {}
func (sandbox) Waylaid(int) bool        { return false }
func (sandbox) Felled() bool            { return false }
func (sandbox) Ambushed()               {}
func (sandbox) Fought(int, int)         {}

// play puts a campaign on top of the world, by campaign.New or campaign.Resume.
func (w *World) play(start func(*campaign.State, campaign.World) *campaign.Campaign) {
	s := w.state()
	w.campaign = start(&s.Campaign, campaign.World{
		Land: w.Map().land, Realm: w.realm, Below: w.below, Calendar: &s.Calendar,
		Player: &s.Player.Vitals, Route: &s.Player.Route,
		Noted:        func(n Note) { w.emitAtPlayer(Event{Kind: Noted, Note: n}) },
		SpringAmbush: w.ambush, PartFrom: w.partFrom, ManWalls: w.manWalls, ComeUp: w.comeUp,
	})
	w.rules = w.campaign
}
