package sim

import (
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/market"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/travel"
)

// The values that commands and queries are made of.
type (
	// Cell is a square of the map, which wraps.
	Cell = land.Cell
	// Pos is a point of the world, above and below. It wraps by overflowing.
	Pos = land.Pos
	// Vec is a displacement in the units of a Pos, or a direction of length DirectionUnits.
	Vec = fixed.Vec
	// Points is an amount of health, mana or stamina.
	Points = travel.Points
	// Terrain is what covers a cell.
	Terrain = land.Terrain
	// PartyKind is what a party is.
	PartyKind = realm.Kind
	// Errand is what a party is doing.
	Errand = realm.Errand
	// Ground is the subworld's surface at one point.
	Ground = ground.Sample
	// Prop is a piece of the subworld's scenery.
	Prop = ground.Prop
	// PropKind is a kind of scenery.
	PropKind = ground.PropKind
	// BodyKind is a kind of person or creature below.
	BodyKind = below.Kind
	// Side is whom a fighter stands with.
	Side = below.Side
	// Order is what the player's side has been told. Its String is "follow", "hold" or "charge".
	Order = below.Order
	// Action is a swing or a spell.
	Action = below.Action
)

// Sizes and units.
const (
	MapSide        = land.Side
	CellUnits      = land.CellUnits
	TileUnits      = land.TileUnits
	DirectionUnits = fixed.Unit
	SeaLevel       = land.SeaLevel
	LatticeTiles   = ground.LatticeTiles // the side of a square of ground, cut from north-west to south-east
	PlotTiles      = ground.PlotTiles    // each plot has at most one prop
	RoadHalfWidth  = ground.RoadHalfWidth

	Point       = travel.Point
	FullHealth  = travel.FullHealth
	FullMana    = travel.FullMana
	FullStamina = travel.FullStamina
)

// The terrains.
const (
	Sea      = land.Sea
	River    = land.River
	Open     = land.Open
	Field    = land.Field
	Forest   = land.Forest
	Snow     = land.Snow
	Desert   = land.Desert
	Swamp    = land.Swamp
	Mountain = land.Mountain
	Village  = land.Village
	Town     = land.Town
)

// The kinds of party.
const (
	Farmers = realm.Farmers
	Caravan = realm.Caravan
	Lord    = realm.Lord
	Bandits = realm.Bandits
)

// The errands.
const (
	Staying    = realm.Staying
	Mustering  = realm.Mustering
	Working    = realm.Working
	Lurking    = realm.Lurking
	Waylaid    = realm.Waylaid
	Fighting   = realm.Fighting
	Travelling = realm.Travelling
	Outbound   = realm.Outbound
	Homebound  = realm.Homebound
	Hunting    = realm.Hunting
	Chasing    = realm.Chasing
	Looting    = realm.Looting
	Following  = realm.Following
)

// The kinds of scenery.
const (
	Oak      = ground.Oak
	Pine     = ground.Pine
	DeadTree = ground.DeadTree
	Cactus   = ground.Cactus
	Rock     = ground.Rock
	Haystack = ground.Haystack
	House    = ground.House
	Tower    = ground.Tower
)

// The kinds of body.
const (
	NoBody       = below.Gone // what wounds in a fall
	Villager     = below.Villager
	Wolf         = below.Wolf
	Boar         = below.Boar
	Swordsman    = below.Swordsman
	ShieldBearer = below.ShieldBearer
	Archer       = below.Archer
	Chief        = below.Chief
	Warlord      = below.Warlord
)

// The sides. Beasts and villagers have none.
const (
	NoSide     = below.NoSide
	PlayerSide = below.PlayerSide
	EnemySide  = below.EnemySide
)

// The orders.
const (
	Follow     = below.Follow
	Hold       = below.Hold
	Charge     = below.Charge
	OrderCount = below.OrderCount
)

// The actions.
const (
	Swing       = below.Swing
	CastBolt    = below.CastBolt
	CastHeal    = below.CastHeal
	CastWard    = below.CastWard
	ActionCount = below.ActionCount
)

// CellAt wraps a column and a row onto the map.
func CellAt(x, y int) Cell { return land.CellAt(x, y) }

// Neighbour is the next cell along one of eight ways, clockwise from east. Other ways wrap round.
func Neighbour(c Cell, way int) Cell { return land.Neighbour(c, way&7) }

