package subworld

import (
	"testing"

	"tickmarch/internal/art"
	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/sim"
)

// rig is a view of the test world. The builder of the horizon runs, but that of chunks waits to be stepped.
type rig struct {
	*Subworld
	t        *testing.T
	world    *sim.World
	frame    render.Frame
	kit      *art.Kit
	quality  render.Quality
	complete bool
	blended  bool
}

func newRig(t *testing.T) *rig {
	kit, err := art.NewKit(1)
	testbed.Must(t, err)
	r := &rig{Subworld: newStopped(), t: t, world: testbed.World(t), kit: kit, quality: render.Low}
	go r.horizon.builder.Run()
	t.Cleanup(r.Close)
	r.Show(&r.world.Reader)
	return r
}

func (r *rig) apply(c sim.Command) {
	r.t.Helper()
	testbed.Must(r.t, r.world.Apply(c))
}

func (r *rig) draw() {
	r.frame.Reset(640, 360)
	r.Update(&r.world.Reader, r.quality, r.complete)
	if r.world.Below() {
		r.Draw(&r.frame, &r.world.Reader, r.kit, Eyes{}, r.blended)
	}
}

// settle draws until every chunk is built and all stands on them.
func (r *rig) settle() {
	for range 100 {
		r.chunks.builder.Step(maxChunkOrders)
		r.draw()
	}
}

func (r *rig) listed() int { return len(r.frame.Scene.Meshes) + len(r.frame.Scene.Spare) }
