package vk_test

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/render/vk"
)

var presentModes = map[string]vk.Config{
	"MAILBOX": {}, "FIFO": {Present: render.FIFO}, "holding the rate": {Present: render.FIFO, HoldRate: true},
	"smooth": {Smooth: true},
}

func TestABadFrameIsAnErrorInAWindowToo(t *testing.T) {
	checkBadFrames(t, open(t, vk.Config{Surface: openWindow(t), Present: render.FIFO, HoldRate: true}, vk.Quirks{}))
}

func TestTheDisplayIsBlamedWhereverTheDriverBlocks(t *testing.T) {
	for _, where := range []string{"acquire", "submit", "present"} {
		t.Run(where, func(t *testing.T) {
			const refresh = 16 * time.Millisecond
			var now atomic.Int64
			clock := func() time.Duration { return time.Duration(now.Load()) }
			config := vk.Config{Surface: openWindow(t), Present: render.FIFO, Now: clock}
			r := open(t, config, vk.Quirks{Block: func(call string) {
				if call == where {
					now.Add(int64(refresh))
				}
			}})
			testbed.Await(t, "the display to be blamed", func() bool {
				testbed.Must(t, r.Draw(blankFrame(r)))
				return r.Status().Blocked == refresh
			})
		})
	}
}

// sticky is a driver that does not return from one of its calls while it is stuck.
type sticky struct {
	call  string
	stuck sync.RWMutex
}

func (s *sticky) block(call string) {
	if call == s.call {
		s.stuck.RLock()
		defer s.stuck.RUnlock()
	}
}

func TestADriverThatDoesNotReturnDropsFramesAndThenShowsThemAgain(t *testing.T) {
	for name, config := range presentModes {
		for _, call := range []string{"submit", "present"} {
			t.Run(name+" in "+call, func(t *testing.T) {
				driver := sticky{call: call}
				config.Surface = openWindow(t)
				r := open(t, config, vk.Quirks{Block: driver.block})
				driver.stuck.Lock()
				for range 10_000 { // far beyond the test's patience, if each waited
					testbed.Must(t, r.Draw(blankFrame(r)))
				}
				status := r.Status()
				driver.stuck.Unlock()
				held := 2
				if config.Smooth {
					held += 4 // the frames that it keeps to blend
				}
				if status.Presented != 0 || status.Dropped < 10_000-held || status.Blocked != 0 {
					t.Errorf("while it was stuck: %+v", status)
				}
				testbed.Await(t, "frames to be shown", func() bool {
					testbed.Must(t, r.Draw(blankFrame(r)))
					return r.Status().Presented > 10 && !r.Hidden()
				})
			})
		}
	}
}

func TestUnderFIFOAStarvedAcquireIsNotWaitedForAgain(t *testing.T) {
	driver := sticky{call: "acquire"}
	quirks := vk.Quirks{Block: driver.block, Faults: map[vk.Fault]int{vk.Starved: 1}}
	r := open(t, vk.Config{Surface: openWindow(t), Present: render.FIFO}, quirks)
	testbed.Must(t, r.Draw(blankFrame(r)))
	r.Settle()
	driver.stuck.Lock()
	defer driver.stuck.Unlock()
	testbed.Must(t, r.Draw(blankFrame(r)))
	if blocked := r.Status().Blocked; blocked != 0 {
		t.Errorf("the next frame waited %v", blocked)
	}
}

func TestAStuckPresentStopsNeitherAScreenshotNorTheEnd(t *testing.T) {
	driver := sticky{call: "present"}
	r := open(t, vk.Config{Surface: openWindow(t), Present: render.FIFO}, vk.Quirks{Block: driver.block})
	driver.stuck.Lock()
	defer r.Settle() // before the window goes
	defer driver.stuck.Unlock()
	frame := blankFrame(r)
	cover(frame, plainTexture(1, 1, white))
	if got := middle(t, r, frame); got != white {
		t.Errorf("the screenshot is %v", got)
	}
	r.Close()
	if !r.Status().Abandoned {
		t.Error("the renderer claims to have closed")
	}
}

func TestAPanicOnThePresentersThreadIsAnErrorFromDraw(t *testing.T) {
	r := open(t, vk.Config{Surface: openWindow(t)}, vk.Quirks{Block: func(string) { panic("out of tea") }})
	testbed.Must(t, r.Draw(blankFrame(r)))
	r.Settle()
	testbed.Fails(t, r.Draw(blankFrame(r)), "out of tea")
	testbed.Fails(t, r.Draw(blankFrame(r)), "out of tea")
}

func TestANewSwapchainIsMadeFromTheOldOne(t *testing.T) {
	for name, fault := range map[string]vk.Fault{"out of date": vk.OutOfDate, "suboptimal": vk.Suboptimal} {
		t.Run(name, func(t *testing.T) {
			quirks := vk.Quirks{Faults: map[vk.Fault]int{fault: 1}}
			r := open(t, vk.Config{Surface: openWindow(t), Present: render.FIFO}, quirks)
			first := r.Insides()
			for range 2 {
				testbed.Must(t, r.Draw(blankFrame(r)))
				r.Settle()
			}
			if first.Replaced || !r.Insides().Replaced {
				t.Errorf("%+v, then %+v", first, r.Insides())
			}
		})
	}
}

func TestASteadyDrawInAWindowAllocatesNothing(t *testing.T) {
	for name, config := range presentModes {
		t.Run(name, func(t *testing.T) {
			config.Surface = openWindow(t)
			r := open(t, config, vk.Quirks{})
			frame := blankFrame(r)
			cover(frame, plainTexture(1, 1, white))
			draw := func() {
				testbed.Must(t, r.Draw(frame))
				r.Settle()
			}
			for range 8 {
				draw()
			}
			if n := testing.AllocsPerRun(50, draw); n != 0 {
				t.Errorf("%v allocations a frame", n)
			}
		})
	}
}

func TestTheStatusSaysWhyThePresentModeWasChosen(t *testing.T) {
	for choice, c := range map[render.Choice]struct {
		config vk.Config
		mode   render.PresentMode
	}{
		render.Preferred: {vk.Config{}, render.Mailbox},
		render.Fallback:  {vk.Config{HideMailbox: true}, render.FIFO},
		render.Forced:    {vk.Config{Present: render.FIFO}, render.FIFO},
	} {
		t.Run(string(choice), func(t *testing.T) {
			c.config.Surface = openWindow(t)
			if got := open(t, c.config, vk.Quirks{}).Status(); got.Mode != c.mode || got.Choice != choice {
				t.Errorf("the mode is %s (%s)", got.Mode, got.Choice)
			}
		})
	}
}
