package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"

	"tickmarch/internal/app"
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/replay"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/pacing"
	"tickmarch/platform/sdl"
	"tickmarch/render"
	"tickmarch/render/vk"
	"tickmarch/sim/clock"
)

// play checks and reads every input before it opens a window, so that a mistake costs nothing.
func play(o *options) (err error) {
	script, err := o.readScript()
	if err != nil {
		return usageError{err}
	}
	c, err := o.appConfig()
	if err != nil {
		return err
	}
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	c.Stop = interrupted.Done()
	if !o.headless {
		closeDisplay, opening := o.openDisplay(&c)
		defer func() { err = errors.Join(err, closeDisplay()) }()
		if opening != nil {
			return opening
		}
	}
	if c.Game.Live && !o.given("config") {
		_ = config.CreateTemplate(o.settingsPath()) // a convenience that the game runs without
	}
	game, err := app.New(c)
	if err != nil {
		return err
	}
	switch {
	case script != nil:
		err = game.Run(script)
	case o.headless:
		err = game.Verify()
	default:
		err = game.Play()
	}
	return errors.Join(err, game.Close())
}

func (o *options) readScript() (script *command.Script, err error) {
	switch {
	case o.given("turns"):
		return &command.Script{Name: "--turns", Commands: []command.Command{{Verb: command.Turns, N: uint64(o.turns), Line: 1}, {Verb: command.Report, Line: 1}}}, nil
	case !o.given("script"):
		return nil, nil
	case o.script == "-":
		script, err = command.ReadScript("stdin", os.Stdin)
	default:
		file, opening := os.Open(o.script)
		if opening != nil {
			return nil, fmt.Errorf("cannot read the script %s: %w", o.script, store.Cause(opening))
		}
		defer file.Close()
		script, err = command.ReadScript(o.script, file)
	}
	if err != nil || !o.headless {
		return script, err
	}
	if at := slices.IndexFunc(script.Commands, func(c command.Command) bool { return c.Verb == command.Screenshot }); at >= 0 {
		return nil, fmt.Errorf("%s:%d: --headless draws nothing; use --offscreen for screenshots", script.Name, script.Commands[at].Line)
	}
	return script, nil
}

func (o *options) appConfig() (c app.Config, err error) {
	c = app.Config{
		Out: os.Stdout, Log: os.Stderr, Settings: o.settings, Trace: o.trace,
		Game: session.Config{Folder: store.Folder(o.settings.DataDir), Live: !o.scripted() && !o.headless, Seed: uint64(o.seed), Record: o.record},
	}
	if c.Game.Folder == "" {
		c.Game.Folder = store.DefaultFolder()
	}
	if !o.given("seed") {
		c.Game.Seed = session.RandomSeed()
	}
	if !o.headless || o.given("trace") {
		c.Now = pacing.Now
	}
	if o.resume {
		if err := o.findNewest(&c.Game); err != nil {
			return c, err
		}
	}
	if err := o.checkOutputs(); err != nil {
		return c, err
	}
	if o.subcommand == "replay" {
		c.Game.Watch, err = replay.Open(o.operands[0])
	} else if o.load != "" && !o.resume {
		c.Game.Load, err = store.Load(o.load)
	}
	return c, err
}

// checkOutputs keeps a recording or a trace from being written over a file that this run needs.
func (o *options) checkOutputs() error {
	files := append([]string{o.record, o.trace, o.load, o.script, o.settingsPath()}, o.operands...)
	for i, output := range files[:2] {
		for _, other := range files[i+1:] {
			a, errA := os.Stat(output)
			b, errB := os.Stat(other)
			if output != "" && other != "" && (filepath.Clean(output) == filepath.Clean(other) || errA == nil && errB == nil && os.SameFile(a, b)) {
				return usagef("%s is named twice, and would be overwritten; choose another file", output)
			}
		}
	}
	return nil
}

// openDisplay gives c its beat, its renderer and perhaps a window. Call closeAll even after an error.
func (o *options) openDisplay(c *app.Config) (closeAll func() error, err error) {
	var closers []func() error
	closeAll = func() (err error) {
		for _, closer := range slices.Backward(closers) {
			err = errors.Join(err, closer())
		}
		return err
	}
	s := o.settings
	drawing := vk.Config{
		Width: s.Size.Width, Height: s.Size.Height, GPU: s.GPU, Quality: render.Quality(s.Quality),
		Present: render.PresentMode(s.Present), HoldRate: s.HoldRate, Validate: o.validate,
	}
	if !o.offscreen {
		window, err := sdl.Open(sdl.Config{Title: "Tickmarch", Width: s.Size.Width, Height: s.Size.Height, Fullscreen: s.Fullscreen})
		if err != nil {
			return closeAll, blameVulkan(err)
		}
		c.Window = window
		drawing.Surface = window
		closers = append(closers, func() error {
			if c.Renderer != nil && c.Renderer.Status().Abandoned {
				return nil // the driver is still inside it
			}
			return window.Close()
		})
	}
	renderer, err := vk.New(drawing)
	if err != nil {
		return closeAll, err
	}
	for _, skipped := range renderer.Status().Skipped {
		fmt.Fprintf(os.Stderr, "Drawing on %s, since a better device failed. %s\n", renderer.Status().Device, skipped)
	}
	c.Renderer = renderer
	closers = append(closers, func() error {
		renderer.Close()
		if renderer.Status().ValidationMessages > 0 {
			return fmt.Errorf("there were %d Vulkan validation messages", renderer.Status().ValidationMessages)
		}
		return nil
	})
	beat, err := pacing.NewBeat(clock.StepsPerSecond)
	if err != nil {
		return closeAll, err
	}
	c.Beat = beat
	closers = append(closers, beat.Close)
	return closeAll, nil
}

// blameVulkan finds the real cause when a window cannot be opened for want of Vulkan.
func blameVulkan(opening error) error {
	_, err := vk.Devices()
	if err == nil || errors.Is(opening, sdl.ErrNoDisplay) {
		return errors.Join(opening, err)
	}
	return err
}
