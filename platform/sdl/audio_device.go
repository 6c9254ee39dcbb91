package sdl

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	sdl2 "github.com/veandco/go-sdl2/sdl"
)

// This file is all that the audio process runs. It calls SDL from the main thread alone.

const (
	audioRetry = 2 * time.Second      // between looks for a device
	audioPoll  = 4 * time.Millisecond // between looks at its queue
)

func init() {
	if len(os.Args) != 4 || os.Args[1] != audioArgument {
		return
	}
	// A terminal signals both processes. The game decides what a signal means, and this one ends with it.
	signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	sdl2.SetHint(sdl2.HINT_NO_SIGNAL_HANDLERS, "1")
	forbidCoreDumps()
	rate, _ := strconv.Atoi(os.Args[2])
	frames, _ := strconv.Atoi(os.Args[3])
	d := audioDevice{
		spec:    &sdl2.AudioSpec{Freq: int32(rate), Format: sdl2.AUDIO_S16LSB, Channels: 2, Samples: uint16(frames)},
		samples: make(chan []byte, 1024),
	}
	go d.receive()
	d.serve()
	os.Exit(0)
}

type audioDevice struct {
	spec     *sdl2.AudioSpec // apart, since cgo refuses memory that holds Go pointers
	samples  chan []byte     // closed when the game has let go
	id       sdl2.AudioDeviceID
	received int64 // bytes
}

// receive passes on whole frames. Once the game has let go, it ends the process even if SDL is stuck.
func (d *audioDevice) receive() {
	in := bufio.NewReaderSize(os.Stdin, 1<<16)
	for {
		if _, err := in.Peek(bytesPerFrame); err != nil {
			break
		}
		data := make([]byte, in.Buffered()/bytesPerFrame*bytesPerFrame)
		_, _ = io.ReadFull(in, data) // it is in the buffer
		d.samples <- data
	}
	close(d.samples)
	time.Sleep(audioGrace)
	os.Exit(1)
}

// serve waits for a device, and plays until that is lost or the game lets go.
func (d *audioDevice) serve() {
	for !d.open() {
		fmt.Println(noDevice)
		for range audioRetry / (10 * audioPoll) {
			time.Sleep(10 * audioPoll)
			select {
			case <-d.samples: // none are sent without a device, so it has been closed
				return
			default:
			}
		}
	}
	for again := true; again; again = again && d.open() {
		again = d.play()
		sdl2.CloseAudioDevice(d.id)
		sdl2.Quit()
	}
}

// open starts SDL afresh, so that it also finds a sound server that has started since the last try.
func (d *audioDevice) open() bool {
	err := sdl2.Init(sdl2.INIT_AUDIO)
	if err == nil {
		d.id, err = sdl2.OpenAudioDevice("", false, d.spec, nil, 0)
	}
	if err != nil {
		sdl2.Quit()
		return false
	}
	sdl2.PauseAudioDevice(d.id, false)
	return true
}

// play reports nothing while the device leaves its queue untouched, so that the game sees it as stalled.
// sdl2-compat calls a dead device playing, and does not say which one was removed.
// So any removal ends this, and it returns true if there is an output left to open.
func (d *audioDevice) play() (reopen bool) {
	reported := int64(-1)
	for ; ; time.Sleep(audioPoll) {
		if !d.queue() {
			return false
		}
		if outputRemoved() {
			return sdl2.GetAudioDeviceStatus(d.id) != sdl2.AUDIO_STOPPED && sdl2.GetNumAudioDevices(false) > 0
		}
		if taken := d.received - int64(sdl2.GetQueuedAudioSize(d.id)); taken > reported || taken == d.received {
			reported = taken
			fmt.Println(taken)
		}
	}
}

// queue gives SDL the samples that have come, and reports false once the game has let go.
func (d *audioDevice) queue() bool {
	for {
		select {
		case data, open := <-d.samples:
			if !open {
				return false
			}
			d.received += int64(len(data))
			_ = sdl2.QueueAudio(d.id, data) // it fails only for want of memory, and they then count as played
		default:
			return true
		}
	}
}

func outputRemoved() (removed bool) {
	for event := sdl2.PollEvent(); event != nil; event = sdl2.PollEvent() {
		if e, ok := event.(*sdl2.AudioDeviceEvent); ok && e.Type == sdl2.AUDIODEVICEREMOVED && e.IsCapture == 0 {
			removed = true
		}
	}
	return removed
}
