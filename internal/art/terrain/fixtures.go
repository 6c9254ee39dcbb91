package terrain

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/theme"
	"tickmarch/sim"
)

var hides = [...]paint.RGB{paint.Hex(0xb89868), paint.Hex(0x9a5a44), paint.Hex(0xc8b898), paint.Hex(0x8c7458)}

var (
	awningColors = [...]paint.RGB{paint.Hex(0xd23c32), paint.Hex(0x2f62c8), paint.Hex(0xe8a62c), paint.Hex(0x2f9a55)}
	wares        = [...]models.ID{models.Grain, models.Produce, models.Grain, models.Pottery}
)

// addStall picks colours and goods by the stall's bearing, so that neighbours differ and every market sells grain.
func (c *ChunkModeller) addStall(foot geom.Axes, fromCentre sim.Vec) {
	eighth := mathf.Floor(geom.Yaw(fromCentre)*4/math.Pi) + 8
	c.batch.Put(models.Stall, foot, paint.White)
	c.batch.Put(models.Stripes, foot, awningColors[(eighth+eighth/4)%len(awningColors)])
	c.batch.Put(wares[(eighth+eighth/4)%len(wares)], foot, paint.White)
	c.batch.Put(models.Shutters, foot, paint.White)
	if eighth%2 == 0 {
		c.hangLamp(foot, vec{models.StallHalf - 1, -models.StallDepth - 3, 6.5})
	}
}

// Distances from a camp's fire, in tiles.
const (
	troddenRadius = 44
	felledRadius  = 58
)

var troddenEarth = paint.Hex(0x8a7050)

// fixtureSet is the fixtures in and around a chunk.
type fixtureSet struct {
	all  []sim.Fixture
	fire sim.Pos
	camp bool
}

func newFixtureSet() fixtureSet {
	const mostInACell = 192
	return fixtureSet{all: make([]sim.Fixture, 0, mostInACell)}
}

func (s *fixtureSet) gather(worldMap *sim.Map, origin sim.Pos) {
	const half, reach = ChunkTiles / 2 * sim.TileUnits, (ChunkTiles/2 + felledRadius) * sim.TileUnits
	middle := origin.Plus(sim.Vec{X: half, Y: half})
	s.all = slices.DeleteFunc(worldMap.AppendFixtures(s.all[:0], origin.Cell()), func(f sim.Fixture) bool {
		way := middle.To(f.Pos)
		return max(way.X, -way.X, way.Y, -way.Y) > reach
	})
	s.camp = false
	for _, f := range s.all {
		if f.Kind == sim.Campfire {
			s.fire = f.Pos
			s.camp = true
		}
	}
}

// near reports whether a fixture stands within so many tiles.
func (s *fixtureSet) near(p sim.Pos, tiles int32) bool {
	return slices.ContainsFunc(s.all, func(f sim.Fixture) bool { return f.Touches(p, tiles*sim.TileUnits) })
}

// trodden is how bare the earth is: 1 beside a camp's fire, and 0 outside the camp.
// A trail leads there from the cell's centre, because a slope may hide the camp.
func (s *fixtureSet) trodden(p sim.Pos) float32 {
	if !s.camp {
		return 0
	}
	way := s.fire.To(p)
	yard := mathf.Ramp(troddenRadius, troddenRadius/3, inTiles(int32(way.Len())))
	if way.X > 0 || s.fire.Cell().Centre().To(p).X < 0 {
		return yard
	}
	return max(yard, mathf.Ramp(sim.LatticeTiles, 0, mathf.Abs(inTiles(way.Y))))
}

// fells reports whether a tree would grow through a fixture, or hide a camp. Its stump still stands in the way.
func (s *fixtureSet) fells(tree sim.Pos) bool {
	return s.near(tree, 9) || s.camp && s.fire.To(tree).Len() < felledRadius*sim.TileUnits
}

func inTiles(units int32) float32 { return float32(units) / sim.TileUnits }

// holds reports whether a point lies in the chunk.
func (c *ChunkModeller) holds(p sim.Pos) bool {
	way := c.Origin.To(p)
	return min(way.X, way.Y) >= 0 && max(way.X, way.Y) < ChunkTiles*sim.TileUnits
}

// addFixtures adds those that have their middle in the chunk, in the colours that the map gives the settlement.
func (c *ChunkModeller) addFixtures() {
	if len(c.fixtures.all) == 0 {
		return
	}
	s, _ := theme.StyleOf(c.worldMap, c.Origin.Cell())
	for _, f := range c.fixtures.all {
		if c.holds(f.Pos) {
			c.addFixture(f, &s)
		}
	}
}

