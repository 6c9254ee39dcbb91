package vk_test

import (
	"image"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/platform/sdl"
	"tickmarch/render"
	"tickmarch/render/vk"
)

func resize(t *testing.T, window *sdl.Window, size image.Point) {
	t.Helper()
	testbed.Must(t, window.SetSize(size.X, size.Y))
	testbed.Await(t, "the new size", func() bool {
		window.Poll()
		return image.Pt(window.DrawableSize()) == size
	})
}

func drawNow(t *testing.T, r *vk.Renderer, frame *render.Frame) {
	t.Helper()
	testbed.Must(t, r.Draw(frame))
	r.Settle()
}

func TestDraggingAWindowsEdgeHoldsOnlyWhatItsSizeNeeds(t *testing.T) {
	window, mesh := openWindow(t), square(t, grey)
	r := open(t, vk.Config{Surface: window, Quality: render.High, DryRun: true, Inline: true}, vk.Quirks{})
	held := func(size image.Point) int {
		resize(t, window, size)
		for range 6 {
			drawNow(t, r, outdoorFrame(r, mesh))
		}
		return r.Status().MemoryBytes
	}
	small := held(image.Pt(600, 400))
	for i := range 10 {
		held(image.Pt(640+40*i, 420+30*i))
	}
	// A pixel takes 32 bytes of samples, 16 of their depth, 8 resolved, 8 for effects and 4 of the picture's depth.
	large := held(image.Pt(1000, 700))
	if large < small+10*mebibyte || large > small+68*(1000*700-600*400)+16*mebibyte {
		t.Errorf("%d MiB grew to %d", small/mebibyte, large/mebibyte)
	}
	if again := held(image.Pt(600, 400)); again > small+16*mebibyte {
		t.Errorf("%d MiB became %d at the same size", small/mebibyte, again/mebibyte)
	}
	if status := r.Status(); status.MemoryBudget <= status.MemoryBytes {
		t.Errorf("the budget is %d", status.MemoryBudget)
	}
}

func TestOneFailedSwapchainCostsOnlyAFewFrames(t *testing.T) {
	window := openWindow(t)
	r := open(t, vk.Config{Surface: window}, vk.Quirks{})
	showMore(t, r)
	r.Inject(vk.NoSwapchain, 1)
	resize(t, window, image.Pt(400, 300))
	for range 4 {
		drawNow(t, r, blankFrame(r))
	}
	frame := blankFrame(r)
	cover(frame, plainTexture(1, 1, white))
	if got := middle(t, r, frame); got != white || r.Inject(vk.NoSwapchain, 0) != 0 || r.Status().Dropped > 2 {
		t.Errorf("the picture is %v, after %+v", got, r.Status())
	}
}

// swapchainsDuring counts those that are made in so many frames.
func swapchainsDuring(t *testing.T, r *vk.Renderer, frames int) (made int) {
	last := r.Insides().Swapchain
	for range frames {
		drawNow(t, r, blankFrame(r))
		if now := r.Insides().Swapchain; now != last {
			last = now
			made++
		}
	}
	return made
}

func TestALastingSuboptimalGetsOneSwapchainForEachChange(t *testing.T) {
	window := openWindow(t)
	quirks := vk.Quirks{Faults: map[vk.Fault]int{vk.Suboptimal: 1000}}
	r := open(t, vk.Config{Surface: window, Present: render.FIFO}, quirks)
	if made := swapchainsDuring(t, r, 30); made != 1 {
		t.Errorf("%d swapchains were made at first", made)
	}
	resize(t, window, image.Pt(400, 300))
	if made := swapchainsDuring(t, r, 30); made != 1 {
		t.Errorf("%d swapchains were made for a new size", made)
	}
}

func TestAnOldSwapchainLivesUntilTheNewOneHasTakenOver(t *testing.T) {
	window := openWindow(t)
	r := open(t, vk.Config{Surface: window, Present: render.FIFO}, vk.Quirks{NoPresentFences: true})
	showMore(t, r)
	resize(t, window, image.Pt(400, 300))
	drawNow(t, r, blankFrame(r))
	if retired := r.Insides().Retired; retired != 1 {
		t.Errorf("%d are kept after the new one's first frame", retired)
	}
	swapchainsDuring(t, r, r.Insides().Images+3)
	if retired := r.Insides().Retired; retired != 0 {
		t.Errorf("%d are kept after each image has come round", retired)
	}
}

func TestOldSwapchainsDoNotPileUpWhenEachNewOneIsOutOfDateAtOnce(t *testing.T) {
	r := open(t, vk.Config{Surface: openWindow(t), Present: render.FIFO}, vk.Quirks{NoPresentFences: true})
	for range 8 {
		drawNow(t, r, blankFrame(r))
		r.Inject(vk.OutOfDate, 1)
		drawNow(t, r, blankFrame(r))
	}
	if retired := r.Insides().Retired; retired != 2 {
		t.Errorf("%d are kept", retired)
	}
}

func TestPresentFencesFreeAnOldSwapchain(t *testing.T) {
	testbed.Desktop(t)
	testbed.UseDrivers(t, testbed.SwiftShader)
	window := windowOnDesktop(t)
	r := open(t, vk.Config{Surface: window, Present: render.FIFO}, vk.Quirks{})
	showMore(t, r)
	resize(t, window, image.Pt(400, 300))
	testbed.Await(t, "the old swapchain to go", func() bool {
		drawNow(t, r, blankFrame(r))
		in := r.Insides()
		if !in.PresentFences {
			t.Fatal("the driver has no present fences")
		}
		return in.Replaced && in.Retired == 0
	})
}

// messagedWindow plays a Win32 driver, whose calls return only once the window's thread has pumped.
type messagedWindow struct {
	*sdl.Window
	messages chan struct{}
}

func (w messagedWindow) Pump() {
	w.Window.Pump()
	select {
	case <-w.messages:
	default:
	}
}

func TestTheWindowsThreadPumpsWhileItWaitsForTheDriver(t *testing.T) {
	window := messagedWindow{openWindow(t), make(chan struct{})}
	driver := vk.Quirks{Block: func(string) { window.messages <- struct{}{} }}
	r := open(t, vk.Config{Surface: window, Present: render.FIFO}, driver)
	testbed.Await(t, "frames to be shown", func() bool {
		testbed.Must(t, r.Draw(blankFrame(r)))
		r.Finish()
		return r.Status().Presented > 3
	})
}
