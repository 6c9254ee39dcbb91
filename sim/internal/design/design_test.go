package design

import (
	"testing"

	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

// Each number of the table is asserted beside the rule that reads it.

func TestDaylightLastsFromSixToEighteen(t *testing.T) {
	dawn, dusk := testmap.At(3, 6), testmap.At(3, 18)
	got := []bool{Daylight(dawn - 1), Daylight(dawn), Daylight(dusk - 1), Daylight(dusk)}
	expect.Slice(t, "on either side of dawn and of dusk", got, false, true, true, false)
}

func TestTheNextDawnIsAlwaysLater(t *testing.T) {
	expect.Equal(t, "from the first tick", NextDawn(0), testmap.At(1, 6))
	expect.Equal(t, "from just before one", NextDawn(testmap.At(3, 6)-1), testmap.At(3, 6))
	expect.Equal(t, "from one", NextDawn(testmap.At(3, 6)), testmap.At(4, 6))
	expect.Equal(t, "from the evening", NextDawn(testmap.At(3, 23)), testmap.At(4, 6))
}

func TestNobodyHoldsLessThanNothingOrEnoughToOverflow(t *testing.T) {
	for coin, want := range map[Coin]bool{-1: false, 0: true, 1 << 48: true, 1<<48 + 1: false} {
		expect.Equal(t, "possible", coin.Possible(), want)
	}
}
