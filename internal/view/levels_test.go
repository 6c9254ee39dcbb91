package view

import (
	"slices"
	"testing"

	"tickmarch/render"
	"tickmarch/sim"
)

// standIn marches to a cell, goes down and draws it whole.
func standIn(t *testing.T, cell sim.Cell, quality render.Quality, untilHour int) *rig {
	r := newRig(t)
	go r.chunks.builder.run()
	if from := r.world.Player().Pos.Cell(); from != cell {
		r.apply(sim.Command{Op: sim.March, Route: r.world.Map().Route(from, cell)})
	}
	for !r.world.Below() && (r.world.Player().RouteLeft > 0 || r.world.Tick().Hour() < untilHour) {
		r.apply(sim.Command{Op: sim.SetStamina, X: int32(sim.FullStamina)})
		r.world.Step()
	}
	r.apply(sim.Command{Op: sim.Enter})
	r.options.Quality = quality
	r.options.Complete = true
	r.draw()
	return r
}

var town, forest = sim.CellAt(645, 240), sim.CellAt(666, 241)

func TestEachLevelKeepsToItsBudget(t *testing.T) {
	for _, cell := range [2]sim.Cell{town, forest} {
		high := standIn(t, cell, render.High, 0).frame.Scene
		models := map[render.Model]bool{}
		for _, g := range high.Groups {
			models[g.Model] = true
		}
		if len(high.Meshes) > 330 || len(models) > 80 || len(high.Instances) > 12_000 || len(high.Sky) > 0 {
			t.Errorf("high lists %d chunks, %d models, %d instances and %d vertices of sky", len(high.Meshes), len(models), len(high.Instances), len(high.Sky))
		}
		low := standIn(t, cell, render.Low, 0).frame.Scene
		corners := len(low.Sky)
		for _, p := range low.Meshes {
			corners += p.Mesh.Len()
		}
		for _, g := range low.Groups {
			geometry, _ := g.Mesh.AppendTo(render.Geometry{})
			corners += g.Count * max(len(geometry.Indices), len(geometry.Vertices))
		}
		if corners/3 > 8500 || len(low.Sky) == 0 {
			t.Errorf("low lists %d triangles, %d of them sky", corners/3, len(low.Sky)/3)
		}
	}
}

func TestTreesShrinkAwayBeforeTheEdgeOfSight(t *testing.T) {
	scene := standIn(t, forest, render.Low, 0).frame.Scene
	last := 0
	for _, g := range scene.Groups {
		for _, instance := range scene.Instances[:g.Count] {
			far := instance.Transform.Col(3).Vec3().Add(g.Offset).Vec2().Len()
			if g.Backdrop || far < 290 {
				continue
			}
			last++
			if size := instance.Transform.Col(0).Len(); size > 0.3 || far > 306 {
				t.Errorf("a thing %v tiles off has the size %v", far, size)
			}
		}
		scene.Instances = scene.Instances[g.Count:]
	}
	if last == 0 {
		t.Error("nothing stands in the last stretch")
	}
}

func TestTheLandUnderTheChunksIsListedOnlyWhileOneIsMissing(t *testing.T) {
	r := enter(t)
	backdrops := func() int {
		r.horizon.builder.finish(r.horizon.accept)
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
