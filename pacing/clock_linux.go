package pacing

import (
	"runtime"
	"syscall"
	"time"
	"unsafe"
)

const (
	defaultSpin = 200 * time.Microsecond

	// wakeLead is about how long a core takes to come out of a long sleep. Asking
	// for that much less leaves the spin its whole length to absorb the rest.
	wakeLead = 50 * time.Microsecond

	clockMonotonic = 1
	timerAbsolute  = 1
)

// systemClock sleeps in clock_nanosleep, because Go's own timers wake on whole
// milliseconds and would overshoot the spin.
type systemClock struct {
	kernelAhead time.Duration // CLOCK_MONOTONIC minus Now
}

func newSystemClock() (*systemClock, error) {
	var kernel syscall.Timespec
	if _, _, errno := syscall.RawSyscall(syscall.SYS_CLOCK_GETTIME, clockMonotonic, uintptr(unsafe.Pointer(&kernel)), 0); errno != 0 {
		return nil, errno
	}
	// Read in this order, a delay between the two can only make sleeps end early.
	return &systemClock{kernelAhead: time.Duration(kernel.Nano()) - monotonic()}, nil
}

// SleepUntil returns early on any signal. The deadline is absolute, so trying
// again loses nothing, and coming back through Go code lets the collector stop
// this goroutine.
func (c *systemClock) SleepUntil(deadline time.Duration) {
	// Timer slack belongs to the thread, which is only borrowed.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	slack, _, _ := syscall.RawSyscall(syscall.SYS_PRCTL, syscall.PR_GET_TIMERSLACK, 0, 0)
	syscall.RawSyscall(syscall.SYS_PRCTL, syscall.PR_SET_TIMERSLACK, 1, 0)
	defer syscall.RawSyscall(syscall.SYS_PRCTL, syscall.PR_SET_TIMERSLACK, slack, 0)

	if deadline-monotonic() > 4*wakeLead {
		deadline -= wakeLead
	}
	until := syscall.NsecToTimespec(int64(deadline + c.kernelAhead))
	if runtime.GOMAXPROCS(0) == 1 {
		// Keeping the only processor would starve every other goroutine.
		syscall.Syscall6(syscall.SYS_CLOCK_NANOSLEEP, clockMonotonic, timerAbsolute, uintptr(unsafe.Pointer(&until)), 0, 0, 0)
		return
	}
	// The raw call keeps its processor, so waking needs no scheduler.
	syscall.RawSyscall6(syscall.SYS_CLOCK_NANOSLEEP, clockMonotonic, timerAbsolute, uintptr(unsafe.Pointer(&until)), 0, 0, 0)
}

func (*systemClock) close() error { return nil }
