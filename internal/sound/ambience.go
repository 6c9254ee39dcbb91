package sound

import (
	"tickmarch/internal/art/weather"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// habitat scales a terrain's ambient sounds, relative to open country.
type habitat struct{ wind, birds, crickets float32 }

var habitats = map[sim.Terrain]habitat{
	sim.Open: {1, 1, 1}, sim.Field: {1, 1, 1.2}, sim.Forest: {0.7, 2.2, 0.7}, sim.Swamp: {0.7, 0.8, 1.4},
	sim.Desert: {1.3, 0.1, 0.4}, sim.Snow: {1.5, 0.1, 0}, sim.Mountain: {1.6, 0.25, 0.2},
	sim.Village: {0.8, 1, 0.8}, sim.Town: {0.7, 0.6, 0.4}, sim.River: {1, 1.2, 1}, sim.Sea: {1.3, 0.2, 0},
}

var seasons = [...]habitat{
	clock.Spring: {1, 1.2, 0.7}, clock.Summer: {0.9, 1, 1}, clock.Autumn: {1.1, 0.6, 0.8}, clock.Winter: {1.2, 0.2, 0},
}

// These are the sounds per second at full strength.
const (
	birdRate     = 0.3
	cricketRate  = 0.8
	raindropRate = 22
	bubbleRate   = 9
)

// probe is a point at which water is looked for.
type probe struct {
	way      int // one of eight
	tiles    int32
	cells    int32 // in place of tiles, on the map
	strength float32
}

var probes = func() (all [32]probe) {
	rings := [...]probe{{0, 12, 0, 1}, {0, 48, 1, 0.7}, {0, 120, 2, 0.35}, {0, 260, 3, 0.15}}
	for i := range all {
		all[i] = rings[i/8]
		all[i].way = i % 8
	}
	return all
}()

var ways = [8]sim.Vec{{X: 10}, {X: 7, Y: 7}, {Y: 10}, {X: -7, Y: 7}, {X: -10}, {X: -7, Y: -7}, {Y: -10}, {X: 7, Y: -7}}

// surroundings caches the probes' results, because a turn refreshes only a few of them.
type surroundings struct {
	found [len(probes)]struct{ wet, sea bool }
	next  int
}

func (s *surroundings) survey(m *sim.Map, l *listener, count int) {
	for range count {
		p := &probes[s.next]
		found := &s.found[s.next]
		s.next = (s.next + 1) % len(probes)
		tenth := p.cells * sim.CellUnits / 10
		if l.below {
			tenth = p.tiles * sim.TileUnits / 10
		}
		at := l.pos.Plus(sim.Vec{X: ways[p.way].X * tenth, Y: ways[p.way].Y * tenth})
		terrain := m.At(at.Cell()).Terrain
		found.wet = wet(terrain)
		found.sea = terrain == sim.Sea
		if l.below {
			g := m.Ground(at)
			found.wet = g.Height < 0 || g.Bridge
			found.sea = found.sea || !wet(terrain) && besideSea(m, at.Cell())
		}
	}
}

func besideSea(m *sim.Map, c sim.Cell) bool {
	for way := range ways {
		if m.At(sim.Neighbour(c, way)).Terrain == sim.Sea {
			return true
		}
	}
	return false
}

// water is how strongly the sea or else fresh water is heard, and from which side.
func (s *surroundings) water(l *listener, sea bool) (level, pan float32) {
	var total float32
	for i, found := range s.found {
		if p := &probes[i]; found.wet && found.sea == sea {
			right, _ := l.bearing(ways[p.way])
			level = max(level, p.strength)
			pan += p.strength * right / 10
			total += p.strength
		}
	}
	return level, widestPan * pan / max(total, denormalGuard)
}

// surround sets the levels of the ambient beds, and starts animal calls.
func (e *Engine) surround(m *sim.Map) {
	l, beds := &e.listener, &e.mixer.beds
	e.surroundings.survey(m, l, 2)
	sky := weather.At(l.tick)
	if !l.below {
		sky.Rain = 0 // the map shows none
	}
	here, season := habitats[m.At(l.pos.Cell()).Terrain], seasons[l.tick.Season()]
	beds[windBed].level = min(sqrt(0.35*sky.Wind*here.wind*season.wind), 1)
	beds[rainBed].level = sky.Rain
	beds[riverBed].level, beds[riverBed].pan = e.surroundings.water(l, false)
	beds[surfBed].level, beds[surfBed].pan = e.surroundings.water(l, true)
	if e.situation.Resting {
		return
	}
	e.scatter(raindrop, raindropRate*sky.Rain, 1, 0)
	e.scatter(bubble, bubbleRate*beds[riverBed].level, beds[riverBed].level, beds[riverBed].pan)
	night := weather.DaylightAt(l.tick).Night
	calm := (1 - sky.Rain) * (1 - e.din.level())
	e.scatter(bird, birdRate*here.birds*season.birds*(1-night)*calm, 1, 0)
	e.scatter(cricket, cricketRate*here.crickets*season.crickets*night*calm, 1, 0)
}

// scatter plays a sound at a mean rate per second, at random distances and around a pan.
func (e *Engine) scatter(sound id, perSecond, gain, pan float32) {
	if e.situation.Hurried {
		perSecond /= 4
	}
	if e.dice.chance(perSecond / clock.StepsPerSecond) {
		e.play(sound, gain*e.dice.between(0.25, 1), source{pan: pan + (widestPan-abs(pan))*e.dice.swing()})
	}
}
