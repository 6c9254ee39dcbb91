package terrain

import (
	"cmp"
	"math"
	"slices"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/theme"
	"tickmarch/sim"
)

// Home's works stand in place of the houses nearest to its square, in this order. So they block what those did.
const (
	granarySite = iota
	barracksSite
	secondGranarySite
	siteCount
)

// sitePlots lists the plots round the square, from the east, where a player who comes down first looks.
var sitePlots = func() (plots []sim.Vec) {
	const across = 8
	for i := range int32(across * across) {
		plots = append(plots, inUnits((i%across-across/2)*sim.PlotTiles+16, (i/across-across/2)*sim.PlotTiles+16))
	}
	from := func(v sim.Vec) int64 { return sim.Vec{X: v.X - 40*sim.TileUnits, Y: v.Y}.Len() }
	slices.SortStableFunc(plots, func(a, b sim.Vec) int { return cmp.Compare(from(a), from(b)) })
	return plots
}()

// skyline is zero unless the chunk lies in home's cell.
func (c *ChunkModeller) skyline() sim.Skyline { return c.worldMap.Skyline(c.Origin.Cell()) }

// siteOf is the site that a house is, or -1.
func (c *ChunkModeller) siteOf(house sim.Prop) (site int) {
	centre := house.Pos.Cell().Centre()
	if !c.skyline().Campaign || !slices.Contains(sitePlots, centre.To(house.Pos)) {
		return -1
	}
	for _, plot := range sitePlots {
		switch prop, found := c.worldMap.Prop(centre.Plus(plot)); {
		case site == siteCount:
			return -1
		case prop.Pos == house.Pos:
			return site
		case found && prop.Kind == sim.House:
			site++
		}
	}
	return -1
}

// addWork draws the work that has a house's place, and reports whether there is one.
func (c *ChunkModeller) addWork(house sim.Prop, foot geom.Axes, snow float32) bool {
	now, then := c.skyline(), c.skyline().Finished()
	granary, militia := now.Levels[sim.Granary], now.Levels[sim.Militia]
	scale := inTiles(house.Radius) / models.HouseHalf
	foot = foot.Stretched(scale, scale, 1)
	rising := false
	switch site := c.siteOf(house); {
	case site == granarySite:
		c.addGranary(foot, granary, snow)
		rising = granary == 0 && now.Rising[sim.Granary]
	case site == secondGranarySite && granary >= 2:
		c.addGranary(foot, granary, snow)
	case site == secondGranarySite && then.Levels[sim.Granary] >= 2:
		c.batch.Put(models.Barn, foot.Stretched(1, 1, 0.5), paint.White)
		rising = true
	case site == barracksSite && then.Levels[sim.Militia] > 0:
		c.addBarracks(foot, militia, snow)
	default:
		return false
	}
	for side := 0; rising && side < 4; side++ {
		wall := foot.Turned(float32(side)*math.Pi/2).Moved(0, -models.HouseHalf, 0)
		c.batch.Put(models.Scaffold, wall.Stretched(1.4, 1, 1), paint.White)
	}
	c.hangLamp(foot, vec{0, -models.HouseHalf - 3, 8.5})
	return true
}

// addGranary draws a low grey barn under old thatch, or at each later level a taller one under tiles.
func (c *ChunkModeller) addGranary(foot geom.Axes, level uint8, snow float32) {
	planks, roof := paint.White, paint.Roofs[2]
	if level == 0 {
		planks, roof = paint.Hex(0x9a9c98), paint.Thatch.Mix(paint.PineGreen, 0.35).Times(0.8)
	}
	body := foot.Stretched(1, 1, 0.8+0.3*float32(level))
	c.batch.Put(models.Barn, body, planks)
	c.batch.Put(models.HallRoof, body, roof.Mix(paint.SnowWhite, snow*0.9))
	for side := range 4 * int(min(level, 1)) {
		c.batch.Put(models.Sacks, foot.Turned(float32(side)*math.Pi/2).Moved(8, -models.HouseHalf-0.6, 0), paint.White)
	}
}

