package bench

import (
	"fmt"
	"runtime"
	"time"

	"tickmarch/internal/command"
	"tickmarch/internal/tools/smoke"
	"tickmarch/pacing"
	"tickmarch/render"
	"tickmarch/render/vk"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// imitatedDisplay refreshes at even times.
type imitatedDisplay struct {
	refresh  time.Duration
	fifo     bool
	pictures pictures
}

// present under FIFO lets one picture wait behind the one on show. Otherwise a newer takes its place.
func (d *imitatedDisplay) present(f *render.Frame) {
	now := pacing.Now()
	free := now
	if d.fifo {
		free = max(now, d.pictures.lastShown())
	}
	d.pictures = append(d.pictures, picture{refreshAfter(free, d.refresh), f.Plane.X * f.Plane.Scale})
	time.Sleep(free - now)
}

// smooth pans the map through the real presenter, on imitated displays.
func (s *suite) smooth() error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	for _, hz := range []time.Duration{50, 60, 75, 120, 144} {
		for _, smooth := range []bool{false, true} {
			if err := s.pan(hz, smooth); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *suite) pan(hz time.Duration, smooth bool) error {
	d := &imitatedDisplay{refresh: time.Second / hz, fifo: smooth}
	stage, err := smoke.Open(smoke.Setup{
		Renderer:  vk.Config{Width: 320, Height: 240, GPU: s.GPU, Smooth: smooth, Display: d.present},
		Offscreen: true, Parties: sim.DefaultParties, Paced: true,
	})
	if err != nil {
		return err
	}
	stage.Do("zoom 4; " + warmUp)
	pan := command.Command{Verb: command.Pan, X: panPixels}
	stage.Perform(turnsOf(clock.StepsPerSecond, pan))
	stage.Report()
	from := pacing.Now()
	stage.Perform(turnsOf(s.samples(4*clock.StepsPerSecond), pan))
	to := pacing.Now()
	phases := stage.Phases()
	rate := stage.Report().Pacing.Rate
	if err := stage.Close(); err != nil {
		return err
	}
	name := fmt.Sprintf("%d Hz, a frame a turn", hz)
	if smooth {
		name = fmt.Sprintf("%d Hz, --smooth", hz)
	}
	uneven := d.pictures.between(from, to).uneven(d.refresh)
	s.record(name, Figure{"uneven refreshes", 100 * uneven, "%"}, Figure{"rate", rate, "/s"},
		Figure{"frames", phases.PerSecond(phases.Frames), "/s"})
	return nil
}
