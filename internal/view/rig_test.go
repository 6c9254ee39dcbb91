package view

import (
	"testing"

	"tickmarch/internal/art"
	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/sim"
)

// step does up to so many jobs of a worker that is not running.
func (w *worker[Job]) step(jobs int) {
	for range min(jobs, len(w.orders)) {
		w.work(<-w.orders)
	}
}

// rig is a view of the test world. Its other workers run, but the builder of chunks waits to be stepped.
type rig struct {
	*View
	t       *testing.T
	world   *sim.World
	frame   render.Frame
	options Options
}

func newRig(t *testing.T) *rig {
	kit, err := art.NewKit(1)
	testbed.Must(t, err)
	r := &rig{View: newView(), t: t, world: testbed.World(t), options: Options{Kit: kit, Quality: render.Low}}
	go r.tiles.baker.run()
	go r.horizon.builder.run()
	t.Cleanup(r.Close)
	r.Show(r.world)
	return r
}

func (r *rig) apply(c sim.Command) {
	r.t.Helper()
	testbed.Must(r.t, r.world.Apply(c))
}

func (r *rig) draw() {
	r.frame.Reset(640, 360)
	r.Draw(&r.frame, r.world, r.options)
}

// settle draws until every chunk is built and all stands on them.
func (r *rig) settle() {
	for range 100 {
		r.chunks.builder.step(mostChunkOrders)
		r.draw()
	}
}

func (r *rig) listed() int { return len(r.frame.Scene.Meshes) + len(r.frame.Scene.Spare) }
