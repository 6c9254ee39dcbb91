package mapview

import (
	"testing"

	"tickmarch/internal/art"
	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/sim"
)

// rig is a view of the test world's map.
type rig struct {
	*Map
	world    *sim.World
	frame    render.Frame
	kit      *art.Kit
	complete bool
}

func newRig(t *testing.T) *rig {
	kit, err := art.NewKit(1)
	testbed.Must(t, err)
	r := &rig{Map: New(), world: testbed.World(t), kit: kit}
	t.Cleanup(r.Close)
	r.Show(&r.world.Reader)
	return r
}

func (r *rig) draw() {
	r.frame.Reset(640, 360)
	r.Update(&r.frame, &r.world.Reader, r.kit, r.world.Player().Pos, r.complete)
	r.Draw(&r.frame, &r.world.Reader, r.kit, nil, Motion{})
}
