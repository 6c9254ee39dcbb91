// Package maptile paints the tiles of the map, with their rivers, roads and settlements.
package maptile

import (
	"image"

	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/theme"
	"tickmarch/sim"
)

func pt(x, y float32) paint.Point { return paint.Point{X: x, Y: y} }

// Side is the side of a map tile in pixels.
const Side = 256

// Tile names a square of the map as it is drawn at one scale.
type Tile struct {
	Scale float32 // pixels to a cell: at least 1 and a multiple of 1/4, so that tiles fit the map
	X, Y  int     // in tiles
}

// tileMargin is how many cells beyond a tile can show in it.
const tileMargin = 4

// treeScale is the least scale at which trees and peaks are painted.
const treeScale = 3

// patch is what a cell gives to the pixels around it.
type patch struct {
	color  paint.RGB
	land   float32 // the coast lies where this is 1/2
	depth  float32
	snow   float32
	shade  float32
	height float32
}

// Painter paints map tiles. The alpha of a tile is the phase of the water's
// ripples, as render.CrispGround expects. It belongs to one goroutine.
type Painter struct {
	Skyline sim.Skyline // of the tiles to come

	canvas    *image.RGBA
	patches   []patch
	fromRiver []float32 // for each pixel
	plan      plan
	rivers    rivers // of traced
	traced    *sim.Map

	// Of the tile being painted.
	built       sim.Map  // with the Skyline
	worldMap    *sim.Map // points at built
	census      Census
	tile        Tile
	palette     theme.Palette
	riverCells  []image.Point // among the patches, not wrapped
	scale       float32
	corner      paint.Point // in cells
	left, top   int         // the first cell of patches
	cellsAcross int
}

// NewPainter returns a painter. It allocates again only for a new map.
func NewPainter() *Painter {
	const most = Side + 2*tileMargin + 1
	return &Painter{
		canvas:  image.NewRGBA(image.Rect(0, 0, Side, Side)),
		patches: make([]patch, most*most), fromRiver: make([]float32, Side*Side),
	}
}

// Paint returns the tile in an image that the next call reuses.
func (p *Painter) Paint(worldMap *sim.Map, census *Census, tile Tile, look theme.Look) *image.RGBA {
	cells := Side / tile.Scale
	p.built = worldMap.With(p.Skyline)
	p.worldMap = &p.built
	if p.traced != worldMap {
		p.traced = worldMap
		p.rivers = traceRivers(worldMap)
		p.riverCells = make([]image.Point, 0, len(p.rivers))
	}
	p.census = *census
	p.tile = tile
	p.palette = look.Palette()
	p.scale = tile.Scale
	p.corner = pt(float32(tile.X)*cells, float32(tile.Y)*cells)
	p.left = int(p.corner.X) - tileMargin
	p.top = int(p.corner.Y) - tileMargin
	p.cellsAcross = int(cells) + 2*tileMargin + 1
	p.survey()
	p.surveyRivers()
	p.paintGround()
	p.paintFeatures()
	return p.canvas
}

// centreOf is the middle of a cell, in cells from the tile's corner.
func (p *Painter) centreOf(x, y int) paint.Point {
	return pt(float32(x)+0.5-p.corner.X, float32(y)+0.5-p.corner.Y)
}

// Shows reports whether a settlement in a cell can have buildings in the tile.
func (t Tile) Shows(c sim.Cell) bool {
	if t.Scale < buildingScale {
		return false
	}
	cells := Side / t.Scale
	dx, dy := sim.CellAt(int((float32(t.X)+0.5)*cells), int((float32(t.Y)+0.5)*cells)).To(c)
	return max(dx, -dx, dy, -dy) <= int(cells/2+settlementReach*settlementUnit(t.Scale)/t.Scale)+1
}

func (p *Painter) survey() {
	p.riverCells = p.riverCells[:0]
	n := p.cellsAcross
	for i := range n * n {
		c := sim.CellAt(p.left+i%n, p.top+i/n)
		info := p.worldMap.At(c)
		x, y := float32(c.X()), float32(c.Y())
		here := patch{color: p.palette.Ground[info.Terrain], snow: p.palette.Snow(c, info)}
		here.height = max(float32(info.Height), sim.SeaLevel)
		if info.Terrain == sim.River { // its banks are those of the land beside it
			p.riverCells = append(p.riverCells, image.Pt(p.left+i%n, p.top+i/n))
			beside := p.bankOf(c)
			info.Terrain = beside.Terrain
			here.color = p.palette.Ground[beside.Terrain]
			here.snow = p.palette.Snow(c, beside)
		}
		if info.Terrain == sim.Forest && p.scale < treeScale { // seen from too far for single trees, it is all crowns
			here.color = here.color.Mix(p.palette.Leaves[2], 0.8).Times(0.9 + mathf.Noise(x*2, y*2)*0.08)
			here.snow *= 0.5
		}
		if info.Terrain == sim.Sea {
			here.depth = mathf.Sqrt(float32(sim.SeaLevel-int(info.Height)) / sim.SeaLevel)
		} else {
			here.land = 1
			here.height += mathf.Noise(x/4, y/4)*2.6 + mathf.Noise(x/2+40, y/2)*0.7
			parched := mathf.Clamp01(mathf.Noise(x/16+77, y/16)*0.3 + (here.height-90)/400)
			here.color = here.color.Mix(paint.Hex(0xb9b562), parched*(1-here.snow))
		}
		p.patches[i] = here
	}
	// The light comes from the north-west. The wide stencil hides the steps of eight-bit heights.
	for y := 2; y < n-2; y++ {
		for i := y*n + 2; i < (y+1)*n-2; i++ {
			rise := func(step int) float32 { return p.patches[i+step].height - p.patches[i-step].height }
			slope := (rise(1) + rise(n) + rise(n+1) + (rise(2)+rise(2*n))/2) * 0.016
			p.patches[i].shade = 1 + slope/(1+2.2*max(slope, -slope))
		}
	}
}

