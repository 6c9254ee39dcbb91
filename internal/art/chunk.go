package art

import (
	"image/color"

	"tickmarch/render"
	"tickmarch/sim"
)

// A chunk is the piece of the subworld that makes one mesh.
const (
	ChunkTiles     = 64
	ChunkTriangles = 900 // more than the fullest chunk has

	quadsAcross = ChunkTiles / sim.LatticeTiles
	plotsAcross = ChunkTiles / sim.PlotTiles
)

// Detail is how finely a chunk is modelled.
type Detail uint8

// The levels of detail.
const (
	Near Detail = iota // with grass and flowers
	Middle
	Far // ground at half the resolution, and plainer scenery
)

type groundCorner struct {
	sim.Ground
	at    vec
	color RGB
}

type chunk struct {
	out      *Triangles
	worldMap *sim.Map
	origin   sim.Pos
	palette  palette
	snow     float32
	detail   Detail
	corners  [quadsAcross + 1][quadsAcross + 1]groundCorner
}

// AddChunk adds the ground and scenery of the chunk whose north-western corner is origin.
func (t *Triangles) AddChunk(worldMap *sim.Map, origin sim.Pos, look Look, detail Detail) {
	c := chunk{out: t, worldMap: worldMap, origin: origin, palette: look.palette(), detail: detail}
	c.snow = c.palette.snow(origin.Cell(), worldMap.At(origin.Cell()))
	if worldMap.At(origin.Cell()).Terrain == sim.Snow {
		c.snow = c.palette.winter // elsewhere in the year the ground's own cover decides, and blends at the cell's edge
	}
	c.survey()
	c.addGround()
	for i := range int32(plotsAcross * plotsAcross) {
		plot := sim.Vec{X: i % plotsAcross * sim.PlotTiles * sim.TileUnits, Y: i / plotsAcross * sim.PlotTiles * sim.TileUnits}
		if prop, ok := worldMap.Prop(origin.Plus(plot)); ok {
			c.addProp(prop)
		}
	}
	if detail == Near {
		c.addGrass()
	}
}

func (c *chunk) survey() {
	for y := range c.corners {
		for x := range c.corners[y] {
			way := sim.Vec{X: int32(x) * sim.LatticeTiles * sim.TileUnits, Y: int32(y) * sim.LatticeTiles * sim.TileUnits}
			p := c.origin.Plus(way)
			g := c.worldMap.Ground(p)
			c.corners[y][x] = groundCorner{g, Offset(way, g.Height), c.groundColor(p, g)}
		}
	}
}

// latticeXY counts lattice points, and repeats as often as noise does at an eighth of it.
func latticeXY(p sim.Pos) (x, y float32) {
	const step, period = sim.LatticeTiles * sim.TileUnits, 8 * noiseSide
	return float32(p.X / step % period), float32(p.Y / step % period)
}

func (c *chunk) groundColor(p sim.Pos, g sim.Ground) RGB {
	x, y := latticeXY(p)
	cover := c.palette.ground[g.Cover]
	snow := c.snow
	switch g.Cover {
	case sim.Field:
		cover = c.palette.crops[(int(x)/12+int(y)/16)%3].Times(1 - 0.1*float32(int(x)%2))
	case sim.Snow:
		snow = 1
	case sim.Desert, sim.Mountain:
	default:
		cover = cover.Mix(Hex(0xb3b052), clamp01(noise(x/8, y/8)*0.45))
	}
	height := float32(g.Height) / sim.TileUnits
	if g.Cover != sim.Swamp {
		cover = cover.Mix(sand, ramp(5, 1.5, height))
	}
	cover = cover.Mix(snowWhite, ramp(0.2, 0.7, snow+noise(x/2, y/2)*0.15)*0.95)
	paving := roadDust.Times(0.86)
	if g.Cover.Settled() {
		paving = Hex(0xbba888)
	}
	cover = cover.Mix(paving.Mix(snowWhite, snow*0.35), ramp(sim.RoadHalfWidth*1.35, sim.RoadHalfWidth*0.8, float32(g.FromRoad)))
	if g.Bridge {
		cover = Hex(0xa8a298).Times(1 - 0.12*float32(int(x+y)%2))
	}
	return cover.Times(1 + noise(x, y)*0.045)
}

