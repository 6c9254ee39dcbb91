package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"tickmarch/internal/replay"
	"tickmarch/internal/store"
	"tickmarch/sim"
)

// commit is set by the Makefile. Other builds take it from what the Go tool recorded.
var commit string

func version() string {
	return fmt.Sprintf("Tickmarch, commit %s (%s, %s/%s; rules %d, save format %d, replay format %d)",
		builtFrom(), runtime.Version(), runtime.GOOS, runtime.GOARCH, sim.RulesVersion, store.Version, replay.Version)
}

func builtFrom() string {
	if commit != "" {
		return commit
	}
	revision, suffix := "unknown", ""
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				revision = setting.Value
			} else if setting.Key == "vcs.modified" && setting.Value == "true" {
				suffix = "-dirty"
			}
		}
	}
	return revision + suffix
}
