package main

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"tickmarch/internal/session"
	"tickmarch/internal/store"
)

// closingTimer leaves half a second for the window to go, so that closing it is answered within two.
func closingTimer() <-chan struct{} {
	up := make(chan struct{})
	go func() {
		time.Sleep(1500 * time.Millisecond)
		close(up)
	}()
	return up
}

// shutdown gathers the ways in which a game is ended from outside, so that each goes through App.Close.
type shutdown struct {
	stop     chan struct{} // closed by the first of them
	stopOnce sync.Once
	cause    chan os.Signal // holds the first
	out, log terminal       // standard output and error
}

func newShutdown() *shutdown {
	return &shutdown{
		stop: make(chan struct{}), cause: make(chan os.Signal, 1),
		out: terminal{out: os.Stdout}, log: terminal{out: os.Stderr},
	}
}

// listen catches the signals for the rest of the process, so that a second one cannot break off the last save.
// On Windows Go reports a closed console as SIGTERM.
func (e *shutdown) listen() {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	arrivals := make(chan os.Signal, 1)
	signal.Notify(arrivals, signals...)
	// SDL also sees the signal, and may end the game before the goroutine below has run.
	signal.Notify(e.cause, signals...)
	go func() { e.trigger(<-arrivals) }()

	// SIGPIPE does not say which pipe broke. The failed write does.
	signal.Ignore(syscall.SIGPIPE)
	e.out = terminal{out: e.watch(os.Stdout)}
	e.log = terminal{out: e.watch(os.Stderr)}
}

func (e *shutdown) trigger(cause os.Signal) {
	select {
	case e.cause <- cause:
	default:
	}
	e.stopOnce.Do(func() { close(e.stop) })
}

// unlessStopped is a [replay.Progress] for work that comes before there is a window.
func (e *shutdown) unlessStopped(_, _ uint64) error {
	select {
	case <-e.stop:
		return session.ErrGivenUp
	default:
		return nil
	}
}

// signalError is a signal that cut work short.
type signalError struct{ signal syscall.Signal }

func (s signalError) Error() string { return "signal: " + s.signal.String() }

// addSignal adds the signal, if there was one, to the error of a run that did not finish.
func (e *shutdown) addSignal(err error) error {
	if err == nil || len(e.cause) == 0 {
		return err
	}
	return errors.Join(err, signalError{(<-e.cause).(syscall.Signal)})
}

// watch wraps a pipe or a terminal. The game ends if its reader closes it, and a stalled reader cannot block the exit.
func (e *shutdown) watch(file *os.File) io.Writer {
	if info, err := file.Stat(); err != nil || info.Mode().IsRegular() {
		return file
	}
	return standardPipe{store.Interruptible(file, e.stop), e}
}

type standardPipe struct {
	out io.Writer
	end *shutdown
}

func (p standardPipe) Write(data []byte) (int, error) {
	n, err := p.out.Write(data)
	if errors.Is(err, syscall.EPIPE) {
		p.end.trigger(syscall.SIGPIPE)
	}
	return n, err
}
