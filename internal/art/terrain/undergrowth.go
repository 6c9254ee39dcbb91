package terrain

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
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

var blooms = [...]models.ID{models.Daisies, models.Buttercups, models.Campions, models.Cornflowers}

// spot is a place where something small may grow.
type spot struct {
	groundPoint
	slope mgl32.Vec2
	cover sim.Terrain
	foot  geom.Axes
}

// spotIn picks a place in the part of a quad that begins so far east and south, and is a share of its side wide.
func (c *ChunkModeller) spotIn(quad int, east, south, share float32, d *mathf.Dice) spot {
	column, row := quad%quadsAcross, quad/quadsAcross
	point, slope := c.surfaceAt(column, row, east+d.Roll()*share, south+d.Roll()*share)
	return spot{point, slope, c.corners[row][column].Cover, geom.AxesAt(point.at).Turned(d.Roll() * 2 * math.Pi)}
}

// addUndergrowth adds shrubs, stones and turf. Each quad is seeded apart, so no change of detail moves a plant.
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
		if c.Detail != Far && (c.Lush || c.Detail == Near && d.Roll() < 0.4) {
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
	return c.fixtures.near(p, 2) || c.fixtures.trodden(p) > 0.4
}

// addOutcrop breaks up the face of a crag, where it stands in the way of nobody.
func (c *ChunkModeller) addOutcrop(s *spot, d *mathf.Dice) {
	size := d.Between(3, 5.5)
	grey := paint.Stone.Times(d.Between(0.8, 1.05)).Mix(paint.SnowWhite, c.snow*0.25)
	c.batch.Put(models.Rock, s.foot.Moved(0, 0, -size).Stretched(size, size, size*1.6), grey)
}

func (c *ChunkModeller) addShrub(s *spot, d *mathf.Dice) {
	if s.fromRoad < 15 || s.at[2] < 0 || s.slope.Len() > 0.8 || c.bare(s) {
		return
	}
	f := floras[s.cover]
	if s.at[2] < 3 && s.cover != sim.Swamp { // a beach
		f = flora{stones: 0.12}
	}
	leaf := c.palette.Leaves[int(d.Roll()*3)].Times(d.Between(1, 1.25))
	place := s.foot.Sloped(s.slope).Scaled(d.Between(0.7, 1.25))
	switch roll := d.Roll(); {
	case roll < f.bush && c.palette.Winter > 0.5:
		c.batch.Put(models.Twigs, place, paint.BarkColor)
	case roll < f.bush:
		c.batch.Put(models.Bush, place, leaf.Mix(s.color, 0.25))
	case roll < f.bush+f.stones:
		c.batch.Put(models.Stones, place, paint.Stone.Times(d.Between(0.9, 1.2)).Mix(s.color, 0.2))
	case roll < f.bush+f.stones+f.fern && c.snow < 0.4:
		c.batch.Put(models.Fern, place, leaf.Times(1.1))
	case roll > 1-f.sapling && c.Lush:
		c.batch.Put(models.Sapling, place.Moved(0, 0, -1.2).Scaled(0.19), paint.White)
	}
}

func (c *ChunkModeller) addTurf(quad int, d *mathf.Dice) {
	for quarter := range 4 {
		s := c.spotIn(quad, float32(quarter%2)/2, float32(quarter/2)/2, 0.5, d)
		onRoad := s.fromRoad < sim.RoadHalfWidth/sim.TileUnits+models.TurfRadius-1
		if !c.Lush && quarter != quad%4 || onRoad || s.slope.Len() > 0.7 || c.bare(&s) {
			continue
		}
		f := floras[s.cover]
		place := s.foot.Sloped(s.slope).Stretched(1, 1, d.Between(0.75, 1.25))
		switch roll := d.Roll(); {
		case s.at[2] < -1 || roll > f.grass:
		case s.at[2] < 1.2 && s.cover == sim.Swamp:
			c.batch.Put(models.Wheat, place.Stretched(1, 1, 1.5), paint.Hex(0x8c9450)) // reeds
		case s.at[2] < 3.5 && s.cover != sim.Swamp:
		case s.cover == sim.Field && c.palette.Winter < 0.5:
			c.batch.Put(models.Wheat, place, s.color.Times(1.2))
		default:
			c.batch.Put(models.Grass, place, s.color.Times(d.Between(1.15, 1.3)))
			c.addBloom(place, f, d)
		}
	}
}

// addBloom gives each chunk mostly one colour of flower, as a meadow has.
func (c *ChunkModeller) addBloom(place geom.Axes, f flora, d *mathf.Dice) {
	meadow := c.dice(9)
	kind := int(meadow.Roll()*4+d.Roll()*1.3) % len(blooms)
	switch roll := d.Roll(); {
	case roll < f.flowers && c.Look.Seasons() < 2.4:
		c.batch.Put(blooms[kind], place, paint.White)
	case roll > 1-f.toadstools && c.Lush:
		c.batch.Put(models.Toadstools, place, paint.White)
	}
}
