package art

import "tickmarch/sim"

// A chunk is the piece of the subworld that makes one mesh, and one list of props.
const (
	ChunkTiles     = 64
	ChunkTriangles = 640 // more than the fullest chunk has

	quadsAcross = ChunkTiles / sim.LatticeTiles
	plotsAcross = ChunkTiles / sim.PlotTiles

	levelRelief = 4 // in tiles
)

// Detail is how finely a chunk is modelled.
type Detail uint8

// The levels of detail.
const (
	Near   Detail = iota // with turf
	Middle               // with shrubs
	Far                  // ground at half the resolution
)

// ChunkPlan is all that a chunk depends on, beside the map.
type ChunkPlan struct {
	Origin sim.Pos // its north-western corner
	Look   Look
	Detail Detail
	Lush   bool // with all that a software device could not afford
}

type groundCorner struct {
	sim.Ground
	groundPoint
}

// ChunkModeller models one chunk after another, and allocates nothing.
type ChunkModeller struct {
	ChunkPlan
	worldMap *sim.Map
	palette  palette
	snow     float32
	corners  [quadsAcross + 1][quadsAcross + 1]groundCorner
	ground   Triangles
	heap     heap
	props    *Props
	precinct precinct
}

// NewChunkModeller returns a modeller, for one goroutine.
func NewChunkModeller() *ChunkModeller {
	return &ChunkModeller{ground: make(Triangles, 0, 3*ChunkTriangles), heap: newHeap(), precinct: newPrecinct()}
}

// Model fills in a chunk's props, and returns its ground and water, which last until the next call.
func (c *ChunkModeller) Model(worldMap *sim.Map, plan ChunkPlan, props *Props) Triangles {
	c.ChunkPlan = plan
	c.worldMap = worldMap
	c.palette = plan.Look.palette()
	c.snow = c.palette.snowBelow(worldMap, plan.Origin.Cell())
	c.ground = c.ground[:0]
	c.props = props
	props.Lamps = props.Lamps[:0]
	props.Chimneys = props.Chimneys[:0]
	props.Fires = props.Fires[:0]
	c.precinct.gather(worldMap, plan.Origin)
	c.survey()
	props.Level = c.relief() < levelRelief
	c.addGround()
	c.addScenery()
	c.addFixtures()
	c.addUndergrowth()
	if err := props.Cluster.Set(c.heap.drain()); err != nil {
		panic(err) // the runs were counted from the instances
	}
	return c.ground
}

func (c *ChunkModeller) survey() {
	for y := range c.corners {
		for x := range c.corners[y] {
			way := sim.Vec{X: int32(x) * sim.LatticeTiles * sim.TileUnits, Y: int32(y) * sim.LatticeTiles * sim.TileUnits}
			p := c.Origin.Plus(way)
			g := c.worldMap.Ground(p)
			point := groundPoint{at: Offset(way, g.Height), color: c.palette.groundColor(p, g, c.snow), fromRoad: float32(g.FromRoad) / sim.TileUnits}
			point.color = point.color.Mix(troddenEarth.Mix(snowWhite, c.snow*0.4), c.precinct.trodden(p)*0.8)
			if g.Bridge {
				point.color = ashlar.Times(0.85)
			} else if !g.Cover.Settled() {
				point.fromRoad += noise(latticeXY(p)) * 1.5 * ramp(4, 12, point.fromRoad) // no country road is ruled straight
			}
			c.corners[y][x] = groundCorner{g, point}
		}
	}
}

// relief is from the lowest corner to the highest.
func (c *ChunkModeller) relief() float32 {
	low, high := c.corners[0][0].Height, c.corners[0][0].Height
	for y := range c.corners {
		for x := range c.corners[y] {
			low, high = min(low, c.corners[y][x].Height), max(high, c.corners[y][x].Height)
		}
	}
	return inTiles(high - low)
}

func (c *ChunkModeller) dice(salt int) dice {
	return diceAt(int(c.Origin.X/sim.TileUnits), int(c.Origin.Y/sim.TileUnits), salt)
}

// latticeXY counts lattice points, and repeats as often as noise does at an eighth of it.
func latticeXY(p sim.Pos) (x, y float32) {
	const step, period = sim.LatticeTiles * sim.TileUnits, 8 * noiseSide
	return float32(p.X / step % period), float32(p.Y / step % period)
}

// snowBelow is the snow of a cell's subworld. Outside winter the ground's own cover decides, and blends at the cell's edge.
func (p *palette) snowBelow(worldMap *sim.Map, cell sim.Cell) float32 {
	info := worldMap.At(cell)
	if info.Terrain == sim.Snow {
		return p.winter
	}
	return p.snow(cell, info)
}

func (p *palette) groundColor(at sim.Pos, g sim.Ground, snow float32) RGB {
	x, y := latticeXY(at)
	cover := p.ground[g.Cover]
	switch g.Cover {
	case sim.Field:
		cover = p.crops[(int(x)/12+int(y)/16)%3].Times(1 - 0.1*float32(int(x)%2))
	case sim.Snow:
		snow = 1
	case sim.Desert:
	case sim.Mountain:
		cover = stone.Times(0.92).Mix(p.ground[sim.Forest].Mix(cover, 0.35), ramp(-0.05, 0.45, noise(x/8, y/8)+noise(x/2, y/2)*0.3))
	default:
		cover = cover.Mix(Hex(0xb3b052), clamp01(noise(x/8, y/8)*0.45)).Times(1 + noise(x/4+9, y/4)*0.07)
	}
	if g.Cover != sim.Swamp {
		cover = cover.Mix(sand, ramp(5, 1.5, float32(g.Height)/sim.TileUnits))
	}
	cover = cover.Mix(snowWhite, ramp(0.2, 0.7, snow+noise(x/2, y/2)*0.15)*0.95)
	return cover.Times(1 + noise(x, y)*0.035)
}
