package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"tickmarch/internal/tools/bench"
	"tickmarch/internal/tools/doctor"
	"tickmarch/internal/tools/smoke"
	"tickmarch/render"
)

// withNames lists the known names, or checks those given and runs.
func (o *options) withNames(known []string, run func() error) error {
	if o.list {
		_, err := fmt.Println(strings.Join(known, "\n"))
		return err
	}
	for _, name := range o.operands {
		if !slices.Contains(known, name) {
			return usageError{fmt.Errorf("game %s has no %q; it has %s", o.subcommand, name, strings.Join(known, ", "))}
		}
	}
	return run()
}

func runSmoke(o *options) error {
	return o.withNames(smoke.Names(), func() error {
		return smoke.Run(os.Stdout, o.operands, smoke.Options{
			Offscreen: o.offscreen, RequireHardware: o.requireHardware, RequireValidation: o.validate,
			GPU: o.settings.GPU, Quality: render.Quality(o.settings.Quality), Pictures: o.out,
		})
	})
}

func runBench(o *options) error {
	return o.withNames(bench.Names(), func() error {
		return bench.Run(os.Stdout, o.operands, bench.Options{JSON: o.json, Long: o.long, Offscreen: o.offscreen, Headless: o.headless, GPU: o.settings.GPU})
	})
}

func runDoctor(o *options) error { return doctor.Run(os.Stdout, o.settings.GPU, o.offscreen) }
