package testbed

import (
	_ "embed"
	"sync"
	"testing"

	"github.com/klauspost/compress/zstd"

	"tickmarch/sim"
)

// Seed is that of the world that tests play in.
const Seed = 7

// The world is stored, since generating it takes seconds in each package, and many times that under -race.
var (
	//go:embed testdata/map.zst
	packedMap []byte
	//go:embed testdata/state.bin
	startState []byte
)

var worldMap = sync.OnceValues(func() (*sim.Map, error) {
	unpacker, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	defer unpacker.Close()
	data, err := unpacker.DecodeAll(packedMap, nil)
	if err != nil {
		return nil, err
	}
	return sim.DecodeMap(data)
})

// World returns a new default world. All of them share one map.
func World(t testing.TB) *sim.World {
	t.Helper()
	m, err := worldMap()
	Must(t, err)
	w, err := sim.Decode(m, startState)
	Must(t, err)
	return w
}

// Campaign returns a new campaign on the map of World.
func Campaign(t testing.TB) *sim.World {
	t.Helper()
	return campaignAt(t, sim.Normal)
}

func campaignAt(t testing.TB, d sim.Difficulty) *sim.World {
	t.Helper()
	m, err := worldMap()
	Must(t, err)
	w, err := sim.New(sim.Config{Map: m, Parties: sim.DefaultParties, Mode: sim.Campaign, Difficulty: d})
	Must(t, err)
	return w
}

// Battle returns a new battle on the map of World.
func Battle(t testing.TB, fighters int) *sim.World {
	t.Helper()
	m, err := worldMap()
	Must(t, err)
	w, err := sim.New(sim.Config{Map: m, Mode: sim.Battle, Fighters: fighters})
	Must(t, err)
	return w
}

// Generate stands in for sim.New, and gives World, Campaign or Battle, whatever the seed.
func Generate(t testing.TB, c sim.Config) *sim.World {
	t.Helper()
	switch c.Mode {
	case sim.Campaign:
		return campaignAt(t, c.Difficulty)
	case sim.Battle:
		return Battle(t, c.Fighters)
	}
	return World(t)
}

// NearestLurker returns the cell of the nearest bandits who lie in wait, if any can be marched to.
func NearestLurker(w *sim.Reader) (at sim.Cell, found bool) {
	from := w.Player().Pos
	nearest := int64(0)
	for id := range w.Parties() {
		p := w.Party(id)
		reachable := p.Errand == sim.Lurking && w.Map().Connected(from.Cell(), p.Drawn.Cell())
		if far := from.To(p.Drawn).Len(); reachable && (!found || far < nearest) {
			at = p.Drawn.Cell()
			found = true
			nearest = far
		}
	}
	return at, found
}
