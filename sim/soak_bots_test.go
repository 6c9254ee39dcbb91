//go:build soak

package sim_test

import (
	"flag"
	"testing"

	"tickmarch/internal/test/bots/fighter"
	"tickmarch/sim"
)

var lairs = flag.Int("lairs", 4, "how many lairs the bots try with each outfit")

func TestSoakALairFallsToSkillAndNotToGearAlone(t *testing.T) {
	const tired = 4 * sim.Point
	fresh := sim.Outfit{Stamina: sim.FullStamina}
	equipped := sim.Outfit{Stamina: sim.FullStamina, Guard: true, Sword: true}
	for _, c := range []struct {
		style       fighter.Style
		keepers     int
		outfit      sim.Outfit
		least, most int // percent won
	}{
		{fighter.Standing, 3, fresh, 0, 0},
		{fighter.Standing, 6, equipped, 0, 25},
		{fighter.Skilled, 3, fresh, 95, 100},
		{fighter.Skilled, 3, sim.Outfit{Stamina: tired}, 25, 100},
		{fighter.Skilled, 4, fresh, 50, 100},
		{fighter.Skilled, 4, sim.Outfit{Stamina: tired}, 50, 100},
		{fighter.Skilled, 5, fresh, 50, 100},
		{fighter.Skilled, 5, sim.Outfit{Stamina: tired}, 50, 100},
		{fighter.Skilled, 5, equipped, 75, 100},
		{fighter.Skilled, 5, sim.Outfit{Stamina: tired, Guard: true, Sword: true}, 50, 100},
		{fighter.Skilled, 6, fresh, 50, 100},
		{fighter.Skilled, 6, sim.Outfit{Stamina: tired}, 25, 100},
		{fighter.Skilled, 6, equipped, 75, 100},
		{fighter.Skilled, 6, sim.Outfit{Stamina: tired, Guard: true, Sword: true}, 50, 100},
	} {
		var won, died, health, stamina, steps int
		for haunt := range *lairs {
			r := fighter.Play(sim.AtLair(t, haunt, c.keepers, c.outfit), c.style)
			if r.Died {
				died++
			}
			if r.Won {
				won++
				health += int(r.Health / sim.Point)
				stamina += int(r.Stamina / sim.Point)
				steps += int(r.Steps)
			}
		}
		n := max(won, 1)
		t.Logf("%v against %d with %+v: won %d, died %d", c.style, c.keepers, c.outfit, won, died)
		t.Logf("a win took %d s, and left %d health and %d stamina", steps/n/64, health/n, stamina/n)
		if percent := 100 * won / *lairs; percent < c.least || percent > c.most {
			t.Errorf("%d%% won, want %d to %d", percent, c.least, c.most)
		}
	}
}

func TestSoakTheSkilledBotMovesBlocksAndCasts(t *testing.T) {
	w := sim.AtLair(t, 0, 6, sim.Outfit{Stamina: sim.FullStamina})
	var blocks, bolts int
	fighter.Fight(w, fighter.Skilled, w.Apply, func() {
		w.Step()
		for _, e := range w.AppendEvents(nil) {
			switch {
			case e.Kind == sim.Blocked || e.Kind == sim.Parried:
				blocks++
			case e.Kind == sim.Used && e.Action == sim.CastBolt:
				bolts++
			}
		}
	})
	if blocks == 0 || bolts == 0 || w.Avatar().Stride == 0 {
		t.Errorf("%d blocks, %d bolts and a walk of %d", blocks, bolts, w.Avatar().Stride)
	}
}
