package art

import (
	"math"

	"tickmarch/sim"
)

func (c *ChunkModeller) addScenery() {
	for i := range int32(plotsAcross * plotsAcross) {
		plot := c.Origin.Plus(sim.Vec{X: i % plotsAcross * sim.PlotTiles * sim.TileUnits, Y: i / plotsAcross * sim.PlotTiles * sim.TileUnits})
		if prop, ok := c.worldMap.Prop(plot); ok {
			c.addProp(prop)
		} else if c.Lush && c.Detail != Far {
			c.addGarden(plot.Plus(sim.Vec{X: sim.PlotTiles * sim.TileUnits / 2, Y: sim.PlotTiles * sim.TileUnits / 2}))
		}
	}
}

func (c *ChunkModeller) footAt(p sim.Pos) axes {
	return axesAt(Offset(c.Origin.To(p), c.worldMap.Footing(p)))
}

// amongHouses reports whether a point lies in the heart of a settlement.
func (c *ChunkModeller) amongHouses(p sim.Pos) bool {
	return c.worldMap.At(p.Cell()).Terrain.Settled() && p.Cell().Centre().To(p).Len() < 220*sim.TileUnits
}

func (c *ChunkModeller) addGarden(p sim.Pos) {
	d := diceAt(int(p.X), int(p.Y), 8)
	if !c.amongHouses(p) || d.roll() < 0.5 || c.snow > 0.4 || c.precinct.near(p, 12) {
		return
	}
	if g := c.worldMap.Ground(p); g.FromRoad > 2*sim.RoadHalfWidth && g.Height > 4*sim.TileUnits {
		c.heap.put(gardenMesh, c.footAt(p).turned(float32(int(d.roll()*2))*math.Pi/2), White)
	}
}

var trees = map[sim.PropKind]bool{sim.Oak: true, sim.Pine: true, sim.DeadTree: true}

// addProp may dress a prop as another thing of its size, so that what is seen to block the way does.
func (c *ChunkModeller) addProp(prop sim.Prop) {
	d := diceAt(int(prop.Variant), 0, 5)
	foot := c.footAt(prop.Pos)
	turned := foot.turned(d.roll() * 6)
	radius := float32(prop.Radius) / sim.TileUnits
	size := d.between(0.85, 1.3)
	snow := c.snow
	if c.worldMap.Ground(prop.Pos).Cover == sim.Snow {
		snow = 1
	}
	switch urban := c.amongHouses(prop.Pos); {
	case prop.Kind == sim.House:
		c.addHouse(foot.turned(c.towardsStreet(prop)), &d, radius, snow)
	case prop.Kind == sim.Tower:
		foot = foot.turned(c.towardsStreet(prop)).stretched(1, 1, lerp(1, size, 0.6))
		c.heap.put(towerMesh, foot, White)
		c.heap.put(spireMesh, foot, roofs[3].Mix(snowWhite, snow*0.7))
		c.hangLamp(foot, vec{0, -towerHalf - 3, 8.5})
	case trees[prop.Kind] && c.precinct.fells(prop.Pos):
		c.heap.put(stumpMesh, turned, White)
	case prop.Kind == sim.Haystack && urban:
		c.heap.put(wellMesh, turned.stretched(radius/4, radius/4, 1), White)
	case prop.Kind == sim.Oak && urban && prop.Variant%4 == 0:
		c.heap.put(lampPostMesh, foot, White)
		c.hangLamp(foot, vec{0, 0, lampPostHeight})
	case prop.Kind == sim.Oak:
		c.addBroadleaf(turned.scaled(c.treeSize(size)), &d, snow)
	case prop.Kind == sim.Pine:
		c.addPine(turned.scaled(c.treeSize(size)).stretched(1, 1, d.between(0.9, 1.15)), &d, snow)
	case prop.Kind == sim.DeadTree:
		c.heap.put(bareTreeMesh, turned.scaled(size), Hex(0x574c40))
	case prop.Kind == sim.Cactus:
		c.heap.put(cactusMesh, turned.stretched(1, 1, size), White)
	case prop.Kind == sim.Rock:
		c.heap.put(rockMesh, turned.tilted(0.12).stretched(radius, radius, radius*size*0.9), stone.Times(size/4+0.8).Mix(snowWhite, snow*0.4))
	case prop.Kind == sim.Haystack:
		c.heap.put(haystackMesh, turned.scaled(radius), thatch.Times(1.15).Mix(snowWhite, snow*0.6))
	}
}

// treeSize lets crowns close over a lush forest.
func (c *ChunkModeller) treeSize(size float32) float32 {
	if c.Lush && c.worldMap.At(c.Origin.Cell()).Terrain == sim.Forest {
		return size * 1.3
	}
	return size
}

func (c *ChunkModeller) hangLamp(foot axes, at vec) {
	c.props.Lamps = append(c.props.Lamps, foot.at(at))
}

func (c *ChunkModeller) addBroadleaf(foot axes, d *dice, snow float32) {
	leaf := c.palette.leaves[int(d.roll()*3)].Times(d.between(1.1, 1.3)).Mix(snowWhite, snow*0.6)
	trunk, crown := oakTrunkMesh, oakCrownMesh
	bark := barkColor
	if d.roll() < 0.28 {
		trunk, crown = birchTrunkMesh, birchCrownMesh
		bark = Hex(0xcfc8b8)
		leaf = leaf.Mix(Hex(0xd8d060), 0.22)
	}
	if c.palette.winter > d.between(0.3, 0.9) {
		c.heap.put(bareTreeMesh, foot, bark)
		return
	}
	c.heap.put(trunk, foot, White)
	c.heap.put(crown, foot, leaf)
}

func (c *ChunkModeller) addPine(foot axes, d *dice, snow float32) {
	if snow > d.between(0.2, 0.6) {
		c.heap.put(pineSnowMesh, foot, White)
		return
	}
	c.heap.put(pineMesh, foot, RGB{d.between(0.75, 1), d.between(0.88, 1), d.between(0.8, 1)})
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

var washes = [...]RGB{White, White, Hex(0xffe8c4), Hex(0xffdcd0), Hex(0xe8f0ec)}

func (c *ChunkModeller) addHouse(foot axes, d *dice, half, snow float32) {
	foot = foot.stretched(half/houseHalf, half/houseHalf, d.between(0.95, 1.08))
	style := cottage
	walls, roof := cottageMesh, cottageRoofMesh
	tiles := roofs[int(d.roll()*4)].Times(d.between(0.95, 1.12))
	tallShare := float32(0.25)
	if c.worldMap.At(c.Origin.Cell()).Terrain == sim.Town {
		tallShare = 0.55
	}
	switch roll := d.roll(); {
	case roll < tallShare*0.6:
		style = townhouse
		walls, roof = townhouseMesh, townhouseRoofMesh
	case roll < tallShare:
		style = hall
		walls, roof = hallMesh, hallRoofMesh
	case roll > 0.8:
		tiles = thatch
	}
	c.heap.put(walls, foot, washes[int(d.roll()*float32(len(washes)))])
	c.heap.put(roof, foot, tiles.Mix(snowWhite, snow*0.9))
	c.hangLamp(foot, vec{0, -houseHalf - 3, 8.5})
	if d.roll() < 0.3+0.4*c.palette.winter {
		c.props.Chimneys = append(c.props.Chimneys, style.hearth(foot).moved(0, 0, style.ridge+4).origin)
	}
}
