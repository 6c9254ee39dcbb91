//go:build unix

package bench

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// processorTime is that of the whole process, so the runtime's helper threads count too.
func processorTime() time.Duration {
	var usage syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &usage) != nil {
		return 0
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// threadTime is the processor time of the calling thread.
func threadTime() time.Duration {
	var used unix.Timespec
	if unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &used) != nil {
		return 0
	}
	return time.Duration(used.Nano())
}

// residentBytes includes C's memory. It is 0 where there is no /proc.
func residentBytes() int {
	var size, resident int
	if statm, err := os.ReadFile("/proc/self/statm"); err == nil {
		_, _ = fmt.Sscan(string(statm), &size, &resident)
	}
	return resident * os.Getpagesize()
}

// stolenTime is how long a hypervisor has kept the cores waiting, which no look at the machine's own load shows.
func stolenTime() time.Duration {
	const column, unit = 8, 10 * time.Millisecond
	stat, _ := os.ReadFile("/proc/stat")
	fields := strings.Fields(string(stat))
	if len(fields) <= column {
		return 0
	}
	count, _ := strconv.ParseInt(fields[column], 10, 64)
	return time.Duration(count) * unit
}
