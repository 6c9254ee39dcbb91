package vk_test

import (
	"image/color"
	"sync/atomic"
	"testing"
	"time"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/render/vk"
)

func TestThePresenterDrawsBetweenTheTurnsOnEachRefresh(t *testing.T) {
	const refresh, turn = time.Second / 144, time.Second / 64
	var now atomic.Int64
	presented, taken := make(chan float64), make(chan struct{})
	r := open(t, vk.Config{
		Width: 8, Height: 8, Smooth: true, Now: func() time.Duration { return time.Duration(now.Load()) },
		Display: func(f *render.Frame) {
			presented <- f.Plane.X
			<-taken
		},
	}, vk.Quirks{})
	frame := blankFrame(r)
	frame.Shot = 1
	frame.Plane.Scale = 1
	testbed.Must(t, r.Draw(frame))
	var last float64
	due := turn
	for i := time.Duration(1); i <= 288; i++ {
		x := <-presented
		if shift := x - last; i > 72 && (shift < 5 || shift > 6) {
			t.Errorf("refresh %d moved by %v", i, shift)
		}
		last = x
		for ; due <= i*refresh; due += turn { // while the display holds the presenter
			now.Store(int64(due))
			frame.Plane.X += 12
			testbed.Must(t, r.Draw(frame))
		}
		now.Store(int64(i * refresh))
		taken <- struct{}{}
	}
	status := r.Status()
	if status.Mode != render.FIFO || !status.Smooth || status.Dropped != 0 || status.Blocked != 0 ||
		status.Timing != render.OnGrid || (status.Refresh-refresh).Abs() > refresh/100 ||
		status.Presents.Count() < 287 {
		t.Errorf("%+v", status)
	}
	close(taken)
	go func() {
		r.Settle()
		close(presented)
	}()
	for last = range presented {
	}
	if last != frame.Plane.X {
		t.Errorf("it came to rest at %v, and not at %v", last, frame.Plane.X)
	}
}

func TestAScreenshotUnderSmoothIsItsOwnFrame(t *testing.T) {
	r := open(t, vk.Config{Width: 8, Height: 8, Smooth: true, Display: func(*render.Frame) {}}, vk.Quirks{})
	frame := blankFrame(r)
	frame.Shot = 1
	for range 3 {
		testbed.Must(t, r.Draw(frame))
	}
	frame.Clear = color.RGBA{200, 100, 50, 255}
	if got := middle(t, r, frame); got != frame.Clear {
		t.Errorf("the screenshot is %v", got)
	}
}

func TestSmoothDoesNothingOffscreenOrUnderMailbox(t *testing.T) {
	for mode, c := range map[render.PresentMode]vk.Config{
		render.NoSwapchain: {Width: 8, Height: 8, Smooth: true},
		render.Mailbox: {
			Width: 8, Height: 8, Smooth: true, Present: render.Mailbox, Display: func(*render.Frame) {},
		},
	} {
		r := open(t, c, vk.Quirks{})
		testbed.Must(t, r.Draw(blankFrame(r)))
		r.Settle()
		if got := r.Status(); got.Mode != mode || got.Smooth || got.Presented != 1 {
			t.Errorf("%+v", got)
		}
	}
}
