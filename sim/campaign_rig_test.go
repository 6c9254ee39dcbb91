package sim

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/realm"
)

// The valley's settlements lie on one road, 30 cells apart, and its haunt between the second and the third.
const (
	home = iota
	village
	town
	farVillage
)

func valleyCell(east, south int) Cell { return CellAt(100+east, 500+south) }

var (
	valleyAmbush = valleyCell(45, 0)
	valleyLair   = valleyCell(45, 4)
)

var valleyMap = sync.OnceValue(func() *Map {
	l := &land.Map{
		Terrain: slices.Repeat([]Terrain{Open}, land.CellCount), Height: make([]uint8, land.CellCount), Flow: make([]uint8, land.CellCount),
		Haunts: []land.Haunt{{Ambush: valleyAmbush, Lair: valleyLair}},
	}
	for i, kind := range []Terrain{Town, Village, Town, Village} {
		at := valleyCell(30*i, 0)
		l.Terrain[at] = kind
		l.Settlements = append(l.Settlements, land.Settlement{Name: string(rune('A' + i)), Cell: at, Fields: []Cell{at.Offset(0, 2)}})
		if i == 0 {
			continue
		}
		road := land.Road{From: uint16(i - 1), To: uint16(i)}
		for x := range 31 {
			road.Cells = append(road.Cells, valleyCell(30*(i-1)+x, 0))
		}
		l.Roads = append(l.Roads, road)
	}
	return finish(l)
})

// valley is a campaign with no parties, in which the others hold 1000 people and 50 days of grain.
func valley() *World { return valleyOf(0) }

func valleyOf(parties int) *World {
	w := newCampaign(valleyMap(), parties)
	for i := village; i <= farVillage; i++ {
		w.realm.Towns[i] = realm.Town{People: 1000, Grain: 50_000}
	}
	return w
}

func put(w *World, at Cell) {
	w.current.state.Player.Pos = at.Centre()
	w.Step()
}

func visit(w *World, settlement int) MarketInfo {
	_, at := w.Map().Settlement(settlement)
	put(w, at)
	return marketOf(w)
}

func marketOf(w *World) MarketInfo {
	m, _ := w.Market()
	return m
}

func do(op Op, x int) Command { return Command{Op: op, X: int32(x)} }

func marchTo(t fatal, w *World, goal Cell) {
	t.Helper()
	apply(t, w, Command{Op: March, Route: w.Map().Route(w.Player().Pos.Cell(), goal)})
}

// runTo lives on until the clock next turns to an hour.
func runTo(w *World, hour int) {
	for w.Step(); w.Tick().Hour() != hour || (w.Tick()-1).Hour() == hour; {
		w.Step()
	}
}

// leapTo sets the clock to an hour of a day, with nothing lived between.
func leapTo(w *World, day, hour int) {
	w.current.state.Calendar.Now = clock.Tick((day-1)*clock.TicksPerDay).AfterMinutes(uint64(hour*60)) - 1
	w.Step()
}

func refuses(t *testing.T, w *World, c Command, cause string) {
	t.Helper()
	before := w.Hash()
	if err := w.Apply(c); err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("%+v gave %v; want a refusal with %q", c, err, cause)
	}
	if w.Hash() != before {
		t.Errorf("the refusal of %+v changed the world", c)
	}
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func noted(w *World, kind NoteKind) bool {
	return slices.ContainsFunc(w.AppendNotes(nil), func(n Note) bool { return n.Kind == kind })
}

// trading is a campaign on the shared map, rich, in a market with work on offer.
func trading(t fatal) *World {
	t.Helper()
	w := newCampaign(sharedMap(), DefaultParties)
	w.campaign.Cart.Coin = 20_000
	for s := range w.Map().Settlements() {
		visit(w, s)
		if w.campaign.Trade.SellsGear() && len(w.AppendOffers(nil)) > 1 {
			return w
		}
	}
	t.Fatalf("no town has two offers")
	return nil
}
