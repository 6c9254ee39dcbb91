package pacing

import (
	"syscall"
	"time"
)

const (
	defaultSpin = 500 * time.Microsecond

	noteNanoseconds = 0x04
	noteCritical    = 0x20 // exempts the timer from coalescing
)

// systemClock sleeps on a kqueue timer.
type systemClock struct {
	queue       int
	timer, woke [1]syscall.Kevent_t
}

func newSystemClock() (*systemClock, error) {
	queue, err := syscall.Kqueue()
	if err != nil {
		return nil, err
	}
	syscall.CloseOnExec(queue)
	return &systemClock{queue: queue}, nil
}

func (c *systemClock) SleepUntil(deadline time.Duration) {
	c.timer[0] = syscall.Kevent_t{
		Filter: syscall.EVFILT_TIMER,
		Flags:  syscall.EV_ADD | syscall.EV_ONESHOT,
		Fflags: noteNanoseconds | noteCritical,
		Data:   int64(max(deadline-monotonic(), 1)),
	}
	if _, err := syscall.Kevent(c.queue, c.timer[:], c.woke[:], nil); err != nil && err != syscall.EINTR {
		time.Sleep(deadline - monotonic())
	}
}

func (c *systemClock) close() error {
	queue := c.queue
	c.queue = -1
	return syscall.Close(queue)
}
