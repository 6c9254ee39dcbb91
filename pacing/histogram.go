package pacing

import (
	"math"
	"math/bits"
	"time"
)

// The histogram splits each power of two into 2^mantissaBits buckets. Its last holds all from about 18 minutes on.
const (
	mantissaBits = 5
	bucketCount  = (41 - mantissaBits) << mantissaBits
)

// histogram counts durations. A process may have thousands, so it holds
// the latest in one cache line, and seldom touches its buckets.
type histogram struct {
	latest  [24]uint16 // by their buckets
	pending int
	buckets *[bucketCount]uint32
}

func newHistogram() histogram { return histogram{buckets: new([bucketCount]uint32)} }

func (h *histogram) add(d time.Duration) {
	if h.pending == len(h.latest) {
		h.flush()
	}
	h.latest[h.pending] = uint16(min(bucketOf(d), bucketCount-1))
	h.pending++
}

func (h *histogram) flush() {
	for _, bucket := range h.latest[:h.pending] {
		if h.buckets[bucket] == math.MaxUint32 {
			h.halve()
		}
		h.buckets[bucket]++
	}
	h.pending = 0
}

// halve keeps the shares, which are all that a percentile needs.
func (h *histogram) halve() {
	for i := range h.buckets {
		h.buckets[i] /= 2
	}
}

func (h *histogram) reset() {
	h.pending = 0
	if h.buckets != nil {
		clear(h.buckets[:])
	}
}

// percentile is the top of the bucket in which that share of the durations is reached.
func (h *histogram) percentile(p int64) time.Duration {
	h.flush()
	var total int64
	for _, n := range h.buckets {
		total += int64(n)
	}
	rank := (total*p + 99) / 100
	for bucket, n := range h.buckets[:bucketCount-1] {
		rank -= int64(n)
		if rank <= 0 {
			return bucketTop(bucket)
		}
	}
	return never
}

func bucketOf(d time.Duration) int {
	shift := max(bits.Len64(uint64(d))-mantissaBits-1, 0)
	return shift<<mantissaBits + int(d>>shift)
}

func bucketTop(bucket int) time.Duration {
	shift := max(bucket>>mantissaBits-1, 0)
	return time.Duration(bucket-shift<<mantissaBits+1)<<shift - 1
}