// bankOf is some dry land beside a river.
func (p *Painter) bankOf(c sim.Cell) sim.CellInfo {
	for way := range compass {
		if info := p.worldMap.At(sim.Neighbour(c, way+1)); info.Terrain != sim.River && info.Terrain != sim.Sea {
			return info
		}
	}
	return sim.CellInfo{Terrain: sim.Open}
}

// relief warms a colour a little where the light falls, and cools it in shade.
func relief(c paint.RGB, light float32) paint.RGB {
	if light > 1 {
		gain := func(share float32) float32 { return mathf.Lerp(1, light, share) }
		return paint.RGB{R: c.R * gain(0.55), G: c.G * gain(0.42), B: c.B * gain(0.2)}
	}
	return paint.RGB{R: c.R * light, G: c.G * mathf.Lerp(1, light, 0.82), B: c.B * mathf.Lerp(1, light, 0.4)}
}

func (a *patch) mix(b *patch, t float32) patch {
	return patch{
		color: a.color.Mix(b.color, t), land: mathf.Lerp(a.land, b.land, t), depth: mathf.Lerp(a.depth, b.depth, t),
		snow: mathf.Lerp(a.snow, b.snow, t), shade: mathf.Lerp(a.shade, b.shade, t),
	}
}

func (p *Painter) paintGround() {
	pixel := 1 / p.scale
	detail := mathf.Ramp(2, 10, p.scale)
	for py := range Side {
		y := p.corner.Y + (float32(py)+0.5)*pixel
		row := p.canvas.Pix[py*p.canvas.Stride:]
		for px := range Side {
			x := p.corner.X + (float32(px)+0.5)*pixel
			// Looking a little aside rounds off the cells' square edges.
			broad, fine := mathf.Noise(x*0.75+y*0.25, y*0.75-x*0.25+256), mathf.Noise(x*2+y, y*2-x+1024)
			u, v := x-0.5-float32(p.left)+(broad*0.3+fine*0.1)*detail, y-0.5-float32(p.top)+(fine*0.12-broad*0.2)*detail
			i := int(v)*p.cellsAcross + int(u)
			fx := u - float32(int(u))
			fy := v - float32(int(v))
			upper := p.patches[i].mix(&p.patches[i+1], fx)
			lower := p.patches[i+p.cellsAcross].mix(&p.patches[i+p.cellsAcross+1], fx)
			here := upper.mix(&lower, fy)

			// A river is the sea's own water, let into the land, so no seam can show where they meet.
			dry := mathf.Clamp01((here.land-0.45)*p.scale + 0.5)
			var bank, stream float32
			if fromRiver := p.fromRiver[py*Side+px]; fromRiver < bankWidth {
				bank = mathf.Ramp(bankWidth, 0, fromRiver) * detail
				fromRiver += (fine*0.035 + broad*0.025) * detail * min(p.scale/24, 1)
				stream = mathf.Ramp(0.04, -0.14, fromRiver)
				dry = min(dry, mathf.Clamp01(fromRiver*p.scale+0.5))
			}
			var c paint.RGB
			if dry > 0 {
				c = here.color.Mix(paint.Sand, mathf.Ramp(0.95, 0.7, here.land)*detail)
				c = c.Mix(paint.SnowWhite.Times(0.93), mathf.Ramp(0.25, 0.7, here.snow+fine*0.12*detail)*0.95)
				if bank > 0 {
					c = c.Mix(p.palette.Ground[sim.Swamp].Times(0.85), bank*0.4*here.land*here.land*(1-here.snow*0.5))
					shingle := mathf.Ramp(0.6, 0.95, bank+broad*0.35+fine*0.1)
					c = c.Mix(paint.Sand.Times(0.85), shingle*bank*0.7*(1-here.snow))
				}
				c = relief(c, here.shade+(fine*0.018+broad*0.02)*detail)
			}
			ripple := float32(0)
			if dry < 1 {
				depth := mathf.Clamp01(here.depth*1.35-0.12+broad*0.015) + stream*here.land*0.24
				offshore := 0.6 - 0.3*mathf.Ramp(0.5, 1, here.land)
				foam := mathf.Ramp(0.05, 0.5, here.land) * (1 - stream) * offshore * detail
				water := paint.Shallows.Mix(paint.DeepSea, depth).Mix(paint.Hex(0xd8f2ee), foam)
				c = water.Mix(c, dry)
				swell := mathf.Noise(x*0.5+31, y*1.5)*0.16 + fine*0.05
				shallow := mathf.Ramp(0.45, 0.1, here.depth)
				ripple = (0.78 - 0.3*shallow + swell*detail - here.land*0.4*(1-stream)) * (1 - dry)
			}
			out := row[px*4:][:4]
			out[0] = paint.Byte(c.R)
			out[1] = paint.Byte(c.G)
			out[2] = paint.Byte(c.B)
			out[3] = paint.Byte(ripple)
		}
	}
}
