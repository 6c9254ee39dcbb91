package design

import "tickmarch/sim/clock"

// Events and crises. What each costs and does is in its row, in package incidents.
const (
	FirstRumourDay  = 3
	LeastRumourDays = 9 // from one rumour to the next
	MostRumourDays  = 12
	EventDays       = 8 // after its rumour, for which an event can be met

	CrisesInAYear = 2
	CrisisDays    = 14 // from the warning to the date
	CrisisGapDays = 10 // at least, between two warnings
	ReminderDays  = 3  // before a crisis is put to the player at home again
)

// The marks that events leave.
const (
	WatchdogTimes = 4   // as long, until thieves find the cart
	PigeonRoads   = 3   // from home, within which the pigeons bring prices
	SwiftPercent  = 110 // of the usual speed
	FloodPercent  = 20
	FloodCells    = 12 // from home
)

// DawnAfter is the dawn so many days after that of an instant's day.
func DawnAfter(now clock.Tick, days int) clock.Tick {
	return NextDawn(now-now%clock.TicksPerDay) + clock.Tick(days)*clock.TicksPerDay
}
