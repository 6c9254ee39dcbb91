package present

import (
	"errors"
	"strings"
	"testing"
	"time"

	"tickmarch/render"
)

// gatedDisplay shows a frame only when the test lets it.
type gatedDisplay struct {
	watchdog Watchdog
	taken    chan int // the width of each frame
	open     chan struct{}
	failed   error
}

func (d *gatedDisplay) Show(source Source) Outcome {
	width := source.Take().Width
	if width < 0 {
		panic("inside out")
	}
	d.taken <- width
	for range 2 { // as a wait for frames within the making of a swapchain
		d.watchdog.Enter()
		defer d.watchdog.Leave()
	}
	<-d.open
	return Outcome{Shown: true}
}

func (d *gatedDisplay) Troubled() bool { return d.failed != nil }
func (d *gatedDisplay) Fail(err error) { d.failed = err }

func start(t *testing.T, pace Pace) (*Presenter, *gatedDisplay) {
	d := &gatedDisplay{taken: make(chan int, 16), open: make(chan struct{}, 16)}
	p := Start(d, pace, &d.watchdog, NewSchedule(&Clock{Read: func() time.Duration { return 0 }}))
	t.Cleanup(func() {
		close(d.open)
		p.Stop(func() {})
	})
	return p, d
}

func TestAFrameThatIsOvertakenIsDroppedAndTheNewestIsShown(t *testing.T) {
	p, d := start(t, Dropping)
	p.Draw(&render.Frame{Width: 1})
	first := <-d.taken
	for width := 2; width <= 4; width++ {
		p.Draw(&render.Frame{Width: width})
	}
	d.open <- struct{}{}
	if second := <-d.taken; first != 1 || second != 4 || p.Report().Dropped != 2 {
		t.Errorf("%d and %d were shown, and %+v", first, second, p.Report())
	}
}

func TestADisplayThatHoldsAFrameIsWaitedForOnlyOnce(t *testing.T) {
	p, _ := start(t, Coupled)
	p.Draw(new(render.Frame))
	first := p.Report()
	p.Draw(new(render.Frame))
	if second := p.Report(); !first.Hidden || first.Blocked != DisplayPatience || second.Blocked != 0 {
		t.Errorf("%+v, then %+v", first, second)
	}
}

func TestEveryWaitPumpsTheWindow(t *testing.T) {
	p, d := start(t, Dropping)
	d.watchdog.Pump = func() { signal(d.open) }
	p.Draw(new(render.Frame))
	if !p.Rest() {
		t.Error("the driver never got its answer")
	}
}

func TestAPanicInTheBackendIsLeftForTheCallerToMend(t *testing.T) {
	p, d := start(t, Coupled)
	p.Draw(&render.Frame{Width: -1})
	if !p.NeedsMending() || !strings.Contains(d.failed.Error(), "inside out") {
		t.Errorf("the error is %v", d.failed)
	}
}

func TestAWishChoosesAModeAndAPace(t *testing.T) {
	both, fifo := []render.PresentMode{render.FIFO, render.Mailbox}, []render.PresentMode{render.FIFO}
	for _, c := range []struct {
		wish    Wish
		offered []render.PresentMode
		mode    render.PresentMode
		choice  render.Choice
		pace    Pace
	}{
		{Wish{HoldRate: true}, both, render.Mailbox, render.Preferred, Queued},
		{Wish{}, fifo, render.FIFO, render.Fallback, Coupled},
		{Wish{HoldRate: true}, fifo, render.FIFO, render.Fallback, Dropping},
		{Wish{Smooth: true, HoldRate: true}, both, render.FIFO, render.Preferred, Smooth},
		{Wish{Mode: render.Mailbox, Smooth: true}, both, render.Mailbox, render.Forced, Queued},
		{Wish{Mode: render.Immediate, IfOffered: true}, both, render.Mailbox, render.Preferred, Queued},
	} {
		mode, choice, err := c.wish.Choose(c.offered)
		if err != nil || mode != c.mode || choice != c.choice || c.wish.Pace(mode) != c.pace {
			t.Errorf("%+v got %s, %s, pace %d and %v", c, mode, choice, c.wish.Pace(mode), err)
		}
	}
	if _, _, err := (Wish{Mode: render.Mailbox}).Choose(fifo); !errors.Is(err, ErrNotOffered) {
		t.Errorf("a forced mode that is not offered gave %v", err)
	}
}