// The values that a campaign's commands and queries are made of.
type (
	// Coin is an amount of money.
	Coin = design.Coin
	// Gear is something that coin buys.
	Gear = cart.Gear
	// Quote is what the player knows of a market's prices.
	Quote = market.Quote
	// JobKind is what a job asks for.
	JobKind = jobs.Kind
	// Note is something that happened, as the journal keeps it.
	Note = journal.Note
	// NoteKind is what a note tells of.
	NoteKind = journal.Kind
	// Day is how things stood after a day's work.
	Day = journal.Day
	// Outcome is how a campaign stands.
	Outcome = campaign.Outcome
	// Score is the points for each thing that counts.
	Score = campaign.Score
)

// Markets are open from Dawn to Dusk, which are hours.
const (
	Dawn = design.Dawn
	Dusk = design.Dusk
)

// The gear.
const (
	MuleGear  = cart.Mule
	GuardGear = cart.Guard
	SwordGear = cart.Sword
	GearCount = cart.GearCount
)

// The kinds of job.
const (
	HaulJob   = jobs.Haul
	EscortJob = jobs.Escort
	LairJob   = jobs.Clear
	LetterJob = jobs.Letter
)

// The outcomes.
const (
	Undecided = campaign.Open
	Won       = campaign.Won
	Lost      = campaign.Lost
)

// The kinds of note, each with what its Count and Coin are. More may be added.
const (
	BoughtNote          = journal.Bought      // sacks, and their cost
	SoldNote            = journal.Sold        // sacks, and what they fetched
	GaveNote            = journal.Gave        // sacks
	ProvisionedNote     = journal.Provisioned // rations, and their cost
	AcquiredNote        = journal.Acquired    // the Gear, and its price
	LodgedNote          = journal.Lodged      // the price
	JobTakenNote        = journal.JobTaken    // the JobKind, and its pay
	JobDoneNote         = journal.JobDone     // the JobKind, and its pay
	JobFailedNote       = journal.JobFailed   // the JobKind, and the forfeit
	RobbedNote          = journal.Robbed      // sacks and coin lost to a band
	PilferedNote        = journal.Pilfered    // sacks and coin lost to thieves
	BountyNote          = journal.Bounty      // sacks and coin won from a band
	LootedNote          = journal.Looted      // sacks and coin taken from a lair
	LairFoundNote       = journal.LairFound
	CaravanAttackedNote = journal.CaravanAttacked // the sacks that a caravan nearby is being robbed of
	RescuedNote         = journal.Rescued         // sacks and coin won by saving it
	HungeredNote        = journal.Hungered        // days without food
	DismissedNote       = journal.Dismissed       // Who was sent away
	SkilledNote         = journal.Skilled         // the new skill
	GranaryLowNote      = journal.GranaryLow      // days left
	TownStarvedNote     = journal.TownStarved     // the dead
	WonNote             = journal.Won
	LostNote            = journal.Lost
	FoodLowNote         = journal.FoodLow
	OpenedSackNote      = journal.OpenedSack
	HiredNote           = journal.Hired      // Who, the BodyKind, and the price
	UnpaidNote          = journal.Unpaid     // Who left for want of a wage
	UnfedNote           = journal.Unfed      // Who left for want of a ration
	WoundedNote         = journal.Wounded    // Who, and the days until they are fit
	MendedNote          = journal.Mended     // Who is fit again
	SlainNote           = journal.Slain      // Who is dead
	PromotedNote        = journal.Promoted   // Who, the new level, and the new wage
	ScatteredNote       = journal.Scattered  // the hirelings who were lost by a defeat
	ChiefSlainNote      = journal.ChiefSlain // Who, and the loot
	PlunderedNote       = journal.Plundered  // sacks and coin taken from the cart during a fight
	PaidOffNote         = journal.PaidOff    // sacks and coin
	FledNote            = journal.Fled       // the sacks that were dropped
	CaughtNote          = journal.Caught     // The flight failed.
	RoutedNote          = journal.Routed     // The company lost a fight without the player.
	DefeatedNote        = journal.Defeated   // sacks and coin lost with the player struck down
	WokeNote            = journal.Woke       // the days for which another defeat is death
	WagesLowNote        = journal.WagesLow   // the next day's wages, which the purse does not cover
)
