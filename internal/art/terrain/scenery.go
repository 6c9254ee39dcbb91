package terrain

import (
	"math"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/sim"
)

func (c *ChunkModeller) addScenery() {
	for i := range int32(plotsAcross * plotsAcross) {
		plot := c.Origin.Plus(inUnits(i%plotsAcross*sim.PlotTiles, i/plotsAcross*sim.PlotTiles))
		if prop, ok := c.worldMap.Prop(plot); ok {
			c.addProp(prop)
		} else if c.Lush && c.Detail != Far {
			c.addGarden(plot.Plus(inUnits(sim.PlotTiles/2, sim.PlotTiles/2)))
		}
	}
}

func (c *ChunkModeller) footAt(p sim.Pos) geom.Axes {
	return geom.AxesAt(geom.Offset(c.Origin.To(p), c.worldMap.Footing(p)))
}

// amongHouses reports whether a point lies in the heart of a settlement.
func (c *ChunkModeller) amongHouses(p sim.Pos) bool {
	return c.worldMap.At(p.Cell()).Terrain.Settled() && p.Cell().Centre().To(p).Len() < 220*sim.TileUnits
}

func (c *ChunkModeller) addGarden(p sim.Pos) {
	d := mathf.DiceAt(int(p.X), int(p.Y), 8)
	if !c.amongHouses(p) || d.Roll() < 0.5 || c.snow > 0.4 || c.fixtures.near(p, 12) {
		return
	}
	if g := c.worldMap.Ground(p); g.FromRoad > 2*sim.RoadHalfWidth && g.Height > 4*sim.TileUnits {
		c.batch.Put(models.Garden, c.footAt(p).Turned(float32(int(d.Roll()*2))*math.Pi/2), paint.White)
	}
}

var trees = map[sim.PropKind]bool{sim.Oak: true, sim.Pine: true, sim.DeadTree: true}

// addProp may draw a prop as a different object, but always one of the same size, so that collisions match.
func (c *ChunkModeller) addProp(prop sim.Prop) {
	d := mathf.DiceAt(int(prop.Variant), 0, 5)
	foot := c.footAt(prop.Pos)
	turned := foot.Turned(d.Roll() * 6)
	radius := float32(prop.Radius) / sim.TileUnits
	size := d.Between(0.85, 1.3)
	snow := c.snow
	if c.worldMap.Ground(prop.Pos).Cover == sim.Snow {
		snow = 1
	}
	switch urban := c.amongHouses(prop.Pos); {
	case prop.Kind == sim.House:
		foot = foot.Turned(c.towardsStreet(prop))
		if !c.addWork(prop, foot, snow) {
			c.addHouse(foot, &d, radius, snow)
		}
	case prop.Kind == sim.Tower:
		foot = foot.Turned(c.towardsStreet(prop)).Stretched(1, 1, mathf.Lerp(1, size, 0.6))
		c.batch.Put(models.Tower, foot, paint.White)
		c.batch.Put(models.Spire, foot, paint.Roofs[3].Mix(paint.SnowWhite, snow*0.7))
		c.hangLamp(foot, vec{0, -models.TowerHalf - 3, 8.5})
	case trees[prop.Kind] && c.fixtures.fells(prop.Pos):
		c.batch.Put(models.Stump, turned, paint.White)
	case prop.Kind == sim.Haystack && urban:
		c.batch.Put(models.Well, turned.Stretched(radius/4, radius/4, 1), paint.White)
	case prop.Kind == sim.Oak && urban && prop.Variant%4 == 0:
		c.batch.Put(models.LampPost, foot, paint.White)
		c.hangLamp(foot, vec{0, 0, models.LampPostHeight})
	case prop.Kind == sim.Oak:
		c.addBroadleaf(turned.Scaled(c.treeSize(size)), &d, snow)
	case prop.Kind == sim.Pine:
		c.addPine(turned.Scaled(c.treeSize(size)).Stretched(1, 1, d.Between(0.9, 1.15)), &d, snow)
	case prop.Kind == sim.DeadTree:
		c.batch.Put(models.BareTree, turned.Scaled(size), paint.Hex(0x574c40))
	case prop.Kind == sim.Cactus:
		c.batch.Put(models.Cactus, turned.Stretched(1, 1, size), paint.White)
	case prop.Kind == sim.Rock:
		grey := paint.Stone.Times(size/4+0.8).Mix(paint.SnowWhite, snow*0.4)
		c.batch.Put(models.Rock, turned.Tilted(0.12).Stretched(radius, radius, radius*size*0.9), grey)
	case prop.Kind == sim.Haystack:
		c.batch.Put(models.Haystack, turned.Scaled(radius), paint.Thatch.Times(1.15).Mix(paint.SnowWhite, snow*0.6))
	}
}

