package ui

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

func TestTheCompassPutsSouthToTheRightOfEastAndHoldsWhatIsBehindAtItsEnd(t *testing.T) {
	facingEast := compass{strip: render.Rect{X: 100, W: 200}}
	for way, want := range map[mgl32.Vec2]float32{{5, 0}: 200, {5, -5}: 250, {5, 5}: 150, {-5, 1}: 100} {
		if x, ahead := facingEast.along(bearingOf(way)); !mgl32.FloatEqualThreshold(x, want, 1e-4) || ahead != (way.X() > 0) {
			t.Errorf("%v is marked at %v, want %v; that it is ahead is %t", way, x, want, ahead)
		}
	}
}

func TestTheCompassFindsRoomFromTheSmallestSizeUp(t *testing.T) {
	for _, size := range [][2]int{{400, 300}, {540, 960}, {640, 360}, {1280, 720}, {3840, 2160}} {
		r := newRig(t, 0)
		r.resize(size[0], size[1])
		r.settings.HUD = false
		r.draw()
		above := len(r.canvas.panels)
		r.status.Below = true
		r.checkLayout("below")
		if added := len(r.canvas.panels) - above; added != 2 {
			t.Errorf("at %v going below adds %d panels, want the actions and the compass", size, added)
		}
	}
}
