package view

import "tickmarch/sim"

// MadeDo reports whether the last frame lacked a tile or a chunk that it would have shown.
func (v *View) MadeDo(w *sim.World) bool {
	return v.tiles.baker.pending > 0 || w.Below() && !v.chunks.whole()
}

// Building reports whether Await would have to wait.
func (v *View) Building() bool {
	return v.tiles.baker.busy() || v.chunks.builder.busy() || v.horizon.builder.busy()
}

// Await takes in all that earlier frames have ordered. If it is called before each
// frame, then what the frames show no longer depends on the speed of the workers.
func (v *View) Await() {
	v.tiles.baker.finish(tileOrder.done)
	v.chunks.builder.finish(v.chunks.accept)
	v.horizon.builder.finish(v.horizon.accept)
}

func (w *worker[Job]) busy() bool { return len(w.results) < w.pending }
