package sim

import (
	"math"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/travel"
)

// The queries in this file tell only what the player knows. In a sandbox they give zero values.

// CampaignInfo describes the goal and the player's goods. Home is [Map.Capital].
type CampaignInfo struct {
	Outcome Outcome
	Score   Score      // once there is an outcome
	Ended   clock.Tick // likewise
	Spring  clock.Tick // when the year is over

	People, StartPeople, PeopleToWin int
	GranaryDays, GranarySacks        int
	SacksToSpring                    int // that home still lacks, to feed all its people until then

	Coin, Debt           Coin
	Rations, MostRations int
	Meals                int // the days that the rations and the sacks feed the player and the company
	Hirelings            int
	Wages                Coin // of them all, a day
	Hunger               int  // days without food
	Goods                Load // the player's own
	Sacks                int  // of grain, among those
	Consigned, Capacity  int  // Consigned sacks are carried for jobs, and take room too
	Gear                 [GearCount]int
	Skill                int // in 64ths off the stamina price
	StaminaPercent       int // of the usual price, for load and skill

	Camped          bool       // the route waits
	CampEnd         clock.Tick // 0 if that is once the player is rested
	Lodged          bool       // at an inn
	Exposed         bool       // thieves could find the cart here at night
	CaravanAttacked bool       // a caravan can be rescued, by going below at AttackAt before AttackEnd
	AttackAt        Cell
	AttackEnd       clock.Tick
}

// Campaign describes the campaign.
func (r *Reader) Campaign() CampaignInfo {
	if r.campaign == nil {
		return CampaignInfo{}
	}
	c := r.campaign
	k := &c.Cart
	home := c.Home()
	store := c.Provisions()
	info := CampaignInfo{
		Outcome: c.Verdict.Outcome, Score: c.Verdict.Score, Ended: c.Verdict.At, Spring: campaign.Spring,
		People: int(home.People), StartPeople: design.HomePeople, PeopleToWin: design.PeopleToWin,
		GranaryDays: store.Days, GranarySacks: int(home.Grain) / design.RationsInSack,
		SacksToSpring: store.LackingSacks,

		Coin: k.Coin, Rations: int(k.Rations), MostRations: c.MostRations(), Hunger: int(k.Hunger),
		Meals: c.Meals(), Hirelings: len(c.Company.Members()), Wages: c.Company.Wages(),
		Debt: k.Debt, Goods: k.Goods, Sacks: int(k.Goods[Grain]), Consigned: int(k.Consigned), Capacity: k.Capacity(),
		Skill: int(k.Skill()), StaminaPercent: int(100 * k.Burden() / travel.Unburdened),

		Camped: c.March.Pitched, CampEnd: c.March.Until, Lodged: c.Lodged(), Exposed: c.Banditry.Exposed(),
	}
	for gear, owned := range k.Owned {
		info.Gear[gear] = int(owned)
	}
	info.Gear[GuardGear] = info.Hirelings
	if r.oldRules { // The guard of those rules ate nothing.
		info.Meals, info.MostRations = c.Portions(), design.MostRations
	}
	if at, found := c.Banditry.CaravanUnderAttack(); found {
		info.CaravanAttacked = true
		info.AttackAt = at
		info.AttackEnd = c.Banditry.Attack.Until
	}
	return info
}

// Outlook is how a game stands for the week to come, from best to worst. The values are stored in saves.
type Outlook uint8

// The outlooks.
const (
	Sound       Outlook = iota + 1 // The player and home would both last a week, with nothing done for them.
	HomeFailing                    // The granary would not, or there is no answer to a host that is near.
	Starving                       // The player has nothing to eat.
	Hopeless                       // The player is dead, or the campaign is lost.
)

// Outlook leaves out any fight, which [Reader.InDanger] tells of.
func (r *Reader) Outlook() Outlook {
	const week = 7
	switch c := r.campaign; {
	case r.Dead() || c != nil && c.Verdict.Outcome == campaign.Lost:
		return Hopeless
	case c == nil:
		return Sound
	case c.Meals() == 0:
		return Starving
	case c.GranaryDays() < min(week, c.MealsToSpring()) || !r.oldRules && c.InPeril():
		return HomeFailing
	}
	return Sound
}

// Hungry reports whether the player has gone without food, and so regains only stamina.
func (r *Reader) Hungry() bool { return r.campaign != nil && r.campaign.Cart.Hunger > 0 }

// MarketInfo describes the market underfoot, and its grain. [Reader.Stall] has any good.
type MarketInfo struct {
	Settlement int
	Open       bool
	Buy, Sell  Coin // the next sack
	Stock      int  // sacks for sale
	Purse      Coin
	// These are as many as coin, room and stock allow.
	MostToBuy, MostToSell, MostRations int

	Ration, Inn Coin
	Gear        [GearCount]Coin // 0 for what is not on offer
	GuardWage   Coin            // a day
	MuleSacks   int             // that one carries
}

// Market describes the market of the settlement that the player is in, above or below.
func (r *Reader) Market() (_ MarketInfo, found bool) {
	if r.campaign == nil || r.campaign.Here() < 0 {
		return MarketInfo{}, false
	}
	c := r.campaign
	counter := c.Trade.Counter(c.Here())
	grain, _ := r.Stall(Grain)
	info := MarketInfo{
		Settlement: c.Here(), Open: design.Daylight(r.Tick()), Buy: grain.Buy, Sell: grain.Sell,
		Stock: grain.Stock, Purse: counter.Purse, MostToBuy: grain.MostToBuy, MostToSell: grain.MostToSell,
		Ration: counter.RationPrice(), Inn: design.InnPrice,
		GuardWage: design.Wage, MuleSacks: design.MuleSacks,
	}
	room := max(c.MostRations()-int(c.Cart.Rations), 0)
	info.MostRations = min(room, int(counter.Town.Grain), int(c.Cart.Coin/info.Ration))
	for gear := range GearCount {
		if c.Trade.SellsGear() {
			info.Gear[gear] = c.Trade.GearPrice(gear)
		}
	}
	return info, true
}

