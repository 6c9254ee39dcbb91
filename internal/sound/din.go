package sound

import (
	"math"

	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const (
	// The din begins at quietestDin blows a second, and is at its full strength so many doublings later.
	quietestDin  = 6
	dinDoublings = 7
	dinMemory    = clock.StepsPerSecond // the steps over which the rates are averaged

	// These are the most sounds a second that stand for all the blows, deaths and shots.
	farBlowRate = 9
	farCryRate  = 2
	farShotRate = 2
)

// din is how hard a battle rages, in deeds a second. It follows the world's totals, so its cost is the same for any
// number of fighters.
type din struct{ blows, deaths, shots float32 }

func (d *din) follow(was, now sim.Din, steps int) {
	kept := max(1-float32(steps)/dinMemory, 0)
	ease := func(rate *float32, more uint64) {
		*rate = max(*rate*kept+float32(more)*clock.StepsPerSecond/dinMemory, denormalGuard)
	}
	ease(&d.blows, now.Blows+now.Shielded-was.Blows-was.Shielded)
	ease(&d.deaths, now.Deaths-was.Deaths)
	ease(&d.shots, now.Shots-was.Shots)
}

// level is from 0, for a skirmish whose every blow is heard by itself, to 1.
func (d *din) level() float32 {
	doublings := math.Log2(float64(max(d.blows+d.shots, quietestDin)) / quietestDin)
	return min(float32(doublings)/dinDoublings, 1)
}

// rage sets the level of the battle's beds, and scatters far blows and cries over them.
func (e *Engine) rage() {
	d, level := &e.din, e.din.level()
	e.mixer.beds[roarBed].level = level
	e.mixer.beds[clatterBed].level = level
	if level == 0 || e.situation.Paused {
		return
	}
	gain := sqrt(level)
	e.scatter(farBlow, min(d.blows/4, farBlowRate), gain, 0)
	e.scatter(farCry, min(d.deaths/2, farCryRate), gain, 0)
	e.scatter(farShot, min(d.shots/8, farShotRate), gain, 0)
}
