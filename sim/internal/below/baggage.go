package below

import (
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

const (
	baggageBehind = 24 * tile
	baggageReach  = 9 * tile
)

// Baggage is the player's cart. While nobody guards it, a band sends one thief at a time to carry off a load.
type Baggage struct {
	Present  bool
	Pos      land.Pos
	Z        int32
	Facing   fixed.Vec
	Mules    uint8
	Caravan  bool
	Thief    Target
	Progress uint16 // the steps that he has spent at it
}

func (b *Baggage) describe(c *codec.Codec) {
	codec.Bool(c, &b.Present)
	land.DescribePos(c, &b.Pos)
	codec.Int(c, &b.Z)
	describeVec(c, &b.Facing)
	codec.Int(c, &b.Mules)
	codec.Bool(c, &b.Caravan)
	codec.Int(c, &b.Thief)
	codec.Int(c, &b.Progress)
}

// PlaceBaggage stands the cart behind the player, or as near to that as there is room.
func (w *World) PlaceBaggage(mules int, caravan bool) {
	at := w.Player.Pos
	for behind := int32(baggageBehind); behind > 0; behind -= 4 * tile {
		if spot := w.Player.Pos.Plus(w.Avatar.Facing.Times(-behind)); w.terrain.Free(spot) {
			at = spot
			break
		}
	}
	w.Baggage = Baggage{
		Present: true, Pos: at, Z: w.terrain.Footing(at), Facing: w.Avatar.Facing,
		Mules: uint8(mules), Caravan: caravan,
	}
}

// Plundering reports whether a thief is at the cart.
func (s *State) Plundering() bool {
	thief := s.body(s.Baggage.Thief)
	return s.Baggage.Progress > 0 && thief != nil && thief.stands()
}

// Plundered counts the loads that living thieves have taken in the present or the last fight.
func (s *State) Plundered() (loads int) {
	for i := range s.Bodies {
		if s.Bodies[i].Laden && s.Bodies[i].Health > 0 {
			loads++
		}
	}
	return loads
}

func (b *Baggage) callOff() { b.Thief, b.Progress = nobody, 0 }

func (b *Baggage) guarded(w *World) bool {
	near := func(at land.Pos) bool { return fixed.Within(b.Pos.To(at), design.BaggageGuardTiles*tile) }
	for i := range w.Bodies {
		if guard := &w.Bodies[i]; guard.Side == PlayerSide && guard.stands() && near(guard.Pos) {
			return true
		}
	}
	return w.truce(b.Pos) || near(w.Player.Pos)
}

// tempt lets a squad that can spare a swordsman send him to the cart.
func (b *Baggage) tempt(w *World, squad uint16) {
	if !b.Present || b.guarded(w) {
		b.callOff()
		return
	}
	if thief := w.body(b.Thief); thief != nil && thief.stands() {
		return
	}
	b.callOff()
	free, thief := 0, nobody
	for i, member := range w.members(squad) {
		if member.Laden {
			continue
		}
		free++
		inReach := fixed.Within(member.Pos.To(b.Pos), design.ChaseTiles*tile)
		if member.Kind == Swordsman && member.Windup == 0 && member.Hurt == 0 && inReach {
			thief = firstBody + Target(i)
		}
	}
	if free >= design.FewestToPlunder {
		b.Thief = thief
	}
}

// plunder goes to the cart, works at it, and makes off.
func (a actor) plunder() {
	b := &a.w.Baggage
	a.Target, a.Windup = nobody, 0
	if !a.w.terrain.reaches(a.place(), place{b.Pos, b.Z}, baggageReach) {
		a.walkTo(b.Pos, a.traits().pace)
		return
	}
	a.face(b.Pos)
	if b.Progress == 0 {
		a.w.observer.Acted(Plundering, a.Body)
	}
	b.Progress += thinkSteps
	if b.Progress >= design.PlunderSteps {
		b.callOff()
		a.Laden = true
		a.w.observer.Acted(Plundered, a.Body)
	}
}
