package fighter

import (
	"math/rand/v2"
	"slices"

	"tickmarch/sim"
)

const (
	sight = 280 * tile // that of the lowest quality

	// A reaction takes from 0.22 to 0.31 s, and changes once a second.
	quickest = 14
	slowest  = 20
)

// glimpse is one step's picture.
type glimpse struct {
	foes   []sim.BodyInfo
	arrows []sim.ArrowInfo
}

// eyes keep the latest pictures, and show an old one.
type eyes struct {
	glimpse // what the bot has taken in
	history [slowest + 2]glimpse
	steps   int
	delay   int
	random  *rand.PCG
}

func newEyes(w *sim.World) eyes { return eyes{random: rand.NewPCG(w.Map().Seed(), uint64(w.Steps()))} }

func (e *eyes) ago(steps int) *glimpse {
	return &e.history[(e.steps+len(e.history)-steps)%len(e.history)]
}

// look takes in an old picture. Like a person, it expects whatever moved in it to have gone on moving.
func (e *eyes) look(w *sim.World) {
	if e.steps%second == 0 {
		e.delay = quickest + int(e.random.Uint64()%(slowest-quickest+1))
	}
	e.steps++
	now := e.ago(0)
	harmless := func(b sim.BodyInfo) bool { return !b.Hostile || b.Fallen || b.Fleeing }
	now.foes = slices.DeleteFunc(w.AppendBodies(now.foes[:0], sight), harmless)
	now.arrows = w.AppendArrows(now.arrows[:0])

	then, before := e.ago(e.delay), e.ago(e.delay+1)
	e.arrows = then.arrows
	e.foes = e.foes[:0]
	for _, foe := range then.foes {
		i := slices.IndexFunc(before.foes, func(b sim.BodyInfo) bool { return b.ID == foe.ID })
		if i >= 0 && foe.Hurt.Left == 0 {
			foe.Pos = foe.Pos.Plus(before.foes[i].Pos.To(foe.Pos).Times(int32(e.delay) * sim.DirectionUnits))
		}
		outlaw := foe.Side == sim.EnemySide
		if foe.Hunting || outlaw || w.Player().Pos.To(foe.Pos).Len() < tooNear {
			e.foes = append(e.foes, foe)
		}
	}
}

// tooNear is the distance within which any enemy keeps the player from leaving.
const tooNear = 96 * tile

// beset reports whether something still keeps the player from leaving, or soon would.
func (e *eyes) beset(w *sim.World) bool {
	threatens := func(b sim.BodyInfo) bool { return b.Hunting || w.Player().Pos.To(b.Pos).Len() <= tooNear }
	return w.Check(sim.Command{Op: sim.Leave}).Refused() || slices.ContainsFunc(e.ago(0).foes, threatens)
}

func (e *eyes) nearest(to sim.Pos) (foe sim.BodyInfo, found bool) {
	for _, b := range e.foes {
		if !found || to.To(b.Pos).Len() < to.To(foe.Pos).Len() {
			foe, found = b, true
		}
	}
	return foe, found
}
