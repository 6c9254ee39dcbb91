package mapview

import (
	"math"
	"testing"

	"tickmarch/render"
	"tickmarch/sim"
)

var cameraFrame = render.Frame{Width: 800, Height: 600}

func checkPixel(t *testing.T, c *Camera, p sim.Pos, wantX, wantY float32) {
	t.Helper()
	if x, y := c.Pixel(p); math.Hypot(float64(x-wantX), float64(y-wantY)) > 1 {
		t.Errorf("%v is drawn at %v, %v; want %v, %v", p, x, y, wantX, wantY)
	}
}

func TestTheCameraFollowsThePlayerUntilItIsPanned(t *testing.T) {
	var c Camera
	player := sim.CellAt(10, 20).Centre()
	c.update(&cameraFrame, player, true)
	checkPixel(t, &c, player, 400, 300)
	c.Pan(100, -50)
	c.update(&cameraFrame, player, true)
	checkPixel(t, &c, player, 300, 350)
	c.Follow()
	c.update(&cameraFrame, player, true)
	checkPixel(t, &c, player, 400, 300)
}

func TestPixelsAndPointsAgreeAcrossTheSeam(t *testing.T) {
	var c Camera
	for level := range ZoomLevels {
		c.SetZoom(level)
		c.update(&cameraFrame, sim.Pos{}, true)
		checkPixel(t, &c, c.PosAt(30, 570), 30, 570)
	}
}

func TestZoomingKeepsThePointUnderThePointer(t *testing.T) {
	var c Camera
	c.LookAt(sim.CellAt(500, 500).Centre())
	c.update(&cameraFrame, sim.Pos{}, true)
	under := c.PosAt(700, 100)
	c.ZoomAt(2, 700, 100)
	for range 30 {
		c.update(&cameraFrame, sim.Pos{}, false)
		checkPixel(t, &c, under, 700, 100)
	}
	if c.scale != scales[defaultZoom+2] {
		t.Errorf("the scale came to %v", c.scale)
	}
}
