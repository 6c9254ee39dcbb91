package design

import "tickmarch/sim/clock"

// Works at home. What each costs and does is in its row, in package works.
const (
	MostWorks         = 2  // under way at once
	MostRebatePercent = 50 // off a work's coin
	MilitiaRations    = 1  // that each of the militia eats a day, beyond a townsman's

	// From DampSeason until spring, one part in DampShare of the grain that is not kept dry spoils a day.
	DampSeason   = clock.Autumn
	DampShare    = 10
	DampNoteDays = 8 // between two notes of it

	BreadPrice Coin = 12 // of a ration that an order buys, and at home while the granary is empty
)

// The townsfolk.
const (
	RequestsInSeason = 2
	FirstRequestDay  = 3  // of a season
	RequestGapDays   = 12 // between the two
	RequestDays      = 16 // for which one stands
	LeanDays         = 10 // of grain, under which they worry

	GreetTiles  = 22  // at which one of them speaks
	StrollTiles = 110 // from the square, within which the others are first seen
)

// Strollers is how many are seen in the streets of a home of so many people. The last of them go as it is lost.
func Strollers(people int32) int { return int(min(max(people-PeopleToWin+6, 0)/3, 30)) }
