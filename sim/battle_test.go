package sim

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/test/expect"
)

func battleOf(t testing.TB, m *Map, seed uint64, fighters int) *World {
	w, err := New(Config{Map: m, Mode: Battle, Seed: seed, Fighters: fighters})
	expect.NoError(t, err)
	return w
}

func TestABattleHasFrom2To16384Fighters(t *testing.T) {
	for _, fighters := range []int{1, 16385} {
		_, err := New(Config{Map: valleyMap(), Mode: Battle, Fighters: fighters})
		expect.Error(t, err, "outside 2 to 16384")
	}
	w := battleOf(t, valleyMap(), 1, 41)
	info, found := w.Battle()
	expect.Equal(t, "the battle", info, BattleInfo{Begun: [2]int{21, 20}, Standing: [2]int{21, 20}})
	expect.Slice(t, "found and below", []bool{found, w.Below()}, true, true)
	expect.Equal(t, "the mode", w.Mode().String(), "battle")
	expect.Equal(t, "the first is a hireling", w.AppendBodies(nil, CellUnits)[0].Hireling, -1)
	expect.Refused(t, w.Check(leave), "battle")
	_, found = valley(Sandbox).Battle()
	expect.Equal(t, "a sandbox is one", found, false)
}

func TestABattleGoesOnTheSameAfterALoadAtAnyMoment(t *testing.T) {
	w := battleOf(t, valleyMap(), 2, 300)
	for _, steps := range []int{0, 701, 602, 903} {
		run(w, steps)
		loaded, clone := reload(t, w), w.Clone()
		for _, each := range []*World{w, loaded, clone} {
			apply(t, each, do(Use, Swing), do(GiveOrder, Charge))
			run(each, 100)
		}
		hashes := []uint64{loaded.Hash(), clone.Hash()}
		expect.Slice(t, fmt.Sprint("hashes on step ", w.Steps()), hashes, w.Hash(), w.Hash())
		expect.Equal(t, "the mode", loaded.Mode(), Battle)
	}
}

func TestTheCrowdsEventsPushOutNoneOfThePlayersAndTheDinIsExact(t *testing.T) {
	w := battleOf(t, valleyMap(), 3, 128)
	apply(t, w, do(GiveOrder, Charge))
	stepsUntil(t, w, func() bool { return w.below.Battle.Winner != NoSide })
	info, _ := w.Battle()
	events := w.AppendEvents(nil)
	expect.Equal(t, "the crowd's ring overflowed", w.events.crowd.written > maxEvents, true)
	expect.Equal(t, "the first event", events[0].Kind, Ordered)
	last := events[len(events)-1]
	expect.Equal(t, "the last", last.Kind == BattleEnded && last.Side == info.Winner, true)
	inOrder := slices.IsSortedFunc(events, func(a, b Event) int { return int(a.Step) - int(b.Step) })
	expect.Equal(t, "they are in order", inOrder, true)
	din := w.Din()
	expect.Equal(t, "deaths", int(din.Deaths), info.Fallen[0]+info.Fallen[1])
	expect.Equal(t, "all else was counted", din.Blows > din.Shielded && din.Shielded > 0 && din.Shots > 0, true)
}

func TestAGreatFightTellsOnlyOfTheCrowdWithin48Tiles(t *testing.T) {
	w := battleOf(t, valleyMap(), 3, 400)
	for _, tiles := range []int32{48, 49} {
		w.emitOfBody(Hit, &below.Body{Health: 1, Pos: w.Player().Pos.Plus(Vec{X: tiles * TileUnits})}, 0)
	}
	w.emitOfBody(Killed, &below.Body{Kind: Chief}, 0)
	expectEvents(t, w, Hit, Killed)
}

func TestAnOrderNeedsSomeoneToHearIt(t *testing.T) {
	expect.Refused(t, onTheRoad(t, Sandbox).Check(do(GiveOrder, Hold)), "nobody")
	w := battleOf(t, valleyMap(), 1, 2)
	expect.Refused(t, w.Check(do(GiveOrder, 3)), "no order 3")
	expect.Refused(t, w.Check(do(GiveOrder, -1)), "no order -1")
	apply(t, w, do(GiveOrder, Hold))
	expect.Equal(t, "the order", w.Avatar().Order.String(), "hold")
}

func TestTheBaggageIsDescribedWhileItStands(t *testing.T) {
	w := onTheRoad(t, Sandbox)
	_, found := w.Baggage()
	expect.Equal(t, "in a sandbox", found, false)
	w.below.PlaceBaggage(2, true)
	addBody(w, Swordsman, 9).Laden = true
	at := roadside.Centre().Plus(Vec{X: -24 * TileUnits})
	info, _ := w.Baggage()
	expect.Equal(t, "the baggage", info, BaggageInfo{at, w.Map().Footing(at), Direction(1, 0), 2, true, false, 1})
}

// inTheThick is ten seconds after the lines have met.
func inTheThick(b *testing.B, fighters int) *World {
	w := battleOf(b, generatedMap(), 7, fighters)
	run(w, 24*64)
	return w
}

// BenchmarkStepOfABattle lives the same 16 seconds again and again, so that the thick of it never thins.
func BenchmarkStepOfABattle(b *testing.B) {
	for _, fighters := range []int{1638, 16384} {
		b.Run(fmt.Sprint(fighters), func(b *testing.B) {
			const span = 1024
			w := inTheThick(b, fighters)
			var start Snapshot
			w.CopyTo(&start)
			times := make([]time.Duration, 0, 1<<20)
			b.ReportAllocs()
			for b.Loop() {
				if len(times)%span == 0 {
					start.state.Below.CopyTo(&w.state().Below)
				}
				began := time.Now()
				w.Step()
				times = append(times, time.Since(began))
			}
			slices.Sort(times)
			b.ReportMetric(float64(times[len(times)*99/100]), "p99-ns")
			b.ReportMetric(float64(w.Avatar().Standing[0]+w.Avatar().Standing[1]), "standing")
		})
	}
}

func BenchmarkDescribing16384Fighters(b *testing.B) {
	w := inTheThick(b, 16384)
	bodies, arrows := w.AppendBodies(nil, 2*CellUnits), w.AppendArrows(nil)
	b.ReportAllocs()
	for b.Loop() {
		w.AppendBodies(bodies[:0], 2*CellUnits)
		w.AppendArrows(arrows[:0])
	}
}
