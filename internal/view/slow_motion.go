package view

import (
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// slowMotion evens out a world whose turns differ in their number of steps, as at a speed of 0.25 or 1.5. It takes
// each frame back between the last two states that differ. The map's camera and the interface still go by turns.
type slowMotion struct {
	earlier, later *drawnState
	states         [2]drawnState
	share          float32 // of the way from the earlier to the later
	blender        render.Blender
}

// drawnState is the last frame of a state, as it was before it was taken back.
type drawnState struct {
	frame  render.Frame
	steps  clock.Steps
	player sim.Pos
}

func (s *slowMotion) forget() { s.earlier, s.later = nil, nil }

// begin returns where the player is shown, for the camera to follow.
func (s *slowMotion) begin(w *sim.Reader, o Options) sim.Pos {
	player := w.Player().Pos
	switch {
	case !o.Blended || o.Lag == 0:
		s.forget()
		return player
	case s.later == nil:
		s.later = &s.states[0]
	case s.later.steps != w.Steps():
		s.earlier, s.later = s.later, s.other()
	case s.later.player != player: // a command moved them, and not a step
		s.earlier = nil
	}
	s.later.steps = w.Steps()
	s.later.player = player
	if s.earlier == nil {
		return player
	}
	steps := float32(s.later.steps - s.earlier.steps)
	back := player.To(s.earlier.player)
	if float32(back.Len()) > steps*sim.CellUnits { // nobody marches so fast
		s.earlier = nil
		return player
	}
	s.share = 1 - o.Lag/steps
	return player.Plus(back.Times(int32((1 - s.share) * sim.DirectionUnits)))
}

func (s *slowMotion) other() *drawnState {
	if s.later == &s.states[0] {
		return &s.states[1]
	}
	return &s.states[0]
}

// finish takes the frame back, once the world is drawn.
func (s *slowMotion) finish(f *render.Frame) {
	if s.later != nil {
		s.later.frame.CopyFrom(f)
	}
	if s.earlier != nil {
		s.blender.Rewind(f, &s.earlier.frame, s.share)
	}
}
