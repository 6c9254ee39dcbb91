package smoke

import (
	"image/color"

	"tickmarch/internal/art"
	"tickmarch/internal/view"
	"tickmarch/render"
	"tickmarch/sim"
)

// subworldHaze paints the far scenery black, so that only the haze lightens it.
// The result must never be paler than the land behind it.
func subworldHaze(t *take) {
	t.skipTo(1, 12)
	t.Do("hud; enter; face 0.2 1")
	frame := t.worldFrame()
	sight := t.Status().Quality.Features().Sight
	with := t.captureFrame(t.blackened(frame, 0.55*sight))
	without := t.captureFrame(t.blackened(frame, 2*sight))
	var darker, paler float64
	for x, y := range pixelsIn(with.Rect.Intersect(without.Rect)) {
		switch change := luma(with.RGBAAt(x, y)) - luma(without.RGBAAt(x, y)); {
		case change < -8:
			darker++
		case change > 8:
			paler++
		}
	}
	t.expectAbove("pixels that far, black things darken", darker, 100)
	t.expectBelow("pixels that far, black things lighten", paler, darker/100)
}

// worldFrame is the picture without the interface.
func (t *take) worldFrame() *render.Frame {
	frame := new(render.Frame)
	frame.Reset(t.renderer.Size())
	kit, err := art.NewKit(1)
	if err != nil {
		t.Fail(err)
		return frame
	}
	v := view.New()
	defer v.Close()
	v.Show(t.World())
	v.Draw(frame, t.World(), view.Options{Kit: kit, Quality: t.Status().Quality, Complete: true})
	return frame
}

// blackened is a frame with its land, and in black the scenery beyond a distance.
func (t *take) blackened(frame *render.Frame, beyond float32) *render.Frame {
	out := new(render.Frame)
	out.CopyFrom(frame)
	out.Scene.Clusters = nil
	for _, placed := range frame.Scene.Clusters {
		if placed.Offset.Vec2().Len() < beyond {
			continue
		}
		runs, instances, _ := placed.Cluster.AppendTo(nil, nil)
		for i := range instances {
			instances[i].Tint = color.RGBA{A: 255}
		}
		placed.Cluster = render.NewCluster(0, 0)
		t.Fail(placed.Cluster.Set(runs, instances))
		out.Scene.Clusters = append(out.Scene.Clusters, placed)
	}
	return out
}

func subworldBanks(t *take) {
	t.MarchTo(func(c sim.Cell) bool { return c == sim.CellAt(628, 223) })
	t.Do("hud; enter")
	for _, bank := range [2]struct{ name, way string }{{"east", "1 0"}, {"west", "-1 0"}} {
		t.Do("face " + bank.way)
		picture := t.shoot("_" + bank.name)
		green := share(picture, part(picture, 0.2, 0.47, 0.6, 0.51), isGreen)
		t.expectAbove("the share of the view from the bridge that is its "+bank.name+" bank", green, 0.1)
	}
}
