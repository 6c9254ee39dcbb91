package pacing

import (
	"math"
	"testing"
	"time"
)

func TestAHistogramOutlastsItsCountersAndItsRange(t *testing.T) {
	h := newHistogram()
	h.buckets[bucketOf(7)] = math.MaxUint32
	h.buckets[bucketOf(9)] = math.MaxUint32 / 2
	h.add(7)
	if p50, p99 := h.percentile(50), h.percentile(99); p50 != 7 || p99 != 9 {
		t.Errorf("after an overflow the percentiles are %v and %v", p50, p99)
	}
	h.reset()
	h.add(time.Hour)
	if got := h.percentile(50); got < time.Hour {
		t.Errorf("an hour reads as %v", got)
	}
}
