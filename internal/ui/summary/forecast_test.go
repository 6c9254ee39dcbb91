package summary

import (
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

func TestAnOrdersUpkeepCountsNightsAndRestsApart(t *testing.T) {
	for want, end := range map[string]sim.Forecast{
		"2 nights indoors, at no cost":                                         {Nights: 2},
		"1 rest indoors" + text.Dot + "30 coin for bed and bread":              {Rests: 1, Bill: 30},
		"1 night and 2 rests indoors" + text.Dot + "90 coin for bed and bread": {Nights: 1, Rests: 2, Bill: 90},
		"40 coin for bread": {Bill: 40},
	} {
		var got string
		wordUpkeep(nil, end, func(p text.Phrase) { got += string(p.Text) })
		testbed.Equal(t, "the upkeep", got, want)
	}
}
