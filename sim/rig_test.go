package sim

import (
	"bytes"
	"math"
	"slices"
	"sync"
	"testing"

	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/land"
)

// sharedMap is made once, since generating takes most of a second.
var sharedMap = sync.OnceValue(func() *Map { return newMap(land.Generate(7, func(string, int) {})) })

func newCampaign(m *Map, parties int) *World {
	w := newWorld(m, parties)
	w.play(campaign.New)
	return w
}

// fatal is what testing.T and rapid.T share.
type fatal interface {
	Helper()
	Fatalf(format string, args ...any)
}

func apply(t fatal, w *World, commands ...Command) {
	t.Helper()
	for _, c := range commands {
		if err := w.Apply(c); err != nil {
			t.Fatalf("%+v: %v", c, err)
		}
	}
}

func run(w *World, steps int) {
	for range steps {
		w.Step()
	}
}

// stepsUntil gives up after a limit, so that a broken rule fails and does not hang.
func stepsUntil(t fatal, w *World, done func() bool) (steps int) {
	t.Helper()
	for ; !done(); steps++ {
		w.Step()
		if steps > 1<<17 {
			t.Fatalf("it never happened")
		}
	}
	return steps
}

func points(p Points) float64 { return float64(p) / float64(Point) }

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if math.Abs(got-want) > tolerance {
		t.Errorf("%s: got %v, want %v within %v", what, got, want, tolerance)
	}
}

// plainStart is near the map's eastern seam.
var plainStart = CellAt(MapSide-3, 500)

type plainKey struct {
	terrain Terrain
	road    bool
}

var plainMaps sync.Map // by plainKey

// plain returns a world of one terrain, with the player in the middle of
// plainStart. With road set, a road runs east and west from there.
func plain(terrain Terrain, road bool) *World {
	build, _ := plainMaps.LoadOrStore(plainKey{terrain, road}, sync.OnceValue(func() *Map { return finish(plainLand(terrain, road)) }))
	return standOn(build.(func() *Map)())
}

func standOn(m *Map) *World {
	w := newWorld(m, 0)
	w.current.state.Player.Pos = plainStart.Centre()
	return w
}

// plainLand has two settlements 200 cells apart, and a haunt on the road 20 cells from the first.
func plainLand(terrain Terrain, road bool) *land.Map {
	home := plainStart.Offset(-100, 0)
	if !road {
		home = home.Offset(0, 50)
	}
	end := home.Offset(200, 0)
	l := &land.Map{
		Terrain: slices.Repeat([]Terrain{terrain}, land.CellCount), Height: make([]uint8, land.CellCount), Flow: make([]uint8, land.CellCount),
		Settlements: []land.Settlement{{Name: "West", Cell: home, Fields: []Cell{home.Offset(0, 2)}}, {Name: "East", Cell: end, Fields: []Cell{end}}},
		Roads:       []land.Road{{To: 1}}, Haunts: []land.Haunt{{Ambush: home.Offset(20, 0), Lair: home.Offset(20, 4)}},
	}
	for x := range 201 {
		l.Roads[0].Cells = append(l.Roads[0].Cells, home.Offset(x, 0))
	}
	return l
}

func encodeLand(l *land.Map) []byte {
	var data bytes.Buffer
	_ = (&Map{land: l}).Encode(&data) // a buffer accepts every write
	return data.Bytes()
}

// finish derives the rest of a map, as loading does.
func finish(l *land.Map) *Map {
	m, err := DecodeMap(encodeLand(l))
	if err != nil {
		panic(err)
	}
	return m
}

func marchEast(t *testing.T, w *World, cells int) {
	t.Helper()
	route := make([]Cell, cells)
	for i := range route {
		route[i] = w.Player().Pos.Cell().Offset(i+1, 0)
	}
	apply(t, w, Command{Op: March, Route: route})
}

// ambushed returns a world of the shared map on the step on which bandits pull the player down.
func ambushed(t fatal) *World {
	t.Helper()
	return springAmbush(t, newWorld(sharedMap(), DefaultParties))
}

func springAmbush(t fatal, w *World) *World {
	t.Helper()
	for id := 0; ; id = (id + 1) % w.Parties() {
		w.Step()
		if p := w.Party(id); p.Errand == Lurking && (w.Mode() == Sandbox || p.Strength >= 4) {
			w.current.state.Player.Pos = w.Party(id).Drawn
			stepsUntil(t, w, w.Below)
			return w
		}
	}
}

func encode(t fatal, w *World) []byte {
	t.Helper()
	var snapshot Snapshot
	var data bytes.Buffer
	w.CopyTo(&snapshot)
	if err := snapshot.Encode(&data); err != nil {
		t.Fatalf("%v", err)
	}
	return data.Bytes()
}

func reload(t fatal, w *World) *World {
	t.Helper()
	loaded, err := Decode(w.Map(), encode(t, w))
	if err != nil {
		t.Fatalf("%v", err)
	}
	return loaded
}
