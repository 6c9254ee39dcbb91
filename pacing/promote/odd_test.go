package promote_test

import (
	"math"
	"testing"

	"tickmarch/pacing/promote"
)

func TestAnOddSpeedIsRefusedAndChangesNothing(t *testing.T) {
	allowed := promote.Situation{World: math.MaxUint64, Allowed: true}
	for _, speed := range []promote.Speed{math.MinInt, -1000, 0, 9, 128_001, math.MaxInt} {
		var door promote.Door
		if err := door.SetSpeed(allowed, speed); err == nil || door.PromoteTurnTicks(allowed) != 1 {
			t.Errorf("a speed of %d gave %v, and left %d", speed, err, door.Speed())
		}
	}
}

func TestAnUnknownBuyerTakesNoOthersName(t *testing.T) {
	for buyer, want := range map[promote.Buyer]string{
		promote.Nobody: "nobody", promote.Rest: "rest", 5: "Buyer(5)", 255: "Buyer(255)",
	} {
		if got := buyer.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
