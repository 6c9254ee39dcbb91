package pacing

import (
	"os"
	"runtime"
	"sync"
	"syscall"
	"time"
	"unsafe"
)

const (
	defaultSpin = 200 * time.Microsecond

	// A locked thread parks too, until handOver before the spin, because a long sleep would hold its processor.
	parkLockedThread = true
	handOver         = time.Millisecond

	closeBackstop = 1100 * time.Microsecond
	looseBackstop = 64 * time.Millisecond
	// An alarm that is noticed this late was overlooked, and the backstop then stays close for a while.
	overlooked = 3 * time.Millisecond
	alertFor   = 250 * time.Millisecond

	clockMonotonic = 1
	timerAbsolute  = 1
)

// kernelTime is a reading of Now on CLOCK_MONOTONIC, which Go's clock follows at a fixed distance.
func kernelTime(reading time.Duration) syscall.Timespec {
	var kernel syscall.Timespec
	now := monotonic()
	syscall.RawSyscall(syscall.SYS_CLOCK_GETTIME, clockMonotonic, uintptr(unsafe.Pointer(&kernel)), 0)
	return syscall.NsecToTimespec(kernel.Nano() + int64(reading-now))
}

// alarm is a timerfd, which the runtime's poller waits on with everything else.
//
// Its calls are raw, since an ordinary one wakes the runtime's monitor, whose polling costs half as
// much as the spin. But while all processors are busy only that monitor looks at descriptors, so a
// timer of Go's stands behind the alarm: closely while it is needed, and otherwise loosely, which is cheap.
type alarm struct {
	descriptor uintptr
	file       *os.File
	conn       syscall.RawConn

	mutex                        sync.Mutex
	setFor, backstop, alertUntil time.Duration
}

func newAlarm() (*alarm, error) {
	const flags = syscall.O_NONBLOCK | syscall.O_CLOEXEC
	descriptor, _, errno := syscall.RawSyscall(syscall.SYS_TIMERFD_CREATE, clockMonotonic, flags, 0)
	if errno != 0 {
		return nil, errno
	}
	a := &alarm{descriptor: descriptor, file: os.NewFile(descriptor, "timerfd"), setFor: never}
	var err error
	a.conn, err = a.file.SyscallConn()
	return a, err
}

func hasRung(descriptor uintptr) bool {
	var count uint64
	_, _, errno := syscall.RawSyscall(syscall.SYS_READ, descriptor, uintptr(unsafe.Pointer(&count)), 8)
	return errno != syscall.EAGAIN
}

func (a *alarm) set(deadline time.Duration) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	left := max(deadline-monotonic(), 1)
	spec := struct{ interval, value syscall.Timespec }{value: syscall.NsecToTimespec(int64(left))}
	syscall.RawSyscall6(syscall.SYS_TIMERFD_SETTIME, a.descriptor, 0, uintptr(unsafe.Pointer(&spec)), 0, 0, 0)
	a.setFor = deadline
	switch {
	case deadline-left < a.alertUntil:
		a.setBackstop(deadline + closeBackstop)
	case a.backstop < deadline+closeBackstop || a.backstop > deadline+looseBackstop:
		a.setBackstop(deadline + looseBackstop)
	}
}

// setBackstop takes zero for none.
func (a *alarm) setBackstop(reading time.Duration) {
	var at time.Time
	if reading > 0 {
		at = origin.Add(reading)
	}
	a.backstop = reading
	_ = a.file.SetReadDeadline(at) // the file is open, and can be polled
}

func (a *alarm) wait() {
	timedOut := a.conn.Read(hasRung) != nil
	a.mutex.Lock()
	defer a.mutex.Unlock()
	now := monotonic()
	if late := now - a.setFor; late > overlooked || timedOut && late > 0 {
		a.alertUntil = now + alertFor
	}
	if timedOut {
		a.setBackstop(0)
	}
	a.setFor = never
}

func (a *alarm) close() error { return a.file.Close() }

// threadTimer sleeps in clock_nanosleep.
type threadTimer struct{}

func newThreadTimer() (*threadTimer, error) { return &threadTimer{}, nil }

// sleepUntil returns early on any signal, which lets the collector stop this goroutine.
func (*threadTimer) sleepUntil(deadline time.Duration) {
	// Timer slack belongs to the thread, which is only borrowed.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	slack, _, _ := syscall.RawSyscall(syscall.SYS_PRCTL, syscall.PR_GET_TIMERSLACK, 0, 0)
	syscall.RawSyscall(syscall.SYS_PRCTL, syscall.PR_SET_TIMERSLACK, 1, 0)
	defer syscall.RawSyscall(syscall.SYS_PRCTL, syscall.PR_SET_TIMERSLACK, slack, 0)

	until := kernelTime(deadline)
	// The raw call keeps its processor, so waking needs no scheduler.
	syscall.RawSyscall6(syscall.SYS_CLOCK_NANOSLEEP, clockMonotonic, timerAbsolute,
		uintptr(unsafe.Pointer(&until)), 0, 0, 0)
}

func (*threadTimer) close() error { return nil }
