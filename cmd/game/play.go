package main

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"tickmarch/internal/app"
	"tickmarch/internal/art/icons"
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

// play checks and reads every input before it opens a window, so that a mistake is reported at once.
func play(o *options, end *shutdown) (err error) {
	end.listen()
	if o.live() {
		catchLogOff(end)
		defer func() {
			if errors.Is(err, session.ErrGivenUp) { // it was closed before it had a world, which is no failure
				err = nil
			}
		}()
	} else {
		defer func() { err = end.addSignal(err) }()
	}
	script, err := o.awaitScript(end.stop)
	if err != nil {
		return usageError{err}
	}
	c, err := o.appConfig(end)
	if err != nil {
		return err
	}
	if !o.headless {
		closeDisplay, opening := o.openDisplay(&c)
		closeDisplay = sync.OnceValue(closeDisplay)
		defer func() { err = errors.Join(err, closeDisplay()) }()
		if c.Game.Live {
			c.Game.ClosingTimer = closingTimer
			c.Game.CloseWindow = func() { _ = closeDisplay() } // the deferred call returns the same error
		}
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

func (o *options) appConfig(end *shutdown) (c app.Config, err error) {
	c = app.Config{
		Out: end.out, Log: end.log.messages(), Stop: end.stop, Trace: o.trace,
		Settings: o.settings, SettingsFile: o.settingsPath(),
		Game: session.Config{
			Folder: o.dataFolder(), Live: o.live(), Title: o.showsTitle(), Seed: uint64(o.seed), Mode: o.newWorldMode(),
			Difficulty: o.difficulty.Difficulty, Record: o.record, InUse: o.filesInUse(), Stop: end.stop,
		},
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
		c.Game.Watch, err = replay.OpenWithProgress(o.operands[0], end.unlessStopped)
	} else if o.load != "" && !o.resume {
		c.Game.Load, err = store.Load(o.load)
	}
	return c, err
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
		Present: render.PresentMode(s.Present), PresentIfOffered: !o.given("present"),
		HoldRate: s.HoldRate, Smooth: s.Smooth, Validate: o.validate, PipelineCache: store.CacheFolder(),
	}
	if !o.offscreen {
		shape := sdl.Config{Title: "Tickmarch", Width: s.Size.Width, Height: s.Size.Height, Fullscreen: s.Fullscreen}
		window, err := sdl.Open(shape)
		if err != nil {
			return closeAll, explainOpenError(err)
		}
		_ = window.SetIcon(icons.Emblem(64)) // the game runs as well without
		c.Window = window
		drawing.Surface = window
		closeSpeaker := o.openSpeaker(c)
		closers = append(closers, func() error {
			closeSpeaker()
			if c.Renderer != nil && c.Renderer.Status().Abandoned {
				return nil // a stuck driver is still using SDL
			}
			return window.Close()
		})
	}
	renderer, err := vk.New(drawing)
	if err != nil {
		return closeAll, err
	}
	for _, skipped := range renderer.Status().Skipped {
		fmt.Fprintf(c.Log, "Drawing on %s, since a better device failed. %s\n", renderer.Status().Device, skipped)
	}
	if s.Smooth && renderer.Status().Mode == render.Mailbox {
		fmt.Fprintln(c.Log, "Drawing once a turn: --smooth needs FIFO, and the present mode is set to mailbox.")
	}
	c.Renderer = renderer
	closers = append(closers, func() error {
		renderer.Close()
		if renderer.Status().ValidationMessages > 0 {
			return fmt.Errorf("there were %d Vulkan validation messages", renderer.Status().ValidationMessages)
		}
		return nil
	})
	beat, err := pacing.NewBeat(clock.StepsPerSecond, pacing.WithLockedThread())
	if err != nil {
		return closeAll, err
	}
	c.Beat = beat
	closers = append(closers, beat.Close)
	return closeAll, nil
}

// explainOpenError finds the real cause when a window cannot be opened for want of Vulkan.
func explainOpenError(opening error) error {
	_, err := vk.Devices()
	if err == nil || errors.Is(opening, sdl.ErrNoDisplay) {
		return errors.Join(opening, err)
	}
	return err
}
