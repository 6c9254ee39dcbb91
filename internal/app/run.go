package app

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"

	"tickmarch/internal/command"
)

// ReserveProcessors gives Go's scheduler two more than the machine has cores,
// unless GOMAXPROCS is set. The builders of tiles and meshes keep one each
// while they work, and the loop and the renderer's thread must not have to wait for them.
func ReserveProcessors() {
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + 2)
	}
}

// Play runs turns until the player quits. With no window nobody can quit, so it returns when a replay ends.
func (a *App) Play() error {
	return a.guarded(func() error {
		for !a.Stopped() {
			state := a.session.State()
			if state.Replay.Watching && state.PlayerPaused && a.Window == Window(noWindow{}) {
				return a.printReport()
			}
			if err := a.turnOrRescue(); err != nil {
				return err
			}
		}
		return nil
	})
}

var errCutShort = errors.New("the script was cut short here")

// Run runs a script. A refusal is logged and the script goes on; a failure ends it.
// So does being stopped by anything but its own quit, which is an error too.
func (a *App) Run(script *command.Script) error {
	return a.guarded(func() error {
		for c := range script.Commands {
			err := a.runLine(c)
			if command.IsRefusal(err) {
				fmt.Fprintf(a.Log, "%s:%d: %s: %v\n", script.Name, c.Line, c.Verb, err)
			} else if err != nil {
				return fmt.Errorf("%s:%d: %w", script.Name, c.Line, err)
			}
			if c.Verb == command.Quit {
				break
			}
		}
		return nil
	})
}

func (a *App) runLine(c command.Command) error {
	switch {
	case c.Verb == command.Turns:
		return a.runTurns(c.N)
	case a.Stopped() && c.Verb != command.Quit:
		return errCutShort
	}
	return a.doAndWait(c)
}

// doAndWait waits for the command's background work, so that the step on which it takes effect is certain.
func (a *App) doAndWait(c command.Command) error {
	if err := a.Do(c); err != nil {
		return err
	}
	return a.session.Settle()
}

// Verify plays the replay to its end or its first divergence, at full speed, and prints a report.
func (a *App) Verify() error {
	return a.guarded(func() error {
		if err := a.session.Verify(a.Stopped); err != nil {
			return err
		}
		return a.printReport()
	})
}

func (a *App) runTurns(n uint64) error {
	for range n {
		if a.Stopped() {
			return errCutShort
		}
		if err := a.turnOrRescue(); err != nil {
			return err
		}
	}
	return nil
}

// turnOrRescue runs a turn, and saves the game if drawing fails.
func (a *App) turnOrRescue() error {
	if err := a.Turn(); err != nil {
		return a.session.Rescue(err)
	}
	return nil
}

// Stopped reports whether the player has quit, or the game was told to end.
func (a *App) Stopped() bool {
	select {
	case <-a.Stop:
		return true
	default:
		return a.quit
	}
}

// guarded turns a panic into an error that says where it happened and where the game was kept.
func (a *App) guarded(run func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			a.session.Crashed()
			err = a.session.Rescue(InternalError(cause))
		}
	}()
	return run()
}

// InternalError describes what recover returned in one line. Call it from the deferred function.
func InternalError[T any](cause T) error {
	callers := make([]uintptr, 32)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])
	frame, more := frames.Next()
	for more && strings.HasPrefix(frame.Function, "runtime.") {
		frame, more = frames.Next()
	}
	return fmt.Errorf("internal error in %s, line %d: %v", frame.Function, frame.Line, cause)
}
