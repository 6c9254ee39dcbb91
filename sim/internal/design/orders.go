package design

// Orders.
const (
	// InnBreadPrice is that of a ration which an order buys. It is the same at every inn, so that a forecast knows it.
	InnBreadPrice Coin = 12
	// An order buys bread once the cart holds less than for BreadDays and the way to the next inn,
	// which it reckons at CellsPerMeal. It then buys for SpareBreadDays more.
	BreadDays      = FoodWarningDays + 2
	SpareBreadDays = 2
	CellsPerMeal   = 32
	// LatestStart is the hour before which an order sets out on a way that no day is long enough for.
	LatestStart = 12
)
