package subworld

import (
	"tickmarch/internal/art/figures"
	"tickmarch/internal/art/geom"
	"tickmarch/render"
	"tickmarch/sim"
)

// drawLadders adds those of a siege. No baggage stands in one, so they take its IDs.
func (v *Subworld) drawLadders(scene *render.Scene, w *sim.Reader, e *eye) {
	siege, _ := w.Siege()
	for i, foot := range siege.Ladders {
		s, seen := v.placeFigure(e, uint64(i+1)<<kindBits|baggageID, foot, geom.Yaw(siege.Out))
		if seen && siege.WalkHeight > 0 {
			figures.AddLadder(&scene.Crowd, s, float32(siege.WalkHeight)/sim.TileUnits)
		}
	}
}
