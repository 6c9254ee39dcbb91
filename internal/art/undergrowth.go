package art

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/sim"
)

// flora gives the chance that a quad has each kind of shrub, and that a quarter of one has each kind of turf.
type flora struct {
	bush, fern, stones, sapling float32
	grass, flowers, toadstools  float32
}

var floras = map[sim.Terrain]flora{
	sim.Open:     {bush: 0.025, stones: 0.02, grass: 0.9, flowers: 0.16},
	sim.Field:    {bush: 0.004, grass: 0.95},
	sim.Forest:   {bush: 0.13, fern: 0.36, stones: 0.04, sapling: 0.04, grass: 0.7, flowers: 0.04, toadstools: 0.02},
	sim.Snow:     {stones: 0.05, sapling: 0.02},
	sim.Desert:   {bush: 0.012, stones: 0.07, grass: 0.03},
	sim.Swamp:    {bush: 0.05, fern: 0.16, grass: 0.75, toadstools: 0.02},
	sim.Mountain: {bush: 0.025, stones: 0.3, sapling: 0.015, grass: 0.3, flowers: 0.03},
	sim.Village:  {bush: 0.04, grass: 0.8, flowers: 0.2},
	sim.Town:     {bush: 0.04, grass: 0.7, flowers: 0.16},
}

var blooms = [...]meshID{daisiesMesh, buttercupsMesh, campionsMesh, cornflowersMesh}

// spot is a place where something small may grow.
type spot struct {
	groundPoint
	slope mgl32.Vec2
	cover sim.Terrain
	foot  axes
}

// spotIn picks a place in the part of a quad that begins so far east and south, and is a share of its side wide.
func (c *ChunkModeller) spotIn(quad int, east, south, share float32, d *dice) spot {
	column, row := quad%quadsAcross, quad/quadsAcross
	point, slope := c.surfaceAt(column, row, east+d.roll()*share, south+d.roll()*share)
	return spot{point, slope, c.corners[row][column].Cover, axesAt(point.at).turned(d.roll() * 2 * math.Pi)}
}

// addUndergrowth adds what a body walks through or over. Each quad has its own dice, so that detail moves nothing.
func (c *ChunkModeller) addUndergrowth() {
	for quad := range quadsAcross * quadsAcross {
		corner := &c.corners[quad/quadsAcross][quad%quadsAcross]
		if corner.Bridge {
			continue
		}
		d := c.dice(quad + 100)
		s := c.spotIn(quad, 0, 0, 1, &d)
		if c.Lush && s.cover == sim.Mountain && s.slope.Len() > 1.3 && !c.bare(&s) {
			c.addOutcrop(&s, &d)
		}
		if c.Detail != Far && (c.Lush || c.Detail == Near && d.roll() < 0.4) {
			c.addShrub(&s, &d)
		}
		if c.Detail == Near && c.snow < 0.4 {
			c.addTurf(quad, &d)
		}
	}
}

// bare reports whether a spot is built on, or trodden.
func (c *ChunkModeller) bare(s *spot) bool {
	p := c.Origin.Plus(sim.Vec{X: int32(s.at[0] * sim.TileUnits), Y: -int32(s.at[1] * sim.TileUnits)})
	return c.precinct.near(p, 2) || c.precinct.trodden(p) > 0.4
}

// addOutcrop breaks up the face of a crag, where it stands in the way of nobody.
func (c *ChunkModeller) addOutcrop(s *spot, d *dice) {
	size := d.between(3, 5.5)
	c.heap.put(rockMesh, s.foot.moved(0, 0, -size).stretched(size, size, size*1.6), stone.Times(d.between(0.8, 1.05)).Mix(snowWhite, c.snow*0.25))
}

func (c *ChunkModeller) addShrub(s *spot, d *dice) {
	if s.fromRoad < 15 || s.at[2] < 0 || s.slope.Len() > 0.8 || c.bare(s) {
		return
	}
	f := floras[s.cover]
	if s.at[2] < 3 && s.cover != sim.Swamp { // a beach
		f = flora{stones: 0.12}
	}
	leaf := c.palette.leaves[int(d.roll()*3)].Times(d.between(1, 1.25))
	place := s.foot.sloped(s.slope).scaled(d.between(0.7, 1.25))
	switch roll := d.roll(); {
	case roll < f.bush && c.palette.winter > 0.5:
		c.heap.put(twigsMesh, place, barkColor)
	case roll < f.bush:
		c.heap.put(bushMesh, place, leaf.Mix(s.color, 0.25))
	case roll < f.bush+f.stones:
		c.heap.put(stonesMesh, place, stone.Times(d.between(0.9, 1.2)).Mix(s.color, 0.2))
	case roll < f.bush+f.stones+f.fern && c.snow < 0.4:
		c.heap.put(fernMesh, place, leaf.Times(1.1))
	case roll > 1-f.sapling && c.Lush:
		c.heap.put(saplingMesh, place.moved(0, 0, -1.2).scaled(0.19), White)
	}
}

func (c *ChunkModeller) addTurf(quad int, d *dice) {
	for quarter := range 4 {
		s := c.spotIn(quad, float32(quarter%2)/2, float32(quarter/2)/2, 0.5, d)
		if !c.Lush && quarter != quad%4 || s.fromRoad < sim.RoadHalfWidth/sim.TileUnits+turfRadius-1 || s.slope.Len() > 0.7 || c.bare(&s) {
			continue
		}
		f := floras[s.cover]
		place := s.foot.sloped(s.slope).stretched(1, 1, d.between(0.75, 1.25))
		switch roll := d.roll(); {
		case s.at[2] < -1 || roll > f.grass:
		case s.at[2] < 1.2 && s.cover == sim.Swamp:
			c.heap.put(wheatMesh, place.stretched(1, 1, 1.5), Hex(0x8c9450)) // reeds
		case s.at[2] < 3.5 && s.cover != sim.Swamp:
		case s.cover == sim.Field && c.palette.winter < 0.5:
			c.heap.put(wheatMesh, place, s.color.Times(1.2))
		default:
			c.heap.put(grassMesh, place, s.color.Times(d.between(1.15, 1.3)))
			c.addBloom(place, f, d)
		}
	}
}

// addBloom gives each chunk mostly one colour of flower, as a meadow has.
func (c *ChunkModeller) addBloom(place axes, f flora, d *dice) {
	meadow := c.dice(9)
	kind := int(meadow.roll()*4+d.roll()*1.3) % len(blooms)
	switch roll := d.roll(); {
	case roll < f.flowers && c.Look.seasons() < 2.4:
		c.heap.put(blooms[kind], place, White)
	case roll > 1-f.toadstools && c.Lush:
		c.heap.put(toadstoolsMesh, place, White)
	}
}
