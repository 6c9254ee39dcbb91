package bench

/*
#include <errno.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <time.h>

static int64_t reading(void) {
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

static void beat_in_c(int64_t period, int64_t spin, int64_t *intervals, int turns) {
	int slack = prctl(PR_GET_TIMERSLACK);
	prctl(PR_SET_TIMERSLACK, 1);
	int64_t last = reading();
	for (int i = 0; i < turns; i++) {
		int64_t wake = last + period - spin, now;
		struct timespec until = {wake / 1000000000, wake % 1000000000};
		while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL) == EINTR) {}
		do now = reading(); while (now < last + period);
		intervals[i] = now - last;
		last = now;
	}
	prctl(PR_SET_TIMERSLACK, slack);
}
*/
import "C"

import (
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"tickmarch/pacing"
)

const peerSpin = 200 * time.Microsecond

// floor is a C loop on clock_nanosleep, which stays out of Go for a whole round.
var floor = &waiter{"C on clock_nanosleep", func(_ int, period time.Duration, intervals []time.Duration) error {
	first := (*C.int64_t)(unsafe.Pointer(&intervals[0]))
	C.beat_in_c(C.int64_t(period), C.int64_t(peerSpin), first, C.int(len(intervals)))
	return nil
}}

// rawSleep is a plain system call, which keeps its processor for the whole of each sleep.
var rawSleep = &waiter{
	"raw sleep, locked thread", locked(looping(beatWith(pacing.WithClock(rawClock{}), pacing.WithSpin(peerSpin)))),
}

// rawClock needs a locked thread.
type rawClock struct{}

func (rawClock) Now() time.Duration { return pacing.Now() }

func (rawClock) SleepUntil(deadline time.Duration) {
	const wakeLead = 50 * time.Microsecond
	slack, _, _ := unix.RawSyscall(unix.SYS_PRCTL, unix.PR_GET_TIMERSLACK, 0, 0)
	unix.RawSyscall(unix.SYS_PRCTL, unix.PR_SET_TIMERSLACK, 1, 0)
	defer unix.RawSyscall(unix.SYS_PRCTL, unix.PR_SET_TIMERSLACK, slack, 0)
	left := deadline - pacing.Now()
	if left > 4*wakeLead {
		left -= wakeLead
	}
	span := unix.NsecToTimespec(int64(max(left, 0)))
	unix.RawSyscall6(unix.SYS_CLOCK_NANOSLEEP, unix.CLOCK_MONOTONIC, 0, uintptr(unsafe.Pointer(&span)), 0, 0, 0)
}
