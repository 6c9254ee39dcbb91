package subworld

import (
	"slices"
	"testing"

	"tickmarch/render"
	"tickmarch/sim"
)

// standIn marches to a cell, goes down and draws it whole.
func standIn(t *testing.T, cell sim.Cell, quality render.Quality, untilHour int) *rig {
	r := newRig(t)
	go r.chunks.builder.Run()
	if from := r.world.Player().Pos.Cell(); from != cell {
		r.apply(sim.Command{Op: sim.March, Route: r.world.Map().Route(from, cell)})
	}
	for !r.world.Below() && (r.world.Player().RouteLeft > 0 || r.world.Tick().Hour() < untilHour) {
		r.apply(sim.Command{Op: sim.SetStamina, X: int32(sim.FullStamina)})
		r.world.Step()
	}
	r.apply(sim.Command{Op: sim.Enter})
	r.quality = quality
	r.complete = true
	r.draw()
	return r
}

var town, forest = sim.CellAt(645, 240), sim.CellAt(666, 241)

// shownProp is an instance of a cluster that has not shrunk away.
type shownProp struct {
	render.Prop
	distance float32
}

func shownProps(scene *render.Scene) (shown []shownProp) {
	for _, placed := range scene.Clusters {
		runs, instances, _ := placed.Cluster.AppendTo(nil, nil)
		for _, run := range runs {
			prop := scene.Props[run.Prop]
			if placed.Distant {
				prop.Mesh = prop.DistantMesh
			}
			for _, instance := range instances[:run.Count] {
				speck := prop.ShrinkTo - (prop.ShrinkTo-prop.ShrinkFrom)/12 // where it has a fiftieth of its size
				if far := instance.Transform.Col(3).Vec3().Add(placed.Offset).Vec2().Len(); far < speck {
					shown = append(shown, shownProp{prop, far})
				}
			}
			instances = instances[run.Count:]
		}
	}
	return shown
}

func cornersOf(mesh *render.Mesh) int {
	geometry, _ := mesh.AppendTo(render.Geometry{})
	return max(len(geometry.Indices), len(geometry.Vertices))
}

func TestEachLevelKeepsToItsBudget(t *testing.T) {
	for _, cell := range [2]sim.Cell{town, forest} {
		high := standIn(t, cell, render.High, 0).frame.Scene
		props := len(shownProps(&high))
		if len(high.Meshes) > 330 || props < 1000 || props > 12_000 || len(high.Sky) > 0 {
			t.Errorf("high lists %d chunks, %d props and %d vertices of sky", len(high.Meshes), props, len(high.Sky))
		}
		low := standIn(t, cell, render.Low, 0).frame.Scene
		corners := len(low.Sky)
		for _, p := range low.Meshes {
			corners += p.Mesh.Len()
		}
		for _, g := range low.Groups {
			corners += g.Count * cornersOf(g.Mesh)
		}
		for _, p := range shownProps(&low) {
			corners += cornersOf(p.Mesh)
		}
		if corners/3 > 8500 || len(low.Sky) == 0 {
			t.Errorf("low lists %d triangles, %d of them sky", corners/3, len(low.Sky)/3)
		}
	}
}

func TestTreesShrinkAwayBeforeTheEdgeOfSight(t *testing.T) {
	last := 0
	for _, p := range shownProps(&standIn(t, forest, render.Low, 0).frame.Scene) {
		if p.distance < 290 {
			continue
		}
		last++
		if p.ShrinkFrom > 250 || p.ShrinkTo > 306 {
			t.Errorf("a thing %v tiles off shrinks from %v to %v", p.distance, p.ShrinkFrom, p.ShrinkTo)
		}
	}
	if last == 0 {
		t.Error("nothing stands in the last stretch")
	}
}

func TestTheLandUnderTheChunksIsListedOnlyWhileOneIsMissing(t *testing.T) {
	r := enter(t)
	backdrops := func() int {
		r.horizon.builder.Finish(r.horizon.accept)
		r.draw()
		return len(slices.DeleteFunc(r.frame.Scene.Groups, func(g render.Group) bool { return !g.Backdrop }))
	}
	r.draw()
	entering := backdrops()
	r.settle()
	if settled := backdrops(); entering != 2 || settled != 1 {
		t.Errorf("%d backdrops are listed on entering and %d later, want 2 and 1", entering, settled)
	}
}

func TestLampsAreLitOnlyAtNightAndNearestFirst(t *testing.T) {
	if lamps := standIn(t, town, render.Medium, 12).frame.Scene.Lamps; len(lamps) > 0 {
		t.Errorf("%d lamps shine at noon", len(lamps))
	}
	lamps := standIn(t, town, render.Medium, 22).frame.Scene.Lamps
	ordered := slices.IsSortedFunc(lamps, func(a, b render.Lamp) int { return int(a.At.Len() - b.At.Len()) })
	if len(lamps) < 8 || len(lamps) > 16 || !ordered {
		t.Errorf("the lamps at night are %v", lamps)
	}
}