// addBarracks has a flag for each muster.
func (c *ChunkModeller) addBarracks(foot geom.Axes, level uint8, snow float32) {
	c.batch.Put(models.Hall, foot, paint.White)
	c.batch.Put(models.HallRoof, foot, paint.Livery.Mix(paint.Roofs[3], 0.5).Mix(paint.SnowWhite, snow*0.9))
	for i := range level {
		c.batch.Put(models.Flagpole, foot.Moved(float32(i)*10-10, -models.HouseHalf-1.2, 0), paint.Livery)
	}
}

// addScaffolds lines the wall that is being built. They block nothing.
func (c *ChunkModeller) addScaffolds() {
	now := c.skyline()
	if !now.Rising[sim.Walls] {
		return
	}
	finished := c.worldMap.With(now.Finished())
	c.planned = finished.AppendFixtures(c.planned[:0], c.Origin.Cell())
	for _, f := range c.planned {
		if f.Kind != sim.Rampart || !c.holds(f.Pos) {
			continue
		}
		foot := c.spanning(f, c.footAt(f.Pos).Turned(geom.Yaw(f.Facing)-math.Pi/2)) // on the inside
		foot = foot.Stretched(inTiles(f.HalfWidth)/models.SpanHalf, 1, 1).Moved(0, -inTiles(f.HalfDepth), 0)
		c.batch.Put(models.Scaffold, foot.Stretched(1, 1, 0.7+0.25*float32(now.Levels[sim.Walls])), paint.White)
	}
}

// Home's fields lie beyond its east and west gates, on both sides of the street. These are tiles from its middle.
const (
	fieldsFrom, fieldsTo  = 312, 440
	fieldsNear, fieldsFar = 24, 120
)

// tillageAt is Ordinary outside home's fields.
func (c *ChunkModeller) tillageAt(p sim.Pos) theme.Tillage {
	skyline, off := c.worldMap.Skyline(p.Cell()), p.Cell().Centre().To(p)
	x, y := mathf.Abs(inTiles(off.X)), mathf.Abs(inTiles(off.Y))
	if !skyline.Campaign || x < fieldsFrom || x > fieldsTo || y < fieldsNear || y > fieldsFar {
		return theme.Ordinary
	}
	return theme.TillageOf(skyline, off.X > 0)
}

// till gives a point of home's fields its cover and its colour. Nothing grows on a desert's cover.
func (c *ChunkModeller) till(p sim.Pos, corner *groundCorner) {
	tillage := c.tillageAt(p)
	if tillage == theme.Ordinary || corner.Height < 0 {
		return
	}
	corner.Cover = sim.Desert
	if tillage.Grows() {
		corner.Cover = sim.Field
	}
	furrow := 1 - 0.14*float32(p.X/(sim.LatticeTiles*sim.TileUnits)%2)
	corner.color = tillage.Color(c.palette.Crops[0]).Times(furrow).Mix(paint.SnowWhite, c.snow*0.8)
}

// addFences rings the fields on which work has begun, and stands dead stalks in the others.
func (c *ChunkModeller) addFences() {
	const half = sim.LatticeTiles / 2
	for quad := int32(0); c.skyline().Campaign && quad < quadsAcross*quadsAcross; quad++ {
		middle := c.Origin.Plus(inUnits(quad%quadsAcross*2*half+half, quad/quadsAcross*2*half+half))
		tillage := c.tillageAt(middle)
		if tillage == theme.Blighted && c.Detail != Far {
			c.batch.Put(models.Twigs, c.footAt(middle).Turned(float32(quad)).Scaled(0.6), paint.Shadow.Times(2))
		}
		for _, way := range [...][2]int32{{half, 0}, {-half, 0}, {0, half}, {0, -half}} {
			edge := inUnits(way[0], way[1])
			if tillage.Fenced() && c.tillageAt(middle.Plus(edge).Plus(edge)) == theme.Ordinary {
				c.batch.Put(models.Hurdle, c.footAt(middle.Plus(edge)).Turned(geom.Yaw(edge)+math.Pi/2), paint.White)
			}
		}
	}
}
