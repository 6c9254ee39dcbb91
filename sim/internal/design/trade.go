package design

// Goods other than grain. Their prices are in percent of the one in their row of package goods.
const (
	SurveyCells  = 8   // round a settlement, whose land decides what it makes
	MakerChance  = 60  // in percent, that a settlement whose land suits a good makes it
	SourceCells  = 130 // of road from home, within which every good has a maker
	MakerStock   = 60  // units
	MakerPercent = 65

	// Elsewhere a good costs NearPercent, and more for each hundred cells of road from the nearest maker.
	NearPercent       = 90
	FarPercent        = 35
	SummerFarPercent  = 55
	FarthestCells     = 160 // beyond which it rises no more
	WantedPercent     = 20  // more, in the kind of settlement that wants it
	SeasonPercent     = 20  // on top of all that, in the season in which it is wanted
	UnitsPerFullPrice = 200 // bought, that would raise it by its row's price
)

// What an offer leaves to spare, after the forecast of a player who sets out at once.
const (
	SpareMinutes     = 30
	LairSpareMinutes = 6 * 60 // for the fight
)

// Home's job.
const (
	LetterHours = 30

	LetterPay Coin = 300
)