// treeSize lets crowns close over a lush forest.
func (c *ChunkModeller) treeSize(size float32) float32 {
	if c.Lush && c.worldMap.At(c.Origin.Cell()).Terrain == sim.Forest {
		return size * 1.3
	}
	return size
}

func (c *ChunkModeller) hangLamp(foot geom.Axes, at vec) {
	c.props.Lamps = append(c.props.Lamps, foot.At(at))
}

func (c *ChunkModeller) addBroadleaf(foot geom.Axes, d *mathf.Dice, snow float32) {
	leaf := c.palette.Leaves[int(d.Roll()*3)].Times(d.Between(1.1, 1.3)).Mix(paint.SnowWhite, snow*0.6)
	trunk, crown := models.OakTrunk, models.OakCrown
	bark := paint.BarkColor
	if d.Roll() < 0.28 {
		trunk, crown = models.BirchTrunk, models.BirchCrown
		bark = paint.Hex(0xcfc8b8)
		leaf = leaf.Mix(paint.Hex(0xd8d060), 0.22)
	}
	if c.palette.Winter > d.Between(0.3, 0.9) {
		c.batch.Put(models.BareTree, foot, bark)
		return
	}
	c.batch.Put(trunk, foot, paint.White)
	c.batch.Put(crown, foot, leaf)
}

func (c *ChunkModeller) addPine(foot geom.Axes, d *mathf.Dice, snow float32) {
	if snow > d.Between(0.2, 0.6) {
		c.batch.Put(models.PineSnow, foot, paint.White)
		return
	}
	c.batch.Put(models.Pine, foot, paint.RGB{R: d.Between(0.75, 1), G: d.Between(0.88, 1), B: d.Between(0.8, 1)})
}

// towardsStreet is the turn that shows a building's door to the nearest street.
func (c *ChunkModeller) towardsStreet(prop sim.Prop) (angle float32) {
	const step = 16 * sim.TileUnits
	nearest := int32(math.MaxInt32)
	for i := range 4 {
		quarter := (i + int(prop.Variant)) % 4
		way := [4]sim.Vec{{Y: step}, {X: step}, {Y: -step}, {X: -step}}[quarter]
		if from := c.worldMap.Ground(prop.Pos.Plus(way)).FromRoad; from < nearest {
			nearest = from
			angle = float32(quarter) * math.Pi / 2
		}
	}
	return angle
}

var washes = [...]paint.RGB{paint.White, paint.White, paint.Hex(0xffe8c4), paint.Hex(0xffdcd0), paint.Hex(0xe8f0ec)}

func (c *ChunkModeller) addHouse(foot geom.Axes, d *mathf.Dice, half, snow float32) {
	foot = foot.Stretched(half/models.HouseHalf, half/models.HouseHalf, d.Between(0.95, 1.08))
	style := models.CottageStyle
	walls, roof := models.Cottage, models.CottageRoof
	tiles := paint.Roofs[int(d.Roll()*4)].Times(d.Between(0.95, 1.12))
	tallShare := float32(0.25)
	if c.worldMap.At(c.Origin.Cell()).Terrain == sim.Town {
		tallShare = 0.55
	}
	switch roll := d.Roll(); {
	case roll < tallShare*0.6:
		style = models.TownhouseStyle
		walls, roof = models.Townhouse, models.TownhouseRoof
	case roll < tallShare:
		style = models.HallStyle
		walls, roof = models.Hall, models.HallRoof
	case roll > 0.8:
		tiles = paint.Thatch
	}
	c.batch.Put(walls, foot, washes[int(d.Roll()*float32(len(washes)))])
	c.batch.Put(roof, foot, tiles.Mix(paint.SnowWhite, snow*0.9))
	c.hangLamp(foot, vec{0, -models.HouseHalf - 3, 8.5})
	if d.Roll() < 0.3+0.4*c.palette.Winter {
		c.props.Chimneys = append(c.props.Chimneys, style.Hearth(foot).Moved(0, 0, style.Ridge+4).Origin)
	}
}
