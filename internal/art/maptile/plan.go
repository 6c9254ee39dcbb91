package maptile

import (
	"cmp"
	"math"
	"slices"

	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/theme"
	"tickmarch/sim"
)

type pieceKind uint8

const (
	housePiece pieceKind = iota
	churchPiece
	millPiece
	keepPiece
	towerPiece
	wallPiece
	treePiece
	stallPiece
	granaryPiece
	barracksPiece
	scaffoldPiece
)

// piece is something that stands in a settlement.
type piece struct {
	kind pieceKind
	at   paint.Point // its foot, from the centre
	way  paint.Point // from the middle of a wall to its end
	size float32
	dice mathf.Dice
}

// squash shortens what lies north to south, since buildings are seen from a little in front.
const squash = 0.88

// plan is a settlement laid out, from the seed, the land around and its size. Making one allocates nothing.
type plan struct {
	theme.Style
	skyline  sim.Skyline
	radius   float32
	enlarged float32 // cells to one of the plan's units
	sketchy  bool
	dice     mathf.Dice

	corners [9]paint.Point // of its bounds, clockwise
	sides   int
	roads   [96][2]paint.Point
	nRoads  int
	pieces  [160]piece
	nPieces int
}

// standing is the pieces, from north to south.
func (p *plan) standing() []piece { return p.pieces[:p.nPieces] }

func (p *plan) add(kind pieceKind, at, way paint.Point, size float32) {
	if p.nPieces < len(p.pieces) {
		p.dice.Roll()
		p.pieces[p.nPieces] = piece{kind, at, way, size, p.dice * 31}
		p.nPieces++
	}
}

// layOut makes the plan that suits a scale.
func (p *plan) layOut(worldMap *sim.Map, settlement int, size Size, scale float32) {
	_, cell := worldMap.Settlement(settlement)
	*p = plan{}
	p.Style, p.dice = theme.StyleOf(worldMap, cell)
	p.skyline = worldMap.Skyline(cell)
	p.radius = FootprintOf(worldMap, settlement, size).cells
	p.enlarged = 1
	p.sketchy = scale < DetailScale
	if p.sketchy {
		p.enlarged = min(p.radius/0.7, 1.6)
		p.radius /= p.enlarged
	}
	p.findRoads(worldMap, cell)
	p.setBounds()
	p.addLandmarks(size)
	p.addHouses(size)
	p.addDefences()
	p.addScaffolds()
	slices.SortStableFunc(p.standing(), func(a, b piece) int { return cmp.Compare(a.at.Y, b.at.Y) })
}

// findRoads lists the roads nearby as straight pieces, with corners cut as they are drawn.
func (p *plan) findRoads(worldMap *sim.Map, cell sim.Cell) {
	for i := range 25 {
		dx, dy := i%5-2, i/5-2
		centre := pt(float32(dx), float32(dy))
		roads := worldMap.At(cell.Offset(dx, dy)).Roads
		middle := centre.Add(roadMiddle(roads))
		for way := range compass {
			if roads&(1<<way) != 0 && p.nRoads < len(p.roads) {
				end := centre.Add(edge(way))
				p.roads[p.nRoads] = [2]paint.Point{middle.Mul(1 / p.enlarged), end.Mul(1 / p.enlarged)}
				p.nRoads++
			}
		}
	}
}

func (p *plan) fromRoad(at paint.Point) float32 {
	nearest := float32(sim.MapSide)
	for _, road := range p.roads[:p.nRoads] {
		nearest = min(nearest, at.FromLine(road[0], road[1]))
	}
	return nearest
}

func (p *plan) setBounds() {
	p.sides = len(p.corners)
	if p.Defence == sim.StoneWall && !p.Capital {
		p.sides = 5 + int(p.dice.Roll()*4)
	}
	turn := p.dice.Roll()
	for i := range p.sides {
		sin, cos := mathf.SinCos((float32(i) + turn + p.dice.Between(-0.14, 0.14)) * 2 * math.Pi / float32(p.sides))
		p.corners[i] = pt(cos, sin*squash).Mul(p.radius * p.dice.Between(0.92, 1.02))
	}
}

// inside is how far a point lies within the bounds.
func (p *plan) inside(at paint.Point) float32 {
	least := p.radius
	for i, from := range p.corners[:p.sides] {
		way := p.corners[(i+1)%p.sides].Sub(from)
		least = min(least, at.Sub(from).Dot(pt(-way.Y, way.X))/way.Len())
	}
	return least
}

// fits reports whether something so wide can stand at a point, clear of the square, the roads, the walls and the rest.
func (p *plan) fits(at paint.Point, width float32) bool {
	for _, other := range p.standing() {
		apart := at.Sub(other.at)
		if room := (width + other.size) / 2; mathf.Abs(apart.X) < room*0.94 && mathf.Abs(apart.Y) < room*0.56 {
			return false
		}
	}
	margin := float32(0.08)
	if p.Defence != sim.Undefended || p.Capital {
		margin = width*0.4 + 0.06
	}
	if p.sketchy {
		return p.inside(at) > margin
	}
	body := at.Sub(pt(0, width*0.2))
	return p.inside(at) > margin && body.Len() > 0.28+width*0.3 && p.fromRoad(body) > 0.09+width*0.36
}

