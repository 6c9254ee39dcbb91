package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tickmarch/internal/tools/bench"
	"tickmarch/internal/tools/doctor"
	"tickmarch/internal/tools/smoke"
	"tickmarch/internal/tools/timedemo"
	"tickmarch/render"
	"tickmarch/render/vk"
)

func printNames(names []string) error {
	_, err := fmt.Println(strings.Join(names, "\n"))
	return err
}

// withNames lists the known names, or checks those given and runs.
func (o *options) withNames(known []string, run func() error) error {
	if o.list {
		return printNames(known)
	}
	for _, name := range o.operands {
		if !slices.Contains(known, name) {
			return usageError{fmt.Errorf("game %s has no %q; it has %s", o.subcommand, name, strings.Join(known, ", "))}
		}
	}
	return run()
}

func runSmoke(o *options, end *shutdown) error {
	return o.withNames(smoke.Names(), func() error {
		end.listen()
		err := smoke.Run(o.operands, smoke.Options{
			Offscreen: o.offscreen, RequireHardware: o.requireHardware, RequireValidation: o.validate,
			GPU: o.settings.GPU, Quality: render.Quality(o.settings.Quality), EveryLevel: o.everyLevel,
			Pictures: o.out, Reference: o.reference, JSON: o.json, JUnit: o.junit, InUse: o.inputs(),
			Commit: builtFrom(), Out: end.out, Log: end.log, Stop: end.stop,
		})
		return end.addSignal(usageIfInUse(err))
	})
}

func runTimedemo(o *options, end *shutdown) error {
	if o.list {
		return printNames(timedemo.Names())
	}
	end.listen()
	s := o.settings
	err := timedemo.Run(o.operands, timedemo.Options{
		Renderer: vk.Config{
			Width: s.Size.Width, Height: s.Size.Height, GPU: s.GPU, Quality: render.Quality(s.Quality),
			Validate: o.validate, DryRun: o.dryRun,
		},
		Offscreen: o.offscreen, RequireHardware: o.requireHardware,
		JSON: o.json, Frames: o.frames, Compare: o.compare, InUse: o.inputs(), Commit: builtFrom(),
		Out: end.out, Log: end.log, Stop: end.stop,
	})
	if errors.Is(err, timedemo.ErrNoSuchDemo) {
		return usageError{err}
	}
	return end.addSignal(usageIfInUse(err))
}

func runBench(o *options, end *shutdown) error {
	return o.withNames(bench.Names(), func() error {
		return bench.Run(end.out, o.operands, bench.Options{
			GPU: o.settings.GPU, Offscreen: o.offscreen, Headless: o.headless, JSON: o.json, Long: o.long,
		})
	})
}

func runDoctor(o *options, end *shutdown) error {
	return doctor.Run(end.out, doctor.Options{
		GPU: o.settings.GPU, Offscreen: o.offscreen, JSON: o.json, Commit: builtFrom(),
	})
}
