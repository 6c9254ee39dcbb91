package below

import (
	"fmt"
	"reflect"
	"testing"

	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/travel"
)

func TestTheWholeStateIsSaved(t *testing.T) {
	expect.Saved(t, func(c *codec.Codec, s *State) { s.Describe(c) })
}

func TestACopySharesNothingWithItsSource(t *testing.T) {
	source := expect.Filled[State]()
	var copied State
	source.CopyTo(&copied)
	clear(source.Bodies)
	clear(source.Bolts)
	clear(source.Arrows)
	clear(source.Squads)
	expect.Equal(t, "the copy is whole", reflect.DeepEqual(&copied, expect.Filled[State]()), true)
}

func TestAStateIsAcceptedAtEachLimitAndRefusedPastIt(t *testing.T) {
	for name, set := range map[string]func(s *State, past uint8){
		"the ambush": func(s *State, past uint8) { s.Ambush = 4 + uint32(past) },
		"the walk":   func(s *State, past uint8) { s.Avatar.Held.X = 16385 + int32(past) },
		"the facing": func(s *State, past uint8) { s.Avatar.Facing.Y = 16385 + int32(past) },
		"the lift":   func(s *State, past uint8) { s.Avatar.Block.Lift = 5 + past },
		"the timing": func(s *State, past uint8) { s.Avatar.Block.Timing = 48 + past },
		"the break":  func(s *State, past uint8) { s.Avatar.Block.Broken = 96 + past },
		"the jolt":   func(s *State, past uint8) { s.Avatar.Block.Jolt = 32 + past },
		"the breath": func(s *State, past uint8) { s.Avatar.Winded = 600 + uint16(past) },
		"the order":  func(s *State, past uint8) { s.Order = 2 + Order(past) },
		"the winner": func(s *State, past uint8) { s.Battle.Winner = 2 + Side(past) },
		"a kind":     func(s *State, past uint8) { s.Bodies = []Body{{}, {Kind: 8 + Kind(past)}} },
		"a side":     func(s *State, past uint8) { s.Bodies = []Body{{Side: 2 + Side(past)}} },
		"a level":    func(s *State, past uint8) { s.Bodies = []Body{{Level: 4 + past}} },
		"a squad":    func(s *State, past uint8) { s.Bodies = []Body{{Squad: uint16(past)}} },
		"a pace":     func(s *State, past uint8) { s.Bodies = []Body{{Velocity: fixed.Vec{X: 4096 + int32(past)}}} },
		"a foe":      func(s *State, past uint8) { s.Squads = []Squad{{Foe: 1 + uint16(past)}} },
		"a host":     func(s *State, past uint8) { s.Squads = []Squad{{Side: 2 + Side(past)}} },
		"a march":    func(s *State, past uint8) { s.Squads = []Squad{{Velocity: fixed.Vec{X: 2048 + int32(past)}}} },
		"an arrow":   func(s *State, past uint8) { s.Arrows = []Arrow{{Velocity: fixed.Vec{X: 6145 + int32(past)}}} },
		"its wound":  func(s *State, past uint8) { s.Arrows = []Arrow{{Damage: 100 + int16(past)}} },
	} {
		for past := range uint8(2) {
			var s State
			set(&s, past)
			expect.Equal(t, name+" is refused", s.Check(4) != nil, past > 0)
		}
	}
}

func TestWhoeverLoadsInsideAPropIsMovedClear(t *testing.T) {
	trunk := tree().Pos
	for _, active := range []bool{false, true} {
		s := State{Active: active, Bodies: []Body{{Pos: trunk}, {Kind: Wolf, Pos: onRoad}, {Kind: Wolf, Pos: trunk}}}
		player := Vitals{Walker: travel.Walker{Pos: trunk}}
		Resume(country(), &s, &player, nil)
		free := []bool{ground.Free(country(), player.Pos), ground.Free(country(), s.Bodies[2].Pos)}
		expect.Slice(t, "the player and the wolf are clear", free, active, active)
		expect.Slice(t, "a gap and a free wolf", []land.Pos{s.Bodies[0].Pos, s.Bodies[1].Pos}, trunk, onRoad)
	}
}

func TestAPlayerLoadsOnTheGroundUnlessInTheAirAboveIt(t *testing.T) {
	footing := ground.Footing(country(), onRoad)
	for _, c := range []struct {
		airborne     bool
		saved, after int32
	}{{false, 9, 0}, {true, 9, 9}, {true, -9, 0}} {
		s := State{Active: true, Avatar: Avatar{Airborne: c.airborne, Z: footing + c.saved}}
		Resume(country(), &s, &Vitals{Walker: travel.Walker{Pos: onRoad}}, nil)
		expect.Equal(t, fmt.Sprint(c), s.Avatar.Z-footing, c.after)
	}
}
