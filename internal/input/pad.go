package input

import (
	"math"
	"slices"

	"tickmarch/internal/config"
	"tickmarch/platform"
	"tickmarch/sim/clock"
)

const (
	// A stick counts as pushed from firmPush of its travel until it is back within slackPush. Drift is less than that.
	firmPush  = 0.6
	slackPush = 0.45
	// mouseNudge is how far a mouse may be jogged, in its own units, without taking over from a pad.
	mouseNudge = 12

	repeatDelay = clock.StepsPerSecond * 3 / 8
	repeatTurns = clock.StepsPerSecond / 12
)

// Tilt is how far a stick is pushed, right and down.
type Tilt struct{ X, Y float32 }

func (t Tilt) length() float32 { return float32(math.Hypot(float64(t.X), float64(t.Y))) }

func (t Tilt) times(factor float32) Tilt { return Tilt{t.X * factor, t.Y * factor} }

// Curved gives most of the travel to slow, fine movement.
func (t Tilt) Curved() Tilt {
	length := t.length()
	return t.times(0.2 + 0.8*length*length)
}

// beyond takes out a round dead zone, and spreads the rest from 0 to 1.
func (t Tilt) beyond(zone float32) Tilt {
	length := t.length()
	if length <= zone {
		return Tilt{}
	}
	return t.times((min(length, 1) - zone) / (1 - zone) / length)
}

// direction is the button of the d-pad that the tilt is nearest to.
func (t Tilt) direction() platform.PadButton {
	across := max(t.X, -t.X) > max(t.Y, -t.Y)
	switch {
	case across && t.X < 0:
		return platform.PadLeft
	case across:
		return platform.PadRight
	case t.Y < 0:
		return platform.PadUp
	}
	return platform.PadDown
}

type stick struct {
	Tilt
	pushed bool
}

type pad struct {
	id     int32
	family platform.PadFamily
	down   [platform.PadTouchpad + 1]bool
	sticks [2]stick
}

// repeater times the repeats of a held button.
type repeater struct {
	held  platform.PadButton
	turns int
}

func (r *repeater) turn() (due bool) {
	r.turns++
	return r.held != 0 && r.turns >= repeatDelay && (r.turns-repeatDelay)%repeatTurns == 0
}

// Pads is the state of the gamepads. Only the one that was last used on purpose counts.
type Pads struct {
	settings    *config.Settings
	all         []pad
	current     int32
	inUse       bool // since the keyboard or the mouse last was
	mouseTravel Tilt // the mouse's motion since then
	button      repeater
	flicks      [2]repeater
}

// InUse reports whether a pad is the device that was last used, and gives its family.
func (p *Pads) InUse() (platform.PadFamily, bool) { return p.active().family, p.inUse }

// Loses reports whether the event unplugs the pad in use. Ask before Track.
func (p *Pads) Loses(e platform.Event) bool {
	return e.Kind == platform.PadUnplugged && p.inUse && e.Pad == p.current
}

func (p *Pads) index(id int32) int {
	return slices.IndexFunc(p.all, func(known pad) bool { return known.id == id })
}

func (p *Pads) active() pad {
	if at := p.index(p.current); at >= 0 {
		return p.all[at]
	}
	return pad{}
}

func (p *Pads) source(e platform.Event) *pad {
	if p.index(e.Pad) < 0 {
		p.all = append(p.all, pad{id: e.Pad, family: e.Family})
	}
	return &p.all[p.index(e.Pad)]
}

func (p *Pads) track(e platform.Event) {
	switch e.Kind {
	case platform.PadPress:
		p.source(e).down[e.PadButton] = true
		p.activate(e.Pad)
		p.button = repeater{held: e.PadButton}
	case platform.PadRelease:
		p.source(e).down[e.PadButton] = false
	case platform.PadMove:
		p.move(e)
	case platform.PadUnplugged:
		p.inUse = p.inUse && !p.Loses(e)
		p.all = slices.DeleteFunc(p.all, func(known pad) bool { return known.id == e.Pad })
	case platform.FocusLost:
		for i, known := range p.all {
			p.all[i] = pad{id: known.id, family: known.family}
		}
	case platform.KeyPress, platform.MousePress, platform.Wheel:
		p.inUse = p.inUse && e.Repeat
	case platform.MouseMove:
		p.mouseTravel = Tilt{p.mouseTravel.X + e.DX, p.mouseTravel.Y + e.DY}
		p.inUse = p.inUse && p.mouseTravel.length() <= mouseNudge
	}
}

func (p *Pads) activate(id int32) {
	p.current = id
	p.inUse = true
	p.mouseTravel = Tilt{}
}

func (p *Pads) move(e platform.Event) {
	s := &p.source(e).sticks[e.Stick]
	was := s.pushed
	s.Tilt = Tilt{e.X, e.Y}
	s.pushed = s.length() > firmPush || was && s.length() > slackPush
	if s.pushed && !was {
		p.activate(e.Pad)
	}
}

// Tilt returns a stick's tilt past its dead zone. While the keyboard or the mouse is in use only a firm push counts.
func (p *Pads) Tilt(which platform.Stick) Tilt {
	s := p.active().sticks[which]
	if !p.inUse && !s.pushed {
		return Tilt{}
	}
	return s.beyond(float32(p.settings.PadDeadZone) / 100)
}

func (p *Pads) holds(button platform.PadButton) bool { return button != 0 && p.active().down[button] }

// Repeat presses the last button again if it has been held for long enough. Call it once a turn.
func (p *Pads) Repeat() (_ platform.Event, due bool) {
	due = p.button.turn() && p.holds(p.button.held)
	return platform.Event{Kind: platform.PadPress, PadButton: p.button.held, Repeat: true}, due
}

// Flick reads a stick as a d-pad, with repeats. Call it once a turn.
func (p *Pads) Flick(which platform.Stick) (_ platform.Event, due bool) {
	s, r := p.active().sticks[which], &p.flicks[which]
	e := platform.Event{Kind: platform.PadPress, PadButton: r.held, Repeat: true}
	switch {
	case !s.pushed:
		*r = repeater{}
		return e, false
	case r.held == 0 || s.turnedFrom(r.held):
		*r = repeater{held: s.direction()}
		return platform.Event{Kind: platform.PadPress, PadButton: r.held}, true
	}
	return e, r.turn()
}

// turnedFrom holds only well clear of a diagonal, where a stick would otherwise flutter between two directions.
func (s stick) turnedFrom(held platform.PadButton) bool {
	x, y := max(s.X, -s.X), max(s.Y, -s.Y)
	return s.direction() != held && max(x, y) > 2*min(x, y)
}