// Most is the largest amount that Buy, Sell, Give or Provision would accept at an open market.
func (r *Reader) Most(op Op, g Good) int {
	switch stall, _ := r.Stall(g); op {
	case Buy:
		return stall.MostToBuy
	case Sell:
		return stall.MostToSell
	case Provision:
		market, _ := r.Market()
		return market.MostRations
	}
	return min(r.Campaign().Sacks, r.Home().Room)
}

// Deal is DealIn for grain.
func (r *Reader) Deal(sacks int) (cost, proceeds Coin) { return r.DealIn(Grain, sacks) }

// Quote is QuoteOf for grain.
func (r *Reader) Quote(settlement int) (_ Quote, known bool) { return r.QuoteOf(settlement, Grain) }

// JobInfo describes an offer, or a job that the player holds.
type JobInfo struct {
	Kind         JobKind
	From, To     int // settlements; To is -1 for a lair
	Goal         Cell
	Sacks        int
	Pay, Forfeit Coin
	Before       clock.Tick // the first on which it is late
}

func (r *Reader) appendJobs(infos []JobInfo, list []jobs.Job) []JobInfo {
	for _, j := range list {
		if j.Kind == jobs.None {
			continue
		}
		info := JobInfo{
			Kind: j.Kind, From: int(j.From), To: int(j.To), Goal: j.Goal(r.campaign.Land),
			Sacks: int(j.Sacks), Pay: j.Pay, Forfeit: j.Forfeit(), Before: j.Before,
		}
		if j.Kind == LairJob {
			info.To = -1
		}
		infos = append(infos, info)
	}
	return infos
}

// AppendOffers appends the jobs that can be taken here and now, in the order by which Accept names them.
func (r *Reader) AppendOffers(offers []JobInfo) []JobInfo {
	if r.campaign == nil {
		return offers
	}
	var room [jobs.KindCount]jobs.Job
	if r.oldRules {
		return r.appendJobs(offers, r.campaign.Work.AppendPosted(room[:0]))
	}
	return r.appendJobs(offers, r.campaign.Work.AppendOffers(room[:0]))
}

// AppendJobs appends the jobs that the player holds, in the order by which Abandon names them.
func (r *Reader) AppendJobs(held []JobInfo) []JobInfo {
	if r.campaign == nil {
		return held
	}
	return r.appendJobs(held, r.campaign.Work.Jobs[:])
}

// LairInfo describes a lair that the player knows of.
type LairInfo struct {
	Cell    Cell
	Keepers int // with the chief; 0 while it stands cleared
	Chief   Name
	Sworn   bool // to the warlord
	Sends   int  // the men that it is expected to send to the host
	Sacks   int  // and other goods, as rumour has it, to the ten below
	Coin    Coin // to the hundred below
}

// AppendLairs appends the lairs that the player knows of.
func (r *Reader) AppendLairs(known []LairInfo) []LairInfo {
	if r.campaign == nil {
		return known
	}
	for i := range r.campaign.Lairs {
		if l := &r.campaign.Lairs[i]; l.Known {
			sends, sworn := r.swornAt(i)
			known = append(known, LairInfo{
				Cell: r.campaign.Land.Haunts[i].Lair, Keepers: l.Keepers(r.Tick()), Chief: r.campaign.Banditry.Chief(i),
				Sacks: l.Goods.Total() / 10 * 10, Coin: l.Coin / 100 * 100, Sworn: sworn, Sends: sends,
			})
		}
	}
	return known
}

// AppendNotes appends the journal's latest 64 notes, newest first.
func (r *Reader) AppendNotes(notes []Note) []Note {
	if r.campaign == nil {
		return notes
	}
	return r.campaign.Journal.AppendNotes(notes)
}

// AppendDays appends the start, each day's work since, and the end if it has come.
func (r *Reader) AppendDays(days []Day) []Day {
	if r.campaign == nil {
		return days
	}
	return append(days, r.campaign.Journal.Days[:r.campaign.Journal.Charted]...)
}

// Terms are the rules of a campaign that its player is told in figures.
type Terms struct {
	RationsInSack int
	WarningDays   int // of grain, at which the granary counts as low
	WinterPercent int // of the usual speed
	Sight         int // cells, by day
	// Yielding to ambushers would cost these now.
	TollGoods Load
	Toll      Coin
}

// Terms gives zero values in a sandbox.
func (r *Reader) Terms() Terms {
	if r.campaign == nil {
		return Terms{}
	}
	toll := r.campaign.Banditry.YieldPrice()
	return Terms{
		RationsInSack: design.RationsInSack, WarningDays: design.WarningDays,
		WinterPercent: design.WinterPercent, Sight: design.DaySight,
		TollGoods: toll.Goods, Toll: toll.Coin,
	}
}

// StaminaPercent is the share of the usual stamina that marching would cost with a load of so many sacks.
func (r *Reader) StaminaPercent(sacks int) int {
	if r.campaign == nil {
		return 100
	}
	load := uint8(min(max(sacks, 0), math.MaxUint8))
	return int(100 * travel.BurdenOf(r.campaign.Cart.Skill(), load) / travel.Unburdened)
}
