package sim

import (
	"slices"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/realm"
)

// thinkDistance is 0.75 of a cell, and a hair for rounding.
const thinkDistance = CellUnits*3/4 + 256

func TestEachPartyThinksOnceIn32TicksEvenlySpread(t *testing.T) {
	for _, parties := range []int{0, 1, 31, 850, 4096} {
		w := newWorld(sharedMap(), parties)
		for range 32 {
			before := w.Thinks()
			w.Step()
			if int(w.Thinks()-before) < parties/32 || int(w.Thinks()-before) > (parties+31)/32 {
				t.Errorf("%d of %d parties thought on one tick", w.Thinks()-before, parties)
			}
		}
		if w.Thinks() != uint64(parties) {
			t.Errorf("%d parties thought %d times", parties, w.Thinks())
		}
	}
}

func TestTheDrawnPositionGlidesWithinOneThinkOfTheReal(t *testing.T) {
	for _, ticksATurn := range []int{1, 4, 128} {
		w := newWorld(sharedMap(), DefaultParties)
		seamCrossings := 0
		last := make([]PartyInfo, w.Parties())
		for turn := range 8192 / ticksATurn {
			run(w, ticksATurn)
			for id := range last {
				p := w.Party(id)
				if !fixed.Within(p.Drawn.To(w.realm.Parties[id].Pos), thinkDistance) {
					t.Fatalf("at %d ticks a turn, party %d trails by more than a think", ticksATurn, id)
				}
				if turn > 0 && p.Errand != Mustering && !fixed.Within(last[id].Drawn.To(p.Drawn), int32(thinkDistance/32*ticksATurn+256)) {
					t.Fatalf("at %d ticks a turn, party %d jumped from %v to %v", ticksATurn, id, last[id].Drawn, p.Drawn)
				}
				if was, is := last[id].Drawn.Cell(), p.Drawn.Cell(); turn > 0 && max(was.X()-is.X(), is.X()-was.X(), was.Y()-is.Y(), is.Y()-was.Y()) > MapSide/2 {
					seamCrossings++
				}
				last[id] = p
			}
		}
		if seamCrossings == 0 {
			t.Error("no party crossed the seam, so that was not tested")
		}
	}
}

func TestEveryErrandIsRunAndPartiesCampWhenSpent(t *testing.T) {
	w := newWorld(sharedMap(), 4096)
	seen := map[Errand]bool{}
	camped := false
	for range 3 * clock.TicksPerDay / 32 {
		run(w, 32)
		for _, p := range w.realm.Parties {
			seen[p.Errand] = true
			camped = camped || p.Camping
			if p.Stamina == 0 && !p.Camping {
				t.Fatalf("a spent party does not camp: %+v", p)
			}
		}
	}
	for _, errand := range []Errand{Staying, Mustering, Working, Lurking, Waylaid, Travelling, Outbound, Homebound, Hunting} {
		if !seen[errand] || !camped {
			t.Errorf("in three days nobody had errand %d, or nobody camped", errand)
		}
	}
}

func TestSkillAndOverloadMultiplyThePrice(t *testing.T) {
	for _, c := range []struct {
		skill, sacks uint8
		price        float64
	}{{0, 0, 1.5}, {32, 0, 0.75}, {0, 255, 2.25}} {
		w := newWorld(plain(Open, true).Map(), 1)
		p := &w.realm.Parties[0]
		*p = realm.Party{Kind: Caravan, Errand: Travelling, Skill: c.skill, Sacks: c.sacks}
		p.Pos = w.current.worldMap.land.Settlements[0].Cell.Centre()
		p.Stamina = FullStamina
		from := p.Pos
		run(w, 32)
		near(t, "cells in a think", float64(from.To(p.Pos).X)/CellUnits, 0.75, 1e-6)
		near(t, "stamina for a think", 110-points(p.Stamina), c.price, 1e-4)
	}
}

func TestTheGridFindsEveryPartyInAnAreaAcrossTheSeam(t *testing.T) {
	w := newWorld(sharedMap(), 20_000)
	run(w, 2000)
	area := Area{X: -130, Y: 900, W: 301, H: 250}
	got, fit := w.AppendParties(make([]PartyInfo, 0, w.Parties()), area)
	inside := 0
	for id, p := range w.realm.Parties {
		if c := p.Pos.Cell(); (c.X()-area.X)&(MapSide-1) < area.W && (c.Y()-area.Y)&(MapSide-1) < area.H {
			inside++
			if !slices.ContainsFunc(got, func(p PartyInfo) bool { return p.ID == id }) {
				t.Fatalf("party %d is missing", id)
			}
		}
	}
	if !fit || inside < 100 || len(got) > inside*11/10 {
		t.Errorf("%d parties were found for %d inside", len(got), inside)
	}
	if few, fit := w.AppendParties(make([]PartyInfo, 0, 10), area); fit || len(few) > 0 {
		t.Error("they cannot all fit ten places")
	}
	if all, _ := w.Crowd(0, MapSide); all != w.Parties() {
		t.Errorf("the whole map holds a crowd of %d", all)
	}
}

func totals(w *World) (people, grain, crop int) {
	for i := range w.Map().Settlements() {
		town := w.Town(i)
		people += town.People
		grain += town.Grain
		crop += town.Crop
	}
	return people, grain, crop
}

func TestTenYearsNeitherEmptyNorFloodTheWorld(t *testing.T) {
	t.Parallel()
	w := newWorld(sharedMap(), DefaultParties)
	start, _, _ := totals(w)
	for season := range 40 {
		_, grainBefore, cropBefore := totals(w)
		run(w, clock.TicksPerYear/4)
		people, grain, crop := totals(w)
		if people < start/2 || people > 2*start {
			t.Fatalf("after %d seasons %d people have become %d", season+1, start, people)
		}
		if harvest := season%4 == 2; grain > grainBefore != harvest || season%4 < 2 && crop <= cropBefore {
			t.Errorf("season %d: grain went from %d to %d, and the crop from %d to %d", season, grainBefore, grain, cropBefore, crop)
		}
	}
}

func TestADaysWorkIsSpreadOverTheTicksAfterMidnight(t *testing.T) {
	w := newWorld(sharedMap(), 0)
	stepsUntil(t, w, func() bool { return w.Tick() == 8191 })
	for range w.Map().Settlements() {
		before := slices.Clone(w.realm.Towns)
		changed := 0
		w.Step()
		for i := range before {
			if before[i] != w.realm.Towns[i] {
				changed++
			}
		}
		if changed != 1 {
			t.Fatalf("tick %d changed %d settlements", w.Tick(), changed)
		}
	}
	if w.current.state.Calendar.DaysQueued != 0 {
		t.Error("the day is still queued")
	}
}
