package design

// Orders.
const (
	// An order buys bread once the cart holds less than for BreadDays and the way to the next inn,
	// which it reckons at CellsPerMeal. It then buys for SpareBreadDays more.
	// It pays BreadPrice at every inn, so that a forecast knows the bill.
	BreadDays      = FoodWarningDays + 2
	SpareBreadDays = 2
	CellsPerMeal   = 32
	// LatestStart is the hour before which an order sets out on a way that no day is long enough for.
	LatestStart = 12
)
