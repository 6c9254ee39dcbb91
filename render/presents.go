package render

import (
	"iter"
	"time"
)

// Timing is how a renderer chooses when to begin each frame.
type Timing int

// The timings.
const (
	FlatOut Timing = iota // as soon as the last is presented, while the display is measured or drawing is too slow
	OnGrid                // as late as the next refresh allows
	OnTimer               // evenly apart, for a display that shows a frame when it comes
)

// Present is the times of one picture that went to the display, on the renderer's clock.
type Present struct {
	InputAt   time.Duration // that of the [Frame]
	Begun     time.Duration // when its drawing began
	Presented time.Duration // when the driver had taken it
	Due       time.Duration // the refresh that it was meant for, or zero if there was none
	Shown     time.Duration // when the display showed it, or zero if the driver does not tell
	Plane     Plane         // the frame's, by which a pan's evenness can be measured
}

// PresentLog is the latest presents. It is a plain value, so that a [Status] can be copied.
type PresentLog struct {
	latest [16]Present
	count  int
}

// Add logs a present.
func (l *PresentLog) Add(p Present) {
	l.latest[l.count%len(l.latest)] = p
	l.count++
}

// Count is how many presents were ever logged.
func (l *PresentLog) Count() int { return l.count }

// Since yields the presents after an earlier Count, oldest first. It has only the last 16.
func (l *PresentLog) Since(count int) iter.Seq[Present] {
	return func(yield func(Present) bool) {
		for i := max(count, l.count-len(l.latest)); i < l.count; i++ {
			if !yield(l.latest[i%len(l.latest)]) {
				return
			}
		}
	}
}
