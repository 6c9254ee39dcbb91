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
)

const peerSpin = 200 * time.Microsecond

// floor is a C loop on clock_nanosleep, which stays out of Go for a whole round.
var floor = &waiter{"C on clock_nanosleep", func(period time.Duration, intervals []time.Duration) error {
	first := (*C.int64_t)(unsafe.Pointer(&intervals[0]))
	C.beat_in_c(C.int64_t(period), C.int64_t(peerSpin), first, C.int(len(intervals)))
	return nil
}}
