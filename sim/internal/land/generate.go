package land

import (
	"sync"

	"tickmarch/sim/internal/fixed"
)

// generator holds what is needed only while a map is being made.
type generator struct {
	*Map
	random            fixed.Random
	relief, wet, warm []int32 // by cell
}

// Generate makes the map of a seed. It tells progress, in percent, as each stage begins.
func Generate(seed uint64, progress func(stage string, percent int)) *Map {
	g := &generator{random: fixed.Random(seed)}
	// A map with no road to rob is all but impossible, and is simply drawn again.
	for g.Map == nil || len(g.Haunts) == 0 {
		g.Map = &Map{
			Seed:    seed,
			Terrain: make([]Terrain, CellCount),
			Height:  make([]uint8, CellCount),
			Flow:    make([]uint8, CellCount),
		}
		progress("Raising the land", 0)
		g.raiseLand()
		g.coverLand()
		progress("Letting the rivers run", 35)
		g.runRivers()
		progress("Founding towns", 55)
		g.foundSettlements()
		progress("Laying roads", 60)
		g.layRoads()
		g.dropLonelySettlements()
		g.clearFields()
		g.findHaunts()
	}
	progress("Mustering the parties", 90)
	g.chooseCapital()
	g.derive()
	return g.Map
}

func (g *generator) raiseLand() {
	g.relief = make([]int32, CellCount)
	g.wet = make([]int32, CellCount)
	g.warm = make([]int32, CellCount)
	seed := g.random.Next()
	const bands = 8
	var workers sync.WaitGroup
	for band := range Cell(bands) {
		workers.Go(func() {
			for c := band * CellCount / bands; c < (band+1)*CellCount/bands; c++ {
				g.setClimate(seed, c)
			}
		})
	}
	workers.Wait()

	coast := quantile(g.relief, 40)
	peak := quantile(g.relief, 100)
	for c, relief := range g.relief {
		if relief < coast {
			g.Height[c] = uint8(max(SeaLevel-1-(coast-relief)/256, 0))
			continue
		}
		g.Terrain[c] = Open
		g.Height[c] = uint8(SeaLevel + (relief-coast)*(255-SeaLevel)/(peak-coast+1))
	}
}

func (g *generator) setClimate(seed uint64, c Cell) {
	p := c.Centre()
	// Warping the lookups hides the noise's square lattice.
	x := p.X + uint32(fixed.Fractal(seed+100, p.X, p.Y, CellShift+6, 2)<<12)
	y := p.Y + uint32(fixed.Fractal(seed+200, p.X, p.Y, CellShift+6, 2)<<12)
	relief := fixed.Fractal(seed, x, y, CellShift+8, 7)
	relief -= max(relief-1000, 0) * 3 / 4 // so that mountains are ranges, and not a continent's whole middle
	ridge := max(3400-fixed.Abs(fixed.Fractal(seed+300, x, y, CellShift+7, 4)), 0)
	ranges := min(max(fixed.Noise(seed+400, x, y, CellShift+7)+relief/2+800, 0), 5000)
	g.relief[c] = relief + ridge*ridge/1024*ranges/4500

	g.wet[c] = fixed.Noise(seed+500, x, y, CellShift+7) + fixed.Fractal(seed+600, p.X, p.Y, CellShift+5, 4)*3/4
	fromPole := int32(fixed.Abs(int64(int32(p.Y))) >> 16) // the pole is the map's seam
	g.warm[c] = fromPole + fixed.Fractal(seed+700, x, y, CellShift+7, 5)/2
}

// quantile returns about the value that percent of the values lie below.
func quantile(values []int32, percent int) int32 {
	const width, offset = 16, 1 << 18
	counts := make([]int, 2*offset/width)
	for _, v := range values {
		counts[(v+offset)/width]++
	}
	left := len(values) * percent / 100
	bucket := 0
	for ; left > 0; bucket++ {
		left -= counts[bucket]
	}
	return int32(bucket*width - offset)
}

func (g *generator) coverLand() {
	treeLine := quantile(g.relief, 95)
	lowland := quantile(g.relief, 50)
	dry := quantile(g.wet, 30)
	wooded := quantile(g.wet, 62)
	sodden := quantile(g.wet, 88)
	cold, hot := quantile(g.warm, 13), quantile(g.warm, 76)
	for c, terrain := range g.Terrain {
		switch {
		case terrain == Sea:
		case g.relief[c] > treeLine:
			g.Terrain[c] = Mountain
		case g.warm[c] < cold:
			g.Terrain[c] = Snow
		case g.warm[c] > hot && g.wet[c] < dry-(g.relief[c]-lowland)/8 || g.warm[c]-g.wet[c]/2 > hot+9000:
			g.Terrain[c] = Desert
		case g.wet[c] > sodden && g.relief[c] < lowland:
			g.Terrain[c] = Swamp
		case g.wet[c] > wooded:
			g.Terrain[c] = Forest
		}
	}
}

// runRivers floods inland from the coast, lowest cell first, so that every cell
// learns its way down to the sea. A cell that enough rain passes through is a river.
func (g *generator) runRivers() {
	const riverRain = 1300
	seed := g.random.Next()
	var open minHeap
	reached := make([]bool, CellCount)
	down := make([]uint8, CellCount)
	var order []Cell
	spread := func(from Cell) {
		for way := 0; way < 8; way += 2 {
			if c := Neighbour(from, way); !reached[c] && g.Terrain[c] != Sea {
				reached[c] = true
				down[c] = uint8(way ^ 4)
				p := c.Centre()
				open.push(uint32(g.relief[c]+1<<18+fixed.Noise(seed, p.X, p.Y, CellShift+2)/24), c)
			}
		}
	}
	for c := range Cell(CellCount) {
		if g.Terrain[c] == Sea {
			spread(c)
		}
	}
	for len(open) > 0 {
		_, c := open.pop()
		order = append(order, c)
		spread(c)
	}
	rain := make([]int32, CellCount)
	for i := len(order) - 1; i >= 0; i-- {
		c := order[i]
		rain[c] += [terrainCount]int32{Open: 2, Forest: 3, Snow: 1, Swamp: 3, Mountain: 6}[g.Terrain[c]]
		rain[Neighbour(c, int(down[c]))] += rain[c]
		if rain[c] > riverRain {
			g.Terrain[c] = River
			g.Flow[c] = down[c]
		}
	}
}

// anyWithin reports whether a cell within reach of centre has a terrain that matches.
func (m *Map) anyWithin(centre Cell, reach int, matches func(Terrain) bool) bool {
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			if matches(m.Terrain[centre.Offset(dx, dy)]) {
				return true
			}
		}
	}
	return false
}
