package art

import (
	"cmp"
	"math"
	"slices"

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
)

// piece is something that stands in a settlement.
type piece struct {
	kind pieceKind
	at   point // its foot, from the centre
	way  point // from the middle of a wall to its end
	size float32
	dice dice
}

// squash shortens what lies north to south, since buildings are seen from a little in front.
const squash = 0.88

// plan is a settlement laid out, from the seed, the land around and its size. Making one allocates nothing.
type plan struct {
	style
	radius   float32
	enlarged float32 // cells to one of the plan's units
	sketchy  bool
	town     bool
	capital  bool
	dice     dice

	corners [9]point // of its bounds, clockwise
	sides   int
	roads   [96][2]point
	nRoads  int
	pieces  [160]piece
	nPieces int
}

// standing is the pieces, from north to south.
func (p *plan) standing() []piece { return p.pieces[:p.nPieces] }

func (p *plan) add(kind pieceKind, at, way point, size float32) {
	if p.nPieces < len(p.pieces) {
		p.dice.roll()
		p.pieces[p.nPieces] = piece{kind, at, way, size, p.dice * 31}
		p.nPieces++
	}
}

// layOut makes the plan that suits a scale.
func (p *plan) layOut(worldMap *sim.Map, settlement int, size Size, scale float32) {
	_, cell := worldMap.Settlement(settlement)
	p.begin(worldMap, cell)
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
	slices.SortStableFunc(p.standing(), func(a, b piece) int { return cmp.Compare(a.at.y, b.at.y) })
}

// findRoads lists the roads nearby as straight pieces, with corners cut as they are drawn.
func (p *plan) findRoads(worldMap *sim.Map, cell sim.Cell) {
	for i := range 25 {
		dx, dy := i%5-2, i/5-2
		centre := point{float32(dx), float32(dy)}
		roads := worldMap.At(cell.Offset(dx, dy)).Roads
		middle := centre.plus(roadMiddle(roads))
		for way := range compass {
			if roads&(1<<way) != 0 && p.nRoads < len(p.roads) {
				p.roads[p.nRoads] = [2]point{middle.times(1 / p.enlarged), centre.plus(edge(way)).times(1 / p.enlarged)}
				p.nRoads++
			}
		}
	}
}

func (p *plan) fromRoad(at point) float32 {
	nearest := float32(sim.MapSide)
	for _, road := range p.roads[:p.nRoads] {
		nearest = min(nearest, at.fromLine(road[0], road[1]))
	}
	return nearest
}

func (p *plan) setBounds() {
	p.sides = len(p.corners)
	if p.defence == sim.StoneWall && !p.capital {
		p.sides = 5 + int(p.dice.roll()*4)
	}
	turn := p.dice.roll()
	for i := range p.sides {
		sin, cos := SinCos((float32(i) + turn + p.dice.between(-0.14, 0.14)) * 2 * math.Pi / float32(p.sides))
		p.corners[i] = point{cos, sin * squash}.times(p.radius * p.dice.between(0.92, 1.02))
	}
}

// inside is how far a point lies within the bounds.
func (p *plan) inside(at point) float32 {
	least := p.radius
	for i, from := range p.corners[:p.sides] {
		way := p.corners[(i+1)%p.sides].minus(from)
		least = min(least, at.minus(from).dot(point{-way.y, way.x})/way.length())
	}
	return least
}

// fits reports whether something so wide can stand at a point, clear of the square, the roads, the walls and the rest.
func (p *plan) fits(at point, width float32) bool {
	for _, other := range p.standing() {
		apart := at.minus(other.at)
		if room := (width + other.size) / 2; abs(apart.x) < room*0.94 && abs(apart.y) < room*0.56 {
			return false
		}
	}
	margin := float32(0.08)
	if p.defence != sim.Undefended {
		margin = width*0.4 + 0.06
	}
	if p.sketchy {
		return p.inside(at) > margin
	}
	body := at.minus(point{0, width * 0.2})
	return p.inside(at) > margin && body.length() > 0.28+width*0.3 && p.fromRoad(body) > 0.09+width*0.36
}

