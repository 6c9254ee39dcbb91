// Package sound turns the world and its events into samples. It makes every sound itself,
// only ever reads the world, and knows no device.
package sound

import (
	"tickmarch/internal/config"
	"tickmarch/sim"
)

// Rate is the frames in a second. A frame is a left sample and then a right one.
const Rate = 48000

// Situation is what the sound depends on, beside the world.
type Situation struct {
	Volumes   config.Volumes
	Steps     int  // that this turn ran
	Paused    bool // for any reason
	Hurried   bool // by fast-forward or a rest
	Resting   bool
	Unfocused bool
	Title     bool // the world is a backdrop, with no player in it
}

// Cue is a sound of the interface. If a turn has several, only the one with the highest value plays.
type Cue uint8

// The cues.
const (
	Move Cue = iota + 1
	Press
	Close
	Open
	Refusal
)

var cueSounds = [...]id{Move: move, Press: press, Close: closing, Open: opening, Refusal: refusal}

// These scale the ambience while the world is paused, and all sound while it is fast-forwarded.
const (
	pausedShare  = 0.2
	hurriedShare = 0.5
)

// Engine belongs to one goroutine. Once its sounds are made it allocates nothing.
type Engine struct {
	bank  *bank
	made  chan *bank
	mixer mixer
	dice  dice

	situation Situation
	turn      int
	listener  listener
	cue       Cue
	heard     []queuedSound
	lastEvent int // the turn on which one last sounded
	last      [soundCount]struct{ turn, take int }

	feet         feet
	surroundings surroundings
	belfry       belfry
	din          din
}

// New starts to make the sounds in the background. Until they are made only wind and water are heard.
func New() *Engine {
	e := &Engine{made: make(chan *bank, 1), dice: diceFor(-1), heard: make([]queuedSound, 0, mostAlike*soundCount)}
	e.turn = 1 << 20 // so that nothing seems to have sounded just now
	for i := range e.mixer.beds {
		e.mixer.beds[i].dice = diceFor(1000 + i)
	}
	go func() { e.made <- sharedBank() }()
	return e
}

// Settle waits until the sounds are made.
func (e *Engine) Settle() {
	if e.bank == nil {
		e.bank = <-e.made
	}
}

// Cue asks for a sound of the interface.
func (e *Engine) Cue(c Cue) { e.cue = max(e.cue, c) }

// Forget drops the queued events and fades the playing sounds. It is called when the world is replaced.
func (e *Engine) Forget() {
	e.heard = e.heard[:0]
	e.listener.placed = false
	e.belfry.strokes = 0
	e.din = din{}
	for i := range e.mixer.voices {
		if v := &e.mixer.voices[i]; v.bus != interfaceBus {
			v.fading = true
		}
	}
}

// Turn starts the sounds of the turn that has just run.
func (e *Engine) Turn(w *sim.Reader, s Situation) {
	if len(e.made) > 0 {
		e.Settle()
	}
	e.turn++
	before := e.situation.Volumes
	e.situation = s
	if e.listener.placed && e.listener.skipped(w, s.Steps) {
		e.Forget()
	}
	was := e.listener
	e.listener = listenerIn(w)
	if !was.placed {
		was = e.listener
		e.surroundings.survey(w.Map(), &e.listener, len(probes))
	} else {
		e.demonstrate(before)
	}
	e.setGains()
	e.playUnlessRecent(cueSounds[e.cue], 1, source{})
	e.cue = 0
	if !s.Title {
		e.answerEvents()
		e.walk(w, &was)
	}
	e.heard = e.heard[:0]
	e.din.follow(was.din, e.listener.din, s.Steps)
	e.rage()
	e.surround(w.Map())
	e.ringHours(w.Map(), was.tick)
	for i := range e.mixer.voices {
		if v := &e.mixer.voices[i]; v.clip != nil {
			e.listener.place(v)
		}
	}
}

// Mix fills samples with the next frames.
func (e *Engine) Mix(samples []int16) { e.mixer.mix(samples) }

// FadeIn ramps the volume up after a gap, so that the sound does not come back with a click.
func (e *Engine) FadeIn() { e.mixer.gains[ambienceBus] = 0 }

// loudness squares a percentage, so that equal moves of a slider are heard as roughly equal.
func loudness(percent int) float32 {
	share := float32(min(max(percent, 0), 100)) / 100
	return share * share
}

func (e *Engine) setGains() {
	s := &e.situation
	master := loudness(s.Volumes.Master)
	effects := master * loudness(s.Volumes.Effects)
	ambience := master * loudness(s.Volumes.Ambience)
	switch {
	case s.Unfocused:
		effects = 0
		ambience = 0
	case s.Title:
	case s.Paused:
		ambience *= pausedShare // effects ring out, and a market's coin is heard
	case s.Hurried:
		ambience *= hurriedShare
	}
	clicks := master * loudness(s.Volumes.Interface)
	e.mixer.goals = [busCount]float32{effectsBus: effects, ambienceBus: ambience, interfaceBus: clicks}
}

// demonstrate lets the player hear a volume that has just been changed.
func (e *Engine) demonstrate(before config.Volumes) {
	switch now := e.situation.Volumes; {
	case now.Effects != before.Effects:
		e.playUnlessRecent(coin, 1, source{})
	case now.Master != before.Master || now.Interface != before.Interface:
		e.Cue(Move)
	}
}

func (e *Engine) since(sound id) int { return e.turn - e.last[sound].turn }

func (e *Engine) playUnlessRecent(sound id, gain float32, from source) {
	if e.since(sound) >= recipes[sound].gap {
		e.play(sound, gain, from)
	}
}

// play starts a sound with a random pitch and volume, and never repeats the variant that it played last.
func (e *Engine) play(sound id, gain float32, from source) {
	r := &recipes[sound]
	if e.bank == nil || sound == silence {
		return
	}
	next := voice{
		speed: uint64(e.dice.around(r.spread) * (1 << 32)),
		bus:   r.bus, source: from, gain: gain * e.dice.around(min(2*r.spread, 0.3)),
	}
	e.listener.place(&next)
	next.now = next.goal
	v := e.mixer.voiceFor(&next)
	if v == nil {
		return
	}
	last := &e.last[sound]
	last.turn = e.turn
	last.take = (last.take + 1 + e.dice.below(max(r.takes-1, 1))) % r.takes
	next.clip = e.bank[sound][last.take]
	*v = next
}