// place puts a piece as near to a point as it fits, if it does at all.
func (p *plan) place(kind pieceKind, near paint.Point, size float32) {
	for try := range 60 {
		at := near.Add(pt(p.dice.Between(-1, 1), p.dice.Between(-1, 1)).Mul(float32(try) * 0.03))
		if p.fits(at, size) {
			p.add(kind, at, paint.Point{}, size)
			return
		}
	}
}

func (p *plan) addLandmarks(size Size) {
	keep := p.dice.Roll()
	church := p.dice.Roll()
	mill := p.dice.Roll()
	side := float32(int(p.dice.Roll()*2)*2 - 1)
	switch {
	case p.Capital:
		p.place(keepPiece, pt(0, -0.3*p.radius), 1.35)
		p.addWorks()
	case p.Town && keep < 0.65:
		p.place(keepPiece, pt(-side*0.3, -0.33*p.radius), 0.9)
	}
	if p.Capital || church < 0.1+0.13*float32(size) || p.Town && keep >= 0.65 {
		p.place(churchPiece, pt(side*p.radius*0.45, 0.1), 0.5+p.radius*0.17)
	}
	if mill < 0.45 && p.Climate != theme.Arid && p.Defence != sim.StoneWall && !p.Capital {
		p.place(millPiece, pt(-side*p.radius*0.75, 0.1), 0.58)
	}
	if p.Town && !p.sketchy {
		p.place(stallPiece, pt(0.2, 0.45), 0.26)
		p.place(stallPiece, pt(-0.3, 0.4), 0.26)
	}
}

func (p *plan) addHouses(size Size) {
	wanted := p.nPieces + 3 + int(size)*2 + int(size)*int(size)/3
	if p.Capital {
		wanted += 20
	}
	const tries = 360
	for try := 0; try < tries && p.nPieces < wanted; try++ {
		width := p.dice.Between(0.42, 0.54)
		at := p.anywhere().Mul(min(0.6+float32(try)/80, 1)) // the middle fills first
		if p.Layout == theme.InRows {
			width = 0.44
			at = pt(float32(mathf.Floor(at.X/0.46))*0.46, float32(mathf.Floor(at.Y/0.4))*0.4+0.2)
		}
		if p.fits(at, width) && (p.suits(at) || try > tries*3/4 && !p.Town) {
			p.add(housePiece, at, paint.Point{}, width)
		}
	}
	for range 8 + 3*int(size) {
		if at := p.anywhere(); p.fits(at, 0.36) && !p.sketchy {
			p.add(treePiece, at, paint.Point{}, 0.36)
		}
	}
}

func (p *plan) anywhere() paint.Point {
	return pt(p.dice.Between(-1, 1), p.dice.Between(-1, 1)*squash).Mul(p.radius)
}

func (p *plan) suits(at paint.Point) bool {
	switch {
	case p.sketchy:
	case p.Layout == theme.AlongRoads:
		return p.fromRoad(at) < 0.55
	case p.Layout == theme.AroundGreen:
		return at.Len() > p.greenRadius()+0.15
	}
	return true
}

func (p *plan) squareRadius() float32 { return p.radius * 0.22 }
func (p *plan) greenRadius() float32  { return p.radius * 0.42 }

// addDefences rings the bounds in short pieces, and leaves a gate wherever a road passes.
func (p *plan) addDefences() {
	if p.Defence == sim.Undefended {
		return
	}
	gate := func(at paint.Point) bool { return p.fromRoad(at) < 0.2 }
	tower := float32(0.3)
	if p.Town {
		tower = 0.22 + p.radius*0.09
	}
	for i, from := range p.corners[:p.sides] {
		side := p.corners[(i+1)%p.sides].Sub(from)
		pieces := int(side.Len()/0.2) + 1
		step := side.Mul(1 / float32(pieces))
		if p.Defence == sim.StoneWall && !gate(from) {
			p.add(towerPiece, from.Add(pt(0, 0.1)), paint.Point{}, tower)
		}
		for n := range pieces {
			at := from.Add(step.Mul(float32(n) + 0.5))
			switch {
			case gate(at):
			case gate(at.Add(step)) || gate(at.Sub(step)):
				p.add(wallPiece, at, step.Mul(0.5), 1)
				if p.Defence != sim.CurtainWall {
					p.add(towerPiece, at.Add(pt(0, 0.08)), paint.Point{}, tower*0.7)
				}
			default:
				p.add(wallPiece, at, step.Mul(0.5), 1)
			}
		}
	}
}
