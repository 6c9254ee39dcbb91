package maptile

import (
	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/theme"
	"tickmarch/sim"
)

// settlementReach is how far from its centre a plan can paint: to the flag of the capital's keep.
const settlementReach = 4

// eachSettlement visits those that can show in the tile, with a brush at the centre of each.
func (p *Painter) eachSettlement(visit func(i int, b paint.Brush, snow float32)) {
	for i := range p.worldMap.Settlements() {
		_, cell := p.worldMap.Settlement(i)
		dx, dy := sim.CellAt(p.left+p.cellsAcross/2, p.top+p.cellsAcross/2).To(cell)
		if max(dx, -dx, dy, -dy) > p.cellsAcross/2+1 && !p.tile.Shows(cell) {
			continue
		}
		centre := p.centreOf(p.left+p.cellsAcross/2+dx, p.top+p.cellsAcross/2+dy)
		b := paint.Brush{Canvas: p.canvas, Unit: p.scale}.At(centre, 1)
		b.Unit = settlementUnit(p.scale)
		if b.Shows(settlementReach) {
			visit(i, b, p.palette.Snow(cell, p.worldMap.At(cell)))
		}
	}
}

// paintYards paints the ground of the settlements, which the roads then cross.
func (p *Painter) paintYards() {
	if p.scale < buildingScale {
		return
	}
	p.eachSettlement(func(i int, b paint.Brush, snow float32) {
		p.plan.layOut(p.worldMap, i, p.census[i], p.scale)
		p.builder(snow).paintYard(b)
	})
}

func (p *Painter) paintSettlements() {
	p.eachSettlement(func(i int, b paint.Brush, snow float32) {
		if p.scale < buildingScale {
			p.paintDot(i, b)
			return
		}
		p.plan.layOut(p.worldMap, i, p.census[i], p.scale)
		p.builder(snow).paintPieces(b)
	})
}

func (p *Painter) paintDot(settlement int, b paint.Brush) {
	radius := FootprintOf(p.worldMap, settlement, 0).dot
	c := paint.Plaster
	if settlement == p.worldMap.Capital() {
		c = paint.Gold
	}
	b.Unit = 1
	b.Disc(paint.Point{}, radius, paint.Shadow)
	b.Disc(paint.Point{}, radius-0.9, c)
}

// builder paints a plan in a season.
type builder struct {
	*plan
	palette *theme.Palette
	snow    float32
}

func (p *Painter) builder(snow float32) builder {
	switch p.plan.Climate {
	case theme.Frozen:
		snow = 1
	case theme.Arid:
		snow = 0
	}
	return builder{&p.plan, &p.palette, snow}
}

// snowed is a colour under so much of the snow that has fallen.
func (t builder) snowed(c paint.RGB, share float32) paint.RGB {
	return c.Mix(paint.SnowWhite, t.snow*share)
}

func (t builder) paintYard(b paint.Brush) {
	b.Unit *= t.enlarged
	earth := t.snowed(t.Earth, 0.2)
	if t.sketchy { // a dark ground sets the buildings off from the fields
		b.Oval(pt(0.04, 0.04), t.radius+0.1, t.radius*squash+0.1, paint.Shadow, 0.25)
		earth = earth.Times(0.8)
	}
	if t.Defence == sim.Undefended {
		for _, piece := range t.standing() {
			b.Oval(piece.at.Sub(pt(0, 0.04)), piece.size*0.85, piece.size*0.55, earth, 0.55+0.35*t.snow)
		}
	} else {
		b.Polygon(earth, t.corners[:t.sides]...)
	}
	if t.sketchy {
		return
	}
	if t.Layout == theme.AroundGreen {
		grass := t.snowed(t.palette.Ground[sim.Open].Times(0.95), 0.85)
		b.Oval(paint.Point{}, t.greenRadius(), t.greenRadius()*squash, grass, 1)
	}
	square := t.squareRadius()
	b.Oval(paint.Point{}, square+0.04, square*squash+0.04, vergeColor, 0.7)
}

func (t builder) paintPieces(b paint.Brush) {
	b.Unit *= t.enlarged
	if !t.sketchy { // the square is paved over the roads' verges
		b.Oval(paint.Point{}, t.squareRadius(), t.squareRadius()*squash, roadColor, 1)
	}
	for _, piece := range t.standing() {
		at := b.At(piece.at, piece.size)
		if !at.Shows(2.4) {
			continue
		}
		d := piece.dice
		switch piece.kind {
		case housePiece:
			t.paintHouse(at, &d)
		case churchPiece:
			t.paintChurch(at)
		case millPiece:
			t.paintMill(at, &d)
		case keepPiece:
			t.paintKeep(at, &d)
		case towerPiece:
			t.paintTower(at, 1.5)
		case wallPiece:
			t.paintWall(at, piece.way)
		case granaryPiece:
			t.paintGranary(at)
		case barracksPiece:
			t.paintBarracks(at)
		case scaffoldPiece:
			paintScaffold(at)
		case stallPiece:
			paintStall(at, &d)
		case treePiece:
			t.paintGardenTree(at, &d)
		}
	}
}

// Lights is where a settlement's windows shine at night.
type Lights struct {
	windows [32]paint.Point
	count   int
}

// LightsOf finds the lit windows of a settlement at a size.
func LightsOf(worldMap *sim.Map, settlement int, size Size) (l Lights) {
	var p plan
	p.layOut(worldMap, settlement, size, DetailScale)
	for _, piece := range p.standing() {
		window, has := windows[piece.kind]
		if has && piece.dice.Roll() < 0.7 && l.count < len(l.windows) {
			l.windows[l.count] = piece.at.Add(window.Mul(piece.size))
			l.count++
		}
	}
	return l
}

// windows is where each kind of building has one, in its own units.
var windows = map[pieceKind]paint.Point{
	housePiece: pt(0.26, -0.25), churchPiece: pt(0.26, -0.25), keepPiece: pt(0, -0.6), millPiece: pt(0, -0.5),
}

// Each visits the windows, in pixels from the settlement's centre.
func (l *Lights) Each(scale float32, visit func(dx, dy float32)) {
	unit := settlementUnit(scale)
	for _, window := range l.windows[:l.count] {
		visit(window.X*unit, window.Y*unit)
	}
}
