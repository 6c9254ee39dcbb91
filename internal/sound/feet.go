package sound

import (
	"tickmarch/internal/art/theme"
	"tickmarch/sim"
)

var groundSounds = map[sim.Terrain]id{
	sim.Open: stepGrass, sim.Field: stepGrass, sim.Forest: stepForest, sim.Snow: stepSnow, sim.Desert: stepSand,
	sim.Swamp: stepSwamp, sim.Mountain: stepRock, sim.Village: stepGrass, sim.Town: stepRoad, sim.River: stepWater,
	sim.Sea: stepWater,
}

const (
	// Below, a foot falls at the bottom of each of the eye's bobs.
	paceUnits = 8 * sim.TileUnits
	pacePhase = paceUnits / 4

	// On the map the pace is in turns, whatever the speed.
	marchTurns        = 30
	hurriedMarchTurns = 48
	marchShare        = 0.55
)

type feet struct {
	fell int // on this turn
	left bool
}

func (e *Engine) walk(w *sim.Reader, was *listener) {
	l := &e.listener
	gain := float32(1)
	wait := 0
	if !l.below {
		gain = marchShare
		wait = marchTurns
	}
	if e.situation.Hurried {
		gain *= hurriedShare
		wait = hurriedMarchTurns
	}
	falls := l.pos != was.pos
	if l.below {
		falls = !l.airborne && (was.airborne || (l.stride+pacePhase)/paceUnits != (was.stride+pacePhase)/paceUnits)
	}
	if !falls || l.below != was.below || e.turn-e.feet.fell < wait {
		return
	}
	e.feet = feet{fell: e.turn, left: !e.feet.left}
	pan := float32(0.12)
	if e.feet.left {
		pan = -pan
	}
	e.play(underfoot(w.Map(), l), gain, source{pan: pan})
}

func underfoot(m *sim.Map, l *listener) id {
	cell := m.At(l.pos.Cell())
	cover := cell.Terrain
	road := cell.Roads != 0
	bridge := road && wet(cover)
	if l.below {
		g := m.Ground(l.pos)
		cover = g.Cover
		road = g.FromRoad <= sim.RoadHalfWidth
		bridge = g.Bridge && g.Height >= 0
		if g.Height < 0 {
			return stepWater
		}
	}
	switch {
	case bridge:
		return stepBridge
	case road:
		return stepRoad
	case theme.SnowedOver(m, l.pos.Cell(), l.tick):
		return stepSnow
	}
	return groundSounds[cover]
}

func wet(t sim.Terrain) bool { return t == sim.Sea || t == sim.River }
