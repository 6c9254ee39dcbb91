// Package smoke plays seed-locked scenes on real Vulkan, with validation on, and
// checks their pixels. The tolerances are wide enough for any vendor's GPU.
package smoke

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"tickmarch/internal/store"
	"tickmarch/pacing"
	"tickmarch/render"
	"tickmarch/render/vk"
	"tickmarch/sim"
)

// Options says how to run scenes.
type Options struct {
	Offscreen, RequireHardware bool
	RequireValidation          bool // otherwise scenes run without the layer if it is missing
	GPU                        string
	Quality                    render.Quality
	EveryLevel                 bool // in turn, in place of Quality

	Pictures  string // a folder to keep them in, or ""
	Reference string // a folder of earlier pictures to compare them with, or ""
	JSON      bool
	JUnit     string      // a file to write, or ""
	InUse     []store.Use // other files that JUnit must not replace
	Commit    string      // of this build

	Out, Log io.Writer
	Stop     <-chan struct{} // closed to end the run
}

// Names lists the scenes.
func Names() (names []string) {
	for _, s := range scenes {
		names = append(names, s.name)
	}
	return names
}

// run is one call of Run.
type run struct {
	Options
	report   *report
	worlds   WorldCache
	validate bool
}

// Run plays the named scenes, or all, and prints a line for each.
func Run(names []string, o Options) error {
	if err := prepareFolders(o.Pictures, o.Reference); err != nil {
		return err
	}
	report, err := newReport(o)
	if err != nil {
		return err
	}
	chosen := slices.DeleteFunc(slices.Clone(scenes), func(s scene) bool {
		return len(names) > 0 && !slices.Contains(names, s.name)
	})
	levels := []render.Quality{o.Quality}
	if o.EveryLevel {
		levels = []render.Quality{render.Low, render.Medium, render.High}
	}
	r := &run{Options: o, report: report, validate: true}
	for _, level := range levels {
		failure := r.playLevel(chosen, level)
		err = cmp.Or(err, failure)
		if errors.Is(failure, errInterrupted) {
			break
		}
	}
	return errors.Join(err, report.close())
}

// playLevel returns what kept scenes from being played. Those are reported as failed, so that none goes missing.
func (r *run) playLevel(chosen []scene, level render.Quality) error {
	obstacle := checkReference(r.Reference)
	for _, sc := range chosen {
		result := Result{Scene: sc.name, Quality: cmp.Or(level, "auto"), Commit: r.Commit}
		switch {
		case sc.hideMailbox && r.Offscreen:
			result.Skipped = true
			result.Reason = "it needs a window"
		case obstacle == nil:
			obstacle = r.play(sc, level, &result)
		}
		if result.Device != "" && level == render.AutoQuality {
			level = result.Quality
		}
		if result.Device == "" && !result.Skipped {
			result.Failures = []Failure{failureOf("the scene can start", obstacle)}
		}
		if err := r.report.add(result); err != nil {
			return errors.Join(errInterrupted, err)
		}
	}
	return obstacle
}

// play fills in the result. It returns an error only if no later scene could be played either.
func (r *run) play(sc scene, level render.Quality, result *Result) error {
	start := pacing.Now()
	stage, err := r.open(sc, level)
	if err != nil {
		return err
	}
	status := stage.Status()
	result.Quality = cmp.Or(level, status.Quality)
	result.Device = status.Device
	result.Driver = status.Driver
	result.PresentMode = status.Mode
	result.Validated = r.validate
	t := &take{Stage: stage, scene: sc, result: result, album: newAlbum(r.Options, result.Quality)}
	sc.play(t)
	t.finish()
	result.Passed = len(result.Failures) == 0
	result.Seconds = float64((pacing.Now() - start).Milliseconds()) / 1000
	if stage.Stopped() {
		return errInterrupted
	}
	return nil
}

func (r *run) open(sc scene, level render.Quality) (*Stage, error) {
	stage, err := Open(Setup{
		Offscreen: r.Offscreen, RequireHardware: r.RequireHardware,
		Parties: sim.DefaultParties, Generate: r.worlds.Generate, Stop: r.Stop,
		Renderer: vk.Config{
			Width: 1280, Height: 720, GPU: r.GPU, Quality: level, HideMailbox: sc.hideMailbox, Validate: r.validate,
		},
	})
	if errors.Is(err, vk.ErrNoValidation) && r.validate && !r.RequireValidation {
		fmt.Fprintln(r.report.prose, "The validation layer is not installed, so the scenes run without validation.")
		r.validate = false
		return r.open(sc, level)
	}
	return stage, err
}
