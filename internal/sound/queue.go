package sound

import "tickmarch/sim/clock"

const (
	// DeviceFrames is how many frames a device should read at a time.
	DeviceFrames = 512
	// MostFrames is the greatest length of the queue.
	MostFrames = 16 * DeviceFrames

	// fewestFrames outlast two turns at 60 Hz, and are played in under three at 64.
	fewestFrames = 4 * DeviceFrames
	memoryTurns  = 4 * clock.StepsPerSecond
)

// Queue decides how far ahead of the device to mix. Turns do not keep the device's time, so each one tops it up.
// It grows while it keeps running dry, as on a slow machine or with a device that reads in bursts.
type Queue struct {
	extra     int
	dryWithin int // turns within which another underrun lengthens the queue
	spareFor  int // consecutive turns that found more queued than they needed
}

// TopUp is how many frames to add to those that are queued.
func (q *Queue) TopUp(queued int) int {
	q.dryWithin = max(q.dryWithin-1, 0)
	q.spareFor++
	if queued < 2*DeviceFrames {
		q.spareFor = 0
	}
	switch {
	case queued == 0:
		if q.dryWithin > 0 {
			q.extra = min(q.extra+DeviceFrames, MostFrames-fewestFrames)
		}
		q.dryWithin = memoryTurns
	case q.spareFor == memoryTurns:
		q.extra = max(q.extra-DeviceFrames, 0)
		q.spareFor = 0
	}
	return max(fewestFrames+q.extra-queued, 0)
}
