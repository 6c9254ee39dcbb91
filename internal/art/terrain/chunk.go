// Package terrain builds the subworld's ground and horizon, and places scenery on them.
package terrain

import (
	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/theme"
	"tickmarch/render"
	"tickmarch/sim"
)

type vec = mgl32.Vec3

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
	Look   theme.Look
	Detail Detail
	Lush   bool // with the extra detail that is too slow on a software device

	Skyline sim.Skyline
}

type groundCorner struct {
	sim.Ground
	groundPoint
}

// ChunkModeller models one chunk after another, and allocates nothing.
type ChunkModeller struct {
	ChunkPlan
	built    sim.Map  // with the plan's skyline
	worldMap *sim.Map // points at built
	palette  theme.Palette
	snow     float32
	corners  [quadsAcross + 1][quadsAcross + 1]groundCorner
	ground   geom.Triangles
	batch    models.Batch
	props    *Props
	fixtures fixtureSet
	planned  []sim.Fixture // of a wall that is being built
}

// NewChunkModeller returns a modeller, for one goroutine.
func NewChunkModeller() *ChunkModeller {
	ground := make(geom.Triangles, 0, 3*ChunkTriangles)
	return &ChunkModeller{
		ground: ground, batch: models.NewBatch(), fixtures: newFixtureSet(), planned: newFixtureSet().all,
	}
}

// Model fills in a chunk's props, and returns its ground and water, which last until the next call.
func (c *ChunkModeller) Model(worldMap *sim.Map, plan ChunkPlan, props *Props) geom.Triangles {
	c.ChunkPlan = plan
	c.built = worldMap.With(plan.Skyline)
	c.worldMap = &c.built
	c.palette = plan.Look.Palette()
	c.snow = snowBelow(&c.palette, worldMap, plan.Origin.Cell())
	c.ground = c.ground[:0]
	c.props = props
	props.Lamps = props.Lamps[:0]
	props.Chimneys = props.Chimneys[:0]
	props.Fires = props.Fires[:0]
	c.fixtures.gather(c.worldMap, plan.Origin)
	c.survey()
	props.Level = c.relief() < levelRelief
	c.addGround()
	c.addScenery()
	c.addFixtures()
	c.addScaffolds()
	c.addFences()
	c.addUndergrowth()
	if err := props.Cluster.Set(c.batch.Drain()); err != nil {
		panic(err) // the runs were counted from the instances
	}
	return c.ground
}

func (c *ChunkModeller) survey() {
	for y := range c.corners {
		for x := range c.corners[y] {
			way := inUnits(int32(x)*sim.LatticeTiles, int32(y)*sim.LatticeTiles)
			p := c.Origin.Plus(way)
			g := c.worldMap.Ground(p)
			point := groundPoint{geom.Offset(way, g.Height), groundColor(&c.palette, p, g, c.snow), inTiles(g.FromRoad)}
			point.color = point.color.Mix(troddenEarth.Mix(paint.SnowWhite, c.snow*0.4), c.fixtures.trodden(p)*0.8)
			if g.Bridge {
				point.color = paint.Ashlar.Times(0.85)
			} else if !g.Cover.Settled() {
				// Noise makes the edges of country roads uneven.
				point.fromRoad += mathf.Noise(latticeXY(p)) * 1.5 * mathf.Ramp(4, 12, point.fromRoad)
			}
			c.corners[y][x] = groundCorner{g, point}
			c.till(p, &c.corners[y][x])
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

func (c *ChunkModeller) dice(salt int) mathf.Dice {
	return mathf.DiceAt(int(c.Origin.X/sim.TileUnits), int(c.Origin.Y/sim.TileUnits), salt)
}

// inUnits is a displacement of so many tiles east and south.
func inUnits(east, south int32) sim.Vec {
	return sim.Vec{X: east * sim.TileUnits, Y: south * sim.TileUnits}
}

// latticeXY counts lattice points, and repeats as often as noise does at an eighth of it.
func latticeXY(p sim.Pos) (x, y float32) {
	const step, period = sim.LatticeTiles * sim.TileUnits, 8 * mathf.NoiseSide
	return float32(p.X / step % period), float32(p.Y / step % period)
}

// snowBelow is the snow cover of a cell's subworld. Outside winter it is left to the ground, which blends at the edge.
func snowBelow(p *theme.Palette, worldMap *sim.Map, cell sim.Cell) float32 {
	info := worldMap.At(cell)
	if info.Terrain == sim.Snow {
		return p.Winter
	}
	return p.Snow(cell, info)
}

func groundColor(p *theme.Palette, at sim.Pos, g sim.Ground, snow float32) paint.RGB {
	x, y := latticeXY(at)
	cover := p.Ground[g.Cover]
	switch g.Cover {
	case sim.Field:
		cover = p.Crops[(int(x)/12+int(y)/16)%3].Times(1 - 0.1*float32(int(x)%2))
	case sim.Snow:
		snow = 1
	case sim.Desert:
	case sim.Mountain:
		overgrown := mathf.Ramp(-0.05, 0.45, mathf.Noise(x/8, y/8)+mathf.Noise(x/2, y/2)*0.3)
		cover = paint.Stone.Times(0.92).Mix(p.Ground[sim.Forest].Mix(cover, 0.35), overgrown)
	default:
		parched := mathf.Clamp01(mathf.Noise(x/8, y/8) * 0.45)
		cover = cover.Mix(paint.Hex(0xb3b052), parched).Times(1 + mathf.Noise(x/4+9, y/4)*0.07)
	}
	if g.Cover != sim.Swamp {
		cover = cover.Mix(paint.Sand, mathf.Ramp(5, 1.5, float32(g.Height)/sim.TileUnits))
	}
	cover = cover.Mix(paint.SnowWhite, mathf.Ramp(0.2, 0.7, snow+mathf.Noise(x/2, y/2)*0.15)*0.95)
	return cover.Times(1 + mathf.Noise(x, y)*0.035)
}

const mostLamps = 10 // more than the fullest chunk has

// Props are what stands on a chunk.
type Props struct {
	// Cluster has instances of the library's meshes, which [Library.AppendProps] says how to draw.
	Cluster *render.Cluster
	// Lamps are where lanterns hang, Chimneys where smoke rises, and Fires where a camp's burns.
	Lamps, Chimneys, Fires []mgl32.Vec3
	// Level says that the ground under them is too even to cast a shadow.
	Level bool
}

// NewProps returns room for those of any chunk.
func NewProps() *Props {
	return &Props{
		Cluster:  render.NewCluster(int(models.Limb), models.MaxInstances),
		Lamps:    make([]mgl32.Vec3, 0, mostLamps),
		Chimneys: make([]mgl32.Vec3, 0, plotsAcross*plotsAcross),
		Fires:    make([]mgl32.Vec3, 0, 1),
	}
}
