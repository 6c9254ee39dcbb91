package ground

import (
	"math"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

const (
	// nodeSpacing is less than the thinnest fence with a body's radius on each side, so no path steps over one.
	nodeSpacing = 4 * tile
	nodesAcross = 96
	// FlowReach is how far from its goal a way round is looked for.
	FlowReach = (nodesAcross/2 - 4) * nodeSpacing

	keptFields = 16
	unreached  = math.MaxUint16
	closed     = unreached - 1
)

// flowField holds the moves from each node of a square to the one in its middle.
type flowField struct {
	goal  land.Pos // the middle of a node, which is never zero
	moves [nodesAcross * nodesAcross]uint16
}

// Flow finds ways round walls, stakes, houses and water. All who have one goal share one field.
// A field depends only on its goal, so which of them are kept changes no answer.
type Flow struct {
	Ground *Baked

	fields [keptFields]flowField
	queue  [nodesAcross * nodesAcross]uint16
	oldest int
}

// SetHome gives the ground the capital as it has been built. If that has changed, it empties both caches.
func (f *Flow) SetHome(h Home) {
	b := f.Ground
	if b.home == h {
		return
	}
	b.home = h
	b.fixturesOf = 0
	if b.patches != nil {
		clear(b.patches[:])
	}
	for i := range f.fields {
		f.fields[i].goal = land.Pos{}
	}
}

// Toward returns the place to make for on the way to a goal: the goal itself, unless that way is barred and
// another is known.
func (f *Flow) Toward(from, goal land.Pos) land.Pos {
	if !fixed.Within(from.To(goal), FlowReach) || f.straight(from, goal) {
		return goal
	}
	middle, found := f.nodeOf(goal)
	if !found {
		return goal
	}
	field := f.fieldOf(middle)
	if own := nodeNear(from, fixed.Vec{}); fixed.Within(from.To(own), tile) && f.Ground.Free(own) {
		from = own // from where the field's own moves are sure to be open
	}
	best, fewest := goal, uint16(closed)
	for i, offset := range nearNodes {
		if i == innerNodes && fewest < closed {
			break
		}
		node := nodeNear(from, offset)
		if moves := field.moves[field.index(node)]; moves < fewest && f.adjoins(from, node) {
			best, fewest = node, moves
		}
	}
	if best == from {
		return goal
	}
	return best
}

func (f *Flow) straight(from, to land.Pos) bool {
	way := from.To(to)
	samples := max(fixed.Abs(way.X), fixed.Abs(way.Y))/(2*tile) + 1
	step := fixed.Vec{X: way.X / samples, Y: way.Y / samples}
	for range samples {
		from = from.Plus(step)
		if f.Ground.barred(from) {
			return false
		}
	}
	return true
}

// nearNodes lists a node, the eight around it, and then two more rings, which are for those in a narrow place.
var nearNodes = func() (offsets []fixed.Vec) {
	for ring := range int32(4) {
		for y := -ring; y <= ring; y++ {
			for x := -ring; x <= ring; x++ {
				if max(fixed.Abs(x), fixed.Abs(y)) == ring {
					offsets = append(offsets, fixed.Vec{X: x * nodeSpacing, Y: y * nodeSpacing})
				}
			}
		}
	}
	return offsets
}()

const innerNodes = 9

// nodeNear is the middle of the node at an offset from the one that p lies in.
func nodeNear(p land.Pos, offset fixed.Vec) land.Pos {
	return land.Pos{X: p.X - p.X%nodeSpacing + nodeSpacing/2, Y: p.Y - p.Y%nodeSpacing + nodeSpacing/2}.Plus(offset)
}

// adjoins reports whether a body can walk straight from a place to a node near it.
func (f *Flow) adjoins(p, node land.Pos) bool {
	way := p.To(node)
	samples := max(fixed.Abs(way.X), fixed.Abs(way.Y), tile) / tile
	for i := samples; i > 0; i-- {
		if !f.Ground.Free(p.Plus(fixed.Vec{X: way.X * i / samples, Y: way.Y * i / samples})) {
			return false
		}
	}
	return true
}

// nodeOf finds a node from which p can be walked to.
func (f *Flow) nodeOf(p land.Pos) (land.Pos, bool) {
	for _, offset := range nearNodes {
		if node := nodeNear(p, offset); f.adjoins(p, node) {
			return node, true
		}
	}
	return p, false
}

func (f *Flow) fieldOf(goal land.Pos) *flowField {
	for i := range f.fields {
		if f.fields[i].goal == goal {
			return &f.fields[i]
		}
	}
	field := &f.fields[f.oldest]
	f.oldest = (f.oldest + 1) % keptFields
	field.goal = goal
	f.flood(field)
	return field
}

func (field *flowField) index(node land.Pos) int {
	off := field.goal.To(node)
	column := min(max(off.X/nodeSpacing+nodesAcross/2, 0), nodesAcross-1)
	row := min(max(off.Y/nodeSpacing+nodesAcross/2, 0), nodesAcross-1)
	return int(row*nodesAcross + column)
}

func (field *flowField) node(index int32) land.Pos {
	column, row := index%nodesAcross-nodesAcross/2, index/nodesAcross-nodesAcross/2
	return field.goal.Plus(fixed.Vec{X: column * nodeSpacing, Y: row * nodeSpacing})
}

// flood is a breadth-first search from the goal. The square's rim is closed, so that it needs no other bound.
func (f *Flow) flood(field *flowField) {
	for i := range field.moves {
		field.moves[i] = unreached
	}
	for i := range nodesAcross {
		field.moves[i], field.moves[len(field.moves)-1-i] = closed, closed
		field.moves[i*nodesAcross], field.moves[(i+1)*nodesAcross-1] = closed, closed
	}
	queue := append(f.queue[:0], uint16(field.index(field.goal)))
	field.moves[queue[0]] = 0
	for head := 0; head < len(queue); head++ {
		at := int32(queue[head])
		here := field.node(at)
		for _, next := range [4]int32{at + 1, at - 1, at + nodesAcross, at - nodesAcross} {
			if field.moves[next] != unreached {
				continue
			}
			switch node := field.node(next); {
			case !f.Ground.Free(node):
				field.moves[next] = closed
			case f.adjoins(node, here):
				field.moves[next] = field.moves[at] + 1
				queue = append(queue, uint16(next))
			}
		}
	}
}