// place puts a piece as near to a point as it fits, if it does at all.
func (p *plan) place(kind pieceKind, near point, size float32) {
	for try := range 60 {
		at := near.plus(point{p.dice.between(-1, 1), p.dice.between(-1, 1)}.times(float32(try) * 0.03))
		if p.fits(at, size) {
			p.add(kind, at, point{}, size)
			return
		}
	}
}

func (p *plan) addLandmarks(size Size) {
	keep := p.dice.roll()
	church := p.dice.roll()
	mill := p.dice.roll()
	side := float32(int(p.dice.roll()*2)*2 - 1)
	switch {
	case p.capital:
		p.place(keepPiece, point{0, -0.3 * p.radius}, 1.35)
	case p.town && keep < 0.65:
		p.place(keepPiece, point{-side * 0.3, -0.33 * p.radius}, 0.9)
	}
	if p.capital || church < 0.1+0.13*float32(size) || p.town && keep >= 0.65 {
		p.place(churchPiece, point{side * p.radius * 0.45, 0.1}, 0.5+p.radius*0.17)
	}
	if mill < 0.45 && p.climate != arid && p.defence != sim.StoneWall {
		p.place(millPiece, point{-side * p.radius * 0.75, 0.1}, 0.58)
	}
	if p.town && !p.sketchy {
		p.place(stallPiece, point{0.2, 0.45}, 0.26)
		p.place(stallPiece, point{-0.3, 0.4}, 0.26)
	}
}

func (p *plan) addHouses(size Size) {
	wanted := p.nPieces + 3 + int(size)*2 + int(size)*int(size)/3
	if p.capital {
		wanted += 20
	}
	const tries = 360
	for try := 0; try < tries && p.nPieces < wanted; try++ {
		width := p.dice.between(0.42, 0.54)
		at := p.anywhere().times(min(0.6+float32(try)/80, 1)) // the middle fills first
		if p.layout == inRows {
			width = 0.44
			at = point{float32(floor(at.x/0.46)) * 0.46, float32(floor(at.y/0.4))*0.4 + 0.2}
		}
		if p.fits(at, width) && (p.suits(at) || try > tries*3/4 && !p.town) {
			p.add(housePiece, at, point{}, width)
		}
	}
	for range 8 + 3*int(size) {
		if at := p.anywhere(); p.fits(at, 0.36) && !p.sketchy {
			p.add(treePiece, at, point{}, 0.36)
		}
	}
}

func (p *plan) anywhere() point {
	return point{p.dice.between(-1, 1), p.dice.between(-1, 1) * squash}.times(p.radius)
}

func (p *plan) suits(at point) bool {
	switch {
	case p.sketchy:
	case p.layout == alongRoads:
		return p.fromRoad(at) < 0.55
	case p.layout == aroundGreen:
		return at.length() > p.greenRadius()+0.15
	}
	return true
}

func (p *plan) squareRadius() float32 { return p.radius * 0.22 }
func (p *plan) greenRadius() float32  { return p.radius * 0.42 }

// addDefences rings the bounds in short pieces, and leaves a gate wherever a road passes.
func (p *plan) addDefences() {
	if p.defence == sim.Undefended {
		return
	}
	gate := func(at point) bool { return p.fromRoad(at) < 0.2 }
	tower := float32(0.3)
	if p.town {
		tower = 0.22 + p.radius*0.09
	}
	for i, from := range p.corners[:p.sides] {
		side := p.corners[(i+1)%p.sides].minus(from)
		pieces := int(side.length()/0.2) + 1
		step := side.times(1 / float32(pieces))
		if p.defence == sim.StoneWall && !gate(from) {
			p.add(towerPiece, from.plus(point{0, 0.1}), point{}, tower)
		}
		for n := range pieces {
			at := from.plus(step.times(float32(n) + 0.5))
			switch {
			case gate(at):
			case gate(at.plus(step)) || gate(at.minus(step)):
				p.add(wallPiece, at, step.times(0.5), 1)
				p.add(towerPiece, at.plus(point{0, 0.08}), point{}, tower*0.7)
			default:
				p.add(wallPiece, at, step.times(0.5), 1)
			}
		}
	}
}
