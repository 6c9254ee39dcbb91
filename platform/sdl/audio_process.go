package sdl

import (
	"bufio"
	"context"
	"encoding/binary"
	"io"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

// The audio process reads samples from its standard input, and ends when that closes. It reports on its standard
// output, a number to a line: the bytes that the device has taken so far, or noDevice.
const (
	audioArgument = "--sdl-audio-process" // followed by the rate, and the frames to take at a time
	noDevice      = -1
	stillOpening  = -2          // stands for the report until the first has come
	audioGrace    = time.Second // how long the process may take to close its device
)

// audioProcess is the game's end of the pipes. Goroutines work them, so that its methods never wait.
type audioProcess struct {
	stop   context.CancelFunc
	ctx    context.Context
	sent   int64        // bytes
	taken  atomic.Int64 // the last report
	silent atomic.Bool  // nothing was reported since the watchdog last looked
	ended  atomic.Bool

	mu      sync.Mutex
	pending []byte
	wake    chan struct{}
}

func startAudioProcess(rate, frames int, stall time.Duration) *audioProcess {
	p := &audioProcess{wake: make(chan struct{}, 1)}
	p.ctx, p.stop = context.WithCancel(context.Background())
	p.taken.Store(stillOpening)
	go func() {
		_ = p.run(stall, strconv.Itoa(rate), strconv.Itoa(frames)) // every failure means that there is no device
		p.ended.Store(true)
	}()
	return p
}

func (p *audioProcess) stopped() bool { return p.ctx.Err() != nil }

// run returns when the process has ended. Its standard error is dropped, since ALSA and a crash both write at length.
func (p *audioProcess) run(stall time.Duration, rate, frames string) error {
	ctx, cancel := context.WithCancel(p.ctx)
	defer cancel()
	path, attributes := selfCommand()
	cmd := exec.CommandContext(ctx, path, audioArgument, rate, frames)
	cmd.Args[0] = os.Args[0]
	cmd.SysProcAttr = attributes
	samples, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	reports, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	cmd.Cancel = func() error { return nil } // write closes the pipe, and a kill follows after WaitDelay
	cmd.WaitDelay = audioGrace
	if err := cmd.Start(); err != nil {
		return err
	}
	go p.write(ctx, samples)
	go p.read(reports)
	go func() {
		for ctx.Err() == nil && !p.silent.Swap(true) {
			time.Sleep(stall)
		}
		cancel()
	}()
	return cmd.Wait()
}

func (p *audioProcess) send(samples []int16) {
	p.sent += 2 * int64(len(samples))
	p.mu.Lock()
	for _, sample := range samples {
		p.pending = binary.LittleEndian.AppendUint16(p.pending, uint16(sample))
	}
	p.mu.Unlock()
	select {
	case p.wake <- struct{}{}:
	default:
	}
}

func (p *audioProcess) write(ctx context.Context, samples io.WriteCloser) {
	defer samples.Close()
	var data []byte
	for {
		select {
		case <-ctx.Done():
			return
		case <-p.wake:
		}
		p.mu.Lock()
		data, p.pending = p.pending, data[:0]
		p.mu.Unlock()
		if len(data) > 0 {
			_, _ = samples.Write(data) // it fails only if the process has ended, which run sees
		}
	}
}

// read passes over other lines, which a driver may print.
func (p *audioProcess) read(reports io.Reader) {
	for lines := bufio.NewScanner(reports); lines.Scan(); {
		if taken, err := strconv.ParseInt(string(lines.Bytes()), 10, 64); err == nil {
			p.taken.Store(taken)
			p.silent.Store(false)
		}
	}
}
