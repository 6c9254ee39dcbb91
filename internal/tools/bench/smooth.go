package bench

import (
	"fmt"
	"math"
	"runtime"
	"sort"
	"time"

	"tickmarch/internal/command"
	"tickmarch/internal/tools/smoke"
	"tickmarch/pacing"
	"tickmarch/render"
	"tickmarch/render/vk"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const (
	panPixels = 12 // a turn, as a held key pans
	// unevenPixels is more than the rounding to whole pixels explains.
	unevenPixels = 1.5
)

// display imitates one that refreshes at even times, and notes where each picture has the map.
type display struct {
	refresh time.Duration
	fifo    bool
	shown   []time.Duration
	pixels  []float64
}

// present under FIFO lets one picture wait behind the one on show. Otherwise a newer takes its place.
func (d *display) present(f *render.Frame) {
	now := pacing.Now()
	free := now
	if d.fifo && len(d.shown) > 0 {
		free = max(now, d.shown[len(d.shown)-1])
	}
	d.shown = append(d.shown, (free/d.refresh+1)*d.refresh)
	d.pixels = append(d.pixels, f.Plane.X*f.Plane.Scale)
	time.Sleep(free - now)
}

// uneven is the share of the refreshes between two times that moved the map by more or less than the others.
func (d *display) uneven(from, to time.Duration) float64 {
	at := func(refresh time.Duration) float64 {
		next := sort.Search(len(d.shown), func(i int) bool { return d.shown[i] > refresh*d.refresh })
		return d.pixels[max(next-1, 0)]
	}
	first, last := from/d.refresh, to/d.refresh
	mean := (at(last) - at(first)) / float64(last-first)
	uneven := 0
	for refresh := first; refresh < last; refresh++ {
		if math.Abs(at(refresh+1)-at(refresh)-mean) > unevenPixels {
			uneven++
		}
	}
	return float64(uneven) / float64(last-first)
}

// smooth pans the map through the real presenter, on imitated displays.
func (s *suite) smooth() error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	for _, hz := range []time.Duration{50, 60, 75, 144} {
		for _, smooth := range []bool{false, true} {
			if err := s.pan(hz, smooth); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *suite) pan(hz time.Duration, smooth bool) error {
	d := &display{refresh: time.Second / hz, fifo: smooth}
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
	s.record(name, Figure{"uneven refreshes", 100 * d.uneven(from, to), "%"}, Figure{"rate", rate, "/s"},
		Figure{"frames", phases.PerSecond(phases.Frames), "/s"})
	return nil
}
