// Command game is Tickmarch. Run it with --help for its flags and subcommands.
package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"tickmarch/internal/app"
	"tickmarch/platform/sdl"
)

// The exit statuses, beside 0.
const (
	statusFailed = 1
	statusUsage  = 2
)

// usageError is a bad flag, script or setting.
type usageError struct{ error }

func usagef[T any](format string, value T) error { return usageError{fmt.Errorf(format, value)} }

func main() {
	alert := leaveConsole()
	app.ReserveProcessors()
	err := run(os.Args[1:])
	if err == nil {
		return
	}
	if errors.Is(err, sdl.ErrNoDisplay) {
		err = fmt.Errorf("%w; use --offscreen to draw without one", err)
	}
	fmt.Fprintln(os.Stderr, strings.ReplaceAll(err.Error(), "\n", "; "))
	alert(err.Error())
	if _, is := errors.AsType[usageError](err); is {
		os.Exit(statusUsage)
	}
	os.Exit(statusFailed)
}

func run(args []string) (err error) {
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
		err = runSmoke(o)
	case o.subcommand == "doctor":
		err = runDoctor(o)
	case o.subcommand == "bench":
		err = runBench(o)
	default:
		err = play(o)
	}
	return err
}
