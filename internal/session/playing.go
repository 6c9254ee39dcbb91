package session

var errNotWatching = Refuse("that is for replays")

// playing is the driver of a game that is the player's own.
type playing struct{ s *Session }

func (p playing) step() {
	p.s.recorder.beginStep()
	p.s.world.Step()
	p.s.saves.game.changes++
	p.s.recorder.endStep(p.s.world)
}

func (p playing) source() source    { return p.s.world }
func (p playing) show()             {}
func (p playing) playable() error   { return nil }
func (p playing) over() bool        { return p.s.world.Dead() }
func (p playing) mayHurry() bool    { return !p.s.world.Dead() && !p.s.world.Below() }
func (p playing) seek(uint64) error { return errNotWatching }
func (p playing) replay() Replay    { return Replay{} }
