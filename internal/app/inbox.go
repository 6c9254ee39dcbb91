package app

import (
	"time"

	"tickmarch/platform"
)

// inbox keeps the window's input until a turn takes it, and knows when it came.
type inbox struct {
	waiting, taken []platform.Event
	polledAt       time.Duration
	// newestAt is when the newest event came. SDL stamps an event only as it is polled, so this is
	// halfway between the poll that found it and the one before, which is right on average.
	newestAt time.Duration
}

func (in *inbox) poll(w Window, now time.Duration) {
	events := w.Poll()
	in.waiting = append(in.waiting, events...)
	if len(events) > 0 && in.polledAt != 0 {
		in.newestAt = (in.polledAt + now) / 2
	}
	in.polledAt = now
}

// take returns a turn's input in a slice of its own, since a command may have the window polled again.
func (in *inbox) take() []platform.Event {
	in.taken = append(in.taken[:0], in.waiting...)
	in.waiting = in.waiting[:0]
	return in.taken
}
