package art

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/sim"
)

// Distances from a camp's fire, in tiles.
const (
	troddenRadius = 44
	felledRadius  = 58
)

var troddenEarth = Hex(0x8a7050)

// precinct is the fixtures in and around a chunk.
type precinct struct {
	fixtures []sim.Fixture
	fire     sim.Pos
	camp     bool
}

func newPrecinct() precinct {
	const mostInACell = 192
	return precinct{fixtures: make([]sim.Fixture, 0, mostInACell)}
}

func (s *precinct) gather(worldMap *sim.Map, origin sim.Pos) {
	const half, reach = ChunkTiles / 2 * sim.TileUnits, (ChunkTiles/2 + felledRadius) * sim.TileUnits
	middle := origin.Plus(sim.Vec{X: half, Y: half})
	s.fixtures = slices.DeleteFunc(worldMap.AppendFixtures(s.fixtures[:0], origin.Cell()), func(f sim.Fixture) bool {
		way := middle.To(f.Pos)
		return max(way.X, -way.X, way.Y, -way.Y) > reach
	})
	s.camp = false
	for _, f := range s.fixtures {
		if f.Kind == sim.Campfire {
			s.fire = f.Pos
			s.camp = true
		}
	}
}

// near reports whether a fixture stands within so many tiles.
func (s *precinct) near(p sim.Pos, tiles int32) bool {
	return slices.ContainsFunc(s.fixtures, func(f sim.Fixture) bool { return f.Touches(p, tiles*sim.TileUnits) })
}

// trodden runs from 1 beside a camp's fire to 0 outside the camp. A trail leads there from the cell's centre, since a slope may hide it.
func (s *precinct) trodden(p sim.Pos) float32 {
	if !s.camp {
		return 0
	}
	way := s.fire.To(p)
	yard := ramp(troddenRadius, troddenRadius/3, inTiles(int32(way.Len())))
	if way.X > 0 || s.fire.Cell().Centre().To(p).X < 0 {
		return yard
	}
	return max(yard, ramp(sim.LatticeTiles, 0, abs(inTiles(way.Y))))
}

// fells reports whether a tree would grow through a fixture, or hide a camp. Its stump still stands in the way.
func (s *precinct) fells(tree sim.Pos) bool {
	return s.near(tree, 9) || s.camp && s.fire.To(tree).Len() < felledRadius*sim.TileUnits
}

func inTiles(units int32) float32 { return float32(units) / sim.TileUnits }

// addFixtures adds those that have their middle in the chunk, in the colours that the map gives the settlement.
func (c *ChunkModeller) addFixtures() {
	const side = ChunkTiles * sim.TileUnits
	if len(c.precinct.fixtures) == 0 {
		return
	}
	var p plan
	p.begin(c.worldMap, c.Origin.Cell())
	for _, f := range c.precinct.fixtures {
		if way := c.Origin.To(f.Pos); min(way.X, way.Y) >= 0 && max(way.X, way.Y) < side {
			c.addFixture(f, &p.style)
		}
	}
}

// addFixture turns a mesh's front, which is towards -y, the way that the fixture faces.
func (c *ChunkModeller) addFixture(f sim.Fixture, s *style) {
	d := diceAt(int(f.Pos.X), int(f.Pos.Y), 21)
	foot := c.footAt(f.Pos).turned(Yaw(f.Facing) + math.Pi/2)
	half := inTiles(f.HalfWidth)
	switch f.Kind {
	case sim.Rampart:
		c.addRampart(c.spanning(f, foot).stretched(half/spanHalf, 1, 1), s)
	case sim.Turret:
		c.addTurret(foot, half, s)
	case sim.Gateway:
		c.addGateway(foot, s)
	case sim.Stall:
		c.addStall(foot, f.Pos.Cell().Centre().To(f.Pos))
	case sim.Crates:
		c.heap.put(cratesMesh, foot.turned(d.between(-0.6, 0.6)), White)
	case sim.Well:
		c.heap.put(wellMesh, foot, White)
	case sim.Tent:
		c.heap.put(shelterMesh, c.pitched(f, foot), hides[int(d.roll()*float32(len(hides)))].Mix(snowWhite, c.snow*0.3))
	case sim.Hoard:
		c.heap.put(hoardMesh, c.pitched(f, foot), White)
	case sim.Stakes:
		c.heap.put(stakesMesh, c.spanning(f, foot), White)
	case sim.Campfire:
		c.addFire(c.pitched(f, foot))
	}
}

// spanning lays a fixture from the ground at one end to the ground at the other, so that it meets its neighbours.
func (c *ChunkModeller) spanning(f sim.Fixture, foot axes) axes {
	across := sim.Vec{X: -f.Facing.Y, Y: f.Facing.X}
	from, to := c.footAt(f.Pos.Plus(across.Times(-f.HalfWidth))).origin, c.footAt(f.Pos.Plus(across.Times(f.HalfWidth))).origin
	foot.origin[2] = (from[2] + to[2]) / 2
	way := to.Sub(from)
	return foot.sloped(way.Vec2().Mul(way[2] / way.Vec2().LenSqr()))
}

// pitched lays a fixture on the slope under it, or where there is water on a hummock, which it adds.
func (c *ChunkModeller) pitched(f sim.Fixture, foot axes) axes {
	const dry = 0.8
	half := inTiles(f.HalfWidth)
	if foot.origin[2] < dry {
		foot.origin[2] = dry
		c.heap.put(hummockMesh, foot.stretched(half*1.35+1, half*1.35+1, 1), troddenEarth.Times(0.8))
		return foot
	}
	rise := func(way sim.Vec) float32 {
		return inTiles(c.worldMap.Footing(f.Pos.Plus(way))-c.worldMap.Footing(f.Pos.Plus(sim.Vec{X: -way.X, Y: -way.Y}))) / (2 * half)
	}
	return foot.sloped(mgl32.Vec2{rise(sim.Vec{X: f.HalfWidth}), rise(sim.Vec{Y: -f.HalfWidth})})
}

func (c *ChunkModeller) addFire(foot axes) {
	c.props.Fires = append(c.props.Fires, foot.origin)
	c.props.Chimneys = append(c.props.Chimneys, foot.at(vec{0, 0, 6}))
}