func (c *chunk) addGround() {
	step := 1
	if c.detail == Far {
		step = 2
	}
	for y := 0; y < quadsAcross; y += step {
		for x := 0; x < quadsAcross; x += step {
			nw := &c.corners[y][x]
			ne := &c.corners[y][x+step]
			sw := &c.corners[y+step][x]
			se := &c.corners[y+step][x+step]
			c.addFacet(nw, se, ne)
			c.addFacet(nw, sw, se)
		}
	}
	if c.detail != Far {
		return
	}
	// Where a finer neighbour's edge differs from ours, a sliver closes the crack, whichever way it faces.
	const last = quadsAcross
	for i := 0; i < last; i += 2 {
		for _, e := range [4][3]*groundCorner{
			{&c.corners[0][i], &c.corners[0][i+1], &c.corners[0][i+2]}, {&c.corners[last][i+2], &c.corners[last][i+1], &c.corners[last][i]},
			{&c.corners[i+2][0], &c.corners[i+1][0], &c.corners[i][0]}, {&c.corners[i][last], &c.corners[i+1][last], &c.corners[i+2][last]},
		} {
			for _, corner := range [3]*groundCorner{e[0], e[2], e[1]} {
				*c.out = append(*c.out, render.Vertex3D{Position: corner.at, Normal: [3]int8{0, 0, 127}, Color: corner.color.Solid()})
			}
		}
	}
}

// addFacet adds a triangle of ground, and the water over it if there is any.
func (c *chunk) addFacet(corners ...*groundCorner) {
	var at [3]vec
	var colors [3]color.RGBA
	low, high := corners[0].at[2], corners[0].at[2]
	for _, corner := range corners {
		low, high = min(low, corner.at[2]), max(high, corner.at[2])
	}
	if high > 0 {
		cliff := ramp(0.9, 1.6, (high-low)/corners[0].at.Vec2().Sub(corners[1].at.Vec2()).Len())
		// Leaning towards one tone for each facet keeps the ground from looking out of focus.
		d := diceAt(int(c.origin.X>>12)+int(corners[1].at[0]), int(c.origin.Y>>12)-int(corners[1].at[1]), int(corners[2].at[0]-corners[0].at[0]+corners[2].at[1]-corners[1].at[1]))
		tone := corners[0].color.Mix(corners[1].color, 0.5).Mix(corners[2].color, 1.0/3).Times(d.between(0.95, 1.05))
		for i, corner := range corners {
			at[i] = corner.at
			colors[i] = corner.color.Mix(tone, 0.6).Mix(stone.Times(0.9), cliff).Solid()
		}
		c.out.facet(at, colors, render.Matte)
		c.addParapet(corners)
	}
	if low < 0 {
		for i, corner := range corners {
			water := Hex(0x86c9c8).Mix(Hex(0x2c6c9c), ramp(0, -9, corner.at[2]))
			if corner.Cover == sim.Swamp {
				water = water.Mix(Hex(0x3f6258), 0.7)
			}
			at[i] = vec{corner.at[0], corner.at[1], 0}
			colors[i] = water.Solid()
			x, y := latticeXY(c.origin)
			colors[i].A = level(0.5 + noise(x+at[i][0]/sim.LatticeTiles, y-at[i][1]/sim.LatticeTiles)/2) // the ripple's phase
		}
		c.out.facet(at, colors, render.Water)
	}
}

func (c *chunk) addGrass() {
	d := diceAt(int(c.origin.X>>12), int(c.origin.Y>>12), 4)
	for i := range quadsAcross * quadsAcross {
		nw, se := &c.corners[i/quadsAcross][i%quadsAcross], &c.corners[i/quadsAcross+1][i%quadsAcross+1]
		bare := nw.Cover == sim.Desert || nw.Cover == sim.Snow || nw.Cover == sim.Mountain || c.snow > 0.4
		if bare || min(nw.FromRoad, se.FromRoad) < sim.RoadHalfWidth || min(nw.at[2], se.at[2]) < 0 || d.roll() < 0.35 {
			continue
		}
		// On the quad's diagonal, the height is known without asking which triangle it is.
		foot := nw.at.Add(se.at.Sub(nw.at).Mul(d.roll()))
		root := nw.color.Times(0.8)
		tip := nw.color.Times(1.2)
		height := d.between(1.1, 2.1)
		switch roll := d.roll(); {
		case nw.Cover == sim.Field || nw.Cover == sim.Swamp:
			height *= 1.8
		case roll < 0.22:
			tip = [...]RGB{White, Hex(0xffd84a), Hex(0xe58ad0)}[int(roll*100)%3]
		}
		for blade := range 3 {
			sin, cos := SinCos(float32(blade)*2.1 + height*9)
			side := vec{cos * 0.22, sin * 0.22, 0}
			top := foot.Add(vec{-sin * 0.7, cos * 0.7, height})
			for _, way := range [2]float32{1, -1} {
				up := [3]int8{0, 0, 127} // lit like the ground it grows from
				*c.out = append(*c.out,
					render.Vertex3D{Position: foot.Sub(side.Mul(way)), Normal: up, Color: root.Solid()},
					render.Vertex3D{Position: foot.Add(side.Mul(way)), Normal: up, Color: root.Solid()},
					render.Vertex3D{Position: top, Normal: up, Color: tip.Solid()})
			}
		}
	}
}
