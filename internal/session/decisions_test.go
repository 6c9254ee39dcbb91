package session_test

import (
	"path/filepath"
	"slices"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/replay"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

// intoBandits marches to the nearest band and waits there, at 128 steps a turn, until it attacks.
func (r *rig) intoBandits() {
	r.t.Helper()
	w := r.World()
	var nearest sim.Pos
	least := int64(1) << 62
	for id := range w.Parties() {
		if p := w.Party(id); p.Kind == sim.Bandits && w.Player().Pos.To(p.Drawn).Len() < least {
			nearest, least = p.Drawn, w.Player().Pos.To(p.Drawn).Len()
		}
	}
	testbed.Must(r.t, r.Do(command.OnCell(command.Goto, nearest.Cell())))
	r.do("simspeed 128")
	for turns := 0; !w.Deciding() && !w.Below(); turns++ {
		r.Turn()
		if turns > 500 {
			r.t.Fatal("no band came")
		}
	}
}

func TestAPersonsDecisionPausesTheGameAndEndsItsSpeed(t *testing.T) {
	r := campaigner(t, true)
	r.intoBandits()
	tick := r.World().Tick()
	r.do("resume; turns 10")
	state := r.State()
	if !slices.Equal(state.PauseReasons(), []string{"decision"}) || r.World().Tick() != tick || state.Speed != 1000 {
		t.Fatalf("%d ticks passed, and the state is %+v", r.World().Tick()-tick, state)
	}
	r.refuses(command.Command{Verb: command.Choose, Text: "beg"}, "choose from fight, pay, flee")
	r.refuses(command.Command{Verb: command.SimSpeed, Speed: 4000}, "cannot be hurried")
	r.do("choose pay; turns 10")
	if r.World().Tick() != tick+10 || !r.told("Paid the bandits") {
		t.Errorf("after paying, %d ticks passed, and the notices are %q", r.World().Tick()-tick, r.notices)
	}
	r.refuses(command.Command{Verb: command.Choose, Text: "pay"}, "no decision waits")
}

func TestAGameThatWasQuitAtADecisionGoesOnThereAndKeepsASaveFromBefore(t *testing.T) {
	r := campaigner(t, true)
	r.intoBandits()
	r = r.resume()
	if reasons := r.State().PauseReasons(); !slices.Equal(reasons, []string{"decision"}) {
		t.Errorf("it is paused for %v", reasons)
	}
	if !slices.ContainsFunc(r.folder.List(true), func(e store.Entry) bool { return e.Condition == store.Safe }) {
		t.Error("no save is from before the encounter")
	}
}

func TestAScriptFightsUnlessItAsksAndEitherAnswerIsRecorded(t *testing.T) {
	for _, c := range []struct {
		before, after string
		below         bool
	}{
		{"", "", true},
		{"decisions ask", "turns 5; decisions auto", true},
		{"decisions ask", "choose 2", false},
		{"decisions ask", "quicksave; choose 2; decisions auto; quickload; turns 1", true},
	} {
		path := filepath.Join(t.TempDir(), "game.replay")
		r := newRig(t, session.Config{Mode: sim.Campaign, Record: path})
		if c.before != "" {
			r.do(c.before)
		}
		r.intoBandits()
		if c.after != "" {
			r.do(c.after)
		}
		if r.World().Below() != c.below || r.State().Paused() {
			t.Errorf("%+v: below is %t, and the state %+v", c, r.World().Below(), r.State())
		}
		r.do("turns 20")
		r.verifies(path)
	}
}

// verifies ends the run, and plays its recording to the same hash.
func (r *rig) verifies(path string) {
	r.t.Helper()
	hash := r.Hash()
	r.close()
	recording, err := replay.Open(path)
	testbed.Must(r.t, err)
	viewer := newRig(r.t, session.Config{Watch: recording})
	testbed.Must(r.t, viewer.Verify(func() bool { return false }))
	if viewer.Hash() != hash {
		r.t.Error("the replay ends on another hash")
	}
}

func TestADefeatIsSleptOffAndLeavesASaveFromBefore(t *testing.T) {
	r := campaigner(t, true)
	r.intoBandits()
	coin := r.World().Campaign().Coin
	r.do("choose fight; set hp 1")
	for r.World().Below() && !r.World().Dead() {
		r.Turn()
	}
	r.do("turns 5; pause; turns 5")
	testbed.Equal(t, "resting in the pause", r.State().Resting, false)
	r.do("resume; turns 124")
	if defeat := r.World().Defeat(); defeat.Senseless || r.World().Tick() > defeat.Wakes+2 || !r.told("You wake in") {
		t.Fatalf("on tick %d the defeat is %+v, and the notices %q", r.World().Tick(), defeat, r.notices)
	}
	unrobbed := func(e store.Entry) bool { return e.Condition == store.Safe && e.Coin >= coin }
	if !slices.ContainsFunc(r.folder.List(true), unrobbed) {
		t.Error("no save is from before the defeat")
	}
}

func TestDismissAloneSendsTheLatestHirelingAway(t *testing.T) {
	r := campaigner(t, false)
	r.refuses(command.Command{Verb: command.Dismiss}, "you have no hireling")
	r.do("hire 1; hire 1; acquire guard")
	second := r.World().AppendCompany(nil)[1]
	r.do("dismiss; dismiss 1")
	if left := r.World().AppendCompany(nil); len(left) != 1 || left[0] != second {
		t.Errorf("the company is %+v", left)
	}
}

func TestABattleIsRecordedSavedAndLoaded(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.replay")
	r := newRig(t, session.Config{Mode: sim.Campaign, Record: path})
	worldMap := r.World().Map()
	r.do("quicksave; battle 40; order charge; turns 100; quicksave; turns 50")
	hash := r.Hash()
	r.do("quickload; turns 50")
	if battle, _ := r.World().Battle(); r.Hash() != hash || battle.Begun != [2]int{20, 20} || r.asked.Map != worldMap {
		t.Errorf("the battle is %+v, and was asked for as %+v", battle, r.asked)
	}
	if saves := r.folder.List(false); len(saves) != 2 {
		t.Errorf("the quicksaves of the campaign and the battle are %+v", saves)
	}
	r.do("new 5")
	if r.asked.Mode != sim.Battle || r.asked.Fighters != 40 || r.asked.Seed != 5 {
		t.Errorf("a new world like it is %+v", r.asked)
	}
	r.verifies(path)
}

func TestContinueLeadsBackToTheGameThatWasLeftForABattle(t *testing.T) {
	r := campaigner(t, true)
	r.do("buy 1; turns 10")
	hash := r.Hash()
	r.do("battle 10; order charge")
	if r.State().Paused() {
		t.Error("a new battle begins paused")
	}
	r.do("turns 4000")
	if r.resume().Hash() != hash {
		t.Error("another game goes on")
	}
}

func TestAScriptIsNotHeldUpByAnEventACrisisOrTheHost(t *testing.T) {
	r := campaigner(t, false)
	r.do("event lender; turns 1; event fever; turns 1; host 1; turns 400")
	_, besieged := r.World().Siege()
	testbed.Equal(t, "at the walls", besieged, true)
	for turns := 0; r.World().Below(); turns++ {
		if turns > 1<<14 {
			t.Fatal("the siege does not end")
		}
		r.Turn()
	}
	host, _ := r.World().Warlord()
	testbed.Equal(t, "the host", host.Stage, sim.HostOver)
	before := r.World().Tick()
	r.Turn()
	testbed.Equal(t, "the clock runs", r.World().Tick() > before, true)
}
