package pacing

import (
	"syscall"
	"time"
	"unsafe"
)

const (
	defaultSpin = 700 * time.Microsecond

	highResolution = 0x2
	timerAllAccess = 0x1f0003
	timerUnit      = 100 * time.Nanosecond
)

var (
	kernel32       = syscall.NewLazyDLL("kernel32.dll")
	createTimer    = kernel32.NewProc("CreateWaitableTimerExW")
	setTimer       = kernel32.NewProc("SetWaitableTimer")
	queryCounter   = kernel32.NewProc("QueryPerformanceCounter")
	queryFrequency = kernel32.NewProc("QueryPerformanceFrequency")

	frequency = query(queryFrequency)
	origin    = query(queryCounter)
)

func query(proc *syscall.LazyProc) (value int64) {
	syscall.SyscallN(proc.Addr(), uintptr(unsafe.Pointer(&value)))
	return value
}

// monotonic reads the performance counter; package time is too coarse to spin on here.
func monotonic() time.Duration {
	counts := query(queryCounter) - origin
	return time.Duration(counts/frequency)*time.Second + time.Duration(counts%frequency*int64(time.Second)/frequency)
}

// systemClock sleeps on a waitable timer.
type systemClock struct{ timer syscall.Handle }

func newSystemClock() (*systemClock, error) {
	timer, _, err := createTimer.Call(0, 0, highResolution, timerAllAccess)
	if timer == 0 { // older than Windows 10, version 1803
		timer, _, err = createTimer.Call(0, 0, 0, timerAllAccess)
	}
	if timer == 0 {
		return nil, err
	}
	return &systemClock{timer: syscall.Handle(timer)}, nil
}

func (c *systemClock) SleepUntil(deadline time.Duration) {
	relative := -int64(max((deadline-monotonic())/timerUnit, 1))
	if ok, _, _ := syscall.SyscallN(setTimer.Addr(), uintptr(c.timer), uintptr(unsafe.Pointer(&relative)), 0, 0, 0, 0); ok == 0 {
		time.Sleep(deadline - monotonic())
		return
	}
	syscall.WaitForSingleObject(c.timer, syscall.INFINITE)
}

func (c *systemClock) close() error {
	timer := c.timer
	c.timer = 0
	return syscall.CloseHandle(timer)
}
