package sim

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"tickmarch/sim/internal/ground"
)

// hashes holds, by RulesVersion, the hash that knownGame ends on.
var hashes = map[int]uint64{2: 0x3291b4353f918723}

func knownGame(t *testing.T) *World {
	w := ambushed(t)
	for _, c := range []Command{use(CastBolt), use(CastWard), {Op: Jump}, walkEast, use(Swing), {Op: Walk}} {
		apply(t, w, c)
		run(w, 70)
	}
	w.below.Bodies = nil
	apply(t, w, leave)
	_, town := w.Map().Settlement(int(w.current.worldMap.land.Capital))
	w.current.state.Player.Pos = town.Centre()
	marchEast(t, w, 1)
	run(w, 1<<20)
	return w
}

func TestChangedRulesNeedANewVersion(t *testing.T) {
	t.Parallel()
	if got := knownGame(t).Hash(); got != hashes[RulesVersion] {
		t.Errorf("the known game now ends on %#x. Raise RulesVersion and add the hash under it; never change an entry", got)
	}
}

// eachNumber visits every integer and flag under v, and of each list the first items'.
func eachNumber(t *testing.T, v reflect.Value, path string, visit func(reflect.Value, string)) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			eachNumber(t, v.Field(i), path+"."+v.Type().Field(i).Name, visit)
		}
	case reflect.Array:
		for i := range min(v.Len(), 8) {
			eachNumber(t, v.Index(i), path, visit)
		}
	case reflect.Slice:
		if v.Len() == 0 {
			t.Fatalf("%s is empty, so it cannot be tested", path)
		}
		eachNumber(t, v.Index(0), path, visit)
	default:
		visit(v, path)
	}
}

func flip(v reflect.Value) {
	switch {
	case v.CanInt():
		v.SetInt(v.Int() ^ 1)
	case v.CanUint():
		v.SetUint(v.Uint() ^ 1)
	default:
		v.SetBool(!v.Bool())
	}
}

func TestEveryFieldIsHashedAndNoneIsSharedWithASnapshot(t *testing.T) {
	w := springAmbush(t, newCampaign(sharedMap(), DefaultParties))
	apply(t, w, use(CastBolt))
	w.current.state.Player.Route = []Cell{1}
	var snapshot Snapshot
	w.CopyTo(&snapshot)
	hash := w.Hash()
	parts := snapshot.AppendParts(nil)
	eachNumber(t, reflect.ValueOf(&w.current.state).Elem(), "state", func(v reflect.Value, path string) {
		flip(v)
		defer flip(v)
		if w.Hash() == hash {
			t.Errorf("%s is in no section", path)
		}
		if !reflect.DeepEqual(snapshot.AppendParts(nil), parts) {
			t.Errorf("%s is shared with the snapshot", path)
		}
	})
}

func randomCommand(t *rapid.T, w *World) Command {
	small := rapid.Int32Range(-4, 4)
	last := map[Mode]Op{Sandbox: SetStamina, Campaign: Block}[w.Mode()]
	c := Command{Op: Op(rapid.IntRange(int(March), int(last)).Draw(t, "op")), X: small.Draw(t, "x"), Y: small.Draw(t, "y"), Z: small.Draw(t, "z") << 10}
	if here := w.Player().Pos.Cell(); c.Op == March {
		c.Route = w.Map().Route(here, here.Offset(int(c.X), int(c.Y)))
	} else if c.Op == SetHealth || c.Op == SetMana || c.Op == SetStamina {
		c.X = (c.X + 4) * 6 * int32(Point)
	}
	return c
}

func TestSavingAndLoadingAtAnyStepChangesNothing(outer *testing.T) {
	outer.Parallel()
	starts := []*World{newWorld(sharedMap(), 200), ambushed(outer)}
	for c := Cell(0); len(starts) < 6; c += 997 {
		if want := []Terrain{Forest, Mountain, Swamp, River}[len(starts)-2]; sharedMap().At(c).Terrain == want && sharedMap().At(c).Weight != 0 {
			w := newWorld(sharedMap(), 200)
			w.current.state.Player.Pos = c.Centre()
			starts = append(starts, w)
		}
		c %= MapSide*MapSide - 997
	}
	starts = append(starts, newCampaign(sharedMap(), 200), trading(outer), springAmbush(outer, newCampaign(sharedMap(), DefaultParties)))
	rapid.Check(outer, func(t *rapid.T) {
		kept := reload(t, starts[rapid.IntRange(0, len(starts)-1).Draw(t, "start")])
		saved := reload(t, kept)
		for range 40 {
			c := randomCommand(t, kept)
			steps := rapid.IntRange(0, 150).Draw(t, "steps")
			if (kept.Apply(c) == nil) != (saved.Apply(c) == nil) {
				t.Fatalf("only one of the worlds took %+v", c)
			}
			run(kept, steps)
			run(saved, steps)
			save := rapid.Bool().Draw(t, "save")
			if save {
				saved = reload(t, saved)
			}
			if kept.Hash() != saved.Hash() {
				t.Fatalf("the worlds differ: %v and %v", kept.AppendParts(nil), saved.AppendParts(nil))
			}
		}
	})
}

func TestTheClockSurvivesASaveInMidMinute(t *testing.T) {
	w := newWorld(sharedMap(), 0)
	run(w, 3)
	loaded := reload(t, w)
	if steps := stepsUntil(t, loaded, func() bool { return loaded.Tick().Minute() == 1 }); steps != 3 {
		t.Errorf("08:01 came %d ticks after the load", steps)
	}
}

func TestABodyThatLoadsInsideSceneryIsMovedClear(t *testing.T) {
	w := plain(Forest, false)
	apply(t, w, enter)
	p := &w.current.state.Player
	for ground.Free(w.current.worldMap.land, p.Pos) {
		p.Pos = p.Pos.Plus(Vec{X: TileUnits, Y: TileUnits / 2})
	}
	addBody(w, Wolf, Vec{})
	loaded := reload(t, w)
	for _, at := range []Pos{loaded.Player().Pos, loaded.below.Bodies[len(loaded.below.Bodies)-1].Pos} {
		if !ground.Free(w.current.worldMap.land, at) || at.Cell() != p.Pos.Cell() {
			t.Errorf("a body stands at %v", at)
		}
	}
}
