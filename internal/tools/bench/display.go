package bench

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"time"

	"tickmarch/internal/command"
	"tickmarch/internal/tools/smoke"
	"tickmarch/pacing"
	"tickmarch/platform"
	"tickmarch/platform/sdl"
	"tickmarch/render"
	"tickmarch/render/vk"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const (
	displayWidth, displayHeight = 960, 540
	assumedRefreshHz            = 60
	displayScene                = "hud; zoom 4; look 450 240"
)

var displayModes = []struct {
	name             string
	present          render.PresentMode
	holdRate, smooth bool
}{
	{"MAILBOX", render.Mailbox, true, false},
	{"FIFO", render.FIFO, true, false},
	{"FIFO, --hold-rate=false", render.FIFO, false, false},
	{"--smooth", render.FIFO, true, true},
}

// displayRun is a player who drags the map to and fro, and a record of what is presented meanwhile.
type displayRun struct {
	stage    *smoke.Stage
	dragging bool
	pressed  bool
	presents []render.Present
	logged   int
}

// display measures each mode in a window on the real display.
func (s *suite) display() error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var run displayRun
	err := sdl.ErrNoDisplay
	if !s.Offscreen {
		run.stage, err = smoke.Open(smoke.Setup{
			Renderer: vk.Config{Width: displayWidth, Height: displayHeight, GPU: s.GPU},
			Parties:  sim.DefaultParties, Paced: true, Input: run.poll,
		})
	}
	if errors.Is(err, sdl.ErrNoDisplay) {
		fmt.Fprintln(s.out, "  left out, since it needs a window")
		return nil
	}
	if err != nil {
		return err
	}
	stage := run.stage
	stage.Do(displayScene)
	for _, mode := range displayModes {
		if slices.Contains(stage.Status().Offered, mode.present) {
			stage.Fail(stage.Vulkan().SetPresentation(mode.present, mode.holdRate, mode.smooth))
			s.measureDisplay(&run, mode.name)
		}
	}
	return stage.Close()
}

// measureDisplay pans for the evenness, and then drags for the latency.
func (s *suite) measureDisplay(run *displayRun, name string) {
	stage, turns := run.stage, s.samples(3*clock.StepsPerSecond)
	pan := command.Command{Verb: command.Pan, X: panPixels}
	stage.Perform(turnsOf(2*clock.StepsPerSecond, pan)) // while the renderer measures the display
	run.presents = run.presents[:0]
	stage.Perform(turnsOf(turns, pan))
	status := stage.Status()
	refresh := time.Second / time.Duration(cmp.Or(stage.Window.RefreshRate(), assumedRefreshHz))
	uneven, estimated := unevenOf(run.presents, &status, refresh)

	run.dragging = true
	stage.Perform(turnsOf(clock.StepsPerSecond / 4))
	stage.Report()
	stage.Perform(turnsOf(turns))
	run.dragging = false
	if stage.Err() != nil {
		return
	}
	phases := stage.Phases()
	latency, end := phases.Latency.Mean()
	unit := "%"
	if estimated {
		unit = "% (estimated)"
	}
	s.record(name, Figure{"input to " + end, millis(latency), "ms"}, Figure{"uneven refreshes", 100 * uneven, unit},
		Figure{"rate", stage.Report().Pacing.Rate, "/s"}, Figure{"frames", phases.PerSecond(phases.Frames), "/s"})
}

func (r *displayRun) poll() []platform.Event {
	if r.stage == nil { // the world is still being made
		return nil
	}
	log := r.stage.Status().Presents
	r.presents = slices.AppendSeq(r.presents, log.Since(r.logged))
	r.logged = log.Count()

	const stroke = 300 // in pixels, and milliseconds
	along := float32(pacing.Now()%(2*stroke*time.Millisecond))/float32(time.Millisecond) - stroke
	e := platform.Event{X: displayWidth/3 + max(along, -along), Y: displayHeight / 2, Button: platform.LeftButton}
	switch {
	case r.dragging && r.pressed:
		e.Kind = platform.MouseMove
	case r.dragging:
		e.Kind = platform.MousePress
	case r.pressed:
		e.Kind = platform.MouseRelease
	default:
		return nil
	}
	r.pressed = r.dragging
	return []platform.Event{e}
}

// unevenOf goes by when the driver says that pictures were shown. Where it does not say, that is estimated:
// it is the refresh that a picture was meant for, or else the first that was free when it was presented.
func unevenOf(presents []render.Present, status *render.Status, refresh time.Duration) (share float64, estimated bool) {
	if status.Smooth && status.Timing == render.OnGrid {
		refresh = status.Refresh
	}
	var all pictures
	var told int
	for _, p := range presents {
		free := p.Presented
		if status.Mode == render.FIFO {
			free = max(free, all.lastShown())
		}
		if p.Shown != 0 {
			told++
		}
		// The map wraps round, and a pan may cross its seam.
		pixel, lap := p.Plane.X*p.Plane.Scale, sim.MapSide*p.Plane.Scale
		if len(all) > 0 && lap > 0 {
			pixel += lap * math.Round((all[len(all)-1].pixel-pixel)/lap)
		}
		all = append(all, picture{cmp.Or(p.Shown, p.Due, refreshAfter(free, refresh)), pixel})
	}
	if status.Timing == render.OnTimer && told > 0 {
		refresh = 0
	}
	return all.between(0, all.lastShown()).uneven(refresh), told <= len(presents)/2
}
