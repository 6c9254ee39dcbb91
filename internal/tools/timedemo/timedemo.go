// Package timedemo plays a built-in demo or a replay with one frame for each step and no waiting, and
// times the frames. A demo does the same work on every run. docs/GPU-TESTS.md explains the figures.
package timedemo

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"tickmarch/internal/store"
	"tickmarch/internal/tools/smoke"
	"tickmarch/internal/userfile"
	"tickmarch/pacing"
	"tickmarch/render"
	"tickmarch/render/vk"
	"tickmarch/sim"
)

// Options says how to run demos.
type Options struct {
	Renderer                   vk.Config // with the size, and no Surface
	Offscreen, RequireHardware bool

	JSON    bool
	Frames  string      // a CSV file to write, or ""
	Compare string      // a file of earlier results, or ""
	InUse   []store.Use // other files that Frames must not replace
	Commit  string      // of this build

	Out, Log io.Writer
	Stop     <-chan struct{} // closed to end the run
}

// Run plays the named demos and replays, or every built-in demo. It checks all its files before it draws.
func Run(names []string, o Options) (err error) {
	if len(names) == 0 {
		names = Names()
	}
	demos := make([]demo, len(names))
	inUse := append(slices.Clip(o.InUse), store.Use{Path: o.Compare, As: "file to compare with"})
	for i, name := range names {
		demos[i], err = loadDemo(name)
		if err != nil {
			return err
		}
		if demos[i].recording != nil {
			inUse = append(inUse, store.Use{Path: name, As: "replay"})
		}
	}
	earlier, err := readBaseline(o.Compare, names)
	if err != nil {
		return err
	}
	table, err := openFrameTable(o.Frames, inUse, o.Stop)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, table.close()) }()

	out := printer{out: o.Out, log: o.Log, json: o.JSON, baseline: earlier}
	var worlds smoke.WorldCache
	for _, d := range demos {
		result, samples, err := measure(d, o, &worlds)
		if err != nil {
			return err
		}
		if asked := fmt.Sprintf("%dx%d", o.Renderer.Width, o.Renderer.Height); result.Size != asked {
			fmt.Fprintf(o.Log, "The window was %s, and not %s. --offscreen draws at any size.\n", result.Size, asked)
		}
		if err := errors.Join(out.print(result), table.add(userfile.Printable(d.name), samples)); err != nil {
			return err
		}
	}
	return nil
}

// measure gives each demo a renderer of its own, so that none finds what another has left.
func measure(d demo, o Options, worlds *smoke.WorldCache) (Result, []sample, error) {
	drawing := o.Renderer
	drawing.Inline = true
	drawing.Present = render.Immediate
	drawing.PresentIfOffered = true
	stage, err := smoke.Open(smoke.Setup{
		Renderer: drawing, Offscreen: o.Offscreen, RequireHardware: o.RequireHardware,
		Parties: sim.DefaultParties, Generate: worlds.Generate, Watch: d.recording, Stop: o.Stop, Log: o.Log,
	})
	if err != nil {
		return Result{}, nil, err
	}
	for _, skipped := range stage.Status().Skipped {
		fmt.Fprintf(o.Log, "Drawing on %s, since a better device failed. %s\n", stage.Status().Device, skipped)
	}
	p := newPlayer(stage.App, stage.Vulkan(), pacing.Now, o.Renderer.Quality)
	playing := p.play(d)
	var result Result
	if playing == nil {
		result = p.result(d.name)
		result.Commit = o.Commit
		result.DryRun = o.Renderer.DryRun
		result.Validated = o.Renderer.Validate
	}
	closing := stage.Close()
	diverged := closing != nil && errors.Is(playing, errStoodStill) // closing says where
	if playing == nil || diverged {
		return result, p.samples, closing
	}
	return Result{}, nil, errors.Join(fmt.Errorf("%s: %w", d.name, playing), closing)
}
