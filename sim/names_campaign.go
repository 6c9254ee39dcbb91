package sim

import (
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/market"
)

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
	GuardLeftNote       = journal.GuardLeft
	SkilledNote         = journal.Skilled     // the new skill
	GranaryLowNote      = journal.GranaryLow  // days left
	TownStarvedNote     = journal.TownStarved // the dead
	WonNote             = journal.Won
	LostNote            = journal.Lost
)
