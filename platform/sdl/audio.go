package sdl

import "time"

const bytesPerFrame = 4

// Audio is the system's default sound device, which plays queued frames of two 16-bit samples.
//
// SDL's sound drivers crash or hang when outputs come and go, some on threads of their own. So the device belongs to
// a second process: the program itself, which this package takes over before func main begins.
// Only [Audio.Settle] and [Audio.Close] wait for it. Use an Audio from one goroutine. The zero value never opens.
type Audio struct {
	rate, frames int
	stall        time.Duration // how long a process may report nothing before it is ended

	process      *audioProcess // nil while there is none
	wanted, lost bool
	playing      bool
}

// NewAudio opens nothing yet. The device will take so many frames at a time, at a rate in frames a second.
func NewAudio(rate, frames int) *Audio {
	return &Audio{rate: rate, frames: frames, stall: 10 * time.Second}
}

// Open starts to open the device, unless it is open or being opened. Call it again to try again after a loss.
func (a *Audio) Open() {
	a.wanted = true
	a.update()
	if a.process == nil && a.rate != 0 {
		a.process = startAudioProcess(a.rate, a.frames, a.stall)
	}
}

// Shut lets the device go, and drops what is queued.
func (a *Audio) Shut() {
	a.wanted = false
	a.lost = false
	a.playing = false
	if a.process != nil {
		a.process.stop()
	}
}

// update takes up what the process has reported, and returns whether an answer is still to come.
func (a *Audio) update() (busy bool) {
	p := a.process
	if p == nil {
		return false
	}
	ended := p.ended.Load()
	if p.stopped() {
		if ended {
			a.process = nil
		}
		if ended && a.wanted { // it was asked for while it was being shut
			a.Open()
		}
		return a.process != nil
	}
	taken := p.taken.Load()
	switch {
	case ended:
		a.process = nil
		a.lost, a.playing = true, false
	case taken == stillOpening:
		return true
	default:
		a.lost, a.playing = taken == noDevice, taken != noDevice
	}
	return false
}

// Lost reports whether the last try found no device, or the device has gone since.
func (a *Audio) Lost() bool {
	a.update()
	return a.lost
}

// Queued is the frames that the device has yet to take, if one is open.
func (a *Audio) Queued() (frames int, open bool) {
	a.update()
	if !a.playing {
		return 0, false
	}
	return int((a.process.sent - a.process.taken.Load()) / bytesPerFrame), true
}

// Queue copies samples, left and right in turn, to the end of the queue. With no device it drops them.
func (a *Audio) Queue(samples []int16) {
	if a.playing {
		a.process.send(samples[:len(samples)&^1])
	}
}

// Settle waits for the device to be opened or shut, and reports false if that takes longer than patience.
func (a *Audio) Settle(patience time.Duration) bool {
	const nap = 2 * time.Millisecond
	for ; a.update(); patience -= nap {
		if patience <= 0 {
			return false
		}
		time.Sleep(nap)
	}
	return true
}

// Close shuts the device for good, and reports whether its process ended within patience. If not, it ends soon after.
func (a *Audio) Close(patience time.Duration) bool {
	a.Shut()
	settled := a.Settle(patience)
	*a = Audio{}
	return settled
}
