// Command game is Tickmarch. Run it with --help for its flags and subcommands.
package main

import (
	"errors"
	"fmt"
	"os"

	"tickmarch/internal/app"
	"tickmarch/internal/userfile"
	"tickmarch/platform/sdl"
)

// The exit statuses, beside 0.
const (
	statusFailed = 1
	statusUsage  = 2
	statusSignal = 128 // plus the signal's number, as in a shell
)

// usageError is a bad flag, script or setting.
type usageError struct{ error }

func (u usageError) Unwrap() error { return u.error }

func usagef[T any](format string, value T) error { return usageError{fmt.Errorf(format, value)} }

func main() {
	alert := leaveConsole()
	app.ReserveProcessors()
	end := newShutdown()
	err := run(os.Args[1:], end)
	if err == nil {
		return
	}
	if errors.Is(err, sdl.ErrNoDisplay) {
		err = fmt.Errorf("%w; use --offscreen to draw without one", err)
	}
	fmt.Fprintln(end.log.messages(), userfile.InOneLine(err))
	alert(err.Error())
	os.Exit(statusOf(err))
}

func statusOf(err error) int {
	if cause, is := errors.AsType[signalError](err); is {
		return statusSignal + int(cause.signal)
	}
	if _, is := errors.AsType[usageError](err); is {
		return statusUsage
	}
	return statusFailed
}

func run(args []string, end *shutdown) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = app.InternalError(cause)
		}
	}()
	o, err := parseArguments(args)
	switch {
	case err != nil:
		return err
	case o.help:
		_, err = fmt.Print(usage(o.flags))
	case o.version:
		_, err = fmt.Println(version())
	case o.subcommand == "smoke":
		err = runSmoke(o, end)
	case o.subcommand == "timedemo":
		err = runTimedemo(o, end)
	case o.subcommand == "doctor":
		err = runDoctor(o, end)
	case o.subcommand == "bench":
		err = runBench(o, end)
	default:
		err = play(o, end)
	}
	return err
}
