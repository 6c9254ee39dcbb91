package art

import "tickmarch/sim"

// settlementReach is how far from its centre a plan can paint: to the flag of the capital's keep.
const settlementReach = 4

// eachSettlement visits those that can show in the tile, with a brush at the centre of each.
func (p *TilePainter) eachSettlement(visit func(i int, b brush, snow float32)) {
	for i := range p.worldMap.Settlements() {
		_, cell := p.worldMap.Settlement(i)
		dx, dy := sim.CellAt(p.left+p.cellsAcross/2, p.top+p.cellsAcross/2).To(cell)
		if max(dx, -dx, dy, -dy) > p.cellsAcross/2+1 && !p.tile.Shows(cell) {
			continue
		}
		b := brush{canvas: p.canvas, unit: p.scale}.at(p.centreOf(p.left+p.cellsAcross/2+dx, p.top+p.cellsAcross/2+dy), 1)
		b.unit = settlementUnit(p.scale)
		if b.shows(settlementReach) {
			visit(i, b, p.palette.snow(cell, p.worldMap.At(cell)))
		}
	}
}

// paintYards paints the ground of the settlements, which the roads then cross.
func (p *TilePainter) paintYards() {
	if p.scale < buildingScale {
		return
	}
	p.eachSettlement(func(i int, b brush, snow float32) {
		p.plan.layOut(p.worldMap, i, p.census[i], p.scale)
		p.builder(snow).paintYard(b)
	})
}

func (p *TilePainter) paintSettlements() {
	p.eachSettlement(func(i int, b brush, snow float32) {
		if p.scale < buildingScale {
			p.paintDot(i, b)
			return
		}
		p.plan.layOut(p.worldMap, i, p.census[i], p.scale)
		p.builder(snow).paintPieces(b)
	})
}

func (p *TilePainter) paintDot(settlement int, b brush) {
	radius := FootprintOf(p.worldMap, settlement, 0).dot
	c := plaster
	if settlement == p.worldMap.Capital() {
		c = Gold
	}
	b.unit = 1
	b.disc(point{}, radius, shadow)
	b.disc(point{}, radius-0.9, c)
}

// builder paints a plan in a season.
type builder struct {
	*plan
	palette *palette
	snow    float32
}

func (p *TilePainter) builder(snow float32) builder {
	switch p.plan.climate {
	case frozen:
		snow = 1
	case arid:
		snow = 0
	}
	return builder{&p.plan, &p.palette, snow}
}

// snowed is a colour under so much of the snow that has fallen.
func (t builder) snowed(c RGB, share float32) RGB { return c.Mix(snowWhite, t.snow*share) }

func (t builder) paintYard(b brush) {
	b.unit *= t.enlarged
	earth := t.snowed(t.earth, 0.2)
	if t.sketchy { // a dark ground sets the buildings off from the fields
		b.oval(point{0.04, 0.04}, t.radius+0.1, t.radius*squash+0.1, shadow, 0.25)
		earth = earth.Times(0.8)
	}
	if t.defence == sim.Undefended {
		for _, piece := range t.standing() {
			b.oval(piece.at.minus(point{0, 0.04}), piece.size*0.85, piece.size*0.55, earth, 0.55+0.35*t.snow)
		}
	} else {
		b.polygon(earth, t.corners[:t.sides]...)
	}
	if t.sketchy {
		return
	}
	if t.layout == aroundGreen {
		b.oval(point{}, t.greenRadius(), t.greenRadius()*squash, t.snowed(t.palette.ground[sim.Open].Times(0.95), 0.85), 1)
	}
	square := t.squareRadius()
	b.oval(point{}, square+0.04, square*squash+0.04, vergeColor, 0.7)
}

func (t builder) paintPieces(b brush) {
	b.unit *= t.enlarged
	if !t.sketchy { // the square is paved over the roads' verges
		b.oval(point{}, t.squareRadius(), t.squareRadius()*squash, roadColor, 1)
	}
	for _, piece := range t.standing() {
		at := b.at(piece.at, piece.size)
		if !at.shows(2.4) {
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
		case stallPiece:
			paintStall(at, &d)
		case treePiece:
			t.paintGardenTree(at, &d)
		}
	}
}

// Lights is where a settlement's windows shine at night.
type Lights struct {
	windows [32]point
	count   int
}

// LightsOf finds the lit windows of a settlement at a size.
func LightsOf(worldMap *sim.Map, settlement int, size Size) (l Lights) {
	var p plan
	p.layOut(worldMap, settlement, size, DetailScale)
	for _, piece := range p.standing() {
		window, has := windows[piece.kind]
		if has && piece.dice.roll() < 0.7 && l.count < len(l.windows) {
			l.windows[l.count] = piece.at.plus(window.times(piece.size))
			l.count++
		}
	}
	return l
}

// windows is where each kind of building has one, in its own units.
var windows = map[pieceKind]point{housePiece: {0.26, -0.25}, churchPiece: {0.26, -0.25}, keepPiece: {0, -0.6}, millPiece: {0, -0.5}}

// Each visits the windows, in pixels from the settlement's centre.
func (l *Lights) Each(scale float32, visit func(dx, dy float32)) {
	unit := settlementUnit(scale)
	for _, window := range l.windows[:l.count] {
		visit(window.x*unit, window.y*unit)
	}
}
