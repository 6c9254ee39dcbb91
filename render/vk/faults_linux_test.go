package vk_test

import (
	"bytes"
	"image"
	"runtime"
	"strings"
	"testing"

	"tickmarch/internal/app"
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform/sdl"
	"tickmarch/render/vk"
)

func openWindow(t *testing.T) *sdl.Window {
	testbed.Desktop(t)
	return windowOnDesktop(t)
}

// windowOnDesktop keeps the test on one thread, which is all that SDL asks under X11.
func windowOnDesktop(t *testing.T) *sdl.Window {
	runtime.LockOSThread()
	window, err := sdl.Open(sdl.Config{Width: 320, Height: 200})
	testbed.Must(t, err)
	t.Cleanup(func() { testbed.Must(t, window.Close()) })
	return window
}

// game is the real game on a validated renderer. The HUD is off and the water still, so pictures can be compared.
type game struct {
	*app.App
	t        *testing.T
	renderer *vk.Renderer
}

func newGame(t *testing.T, c vk.Config, q vk.Quirks) game {
	renderer := open(t, c, q)
	settings := config.Defaults()
	settings.HUD = false
	played := session.Config{Load: store.Loaded{World: testbed.World(t)}, Folder: store.Folder(t.TempDir())}
	a, err := app.New(app.Config{Renderer: renderer, Settings: settings, Game: played})
	testbed.Must(t, err)
	t.Cleanup(func() { testbed.Must(t, a.Close()) })
	return game{a, t, renderer}
}

func (g game) try(lines string) error {
	script, err := command.ReadScript("test", strings.NewReader(lines))
	testbed.Must(g.t, err)
	return g.Run(script)
}

func (g game) picture(lines string) *image.RGBA {
	testbed.Must(g.t, g.try(lines))
	picture, err := g.Capture()
	testbed.Must(g.t, err)
	return picture
}

func TestEveryTurnStepsThroughFaultsAndThePictureComesBack(t *testing.T) {
	for name, c := range presentModes {
		t.Run(name, func(t *testing.T) {
			c.Surface = openWindow(t)
			g := newGame(t, c, vk.Quirks{})
			undisturbed := newGame(t, vk.Config{Width: 320, Height: 200}, vk.Quirks{})
			both := func(lines string) {
				testbed.Must(t, g.try(lines))
				testbed.Must(t, undisturbed.try(lines))
			}
			for i, faults := range []map[vk.Fault]int{
				{vk.OutOfDate: 3}, {vk.Suboptimal: 3}, {vk.SurfaceLost: 1}, {vk.DeviceLost: 1}, {vk.Starved: 5},
				{vk.OutOfDate: 1, vk.ZeroExtent: 10}, {vk.DeviceLost: 1, vk.NoDevice: 2},
			} {
				if i == 4 {
					both("enter")
				}
				for fault, times := range faults {
					g.renderer.Inject(fault, times)
				}
				shown := g.renderer.Status().Presented
				testbed.Await(t, "frames after the fault", func() bool {
					both("turns 1")
					return g.renderer.Status().Presented > shown+5
				})
				for fault := range faults {
					if g.renderer.Inject(fault, 0) != 0 {
						t.Errorf("%v: fault %d did not strike", faults, fault)
					}
				}
				if got := g.Report(); got.Steps != got.Turns || got.Hash != undisturbed.Report().Hash ||
					!bytes.Equal(g.picture("").Pix, undisturbed.picture("").Pix) {
					t.Errorf("%v changed the world or the picture: %+v", faults, got)
				}
			}
		})
	}
}

func TestADeviceThatStaysLostEndsTheGameWithASave(t *testing.T) {
	g := newGame(t, vk.Config{Surface: openWindow(t)}, vk.Quirks{})
	g.renderer.Inject(vk.NoDevice, 1000)
	g.renderer.Inject(vk.DeviceLost, 1)
	err := g.try("turns 1000")
	testbed.Fails(t, err, "Vulkan device could not be had again", "the game was saved to ")
	_, path, _ := strings.Cut(err.Error(), "saved to ")
	path, _, _ = strings.Cut(path, ";")
	loaded, err := store.Load(path)
	testbed.Must(t, err)
	if loaded.World.Hash() != g.World().Hash() || g.Report().Steps != g.Report().Turns {
		t.Error("the save holds another moment, or a turn did not step")
	}
}

func TestNineImagesAndAnSRGBSurfaceGiveTheSamePictures(t *testing.T) {
	var usual [2]*image.RGBA
	for _, c := range []struct {
		name   string
		images int
		srgb   bool
	}{{"usual", 0, false}, {"nine images", 9, false}, {"sRGB", 0, true}} {
		t.Run(c.name, func(t *testing.T) {
			g := newGame(t, vk.Config{Surface: openWindow(t)}, vk.Quirks{Images: c.images, OnlySRGB: c.srgb})
			pictures := [2]*image.RGBA{g.picture("turns 20"), g.picture("enter\nturns 20")}
			if in := g.renderer.Insides(); in.Images < c.images || in.SRGB != c.srgb {
				t.Fatalf("the swapchain has %d images, and sRGB is %t", in.Images, in.SRGB)
			}
			if usual[0] == nil {
				usual = pictures
			} else if !bytes.Equal(pictures[0].Pix, usual[0].Pix) || !bytes.Equal(pictures[1].Pix, usual[1].Pix) {
				t.Error("the pictures differ")
			}
		})
	}
}
