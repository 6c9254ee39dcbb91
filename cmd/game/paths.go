package main

import (
	"cmp"
	"errors"
	"fmt"

	"tickmarch/internal/config"
	"tickmarch/internal/store"
	"tickmarch/internal/userfile"
)

// expandPaths expands only a leading ~ in the paths of flags, because a shell has already expanded the rest.
func (o *options) expandPaths() {
	paths := []*string{
		&o.script, &o.load, &o.record, &o.trace, &o.configFile,
		&o.out, &o.reference, &o.junit, &o.frames, &o.compare,
	}
	if o.subcommand == "replay" || o.subcommand == "timedemo" {
		for i := range o.operands {
			paths = append(paths, &o.operands[i])
		}
	}
	for _, path := range paths {
		*path = userfile.PreferExisting(*path, userfile.ExpandHome(*path))
	}
}

// dataFolder is where this run keeps its saves.
func (o *options) dataFolder() store.Folder {
	folder := config.DataDirOfFile(o.settings.DataDir, o.settingsPath())
	if o.given("data-dir") {
		folder = config.DataDirOfFlag(o.settings.DataDir)
	}
	return cmp.Or(store.Folder(folder), store.DefaultFolder())
}

// inputs are the files that nothing in this run may write over.
func (o *options) inputs() []store.Use {
	inputs := []store.Use{{Path: o.settingsPath(), As: "settings file"}}
	if o.script != "-" {
		inputs = append(inputs, store.Use{Path: o.script, As: "script"})
	}
	if o.subcommand == "replay" {
		inputs = append(inputs, store.Use{Path: o.operands[0], As: "replay"})
	}
	return inputs
}

// filesInUse lists the files that no save or screenshot may overwrite. The session adds its recording.
func (o *options) filesInUse() []store.Use {
	return append(o.inputs(), store.Use{Path: o.trace, As: "trace"})
}

// checkOutputs refuses a recording or a trace that would destroy something, before either is opened.
func (o *options) checkOutputs() error {
	loaded := store.Use{Path: o.load, As: "save"}
	if o.record != "" {
		if err := store.CheckOutput(o.record, store.ReplayFormat, append(o.filesInUse(), loaded)...); err != nil {
			return usageIfInUse(fmt.Errorf("cannot record to %s: %w", o.record, err))
		}
	}
	if o.trace != "" {
		if err := store.CheckOutput(o.trace, store.TraceFormat, append(o.inputs(), loaded)...); err != nil {
			return usageIfInUse(fmt.Errorf("cannot write the trace %s: %w", o.trace, err))
		}
	}
	return nil
}

// usageIfInUse makes it a usage error when the flags name one file twice.
func usageIfInUse(err error) error {
	if _, twice := errors.AsType[store.InUseError](err); twice {
		return usageError{err}
	}
	return err
}
