package terrain

import (
	"image/color"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/theme"
	"tickmarch/render"
	"tickmarch/sim"
)

// HorizonStray is how many tiles the player may move from a horizon's middle before it has to be rebuilt.
const HorizonStray = 40

const (
	mostHorizonQuads = 16 // from the middle of a ring to its edge
	// HorizonTriangles is more than either part of a horizon has.
	HorizonTriangles = 12000
)

// HorizonPlan is all that the coarse land around a point depends on, beside the map.
type HorizonPlan struct {
	Middle sim.Pos
	Look   theme.Look
	Sight  float32 // how far the chunks reach
	Lush   bool
}

// HorizonModeller models square rings of land, each twice as coarse as the last. Their
// corners keep to the world's lattice, so that the land holds still from one model to the next.
type HorizonModeller struct {
	HorizonPlan
	worldMap     *sim.Map
	palette      theme.Palette
	points       [2*mostHorizonQuads + 1][2*mostHorizonQuads + 1]groundPoint
	under, outer geom.Triangles
}

// NewHorizonModeller returns a modeller, for one goroutine.
func NewHorizonModeller() *HorizonModeller {
	under := make(geom.Triangles, 0, 3*HorizonTriangles)
	return &HorizonModeller{under: under, outer: make(geom.Triangles, 0, 3*HorizonTriangles)}
}

// horizonRing is a square of quads, in tiles east and south of the horizon's middle.
type horizonRing struct{ west, north, step, quads int32 }

func (r horizonRing) holds(x, y int32) bool {
	return x >= r.west && x < r.west+r.quads*r.step && y >= r.north && y < r.north+r.quads*r.step
}

// Model returns the land that the chunks will hide, and the rest. Both last until the next call.
func (h *HorizonModeller) Model(worldMap *sim.Map, plan HorizonPlan) (under, outer geom.Triangles) {
	const reach = 8 * sim.CellUnits / sim.TileUnits
	h.HorizonPlan = plan
	h.worldMap = worldMap
	h.palette = plan.Look.Palette()
	h.under = h.under[:0]
	h.outer = h.outer[:0]
	half, step := int32(4), int32(128)
	if plan.Lush {
		half, step = mostHorizonQuads, 64
	}
	var inner horizonRing
	for ; half*step <= reach; step *= 2 {
		snap := func(at uint32) int32 { return step - (int32(at/sim.TileUnits)+step)%(2*step) - half*step }
		r := horizonRing{snap(plan.Middle.X), snap(plan.Middle.Y), step, 2 * half}
		h.survey(r)
		h.addRing(r, inner)
		inner = r
	}
	h.addBridges()
	return h.under, h.outer
}

func (h *HorizonModeller) survey(r horizonRing) {
	for y := range r.quads + 1 {
		for x := range r.quads + 1 {
			h.points[y][x] = h.pointAt(r.west+x*r.step, r.north+y*r.step)
		}
	}
	// The rim follows the straight edges of the next ring, which leaves no crack.
	for i := int32(1); i < r.quads; i += 2 {
		for _, rim := range [2]int32{0, r.quads} {
			h.points[rim][i] = h.points[rim][i-1].mix(h.points[rim][i+1], 0.5)
			h.points[i][rim] = h.points[i-1][rim].mix(h.points[i+1][rim], 0.5)
		}
	}
}

func (h *HorizonModeller) pointAt(east, south int32) groundPoint {
	const foothills = 40
	way := inUnits(east, south)
	p := h.Middle.Plus(way)
	g := h.worldMap.Ground(p)
	if g.Bridge {
		g.Height = -12 * sim.TileUnits
	}
	snow := snowBelow(&h.palette, h.worldMap, p.Cell())
	point := groundPoint{at: geom.Offset(way, g.Height), color: groundColor(&h.palette, p, g, snow)}
	distance := point.at.Vec2().Len()
	beyond := mathf.Ramp(h.Sight*0.7, h.Sight*1.2, distance)
	if g.Cover == sim.Forest && point.at[2] > 4 {
		d := mathf.DiceAt(int(p.X), int(p.Y), 3)
		canopy := paint.PineGreen.Mix(h.palette.Leaves[0], d.Roll()*0.7).Mix(paint.SnowWhite, snow*0.4)
		point.color = point.color.Mix(canopy, beyond*0.85)
		point.at[2] += beyond * d.Between(4, 22)
	}
	if g.Cover == sim.Mountain {
		// At their true height, far mountains would be a ripple on the skyline.
		point.at[2] += max(point.at[2]-foothills, 0) * 4.5 * mathf.Ramp(h.Sight, h.Sight+2600, distance)
		rock := point.color.Mix(paint.Stone.Times(0.8), mathf.Ramp(120, 260, point.at[2]))
		point.color = rock.Mix(paint.SnowWhite, mathf.Ramp(520, 700, point.at[2]))
	}
	if point.at[2] > 0 {
		point.at[2] *= mathf.Lerp(0.5, 1, beyond) // it must not show over the true land's skyline
	}
	return point
}

func (h *HorizonModeller) addRing(r, inner horizonRing) {
	for y := range r.quads {
		for x := range r.quads {
			if inner.holds(r.west+x*r.step, r.north+y*r.step) {
				continue
			}
			nw, ne := h.points[y][x], h.points[y][x+1]
			sw, se := h.points[y+1][x], h.points[y+1][x+1]
			h.addFacet(nw, se, ne)
			h.addFacet(nw, sw, se)
		}
	}
}

func (h *HorizonModeller) addFacet(a, b, c groundPoint) {
	out := &h.outer
	if max(a.at.Vec2().Len(), b.at.Vec2().Len(), c.at.Vec2().Len()) < h.Sight-1.5*HorizonStray {
		out = &h.under
	}
	whole := groundPiece{points: [6]groundPoint{a, b, c}, count: 3}
	water, land := whole.cut(altitude, 0)
	for i := range water.points[:water.count] {
		point := &water.points[i]
		point.color = waterColor(6-point.at[2], sim.Sea)
		point.at[2] = 0
	}
	addPiece(out, &water, paint.White, 0, render.Water)
	highest := a
	for _, point := range [2]groundPoint{b, c} {
		if point.at[2] > highest.at[2] {
			highest = point
		}
	}
	addPiece(out, &land, highest.color, 0.45, render.Matte)
}

// addBridges carries the nearest bridges on to their banks.
func (h *HorizonModeller) addBridges() {
	const around, half = 2, sim.CellUnits / sim.TileUnits / 2
	deck := bridgeDeck[0].color.Solid()
	colors := [3]color.RGBA{deck, deck, deck}
	for i := range (2*around + 1) * (2*around + 1) {
		cell := h.Middle.Cell().Offset(i%(2*around+1)-around, i/(2*around+1)-around)
		info := h.worldMap.At(cell)
		for way := range 8 {
			if info.Roads&(1<<way) == 0 || info.Terrain != sim.River && info.Terrain != sim.Sea {
				continue
			}
			dx, dy := cell.To(sim.Neighbour(cell, way))
			along := vec{float32(dx), -float32(dy), 0}
			side := vec{-along[1], along[0], 0}.Normalize().Mul(parapetLine)
			from := geom.Offset(h.Middle.To(cell.Centre()), 3*sim.TileUnits)
			to := from.Add(along.Mul(half + 80))
			h.outer.Facet([3]vec{from.Sub(side), to.Sub(side), to.Add(side)}, colors, render.Matte)
			h.outer.Facet([3]vec{from.Sub(side), to.Add(side), from.Add(side)}, colors, render.Matte)
		}
	}
}
