package subworld

import (
	"reflect"
	"testing"

	"tickmarch/render"
	"tickmarch/sim"
)

func enter(t *testing.T) *rig {
	r := newRig(t)
	r.apply(sim.Command{Op: sim.Enter})
	return r
}

func TestTheLoopModelsNothingAndTakesInABoundedNumberAFrame(t *testing.T) {
	r := enter(t)
	for range 5 {
		r.draw()
	}
	if r.listed() != 0 || r.chunks.clear != leastClear {
		t.Errorf("with the builder stopped, %d meshes are listed and it is clear to %v", r.listed(), r.chunks.clear)
	}
	r.chunks.builder.Step(1000)
	r.draw()
	if r.listed() != 32 {
		t.Errorf("%d meshes arrived in one frame, want 32", r.listed())
	}
}

func TestTurningRoundOrdersNothingAndShowsOnlySpares(t *testing.T) {
	r := enter(t)
	r.apply(sim.Command{Op: sim.Face, X: 1})
	r.settle()
	spare := map[*render.Mesh]bool{}
	for _, mesh := range r.frame.Scene.Spare {
		spare[mesh] = true
	}
	r.apply(sim.Command{Op: sim.Face, X: -1})
	r.draw()
	meshes := r.frame.Scene.Meshes
	if r.chunks.builder.Pending() != 0 || !spare[meshes[len(meshes)-1].Mesh] {
		t.Errorf("%d chunks were ordered, or the furthest in view was no spare", r.chunks.builder.Pending())
	}
}

func TestChunksThatArriveAfterLeavingGoBackToThePool(t *testing.T) {
	r := enter(t)
	r.draw()
	r.apply(sim.Command{Op: sim.Leave})
	r.draw()
	r.settle()
	if pool := r.chunks.pool; len(pool.free) != pool.size {
		t.Errorf("%d of %d meshes are free", len(pool.free), pool.size)
	}
}

func TestFramesAllocateNothingWhileEnteringOrRunning(t *testing.T) {
	r := enter(t)
	r.frame.Scene.Glow = make([]render.Vertex3D, 0, 1<<16) // for whoever is met on the way
	r.settle()
	r.apply(sim.Command{Op: sim.Walk, X: 1})
	start := r.world.Player().Pos
	// One run, since an average would round a few allocations down to none.
	allocations := testing.AllocsPerRun(1, func() {
		r.chunks.releaseAll()
		for range 200 {
			r.world.Step()
			r.chunks.builder.Step(maxChunkOrders)
			r.draw()
		}
	})
	if ran := start.To(r.world.Player().Pos).Len(); allocations != 0 || ran < chunkUnits {
		t.Errorf("%v allocations in a run of %d tiles", allocations, ran/sim.TileUnits)
	}
}

// picture is all that a frame's meshes show.
func (r *rig) picture() (shown []any) {
	for _, p := range r.frame.Scene.Meshes {
		geometry, _ := p.Mesh.AppendTo(render.Geometry{})
		shown = append(shown, p.Offset, geometry)
	}
	for _, g := range r.frame.Scene.Groups {
		geometry, _ := g.Mesh.AppendTo(render.Geometry{})
		shown = append(shown, g.Offset, g.Count, geometry)
	}
	scene := &r.frame.Scene
	return append(shown, shownProps(scene), scene.Instances, scene.Crowd.Figures, scene.Light, scene.Atmosphere)
}

func TestACompleteFrameDependsOnlyOnTheWorldAndTheQuality(t *testing.T) {
	used := enter(t)
	go used.chunks.builder.Run()
	used.quality = render.Medium
	used.complete = true
	used.draw()
	if sight := used.chunks.sight; sight != 640 {
		t.Errorf("the sight at medium is %v", sight)
	}
	used.quality = render.Low
	used.draw()
	used.complete = false
	used.apply(sim.Command{Op: sim.Walk, X: 1})
	for range 200 {
		used.world.Step()
		used.draw()
	}
	used.apply(sim.Command{Op: sim.Face, X: -1}) // to where the slack has kept finer chunks
	used.complete = true
	used.draw()

	fresh := newRig(t)
	go fresh.chunks.builder.Run()
	fresh.world = used.world
	fresh.complete = true
	fresh.draw()
	same := reflect.DeepEqual(used.picture(), fresh.picture())
	if len(fresh.frame.Scene.Meshes) == 0 || fresh.chunks.sight != 320 || !same {
		t.Error("a view with a past shows another picture than a new one")
	}
}
