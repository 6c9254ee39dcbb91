package text

import (
	"reflect"
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

func TestAnEffectTellsWhatIsLostAndThenWhatIsWon(t *testing.T) {
	for want, e := range map[string]sim.Effect{
		"nothing happens":                          {},
		"you pay 5 coin; you get 2 sacks of grain": {Price: sim.Stake{Coin: 5}, Gain: sim.Stake{Goods: sim.Load{2}}},
		"home loses 8 people and 1 defender; 6 men leave the host": {
			Price: sim.Stake{People: 8, Defenders: 1}, Gain: sim.Stake{Host: 6},
		},
		"the granary loses 1 sack; home gains 3 defenders": {
			Price: sim.Stake{Granary: 1}, Gain: sim.Stake{Defenders: 3},
		},
		"no band attacks you, for 2 days": {Gain: sim.Stake{Mark: sim.Mark{Kind: 3, Days: 2}}},
		"no band attacks you, all year":   {Gain: sim.Stake{Mark: sim.Mark{Kind: 3}}},
	} {
		testbed.Equal(t, "the words", string(Of().Effect(e)), want)
	}
}

func TestNoNumberOfAStakeGoesUntold(t *testing.T) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[sim.Stake]()) {
		var e sim.Effect
		if v := reflect.ValueOf(&e.Price).Elem().FieldByIndex(field.Index); v.CanInt() && field.Name != "Days" {
			v.SetInt(7) // Days are lost only in an encounter.
			testbed.Equal(t, field.Name+" is told", string(Of().Effect(e)) != "nothing happens", true)
		}
	}
}

func TestASequelTellsEachWayThatItCanGo(t *testing.T) {
	for want, s := range map[string]sim.Sequel{
		"On 2 Spring: you get 9 coin":                                            {Odds: 100},
		"On 2 Spring, at odds of 60%: you get 9 coin|Otherwise: nothing happens": {Odds: 60},
		"On 2 Spring: nothing happens|But with walls by then: you get 9 coin":    {With: "walls"},
		"On 2 Spring, since home has walls: you get 9 coin":                      {With: "walls", Odds: 100},
	} {
		s.At, s.Then.Gain.Coin = clock.TicksPerDay, 9
		var lines []string
		for _, line := range OfSequel(s) {
			lines = append(lines, string(line.Text))
		}
		testbed.Equal(t, "the lines", strings.Join(lines, "|"), want)
	}
}
