// Package design is the one table of the campaign's numbers. Rates are in game time,
// except in a fight, which counts seconds. To change one is to change the campaign's rules.
package design

// Coin is an amount of money.
type Coin int64

// Possible reports whether someone could hold the amount. No game comes near the limit, under which no sum overflows.
func (c Coin) Possible() bool { return c >= 0 && c <= 1<<48 }

// Home and the goal.
const (
	RationsInSack = 32 // a person eats a ration a day
	HomePeople    = 256
	PeopleToWin   = 192
	HomeDays      = 30 // of grain, at the start
	UnfedPerDeath = 24 // a day
	WarningDays   = 5
)

// The player's start and upkeep.
const (
	StartCoin Coin = 1600

	StartRations    = 8
	MostRations     = 16
	FoodWarningDays = 3 // before the first without food
	// The hungry regain no health or mana, and stamina so many times more slowly.
	HungrySlowness = 2
	WoundingDay    = 3  // of hunger, the first that wounds
	HungerDamage   = 15 // health a day
)

// Hours. Markets are open, and bandits shy, from dawn to dusk.
const (
	Dawn = 6
	Dusk = 18
)

// Prices. A sack costs PriceScale / (days of store + PriceDays), times the settlement's percentage.
const (
	PriceScale          = 16000
	PriceDays           = 50
	VillagePercent      = 65
	TownPercent         = 140
	LocalPercent        = 12 // by which a settlement may differ, either way
	PricePerSack   Coin = 1  // for each that the player has lately bought there; less for each sold
	PressureDays        = 3  // one part in so many of that fades a day
	LeastPrice     Coin = 20
	SellPercent         = 92
	RationMarkup        = 2 // on the price by the sack
	ReserveDays         = 3 // of store that no market sells

	VillagePurse Coin = 3000
	TownPurse    Coin = 16000
	HomePurse    Coin = 600
	PurseDays         = 3 // a purse goes one part in so many of the way to those a day
)

// The cart, the march and what coin buys.
const (
	CartSacks     = 30
	MuleSacks     = 30
	MostMules     = 2
	CellsPerSkill = 100 // each point takes 1/64 off the stamina price, up to half
	WinterPercent = 50  // of the usual speed

	MulePrice   Coin = 1500 // and as much again for each that is owned
	GuardPrice  Coin = 400
	GuardWage   Coin = 40 // a day
	SwordPrice  Coin = 1200
	InnPrice    Coin = 30 // until dawn, or until the player leaves
	InnRecovery      = 2  // times the usual
)

// Bandits.
const (
	DaySight     = 12 // cells at which they are seen
	NightSight   = 2
	DayReach     = 3  // cells from their ambush at which they attack by day; by night it is 6
	DayStrength  = 4  // that a band needs to attack by day
	FoundHours   = 12 // a camp in the dark is found by thieves once in so many hours
	GuardedHours = 18 // and a guarded one
	ThievesShare = 3  // they take one part in so many of the sacks and the coin
	RobbersShare = 2  // of the sacks, from one who yields or flees
	TollShare    = 4  // of the coin, from one who yields

	HeadBounty         Coin = 60
	CaravanCoin        Coin = 60 // that a waylaid caravan loses
	CaravanAttackCells      = 12 // at which its cries are heard
	CaravanAttackHours      = 3  // for which it can be rescued
	RescueShare             = 2  // of the sacks that are won back, for the rescuer
	RescuePay          Coin = 300
	HoardDays               = 16 // bandits eat and spend one part in so many a day
	LairKeepers             = 3
	SacksPerKeeper          = 40 // a richer lair has more
	MostKeepers             = 6
	LairQuietDays           = 16 // after it is cleared
)

// Jobs.
const (
	MostJobs          = 4
	JobPay       Coin = 100
	PayPerCell   Coin = 6
	HaulPercent       = 10 // of the load's worth where it is going
	FewestHauled      = 10 // sacks
	MostHauled        = 30
	EscortPay    Coin = 400
	EscortHours       = 3 // for which a caravan waits for an answer
	LairPay      Coin = 900
	LairCells         = 40
	LairHours         = 48
	// A deadline allows from so many percent of a fresh walker's time on a summer road, to so many.
	// The tightest pays double.
	LeastSlack     = 100
	MostSlack      = 250
	ForfeitPercent = 100 // of the pay, for a job that is late or given up
)

// A fight counts steps, 64 to the second, and tiles, about four to the metre. Damage and stamina are in whole points.

// The player's sword.
const (
	SwordDamage     = 20
	FineSwordDamage = 28
	SwingStamina    = 3
	WeakPercent     = 50  // of the damage, for a swing that cannot be paid for
	RipostePercent  = 200 // of the damage, to an enemy who staggers
	SwingOpenSteps  = 20  // for which a swing takes the block down, and slows the walk
	BusyPacePercent = 50  // of the walk, while swinging or blocking
	// LastStamina is never spent on a swing or a block, so that a fighter can still walk.
	// An ambush frightens it into anyone.
	LastStamina = 4
)

// The block.
const (
	BlowStamina        = 4 // for each that is blocked
	ArrowStamina       = 2
	BlockCosinePercent = 34 // it covers 70 degrees to each side
	BrokenSteps        = 96
	BrokenPercent      = 50 // of the blow that breaks it gets through
	ParrySteps         = 12 // after it is raised, in which one blow costs nothing and staggers
	ParryAgainSteps    = 48 // from one such chance to the next
	StaggerSteps       = 80
)

// Bandits with swords. Pace is in percent of the player's on the same ground.
const (
	BanditHealth        = 70
	BanditDamage        = 14
	BanditPacePercent   = 85
	BanditCircleTiles   = 12 // within which they work round to a flank
	BanditCirclePercent = 50
	LungePercent        = 85 // while winding up; the guard's too
	LungeTiles          = 10 // at which the blow is begun
	BanditWindupSteps   = 32
	BanditRecoverySteps = 56
	BanditNoticeTiles   = 200
)

// Archers. After the first member of a band, every second is one.
const (
	MembersPerArcher    = 2
	ArcherHealth        = 40
	ArcherPacePercent   = 80
	ArcherNearTiles     = 48 // within which they run, between shots
	ArcherRangeTiles    = 80
	FirstDrawSteps      = 128 // that an ambushed player has to look round
	DrawSteps           = 64
	ReloadSteps         = 72
	ArrowDamage         = 14
	ArrowTilesPerSecond = 96
	ArrowSteps          = 96
	ArrowHitTiles       = 2 // from the middle of a body
)

// The hired guard, whose wounds mend as the player's do.
const (
	GuardHealth        = 80
	GuardDamage        = 14
	GuardPacePercent   = 110
	GuardWindupSteps   = 24
	GuardRecoverySteps = 64
	GuardLeashTiles    = 96 // from the player, within which he goes for an enemy
	GuardHeelTiles     = 14
	GuardFitHealth     = 20 // that he needs to come below
)

// The score.
const (
	PointsPerPerson = 10 // who sees spring
	PointsPerDay    = 20 // that the player kept the town
	PointsPerSack   = 2  // left in the granary then
	PointsPerJob    = 15
	CoinPerPoint    = 100
	PointsForSpring = 2000
)
