//go:build soak

package sim_test

import (
	"flag"
	"testing"

	"tickmarch/internal/test/bots/fighter"
	"tickmarch/sim"
)

var lairs = flag.Int("lairs", 12, "how many lairs the bots try with each outfit")

func TestSoakALairFallsToSkillAndNotToGearAlone(t *testing.T) {
	var alone sim.Outfit
	armed := sim.Outfit{Sword: true}
	led := sim.Outfit{Company: []sim.BodyKind{sim.ShieldBearer, sim.Swordsman, sim.Archer}, Sword: true}
	for _, c := range []struct {
		style       fighter.Style
		keepers     int
		outfit      sim.Outfit
		least, most int // percent won
	}{
		{fighter.Standing, 3, alone, 0, 0},
		{fighter.Standing, 6, armed, 0, 0},
		{fighter.Skilled, 3, alone, 75, 100},
		{fighter.Skilled, 4, alone, 50, 100},
		{fighter.Skilled, 6, armed, 25, 100},
		{fighter.Skilled, 6, led, 75, 100},
	} {
		var won, died, health, steps int
		for haunt := range *lairs {
			r := fighter.Play(sim.AtLair(t, haunt, c.keepers, c.outfit), c.style)
			if r.Died {
				died++
			}
			if r.Won {
				won++
				health += int(r.Health / sim.Point)
				steps += int(r.Steps)
			}
		}
		n := max(won, 1)
		t.Logf("%v against %d with %+v: won %d, died %d", c.style, c.keepers, c.outfit, won, died)
		t.Logf("a win took %d s, and left %d health", steps/n/64, health/n)
		if percent := 100 * won / *lairs; percent < c.least || percent > c.most {
			t.Errorf("%d%% won, want %d to %d", percent, c.least, c.most)
		}
	}
}

func TestSoakTheSkilledBotMovesBlocksAndCasts(t *testing.T) {
	var blocks, bolts int
	var walked uint32
	for lair := range 4 { // One fight may offer no blow that is worth a block.
		w := sim.AtLair(t, lair, 6, sim.Outfit{})
		fighter.Fight(w, fighter.Skilled, w.Apply, func() {
			w.Step()
			walked = max(walked, w.Avatar().Stride)
			for _, e := range w.AppendEvents(nil) {
				switch {
				case e.Kind == sim.Blocked || e.Kind == sim.Parried:
					blocks++
				case e.Kind == sim.Used && e.Action == sim.CastBolt:
					bolts++
				}
			}
		})
	}
	if blocks == 0 || bolts == 0 || walked == 0 {
		t.Errorf("%d blocks, %d bolts and a walk of %d", blocks, bolts, walked)
	}
}
