package vk_test

import (
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/render/vk"
)

func showMore(t *testing.T, r *vk.Renderer) render.Status {
	t.Helper()
	before := r.Status().Presented
	testbed.Await(t, "frames to be shown", func() bool {
		testbed.Must(t, r.Draw(blankFrame(r)))
		return r.Status().Presented > before+3
	})
	return r.Status()
}

func TestEachPresentationFollowsAnyOtherAsIfItHadBeenTheFirst(t *testing.T) {
	type way struct {
		mode            render.PresentMode
		choice          render.Choice
		holding, smooth bool
	}
	want := map[string]way{
		"MAILBOX": {render.Mailbox, render.Preferred, false, false}, "FIFO": {render.FIFO, render.Forced, false, false},
		"holding the rate": {render.FIFO, render.Forced, true, false},
		"smooth":           {render.FIFO, render.Preferred, true, true},
	}
	r := open(t, vk.Config{Surface: openWindow(t)}, vk.Quirks{})
	for from := range presentModes {
		for to := range presentModes {
			for _, name := range []string{from, to} {
				c := presentModes[name]
				testbed.Must(t, r.SetPresentation(c.Present, c.HoldRate, c.Smooth))
				if s := showMore(t, r); (way{s.Mode, s.Choice, s.HoldingRate, s.Smooth}) != want[name] {
					t.Errorf("%s gave %+v", name, s)
				}
			}
		}
	}
}

func TestAPresentationOutlivesTheDevice(t *testing.T) {
	r := open(t, vk.Config{Surface: openWindow(t)}, vk.Quirks{})
	testbed.Must(t, r.SetPresentation(render.FIFO, true, false))
	r.Inject(vk.DeviceLost, 1)
	if s := showMore(t, r); s.Mode != render.FIFO || !s.HoldingRate {
		t.Errorf("%+v", s)
	}
}

func TestAPresentationThatFailsLeavesTheOldOne(t *testing.T) {
	r := open(t, vk.Config{Surface: openWindow(t)}, vk.Quirks{})
	showMore(t, r)
	r.Inject(vk.NoSwapchain, 1)
	testbed.Fails(t, r.SetPresentation("", false, true), "creating the swapchain")
	testbed.Fails(t, r.SetPresentation("", false, true), "being rebuilt")
	if s := showMore(t, r); s.Mode != render.Mailbox || s.Smooth {
		t.Errorf("%+v", s)
	}
}

func TestAStuckDriverRefusesAnotherPresentation(t *testing.T) {
	driver := sticky{call: "present"}
	r := open(t, vk.Config{Surface: openWindow(t)}, vk.Quirks{Block: driver.block})
	driver.stuck.Lock()
	defer driver.stuck.Unlock()
	testbed.Must(t, r.Draw(blankFrame(r)))
	testbed.Fails(t, r.SetPresentation(render.FIFO, false, false), "taking no frames")
}

func TestAModeThatIsWantedOnlyIfOfferedFallsBackAtTheStartButCannotBeSet(t *testing.T) {
	config := vk.Config{Surface: openWindow(t), HideMailbox: true, Present: render.Mailbox, PresentIfOffered: true}
	r := open(t, config, vk.Quirks{})
	testbed.Fails(t, r.SetPresentation(render.Mailbox, false, false), "does not offer MAILBOX")
	if s := showMore(t, r); s.Mode != render.FIFO || s.Choice != render.Fallback {
		t.Errorf("%+v", s)
	}
}
