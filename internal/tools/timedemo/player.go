package timedemo

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"runtime"
	"time"

	"tickmarch/internal/app"
	"tickmarch/internal/command"
	"tickmarch/render"
	"tickmarch/sim/clock"
)

const (
	// warmUpFrames are enough to compile the pipelines, and to upload the meshes that are not yet in view.
	warmUpFrames = 32
	// showPatience is how long a frame is tried again while the window takes none.
	showPatience = 5 * time.Second
	// mostReserved bounds the samples that are allocated in advance, since a replay may last for days.
	mostReserved = 1 << 18
)

var (
	errInterrupted = errors.New("the demo was interrupted")
	errStoodStill  = errors.New("the world did not make one step for the frame")
)

// renderer is the part of vk.Renderer that the loop needs.
type renderer interface {
	Size() (width, height int)
	Draw(*render.Frame) error
	Finish()
	Status() render.Status
}

// player is the loop of one demo.
type player struct {
	game     *app.App
	turn     app.Manual
	renderer renderer
	watch    stopwatch

	// The figures mean something only while these three stay as they were.
	quality render.Quality
	device  string
	size    image.Point

	samples     []sample
	allocations uint64
}

// newPlayer takes the level that was asked for, which may be AutoQuality.
func newPlayer(game *app.App, r renderer, now func() time.Duration, asked render.Quality) *player {
	status := r.Status()
	p := &player{
		game: game, turn: game.Manual(), renderer: r, watch: stopwatch{now: now, finish: r.Finish},
		quality: cmp.Or(asked, status.Quality), device: status.Device,
	}
	// Waves, wind and rain follow the steps. The debug HUD would show timings, so it is off.
	game.Now = func() time.Duration { return time.Duration(len(p.samples)) * time.Second / clock.StepsPerSecond }
	game.Settings.HUD = false
	return p
}

func (p *player) play(d demo) error {
	if err := p.run(d.approach, p.skipFrame); err != nil {
		return err
	}
	if err := p.stream(warmUpFrames); err != nil {
		return err
	}
	p.size = image.Pt(p.renderer.Size())
	p.samples = make([]sample, 0, min(d.frames(), mostReserved))
	runtime.GC() // the garbage of making the world is not the frames'
	before := mallocs()
	p.watch.start()
	if err := p.run(d.counted, p.countFrame); err != nil {
		return err
	}
	p.allocations = mallocs() - before
	shareDrains(p.samples, p.watch.drain())
	return nil
}

func mallocs() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}

// run carries out a script, and calls frame for each of its turns.
func (p *player) run(script []command.Command, frame func() error) error {
	for _, c := range script {
		if c.Verb != command.Turns {
			if err := p.turn.Do(c); err != nil {
				return fmt.Errorf("%s: %w", c.Verb, err)
			}
			continue
		}
		for range c.N {
			if err := frame(); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *player) skipFrame() error {
	p.turn.Step()
	return p.poll()
}

// poll keeps the window answering. The only event that a stage's window lets through is Quit.
func (p *player) poll() error {
	if len(p.game.Window.Poll()) > 0 || p.game.Stopped() {
		return errInterrupted
	}
	return nil
}

// countFrame does what a turn of the game does. The workers build beside it, as they do in
// the game, and the clock stops only if they have fallen behind.
func (p *player) countFrame() error {
	if err := p.step(); err != nil {
		return err
	}
	p.awaitWorkers()
	frame, err := p.turn.Compose()
	if err == nil && p.turn.View().Incomplete(p.game.World()) {
		p.watch.pause()
		err = p.stream(0) // it composes the frame again, in place
		p.watch.resume()
	}
	if err != nil {
		return err
	}
	waited, err := p.show(frame)
	if err != nil {
		return err
	}
	status := p.renderer.Status()
	p.samples = append(p.samples, newSample(p.watch.lap(), waited, &status))
	return p.checkUnchanged(&status)
}

func (p *player) step() error {
	if err := p.poll(); err != nil {
		return err
	}
	before := p.game.World()
	if p.turn.Step() != 1 {
		return errStoodStill
	}
	if p.game.World() != before { // a replay has made or loaded another, which is no frame's work
		p.watch.start()
	}
	return nil
}

func (p *player) awaitWorkers() {
	if p.turn.View().Building() {
		p.watch.pause()
		defer p.watch.resume()
	}
	p.turn.View().Await()
}

// stream composes the frame until it lacks nothing, and then draws it so many times. The game
// spreads the uploads over as many frames as the streaming takes, so those are drawn too.
func (p *player) stream(draws int) error {
	view := p.turn.View()
	var frame *render.Frame
	for round := 0; round == 0 || view.Incomplete(p.game.World()); round++ {
		if err := p.poll(); err != nil {
			return err
		}
		view.Await()
		var err error
		frame, err = p.turn.Compose()
		if err != nil {
			return err
		}
		draws = max(draws, min(round, warmUpFrames))
	}
	for range draws {
		if _, err := p.show(frame); err != nil {
			return err
		}
		if err := p.poll(); err != nil {
			return err
		}
	}
	p.renderer.Finish()
	return nil
}

// show draws a frame, and retries if the display had no image for it, since a dropped frame would go untimed.
func (p *player) show(frame *render.Frame) (waited time.Duration, _ error) {
	presented := p.renderer.Status().Presented
	for start := p.watch.now(); p.watch.now()-start < showPatience; {
		if err := p.renderer.Draw(frame); err != nil {
			return 0, err
		}
		status := p.renderer.Status()
		waited += status.Waited
		if status.Presented > presented {
			return waited, nil
		}
		if err := p.poll(); err != nil {
			return 0, err
		}
	}
	return 0, errors.New("the window shows no frames; keep it in sight, or use --offscreen")
}

func (p *player) checkUnchanged(status *render.Status) error {
	switch size := image.Pt(p.renderer.Size()); {
	case status.Quality != p.quality:
		return fmt.Errorf("the renderer lowered the quality from %s to %s; try a smaller --size or a lower --quality",
			p.quality, status.Quality)
	case status.Device != p.device:
		return fmt.Errorf("the device %s was lost, and %s took over", p.device, status.Device)
	case size != p.size:
		return fmt.Errorf("the window went from %dx%d to %dx%d; leave it as it is, or use --offscreen",
			p.size.X, p.size.Y, size.X, size.Y)
	}
	return nil
}
