package sprites

import (
	"cmp"
	"slices"

	"tickmarch/internal/art/paint"
)

func pt(x, y float32) paint.Point { return paint.Point{X: x, Y: y} }

// joint is a point of a figure: ahead of its middle, to its right, and above the ground.
type joint struct{ ahead, right, up float32 }

func (j joint) plus(k joint) joint { return joint{j.ahead + k.ahead, j.right + k.right, j.up + k.up} }

// stroke is a round-ended line of a figure as it is seen.
type stroke struct {
	from, to paint.Point
	width    float32
	depth    float32 // larger is nearer
	color    paint.RGB
}

// puppet collects the strokes of a figure that is described once, in space, and seen facing any way.
type puppet struct {
	strokes *[]stroke
	facing  paint.Point
	origin  joint
	size    float32
	swing   float32 // of the right leg, from -1 to 1
	lift    float32 // of the right foot; where negative, of the left
}

// foreshortening is how much of a length on the ground shows from north to south.
const foreshortening = 0.55

// at returns a puppet for a part, with its origin at j and its size scaled.
func (p puppet) at(j joint, size float32) puppet {
	p.origin = p.placed(j)
	p.size *= size
	return p
}

// outOfStep returns a puppet that leads with the other leg.
func (p puppet) outOfStep() puppet {
	p.swing = -p.swing
	p.lift = -p.lift
	return p
}

func (p puppet) placed(j joint) joint {
	return p.origin.plus(joint{j.ahead * p.size, j.right * p.size, j.up * p.size})
}

func (p puppet) seen(j joint) (at paint.Point, depth float32) {
	j = p.placed(j)
	ground := p.facing.Mul(j.ahead).Add(pt(-p.facing.Y, p.facing.X).Mul(j.right))
	return pt(ground.X, ground.Y*foreshortening-j.up), ground.Y + j.up*foreshortening
}

func (p puppet) rod(from, to joint, width float32, c paint.RGB) {
	a, aDepth := p.seen(from)
	b, bDepth := p.seen(to)
	*p.strokes = append(*p.strokes, stroke{a, b, width * p.size, (aDepth + bDepth) / 2, c})
}

func (p puppet) ball(at joint, width float32, c paint.RGB) { p.rod(at, at, width, c) }

// brim is a level disc, which looks the same from every side.
func (p puppet) brim(at joint, width float32, c paint.RGB) {
	middle, depth := p.seen(at)
	half := pt(width*p.size*0.38, 0)
	*p.strokes = append(*p.strokes, stroke{middle.Sub(half), middle.Add(half), width * p.size * 0.24, depth + 0.1, c})
}

// paint outlines the whole figure, so that it stands out on any ground, and fills it from far to near.
func (p puppet) paint(b paint.Brush) {
	strokes := *p.strokes
	slices.SortStableFunc(strokes, func(a, b stroke) int { return cmp.Compare(a.depth, b.depth) })
	for _, s := range strokes {
		b.Line(s.from, s.to, s.width+0.06, paint.Shadow)
	}
	for _, s := range strokes {
		if s.width < 0.13 {
			b.Line(s.from, s.to, s.width, s.color)
			continue
		}
		light := pt(-0.07, -0.1).Mul(s.width)
		b.Line(s.from, s.to, s.width, s.color.Times(0.78))
		b.Line(s.from.Add(light), s.to.Add(light), s.width*0.76, s.color)
	}
}
