package main

import (
	"fmt"
	"os"

	"tickmarch/internal/command"
	"tickmarch/internal/store"
)

// awaitScript gives up when told to stop, since a pipe or a terminal may never come to its end.
func (o *options) awaitScript(stop <-chan struct{}) (*command.Script, error) {
	switch {
	case o.given("turns"):
		turns := command.Command{Verb: command.Turns, N: uint64(o.turns), Line: 1}
		return command.NewScript("--turns", turns, command.Command{Verb: command.Report, Line: 1}), nil
	case !o.given("script"):
		return nil, nil
	}
	var script *command.Script
	done := make(chan error, 1)
	go func() {
		var err error
		script, err = o.readScript()
		done <- err
	}()
	select {
	case err := <-done:
		return script, err
	case <-stop:
		return nil, fmt.Errorf("%s: the script was cut short before its first line", o.scriptName())
	}
}

func (o *options) scriptName() string {
	if o.script == "-" {
		return "stdin"
	}
	return o.script
}

func (o *options) readScript() (_ *command.Script, err error) {
	file := os.Stdin
	if o.script != "-" {
		file, err = os.Open(o.script)
		if err != nil {
			return nil, fmt.Errorf("cannot read the script %s: %w", o.script, store.Cause(err))
		}
		defer file.Close()
	}
	script, err := command.ReadScript(o.scriptName(), file)
	if err != nil {
		return nil, err
	}
	if line := script.FirstLine[command.Screenshot]; line > 0 && o.headless {
		return nil, fmt.Errorf("%s:%d: --headless draws nothing; use --offscreen for screenshots", script.Name, line)
	}
	return script, nil
}
