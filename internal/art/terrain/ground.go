package terrain

import (
	"image/color"
	"math"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
)

// parapetLine is the distance in tiles from the road's middle, just past where a body can stand on a bridge.
const parapetLine = 21

func onBridge(corners [3]*groundCorner) bool {
	return corners[0].Bridge || corners[1].Bridge || corners[2].Bridge
}

// addParapet adds the piece of a bridge's wall that crosses a triangle of ground, if any does.
func (c *ChunkModeller) addParapet(corners [3]*groundCorner) {
	if !onBridge(corners) {
		return
	}
	ends := make([]vec, 0, 2)
	for i, from := range corners {
		if to := corners[(i+1)%len(corners)]; from.fromRoad < parapetLine != (to.fromRoad < parapetLine) {
			ends = append(ends, from.mix(to.groundPoint, (parapetLine-from.fromRoad)/(to.fromRoad-from.fromRoad)).at)
		}
	}
	if len(ends) < 2 {
		return
	}
	// The two triangles of a quad give a long piece and a short one, which alternate as wall and pier.
	way := ends[1].Sub(ends[0]).Vec2()
	thickness, top := float32(0.6), float32(5)
	color := paint.Ashlar
	if way.Len() < sim.LatticeTiles/2 {
		thickness, top = 1, 6.2
		color = paint.Ashlar.Times(0.85)
	}
	foot := geom.AxesAt(vec{ends[0][0], ends[0][1], 0}).Turned(mathf.Atan2(way[1], way[0]))
	place := foot.Stretched(max(way.Len(), 0.1), thickness, top)
	c.batch.Put(models.Parapet, place, color.Mix(paint.SnowWhite, c.snow*0.35))
}

// groundPoint is what varies evenly across a triangle of ground.
type groundPoint struct {
	at       vec
	color    paint.RGB
	fromRoad float32 // in tiles
}

func (a groundPoint) mix(b groundPoint, t float32) groundPoint {
	at := geom.Weighted(&a.at, 1-t, &b.at, t)
	return groundPoint{at, a.color.Mix(b.color, t), mathf.Lerp(a.fromRoad, b.fromRoad, t)}
}

// groundPiece is a triangle, or what parallel cuts have left of one.
type groundPiece struct {
	points [6]groundPoint
	count  int
}

func (p *groundPiece) add(point groundPoint) {
	if p.count < len(p.points) {
		p.points[p.count] = point
		p.count++
	}
}

func distanceFromRoad(p groundPoint) float32 { return p.fromRoad }
func altitude(p groundPoint) float32         { return p.at[2] }

// cut parts a piece along the contour where a measure has a value.
func (p *groundPiece) cut(measure func(groundPoint) float32, value float32) (under, over groundPiece) {
	for i, from := range p.points[:p.count] {
		to := p.points[(i+1)%p.count]
		a, b := measure(from)-value, measure(to)-value
		if a < 0 {
			under.add(from)
		} else {
			over.add(from)
		}
		if a < 0 != (b < 0) {
			crossing := from.mix(to, a/(a-b))
			under.add(crossing)
			over.add(crossing)
		}
	}
	return under, over
}

// addPiece paints a piece's own colours over with so much of another.
func addPiece(t *geom.Triangles, p *groundPiece, tint paint.RGB, share float32, material render.Material) {
	shade := func(i int) color.RGBA { return p.points[i].color.Mix(tint, share).Solid() }
	for i := 2; i < p.count; i++ {
		at := [3]vec{p.points[0].at, p.points[i-1].at, p.points[i].at}
		if at[1].Sub(at[0]).Cross(at[2].Sub(at[0]))[2] > 1e-4 { // a cut through a corner leaves a piece with no normal
			t.Facet(at, [3]color.RGBA{shade(0), shade(i - 1), shade(i)}, material)
		}
	}
}

// roadBand is a strip of a road, from the last one out to an edge.
type roadBand struct {
	edge     float32
	color    paint.RGB
	share    float32 // of that colour, against the land's
	material render.Material
	lushOnly bool
}

var (
	countryRoad = []roadBand{
		{2.4, paint.Hex(0xb4a078), 0.95, render.Gravel, true},
		{5.6, paint.Hex(0xa89270), 1, render.Gravel, true},
		{10.8, paint.RoadDust.Mix(paint.Stone, 0.2).Times(0.9), 1, render.Gravel, false},
		{12.6, paint.Hex(0x8c7850), 0.55, render.Soil, true},
	}
	pavedRoad = []roadBand{
		{11.4, paint.Hex(0xa89a84), 1, render.Cobbles, false},
		{12.6, paint.Hex(0x837c72), 1, render.Gravel, true},
	}
	bridgeDeck = []roadBand{pavedRoad[0], pavedRoad[1], {parapetLine, paint.Hex(0x9c968a), 1, render.Cobbles, true}}
)

func (c *ChunkModeller) addGround() {
	step := 1
	if c.Detail == Far {
		step = 2
		c.closeCracks()
	}
	for y := 0; y < quadsAcross; y += step {
		for x := 0; x < quadsAcross; x += step {
			nw := &c.corners[y][x]
			ne := &c.corners[y][x+step]
			sw := &c.corners[y+step][x]
			se := &c.corners[y+step][x+step]
			c.addFacet([3]*groundCorner{nw, se, ne})
			c.addFacet([3]*groundCorner{nw, sw, se})
		}
	}
}

