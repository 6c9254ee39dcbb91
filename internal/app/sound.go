package app

import (
	"fmt"

	"tickmarch/internal/session"
	"tickmarch/internal/sound"
	"tickmarch/pacing/promote"
	"tickmarch/platform"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Speaker is where sound goes. None of its methods waits.
type Speaker interface {
	Open() // or try again
	Shut()
	Lost() bool
	Queued() (frames int, open bool)
	Queue(samples []int16)
}

type noSpeaker struct{}

func (noSpeaker) Open()               {}
func (noSpeaker) Shut()               {}
func (noSpeaker) Lost() bool          { return false }
func (noSpeaker) Queued() (int, bool) { return 0, false }
func (noSpeaker) Queue([]int16)       {}

// retryTurns is how often a missing device is looked for.
const retryTurns = 3 * clock.StepsPerSecond

// sounds passes what happens to the engine, and the engine's samples to the speaker.
type sounds struct {
	app      *App
	engine   *sound.Engine // nil while no device is open, so that nothing piles up
	queue    sound.Queue
	samples  []int16
	retryIn  int
	reported bool // that there is no device
	screens  int
}

// syncDevice opens and shuts the device as the settings say, and keeps an engine for as long as it is open.
func (s *sounds) syncDevice() (queued int) {
	a := s.app
	s.retryIn--
	if a.Settings.Mute {
		a.Speaker.Shut()
		s.retryIn = 0
	} else if s.retryIn <= 0 {
		a.Speaker.Open()
		s.retryIn = retryTurns
	}
	queued, open := a.Speaker.Queued()
	if !open {
		s.engine = nil
	} else if s.engine == nil {
		s.begin()
	}
	return queued
}

func (s *sounds) begin() {
	s.engine = sound.New()
	s.queue = sound.Queue{}
	s.samples = make([]int16, 2*sound.MostFrames)
	if !s.app.Game.Live {
		s.engine.Settle() // a script is heard from its first turn
	}
}

// turn mixes and queues the sound for a turn that ran the given number of steps.
func (s *sounds) turn(steps int) {
	a := s.app
	queued := s.syncDevice()
	if !s.reported && a.Speaker.Lost() {
		s.reportNoDevice()
	}
	state := a.session.State()
	s.followScreens(state.ModalState)
	if s.engine == nil {
		return
	}
	hurried := !state.Paused() && (state.Resting || state.Speed > promote.Normal)
	s.engine.Turn(a.session.World(), sound.Situation{
		Volumes: a.Settings.Volumes, Steps: steps, Unfocused: !a.controls.input.Focused(),
		Paused: state.Paused(), Hurried: hurried, Resting: state.Resting, Title: state.Title,
	})
	if queued == 0 {
		s.engine.FadeIn()
	}
	samples := s.samples[:2*s.queue.TopUp(queued)]
	s.engine.Mix(samples)
	a.Speaker.Queue(samples)
}

// reportNoDevice keeps the notice off a script's screen, whose pictures must not depend on the machine.
func (s *sounds) reportNoDevice() {
	const words = "No sound device was found. The game plays on, and will use one that is plugged in."
	s.reported = true
	if s.app.Game.Live {
		s.app.ui.Notify(session.Notice{Text: words})
	} else {
		fmt.Fprintln(s.app.Log, words)
	}
}

func (s *sounds) followScreens(modal session.ModalState) {
	screens := 0
	for _, open := range [...]bool{modal.Menu, modal.Panel, s.app.ui.ConsoleOpen()} {
		if open {
			screens++
		}
	}
	if screens > s.screens {
		s.cue(sound.Open)
	} else if screens < s.screens {
		s.cue(sound.Close)
	}
	s.screens = screens
}

var keyCues = map[platform.Key]sound.Cue{
	platform.KeyUp: sound.Move, platform.KeyDown: sound.Move,
	platform.KeyLeft: sound.Move, platform.KeyRight: sound.Move,
	platform.KeyPageUp: sound.Move, platform.KeyPageDown: sound.Move,
	platform.KeyHome: sound.Move, platform.KeyEnd: sound.Move, platform.KeyTab: sound.Move,
	platform.KeyEnter: sound.Press, platform.KeyKeypadEnter: sound.Press, platform.KeyEscape: sound.Close,
}

// handled plays the cue for an event that the interface has used. Typing is silent.
func (s *sounds) handled(e platform.Event) {
	switch cue := keyCues[e.Key]; {
	case s.app.ui.ConsoleOpen():
	case e.Kind == platform.MousePress && e.Button == platform.LeftButton:
		s.cue(sound.Press)
	case e.Kind == platform.KeyPress && (!e.Repeat || cue == sound.Move):
		s.cue(cue)
	}
}

func (s *sounds) refused() { s.cue(sound.Refusal) }

func (s *sounds) cue(c sound.Cue) {
	if s.engine != nil {
		s.engine.Cue(c)
	}
}

func (s *sounds) hear(e sim.Event) {
	if s.engine != nil {
		s.engine.Hear(e)
	}
}

func (s *sounds) forget() {
	if s.engine != nil {
		s.engine.Forget()
	}
}
