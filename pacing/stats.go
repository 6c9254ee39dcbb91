package pacing

import "time"

// Stats describes the intervals between turn starts. The percentiles come from
// a histogram of fixed size and read up to 1/32 high; the rest is exact.
type Stats struct {
	Intervals int64
	Rate      float64 // intervals over their total length, in turns a second
	Early     int64   // turns that started before they were due

	LateP50, LateP99, LateMax time.Duration

	Skipped int64 // turns that Skip or CatchUp dropped
}

type tally struct {
	begun        bool // a turn start has been seen, so the next one closes an interval
	count, early int64
	skipped      int64
	total, worst time.Duration
	lateness     histogram
}

func (t *tally) reset() {
	t.lateness.reset()
	*t = tally{lateness: t.lateness}
}

// interval is the time between the starts of two turns, and how late the second was.
type interval struct {
	length, late time.Duration
	closed       bool
}

func (t *tally) add(i interval) {
	if !t.begun {
		t.begun = true
		return
	}
	if i.late < 0 {
		t.early++
	}
	late := max(i.late, 0)
	t.count++
	t.total += i.length
	t.worst = max(t.worst, late)
	t.lateness.add(late)
}

func (t *tally) stats() Stats {
	if t.count == 0 {
		return Stats{Skipped: t.skipped}
	}
	return Stats{
		Intervals: t.count,
		Rate:      float64(t.count) / t.total.Seconds(),
		Early:     t.early,
		LateP50:   t.percentile(50),
		LateP99:   t.percentile(99),
		LateMax:   t.worst,
		Skipped:   t.skipped,
	}
}

func (t *tally) percentile(p int64) time.Duration {
	return min(t.lateness.percentile(p), t.worst)
}
