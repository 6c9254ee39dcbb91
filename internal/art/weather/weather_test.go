package weather

import (
	"testing"

	"tickmarch/sim/clock"
)

func TestTheFirstDayIsFairAndItSnowsOnlyInWinter(t *testing.T) {
	var rainy, snowy, samples int
	for now := clock.Tick(0); now < clock.TicksPerYear; now += 64 {
		w := At(now)
		winter := now.Season() == clock.Winter
		outOfSeason := winter && w.Rain > 0 || !winter && w.Snow > 0
		if now.Day() == 1 && w.Rain+w.Wetness+w.Gloom() > 0 || outOfSeason || w.Rain > 0 && w.Gloom() < 0.5 {
			t.Fatalf("on day %d the weather is %+v", now.Day(), w)
		}
		samples++
		if w.Rain > 0 {
			rainy++
		}
		if w.Snow > 0 {
			snowy++
		}
	}
	if snowy == 0 || rainy < samples/20 || rainy > samples/4 {
		t.Errorf("of %d samples %d are rainy and %d snowy", samples, rainy, snowy)
	}
}

func TestTheMoonIsFullOnTheSecondDayAndNewOnTheTenth(t *testing.T) {
	if full, dark := At(8192).MoonPhase, At(9*8192).MoonPhase; full != 0.5 || dark != 0 {
		t.Errorf("the phases are %v and %v", full, dark)
	}
}
