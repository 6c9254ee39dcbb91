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

// alarm is a waitable timer. Setting it again moves it, also while another thread waits.
type alarm struct{ timer syscall.Handle }

func newAlarm() (*alarm, error) {
	timer, _, err := createTimer.Call(0, 0, highResolution, timerAllAccess)
	if timer == 0 { // older than Windows 10, version 1803
		timer, _, err = createTimer.Call(0, 0, 0, timerAllAccess)
	}
	if timer == 0 {
		return nil, err
	}
	return &alarm{timer: syscall.Handle(timer)}, nil
}

func (a *alarm) set(deadline time.Duration) {
	relative := -int64(max((deadline-monotonic()+timerUnit-1)/timerUnit, 1))
	syscall.SyscallN(setTimer.Addr(), uintptr(a.timer), uintptr(unsafe.Pointer(&relative)), 0, 0, 0, 0)
}

func (a *alarm) block() { _, _ = syscall.WaitForSingleObject(a.timer, syscall.INFINITE) }

func (a *alarm) close() error { return syscall.CloseHandle(a.timer) }
