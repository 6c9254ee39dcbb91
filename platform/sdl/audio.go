package sdl

import (
	"runtime"
	"time"
	"unsafe"

	sdl2 "github.com/veandco/go-sdl2/sdl"
)

const bytesPerFrame = 4

// Audio is the system's default sound device, which plays queued frames of two 16-bit samples.
// A sound server may take seconds to answer, so a thread of its own opens and shuts the device,
// and only [Audio.Settle] and [Audio.Close] wait for that. Use it from one goroutine.
// The zero value never opens.
type Audio struct {
	orders  chan bool // to open, or else to shut
	answers chan sdl2.AudioDeviceID

	device       sdl2.AudioDeviceID // 0 while there is none, or the thread has it
	wanted, lost bool
	busy         bool // an order is yet to be answered
	opening      bool // and it is to open
}

// NewAudio opens nothing yet. The device will take so many frames at a time, at a rate in frames a second.
// Make it after the window, and close it before.
func NewAudio(rate, frames int) *Audio {
	sdl2.SetHint(sdl2.HINT_NO_SIGNAL_HANDLERS, "1")
	a := &Audio{orders: make(chan bool, 1), answers: make(chan sdl2.AudioDeviceID, 1)}
	spec := sdl2.AudioSpec{Freq: int32(rate), Format: sdl2.AUDIO_S16SYS, Channels: 2, Samples: uint16(frames)}
	go serveAudio(a.orders, a.answers, spec)
	return a
}

// serveAudio keeps to one thread, since on Windows COM must be ended by the one that began it.
// SDL's audio is begun afresh for each try, so that it also finds a sound server that has started since.
func serveAudio(orders <-chan bool, answers chan<- sdl2.AudioDeviceID, spec sdl2.AudioSpec) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var device sdl2.AudioDeviceID
	for open := range orders {
		if device != 0 && !displayLost() {
			sdl2.CloseAudioDevice(device)
			sdl2.QuitSubSystem(sdl2.INIT_AUDIO)
		}
		device = 0
		if open && !displayLost() {
			device = openAudio(&spec)
		}
		answers <- device
	}
}

func openAudio(spec *sdl2.AudioSpec) sdl2.AudioDeviceID {
	silenceALSA()
	if sdl2.InitSubSystem(sdl2.INIT_AUDIO) != nil {
		return 0
	}
	device, err := sdl2.OpenAudioDevice("", false, spec, nil, 0)
	if err != nil {
		sdl2.QuitSubSystem(sdl2.INIT_AUDIO)
		return 0
	}
	sdl2.PauseAudioDevice(device, false)
	return device
}

// Open starts to open the device, unless it is open or being opened. Call it again to try again after a loss.
func (a *Audio) Open() {
	a.wanted = true
	a.update()
	if !a.busy && a.device == 0 {
		a.order(true)
	}
}

// Shut lets the device go, and drops what is queued.
func (a *Audio) Shut() {
	a.wanted = false
	a.update()
	a.lost = false
}

func (a *Audio) order(open bool) {
	if a.orders != nil {
		a.device = 0
		a.busy = true
		a.opening = open
		a.orders <- open
	}
}

// update takes the thread's answer if there is one, and lets go of a device that has gone or is not wanted.
func (a *Audio) update() {
	if len(a.answers) > 0 {
		a.device = <-a.answers
		a.busy = false
		if a.opening {
			a.lost = a.wanted && a.device == 0
		} else if a.wanted && !a.lost {
			a.order(true) // it was asked for while it was being shut
		}
	}
	switch {
	case a.device == 0:
	case !a.wanted || displayLost():
		a.order(false)
	case sdl2.GetAudioDeviceStatus(a.device) == sdl2.AUDIO_STOPPED:
		a.lost = true
		a.order(false)
	}
}

// Lost reports whether the last try found no device, or the device has gone since.
func (a *Audio) Lost() bool {
	a.update()
	return a.lost
}

// Queued is the frames that the device has yet to take, if one is open.
func (a *Audio) Queued() (frames int, open bool) {
	a.update()
	if a.device == 0 {
		return 0, false
	}
	return int(sdl2.GetQueuedAudioSize(a.device) / bytesPerFrame), true
}

// Queue copies samples, left and right in turn, to the end of the queue. With no device it drops them.
func (a *Audio) Queue(samples []int16) {
	if a.device != 0 && len(samples) >= 2 && !displayLost() {
		data := unsafe.Slice((*byte)(unsafe.Pointer(&samples[0])), len(samples)/2*bytesPerFrame)
		_ = sdl2.QueueAudio(a.device, data) // it fails only for want of memory, and the next turn tries again
	}
}

// Settle waits for the device to be opened or shut, and reports false if that takes longer than patience.
func (a *Audio) Settle(patience time.Duration) bool {
	const nap = 2 * time.Millisecond
	a.update()
	for ; a.busy && patience > 0; patience -= nap {
		time.Sleep(nap)
		a.update()
	}
	return !a.busy
}

// Close shuts the device for good. False means that its thread is stuck in SDL, so the window must be left open.
func (a *Audio) Close(patience time.Duration) bool {
	a.Shut()
	settled := a.Settle(patience)
	if a.orders != nil {
		close(a.orders)
	}
	*a = Audio{}
	return settled
}