// addFixture turns a mesh's front, which is towards -y, the way that the fixture faces.
func (c *ChunkModeller) addFixture(f sim.Fixture, s *theme.Style) {
	d := mathf.DiceAt(int(f.Pos.X), int(f.Pos.Y), 21)
	foot := c.footAt(f.Pos).Turned(geom.Yaw(f.Facing) + math.Pi/2)
	half := inTiles(f.HalfWidth)
	switch f.Kind {
	case sim.Rampart:
		c.addRampart(c.spanning(f, foot).Stretched(half/models.SpanHalf, 1, 1), s)
	case sim.Turret:
		c.addTurret(foot, half, s)
	case sim.Gateway:
		c.addGateway(foot, s)
	case sim.Stall:
		c.addStall(foot, f.Pos.Cell().Centre().To(f.Pos))
	case sim.Crates:
		c.batch.Put(models.Crates, foot.Turned(d.Between(-0.6, 0.6)), paint.White)
	case sim.Well:
		c.batch.Put(models.Well, foot, paint.White)
	case sim.Tent:
		hide := hides[int(d.Roll()*float32(len(hides)))]
		c.batch.Put(models.Shelter, c.pitched(f, foot), hide.Mix(paint.SnowWhite, c.snow*0.3))
	case sim.Hoard:
		c.batch.Put(models.Hoard, c.pitched(f, foot), paint.White)
	case sim.Stakes:
		c.batch.Put(models.Stakes, c.spanning(f, foot), paint.White)
	case sim.Campfire:
		c.addFire(c.pitched(f, foot))
	}
}

// spanning lays a fixture from the ground at one end to the ground at the other, so that it meets its neighbours.
func (c *ChunkModeller) spanning(f sim.Fixture, foot geom.Axes) geom.Axes {
	across := sim.Vec{X: -f.Facing.Y, Y: f.Facing.X}
	from := c.footAt(f.Pos.Plus(across.Times(-f.HalfWidth))).Origin
	to := c.footAt(f.Pos.Plus(across.Times(f.HalfWidth))).Origin
	foot.Origin[2] = (from[2] + to[2]) / 2
	way := to.Sub(from)
	return foot.Sloped(way.Vec2().Mul(way[2] / way.Vec2().LenSqr()))
}

// pitched lays a fixture on the slope under it, or where there is water on a hummock, which it adds.
func (c *ChunkModeller) pitched(f sim.Fixture, foot geom.Axes) geom.Axes {
	const dry = 0.8
	half := inTiles(f.HalfWidth)
	if foot.Origin[2] < dry {
		foot.Origin[2] = dry
		c.batch.Put(models.Hummock, foot.Stretched(half*1.35+1, half*1.35+1, 1), troddenEarth.Times(0.8))
		return foot
	}
	rise := func(way sim.Vec) float32 {
		opposite := f.Pos.Plus(sim.Vec{X: -way.X, Y: -way.Y})
		return inTiles(c.worldMap.Footing(f.Pos.Plus(way))-c.worldMap.Footing(opposite)) / (2 * half)
	}
	return foot.Sloped(mgl32.Vec2{rise(sim.Vec{X: f.HalfWidth}), rise(sim.Vec{Y: -f.HalfWidth})})
}

func (c *ChunkModeller) addFire(foot geom.Axes) {
	c.props.Fires = append(c.props.Fires, foot.Origin)
	c.props.Chimneys = append(c.props.Chimneys, foot.At(vec{0, 0, 6}))
}

// stonework is darker than on the map, which paints the light in.
func stonework(s *theme.Style) paint.RGB { return s.Masonry.Times(0.94) }

func (c *ChunkModeller) addRampart(place geom.Axes, s *theme.Style) {
	if s.Defence == sim.Palisade {
		c.batch.Put(models.Palisade, place, paint.White)
		if s.Capital {
			c.batch.Put(models.PlankWalk, place, paint.White)
		}
		return
	}
	c.batch.Put(models.Rampart, place, stonework(s))
}

func (c *ChunkModeller) addTurret(foot geom.Axes, radius float32, s *theme.Style) {
	if s.Defence == sim.Palisade {
		c.batch.Put(models.Watchtower, foot, paint.White)
		eaves := foot.Stretched(0.75, 0.75, 0.5).Moved(0, 0, 2*models.WatchEaves-models.TurretTop)
		c.batch.Put(models.TurretRoof, eaves, s.Roofs[0].Mix(paint.SnowWhite, c.snow*0.8))
		return
	}
	foot = foot.Stretched(radius/models.TurretRadius, radius/models.TurretRadius, 1)
	towered := s.Defence != sim.CurtainWall
	if !towered { // a buttress, little higher than the wall
		foot = foot.Stretched(1, 1, 0.7)
	}
	c.batch.Put(models.Turret, foot, stonework(s))
	if towered && !s.Crenellated {
		c.batch.Put(models.TurretRoof, foot, s.Spires.Mix(paint.SnowWhite, c.snow*0.7))
	}
}

func (c *ChunkModeller) addGateway(foot geom.Axes, s *theme.Style) {
	if s.Defence == sim.Palisade {
		c.batch.Put(models.TimberGateway, foot, paint.White)
		c.batch.Put(models.Hangings, foot.Stretched(0.5, 0.3, 0.8), s.Banner)
	} else {
		c.batch.Put(models.Gateway, foot, stonework(s))
		c.batch.Put(models.Hangings, foot, s.Banner)
	}
	c.hangLamp(foot, vec{0, -7, 11})
	c.hangLamp(foot, vec{0, 7, 11})
}
