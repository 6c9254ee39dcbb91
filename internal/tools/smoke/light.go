package smoke

import (
	"fmt"
	"image"

	"tickmarch/sim"
)

// treeShadow looks north at a lone tree, two hours before noon and two after.
func treeShadow(t *take) {
	t.Do("hud")
	tree, found := loneTree(t.World())
	t.require(found, Failure{"lone trees on level ground", "at least one", "none"})
	t.MarchTo(func(c sim.Cell) bool { return c == tree.Cell() })
	t.Do("enter")
	t.walkTo(tree.Plus(sim.Vec{Y: 28 * sim.TileUnits}))
	at := func(hour int) *image.RGBA {
		t.Do("leave")
		t.skipTo(1, hour)
		t.Do("enter; face 0 -1")
		return t.shoot(fmt.Sprint("_", hour))
	}
	morning, afternoon := at(10), at(14)
	west, east := part(morning, 0.2, 0.53, 0.47, 0.75), part(morning, 0.53, 0.53, 0.68, 0.75)
	away := min(shaded(morning, afternoon, west), shaded(afternoon, morning, east))
	towards := max(shaded(morning, afternoon, east), shaded(afternoon, morning, west))
	if t.Status().Quality.Features().Cascades > 0 {
		t.expectAbove("the share of the ground in shadow away from the sun", away, 0.06)
		t.expectBelow("the share of the ground in shadow towards the sun", towards, away/3)
	} else if away > 0.06 && towards < away/3 {
		seen := fmt.Sprintf("%.2f of the ground in shadow away from the sun, and %.2f towards it", away, towards)
		t.fail(Failure{"the tree's shadow at a level without shadows", "none", seen})
	}
}

// shaded is the share of a rectangle that is clearly darker in one picture than in another.
func shaded(p, other *image.RGBA, r image.Rectangle) float64 {
	return shareWhere(r, func(x, y int) bool { return 10*luma(p.RGBAAt(x, y)) < 8*luma(other.RGBAAt(x, y)) })
}

// loneTree searches the plots around the player, outwards.
func loneTree(w *sim.Reader) (sim.Pos, bool) {
	const plot, reach = sim.PlotTiles * sim.TileUnits, 200
	for ring := int32(1); ring < reach; ring++ {
		for along := -ring; along < ring; along++ {
			ways := []sim.Vec{{X: along, Y: ring}, {X: ring, Y: along}, {X: along, Y: -ring}, {X: -ring, Y: along}}
			for _, way := range ways {
				prop, ok := w.Map().Prop(w.Player().Pos.Plus(sim.Vec{X: way.X * plot, Y: way.Y * plot}))
				if ok && prop.Kind == sim.Oak && standsAlone(w.Map(), prop.Pos) {
					return prop.Pos, true
				}
			}
		}
	}
	return sim.Pos{}, false
}

func standsAlone(m *sim.Map, tree sim.Pos) bool {
	const plot, around = sim.PlotTiles * sim.TileUnits, 2
	for y := int32(-around); y <= around; y++ {
		for x := int32(-around); x <= around; x++ {
			near := tree.Plus(sim.Vec{X: x * plot, Y: y * plot})
			_, taken := m.Prop(near)
			rise := m.Footing(near) - m.Footing(tree)
			if taken && near != tree || max(rise, -rise) > 3*sim.TileUnits {
				return false
			}
		}
	}
	return true
}

// walkTo walks to a point of the subworld without drawing.
func (s *Stage) walkTo(goal sim.Pos) {
	const mostSteps = 1 << 14
	w := s.world
	for step := 0; s.err == nil && w.Player().Pos.To(goal).Len() > sim.TileUnits; step++ {
		way := w.Player().Pos.To(goal)
		s.Fail(w.Apply(sim.Command{Op: sim.Walk, X: way.X, Y: way.Y}))
		s.require(step < mostSteps, Failure{"the walk below", "that it arrives", "that it had not after 256 seconds"})
		w.Step()
	}
	s.Do("walk 0 0")
}

// edges looks along the roofs of the first town for pixels that are part roof and part sky.
func edges(t *take) {
	t.Do("hud; enter; face -1 0.3")
	picture := t.shoot("")
	r := part(picture, 0, 0.15, 0.6, 0.45)
	steps, soft := 0, 0
	for x, y := range pixelsIn(r) {
		above, below := luma(picture.RGBAAt(x, y-1)), luma(picture.RGBAAt(x, y+1))
		if above-below < 50 || !isBlue(picture.RGBAAt(x, y-3)) {
			continue
		}
		steps++
		if here, margin := luma(picture.RGBAAt(x, y)), (above-below)/6; here < above-margin && here > below+margin {
			soft++
		}
	}
	t.expectAbove("pixels on an edge between a roof and the sky", float64(steps), 100)
	const inBetween = "the share of an edge's pixels that are part roof and part sky"
	if t.Status().Quality.Features().PerPixel {
		t.expectAbove(inBetween, float64(soft)/float64(steps), 0.2)
	} else {
		t.expectBelow(inBetween, float64(soft)/float64(steps), 0.2)
	}
}
