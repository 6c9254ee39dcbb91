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
	MostRations     = 16 // for each mouth
	FoodWarningDays = 3  // before the first without food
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
	SwordPrice  Coin = 1200
	InnPrice    Coin = 30 // until dawn, or until the player leaves
	InnRecovery      = 2  // times the usual
)

// The company. Each hireling also eats a ration a day.
const (
	MostHirelings   = 8
	TownRecruits    = 3
	VillageRecruits = 1
	RecruitDays     = 8 // after which a settlement has others

	HirePrice  Coin = 400
	LevelPrice Coin = 300 // more, for each level
	Wage       Coin = 40  // a day
	LevelWage  Coin = 50

	DeathPercent = 30 // of those who are struck down
	AbedDays     = 4  // for which the rest of those cannot fight
	HealingDays  = 5  // from nothing to full health
)

// Encounters and defeats.
const (
	FleePercent      = 90 // the odds of getting away, before what follows is taken off
	PursuerPercent   = 5  // for each bandit
	SacksPerPercent  = 3
	LeastFleePercent = 10
	FleeStamina      = 20

	LoadSacks      = 3   // that a plunderer carries off
	LoadCoin  Coin = 100 // from a cart with no sacks

	DefeatShare   = 2 // of the coin, from one who is struck down
	SenselessDays = 2
	MortalDays    = 8 // after waking, in which another defeat is death
)

// Bandits.
const (
	DaySight           = 12 // cells at which they are seen
	NightSight         = 2
	DayReach           = 3  // cells from their ambush at which they attack by day; by night it is 6
	DayStrength        = 4  // that a band needs to attack by day
	FoundHours         = 12 // a camp in the dark is found by thieves once in so many hours
	GuardedHours       = 18 // and a guarded one
	ThievesShare       = 3  // they take one part in so many of the sacks and the coin
	RobbersShare       = 2  // of the sacks, from one who yields, flees or is struck down
	TollShare          = 4  // of the coin, from one who yields; of the coin and the sacks, from one who pays at once
	PurseShare         = 4  // of its lair's coin, which a band carries
	DaysPerBanditLevel = 48

	HeadBounty         Coin = 200
	ChiefLoot          Coin = 600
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

// The score.
const (
	PointsPerPerson = 10 // who sees spring
	PointsPerDay    = 20 // that the player kept the town
	PointsPerSack   = 3  // left in the granary then
	PointsPerJob    = 15
	CoinPerPoint    = 100
	PointsForSpring = 2000
)
