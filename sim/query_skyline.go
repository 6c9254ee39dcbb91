package sim

import (
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/ground"
)

// Skyline is all that can be seen of home's works. The zero value is the capital as the map has it.
type Skyline struct {
	Campaign bool
	Blighted bool
	Levels   [WorkKinds]uint8
	Rising   [WorkKinds]bool // the next level is under way
}

// Skyline describes home's works for the eye.
func (r *Reader) Skyline() Skyline {
	if !r.hasHome() {
		return Skyline{}
	}
	s := Skyline{Campaign: true, Blighted: r.Tick() < campaign.Spring}
	for kind := range WorkKinds {
		site := &r.campaign.Works[kind]
		s.Levels[kind], s.Rising[kind] = site.Level, site.UnderWay()
	}
	return s
}

// Finished is the skyline once all that is under way is done.
func (s Skyline) Finished() Skyline {
	for kind, rising := range s.Rising {
		if rising {
			s.Levels[kind]++
		}
	}
	s.Rising = [WorkKinds]bool{}
	return s
}

func (s Skyline) home() ground.Home {
	if !s.Campaign {
		return ground.Home{}
	}
	return ground.HomeWithWalls(int(s.Levels[Walls]))
}

// With returns a copy of the map whose capital has the defence and the fixtures of a skyline. It is only for drawing.
func (m *Map) With(s Skyline) Map {
	built := *m
	built.skyline = s
	return built
}

// Skyline is the one that the map was given by With, if a cell is the capital's. Otherwise it is zero.
func (m *Map) Skyline(c Cell) Skyline {
	if _, capital := m.Settlement(m.Capital()); c != capital {
		return Skyline{}
	}
	return m.skyline
}
