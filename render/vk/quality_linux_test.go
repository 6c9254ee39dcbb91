package vk_test

import (
	"bytes"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/render/vk"
)

func TestALostDeviceAtHighCostsNoTickAndThePictureComesBack(t *testing.T) {
	g := newGame(t, vk.Config{Surface: openWindow(t), Quality: render.High}, vk.Quirks{})
	undisturbed := newGame(t, vk.Config{Width: 320, Height: 200, Quality: render.High}, vk.Quirks{})
	g.picture("enter\nturns 1")
	g.renderer.Inject(vk.DeviceLost, 1)
	after := g.picture("turns 4")
	if got := g.Report(); g.renderer.Inject(vk.DeviceLost, 0) != 0 || got.Steps != 5 || got.Quality != render.High {
		t.Errorf("the fault did not strike, or it left %+v", got)
	}
	if !bytes.Equal(after.Pix, undisturbed.picture("enter\nturns 5").Pix) {
		t.Error("the picture is another")
	}
}

func TestALoweredQualityOutlivesALostDevice(t *testing.T) {
	g := newGame(t, vk.Config{Surface: openWindow(t), Quality: render.Medium}, vk.Quirks{})
	testbed.Must(t, g.renderer.SetQuality(render.Low))
	g.renderer.Inject(vk.DeviceLost, 1)
	g.picture("turns 8")
	if g.renderer.Inject(vk.DeviceLost, 0) != 0 || g.Report().Quality != render.Low || !g.renderer.Insides().Painter {
		t.Errorf("the fault did not strike, or the quality is %s", g.Report().Quality)
	}
}
