package pacing

import (
	"math/bits"
	"time"
)

// Stats describes the intervals between turn starts. The percentiles come from
// a histogram of fixed size and read up to 1/32 high; the rest is exact.
type Stats struct {
	Intervals int64
	Rate      float64 // intervals over their total length, in turns a second
	Early     int64   // intervals shorter than the period

	LateP50, LateP99, LateMax time.Duration
}

// The histogram splits each power of two into 2^mantissaBits buckets.
const (
	mantissaBits = 5
	bucketCount  = (64 - mantissaBits) << mantissaBits
)

type tally struct {
	begun        bool // a turn start has been seen, so the next one closes an interval
	count, early int64
	total, worst time.Duration
	lateness     [bucketCount]int64
}

func (t *tally) begin() { t.begun = true }

func (t *tally) add(interval, period time.Duration) {
	if !t.begun {
		t.begin()
		return
	}
	if interval < period {
		t.early++
	}
	late := max(interval-period, 0)
	t.count++
	t.total += interval
	t.worst = max(t.worst, late)
	t.lateness[bucketOf(late)]++
}

func (t *tally) stats() Stats {
	if t.count == 0 {
		return Stats{}
	}
	return Stats{
		Intervals: t.count,
		Rate:      float64(t.count) / t.total.Seconds(),
		Early:     t.early,
		LateP50:   t.percentile(50),
		LateP99:   t.percentile(99),
		LateMax:   t.worst,
	}
}

func (t *tally) percentile(p int64) time.Duration {
	rank := (t.count*p + 99) / 100
	for bucket, n := range &t.lateness {
		rank -= n
		if rank <= 0 {
			return min(bucketTop(bucket), t.worst)
		}
	}
	return t.worst
}

func bucketOf(d time.Duration) int {
	shift := max(bits.Len64(uint64(d))-mantissaBits-1, 0)
	return shift<<mantissaBits + int(d>>shift)
}

func bucketTop(bucket int) time.Duration {
	shift := max(bucket>>mantissaBits-1, 0)
	return time.Duration(bucket-shift<<mantissaBits+1)<<shift - 1
}
