package design

// The warlord's dates, as days of the year and hours. The warlords themselves are rows of package warlord.
const (
	WordDay      = 36
	DateDay      = 68
	NewsHour     = 8
	EarliestHost = 113
	LatestHost   = 122
	LastHostDay  = 126 // beyond which nothing delays it
	HostHour     = 12
	// The player is warned so many days before the host comes.
	HostWarningDays = 8
	HostMarchDays   = 3
	HostPerilDays   = 24 // within which a home that has no answer to the host counts as failing
	WinterDayCells  = 40 // that a walker covers, for judging whether home can still be reached
	PerilOdds       = 30 // below which a fight is no answer
)

// The host, in men.
const (
	FewestSwornLairs = 5
	MostSwornLairs   = 8
	LeanPercent      = 70  // of the usual growth, at a lair with no hoard
	FatPercent       = 130 // and at one with a full hoard
	FullHoard        = 120 // units of goods
	CoinPerUnit      = 100 // of a hoard's coin, that counts as one
	SwornPerKeeper   = 6
	MostSwornKeepers = 6
	ChiefsMen        = 1   // who leave the warlord's own band when a sworn chief is slain
	BandsMen         = 1   // and when a band of a sworn lair is beaten
	DaringMen        = 100 // with fewer expected, the host does not set out
	MostHost         = 900
)

// SwornGrowth weighs the seasons by how fast men join the lairs. It makes a late deed count for more.
var SwornGrowth = [4]int{1, 1, 2, 4}

// Home's defence.
const (
	WatchMen            = 30
	FewestDefenders     = 6
	BeatenFallenPercent = 60 // of a side that loses a battle which is drawn by lot
	MostAllies          = 200
	LeaderlessTown      = 45 // percent of its strength, while the player is away
	FallenPerTownsman   = 4  // one in so many of the defenders who fall is of home's people, and dies
	LeastSackedPercent  = 36 // of the people, who die in a sack
	MostSackedPercent   = 55

	WarChest Coin = 6000 // that a beaten host leaves behind
)

// Tribute.
const (
	TributePercent          = 150 // sacks for a hundred men
	TributeCoinPercent      = 50  // of the sacks, that coin can stand for
	CoinPerTributeSack Coin = 400
	FewestCaptives          = 32 // whom a town that yields loses
	SacksPerCaptive         = 2  // that a town which yields lacks of the tribute, for each person who is led away
)

// The battle at the walls.
const (
	LeastHostNerve = 40 // the percent of the host that must fall or flee before the rest give up
	MostHostNerve  = 70
	WarlordsNerve  = 15 // less, once the warlord has fallen
	HostLevel      = 1
	GuardLevel     = 2
	GuardMen       = 10
	WallShotTiles  = 110 // that an archer on the wall shoots
	SiegeWaitSteps = 250 // before the host sets out
	RoutSteps      = 512 // from the end of the battle until the player comes up
)
