package session_test

import (
	"fmt"
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

func campaigner(t *testing.T, live bool) *rig {
	return newRig(t, session.Config{Live: live, Mode: sim.Campaign})
}

// march sets out for a neighbour of home.
func (r *rig) march() {
	m := r.World().Map()
	_, home := m.Settlement(m.Capital())
	for s := range m.Settlements() {
		if _, at := m.Settlement(s); at != home && home.Centre().To(at.Centre()).Len() < 50*sim.CellUnits {
			r.do(fmt.Sprintf("goto %d %d", at.X(), at.Y()))
			return
		}
	}
	r.t.Fatal("home has no neighbour")
}

func (r *rig) restOut() {
	for r.State().Resting {
		r.Turn()
	}
}

func TestARestEndsOnTheFirstTickOfItsReading(t *testing.T) {
	for _, mode := range []sim.Mode{sim.Sandbox, sim.Campaign} {
		for reading, want := range map[string]clock.Tick{"08:01": 2737, "06:00": 10240, "08:00": 10923, "24:00": 8192} {
			r := newRig(t, session.Config{Mode: mode})
			r.do("set sp 100; pause; rest; rest " + reading)
			r.restOut()
			if got := r.World().Tick(); got != want {
				t.Errorf("in a %v a rest until %s ends on tick %d, not %d", mode, reading, got, want)
			}
		}
	}
}

func TestARestHaltsAMarchAndACampKeepsIt(t *testing.T) {
	r := campaigner(t, false)
	r.refuses(command.Command{Verb: command.Onward}, "no march")
	r.march()
	r.do("turns 50; camp 09:00")
	at := r.World().Player().Pos
	r.restOut()
	if r.World().Player().Pos != at || r.World().Tick() != 3072 || r.World().Player().RouteLeft == 0 {
		t.Fatalf("the camp ends on tick %d, as %+v", r.World().Tick(), r.World().Player())
	}
	r.do("turns 50; rest")
	if r.World().Player().Pos == at || r.World().Player().RouteLeft != 0 {
		t.Fatalf("the march did not go on, or the rest did not halt it: %+v", r.World().Player())
	}
	r.do("onward")
	if r.World().Player().RouteLeft == 0 || r.State().Resting {
		t.Error("onward did not take the march up again")
	}
	r.do("camp 12:00; onward")
	if r.World().Campaign().Camped || r.State().Resting {
		t.Error("onward did not break camp")
	}
}

func TestMakingCampOnAMarchEndsAPause(t *testing.T) {
	r := campaigner(t, true)
	r.march()
	r.do("turns 50; pause; camp 09:00")
	testbed.Equal(t, "camped", r.World().Campaign().Camped, true)
	testbed.Equal(t, "paused", r.State().Paused(), false)
}

func TestDawnTakesARoomOnlyWhereOneIsNeeded(t *testing.T) {
	r := campaigner(t, false)
	r.do("dawn")
	r.restOut()
	if r.World().Tick() != 10240 || r.World().Campaign().Coin != 1600 {
		t.Fatalf("at home it ends on tick %d, with %d coin", r.World().Tick(), r.World().Campaign().Coin)
	}
	r.march()
	r.do("simspeed 128; turns 24; dawn")
	r.restOut()
	if r.World().Tick() != 10240+8192 || r.World().Campaign().Coin != 1570 {
		t.Errorf("abroad it ends on tick %d, with %d coin", r.World().Tick(), r.World().Campaign().Coin)
	}
}

func TestADroppedPersonRestsUnaskedAndAScriptDoesNot(t *testing.T) {
	for _, live := range []bool{true, false} {
		r := campaigner(t, live)
		r.march()
		r.do("set sp 1; turns 23")
		if r.State().Resting != live || !r.World().Campaign().Camped || !r.told("You make camp") {
			t.Fatalf("live %t: resting is %t; told %q", live, r.State().Resting, r.notices)
		}
		r.do("rest")
		at := r.World().Player().Pos
		r.restOut()
		if !r.World().Rested() || r.World().Player().Pos != at {
			t.Errorf("live %t: the rest ends as %+v", live, r.World().Player())
		}
		r.Turn()
		if r.World().Player().Pos == at {
			t.Errorf("live %t: the walker does not go on", live)
		}
	}
}

func TestAPersonsRestEndsWithAShortCamp(t *testing.T) {
	r := campaigner(t, true)
	r.march()
	r.do("set sp 1; turns 23")
	end, at := r.World().Campaign().CampEnd, r.World().Player().Pos
	r.restOut()
	if r.World().Tick() != end || r.World().Player().Pos != at || r.World().Campaign().Camped || r.World().Rested() {
		t.Errorf("the camp was to end on %d, and the rest did on %d", end, r.World().Tick())
	}
}

func (r *rig) chased() bool {
	for id := range r.World().Parties() {
		if r.World().Party(id).Errand == sim.Chasing {
			return true
		}
	}
	return false
}

func TestAnAmbushBreaksCampAndAllowsNoRest(t *testing.T) {
	r := campaigner(t, false)
	w := r.World()
	camped := false
	for range 4000 {
		if w.Below() {
			break
		}
		if at, found := testbed.NearestLurker(w); found && w.Player().RouteLeft == 0 {
			r.do(fmt.Sprintf("goto %d %d", at.X(), at.Y()))
		}
		r.do("set sp 110; turns 8")
		if r.chased() && !w.Below() {
			r.do("camp 12:00")
			camped = w.Campaign().Camped
			r.restOut()
		}
	}
	if !w.Below() || !camped {
		t.Fatal("no bandits fell on a camp")
	}
	if w.Campaign().Camped {
		t.Error("the camp outlasted the ambush")
	}
	r.refuses(command.Command{Verb: command.Rest}, "cannot be hurried")
}

func TestTheHungryAreNotLeftToRestUntilTheyDie(t *testing.T) {
	r := campaigner(t, false)
	r.march() // Home would feed the player.
	r.do("simspeed 128; turns 545; set sp 0; set hp 1; rest")
	r.restOut()
	if p := r.World().Player(); !r.World().Hungry() || p.Stamina != sim.FullStamina || p.Health == sim.FullHealth {
		t.Fatalf("the rest ends as %+v", p)
	}
	r.refuses(command.Command{Verb: command.Rest}, "hungry")
	r.do("provision all; rest")
}

func TestAllIsAsManyAsCanBe(t *testing.T) {
	r := campaigner(t, false)
	r.refuses(command.Command{Verb: command.Sell, All: true}, "no grain")
	r.refuses(command.Command{Verb: command.Buy, N: 1 << 32}, "room for only 30")
	r.do("provision all; buy all")
	r.refuses(command.Command{Verb: command.Buy, All: true}, "that costs")
	sacks := r.World().Campaign().Sacks
	r.do("sell 1; give all")
	if c := r.World().Campaign(); c.Rations != 16 || c.Sacks != 0 || !r.told(fmt.Sprintf("Bought %d sacks in", sacks)) {
		t.Errorf("it ends as %+v; told %q", c, r.notices)
	}
}

func TestANewWorldKeepsItsModeUnlessOneIsNamed(t *testing.T) {
	r := campaigner(t, false)
	for _, c := range []struct {
		line string
		want sim.Mode
	}{{"new", sim.Campaign}, {"sandbox 3", sim.Sandbox}, {"new", sim.Sandbox}, {"campaign", sim.Campaign}} {
		r.do(c.line)
		if r.World().Mode() != c.want {
			t.Errorf("%s made a %v", c.line, r.World().Mode())
		}
	}
}

func TestACampaignHasTheSameHashAtAnySpeed(t *testing.T) {
	hashes := map[uint64]bool{}
	for _, lines := range []string{"turns 19200", "simspeed 128; turns 150", "simspeed 1.5; turns 12800"} {
		r := campaigner(t, false)
		r.do("buy 3; set sp 20")
		r.march()
		r.do(lines)
		hashes[r.World().Hash()] = true
	}
	if len(hashes) != 1 {
		t.Errorf("the hashes are %v", hashes)
	}
}

func TestEveryNoteHasItsWords(t *testing.T) {
	m := testbed.World(t).Map()
	for kind := sim.BoughtNote; kind <= sim.LostNote; kind++ {
		text := session.Word(m, sim.Note{Kind: kind, Count: 1, Coin: 2}).Text
		if !strings.HasSuffix(text, ".") || strings.ContainsAny(text, "{}") {
			t.Errorf("note %d reads %q", kind, text)
		}
	}
}
