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

// alarm is a kqueue timer. Setting it again moves it, also while another thread waits.
type alarm struct {
	queue       int
	timer, woke [1]syscall.Kevent_t
}

func newAlarm() (*alarm, error) {
	queue, err := syscall.Kqueue()
	if err != nil {
		return nil, err
	}
	syscall.CloseOnExec(queue)
	return &alarm{queue: queue}, nil
}

func (a *alarm) set(deadline time.Duration) {
	a.timer[0] = syscall.Kevent_t{
		Filter: syscall.EVFILT_TIMER,
		Flags:  syscall.EV_ADD | syscall.EV_ONESHOT,
		Fflags: noteNanoseconds | noteCritical,
		Data:   int64(max(deadline-monotonic(), 1)),
	}
	for {
		if _, err := syscall.Kevent(a.queue, a.timer[:], nil, nil); err != syscall.EINTR {
			return
		}
	}
}

// block may return early, and whoever waits checks the time.
func (a *alarm) block() { _, _ = syscall.Kevent(a.queue, nil, a.woke[:], nil) }

func (a *alarm) close() error { return syscall.Close(a.queue) }