// closeCracks adds a sliver wherever a finer neighbour's edge may differ from ours.
func (c *ChunkModeller) closeCracks() {
	const last = quadsAcross
	for i := 0; i < last; i += 2 {
		for _, e := range [4][3]*groundCorner{
			{&c.corners[0][i], &c.corners[0][i+1], &c.corners[0][i+2]},
			{&c.corners[last][i+2], &c.corners[last][i+1], &c.corners[last][i]},
			{&c.corners[i+2][0], &c.corners[i+1][0], &c.corners[i][0]},
			{&c.corners[i][last], &c.corners[i+1][last], &c.corners[i+2][last]},
		} {
			for _, corner := range [3]*groundCorner{e[0], e[2], e[1]} {
				v := render.Vertex3D{Position: corner.at, Material: render.Soil, Color: corner.color.Solid()}
				v.Normal[2] = 127
				c.ground = append(c.ground, v)
			}
		}
	}
}

// addFacet adds a triangle of ground, and the water over it if there is any.
func (c *ChunkModeller) addFacet(corners [3]*groundCorner) {
	low := min(corners[0].at[2], corners[1].at[2], corners[2].at[2])
	high := max(corners[0].at[2], corners[1].at[2], corners[2].at[2])
	if high > 0 {
		c.addLand(corners)
		c.addParapet(corners)
	}
	if low < 0 {
		c.addWater(corners)
	}
}

func steepness(a, b, c vec) float32 {
	normal := b.Sub(a).Cross(c.Sub(a))
	return normal.Vec2().Len() / normal[2]
}

func (c *ChunkModeller) addLand(corners [3]*groundCorner) {
	cliff := mathf.Ramp(0.65, 1.2, steepness(corners[0].at, corners[1].at, corners[2].at))
	// Leaning towards one tone for each facet keeps the ground from looking out of focus.
	middle := corners[0].at.Add(corners[1].at).Add(corners[2].at)
	d := c.dice(int(middle[0]*1000 + middle[1]))
	tone := corners[0].color.Mix(corners[1].color, 0.5).Mix(corners[2].color, 1.0/3).Times(d.Between(0.97, 1.03))
	var rest groundPiece
	for _, corner := range corners {
		point := corner.groundPoint
		point.color = point.color.Mix(tone, 0.35).Mix(paint.Stone.Times(0.9), cliff)
		rest.add(point)
	}
	wear := d.Between(0.985, 1.015)
	for _, band := range c.roadBands(corners) {
		if band.lushOnly && (!c.Lush || c.Detail == Far) {
			continue
		}
		var strip groundPiece
		strip, rest = rest.cut(distanceFromRoad, band.edge)
		addPiece(&c.ground, &strip, band.color.Times(wear).Mix(paint.SnowWhite, c.snow*0.45), band.share, band.material)
	}
	addPiece(&c.ground, &rest, paint.White, 0, render.Soil)
}

func (c *ChunkModeller) roadBands(corners [3]*groundCorner) []roadBand {
	switch {
	case min(corners[0].fromRoad, corners[1].fromRoad, corners[2].fromRoad) > parapetLine:
		return nil
	case onBridge(corners):
		return bridgeDeck
	case c.worldMap.At(c.Origin.Cell()).Terrain.Settled():
		return pavedRoad
	}
	return countryRoad
}

func waterColor(depth float32, cover sim.Terrain) paint.RGB {
	water := paint.Hex(0x6fbcc0).Mix(paint.Hex(0x2c6c9c), mathf.Ramp(0, 9, depth))
	if cover == sim.Swamp {
		return water.Mix(paint.Hex(0x3f6258), 0.7)
	}
	return water
}

func (c *ChunkModeller) addWater(corners [3]*groundCorner) {
	var at [3]vec
	var colors [3]color.RGBA
	x, y := latticeXY(c.Origin)
	for i, corner := range corners {
		at[i] = vec{corner.at[0], corner.at[1], 0}
		colors[i] = waterColor(-corner.at[2], corner.Cover).Solid()
		ripplePhase := mathf.Noise(x+at[i][0]/sim.LatticeTiles, y-at[i][1]/sim.LatticeTiles)
		colors[i].A = paint.Byte(0.5 + ripplePhase/2)
	}
	c.ground.Facet(at, colors, render.Water)
}

// surfaceAt is the ground at a share of the way east and south across a quad, and how it slopes there.
func (c *ChunkModeller) surfaceAt(column, row int, east, south float32) (groundPoint, [2]float32) {
	const run = sim.LatticeTiles
	nw, se := c.corners[row][column].groundPoint, c.corners[row+1][column+1].groundPoint
	side := c.corners[row][column+1].groundPoint
	slope := [2]float32{(side.at[2] - nw.at[2]) / run, (side.at[2] - se.at[2]) / run}
	if south > east {
		side = c.corners[row+1][column].groundPoint
		slope = [2]float32{(se.at[2] - side.at[2]) / run, (nw.at[2] - side.at[2]) / run}
	}
	along := max(east, south, math.SmallestNonzeroFloat32)
	return nw.mix(side.mix(se, min(east, south)/along), along), slope
}
