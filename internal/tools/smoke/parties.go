package smoke

import (
	"image/color"

	"tickmarch/sim/clock"
)

// isLivery is a lord's blue, which is deeper than the sky's.
func isLivery(c color.RGBA) bool { return int(c.B) > 2*int(c.R) && int(c.B) > int(c.G)+30 }

// subworldLord stands where the map shows a lord, as he rides up from the east and when he has passed.
func subworldLord(t *take) {
	w := t.world
	t.Do("hud; goto 650 239")
	for w.Tick() < clock.Start+1454 {
		w.Step()
	}
	t.Do("enter; face 1 0")
	after := func(steps int, suffix string) float64 {
		for range steps {
			w.Step()
		}
		picture := t.shoot(suffix)
		return share(picture, part(picture, 0.3, 0.5, 0.55, 0.62), isLivery)
	}
	coming := after(48, "")
	gone := after(640, "_gone")
	t.expectAbove("the share of the road that is a lord's blue as he comes", coming, 0.005)
	t.expectBelow("the share of the road that is a lord's blue when he has gone", gone, coming/5)
}
