// Package campaign is the game of one year. Its parts are the fields of [Campaign], which calls them as the world
// moves. Each uses only those before it, apart from [Decisions] and [Incidents], whose answers may touch anything.
//
// A command is a pair of methods. The one named Check says why it would be refused, and changes nothing.
// The other may be called only if it would not be.
package campaign

import (
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/incidents"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/lairs"
	"tickmarch/sim/internal/market"
	"tickmarch/sim/internal/marks"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/travel"
	"tickmarch/sim/internal/warlord"
)

// Campaign runs a State.
type Campaign struct {
	*common
	Trade     Trade
	Work      Work
	Hiring    Hiring
	Banditry  Banditry
	March     March
	Building  Building
	Requests  Requests
	Decisions Decisions
	Incidents Incidents

	HostRoad warlord.Road

	traveller traveller
}

// Resume returns the campaign of a state that has passed Check.
func Resume(s *State, w World) *Campaign {
	c := &Campaign{common: &common{World: w, CommonState: &s.CommonState}}
	c.Trade = newTrade(c.common, &s.TradeState)
	c.Work = Work{common: c.common, WorkState: &s.WorkState, trade: &c.Trade, project: c.Project}
	c.Hiring = Hiring{common: c.common, trade: &c.Trade, work: &c.Work}
	c.Banditry = Banditry{
		common: c.common, BanditryState: &s.BanditryState, trade: &c.Trade, work: &c.Work, hiring: &c.Hiring,
		band: make([]below.Fighter, 0, design.MostKeepers+design.MostSwornKeepers),
	}
	c.Decisions = Decisions{&s.Decision, c}
	c.March = March{common: c.common, Camp: &s.Camp, Order: &s.Order}
	c.Building = Building{c.common}
	c.Requests = Requests{c.common}
	c.Incidents = Incidents{State: &s.Incidents, campaign: c}
	c.Marks = marks.Spans{List: make([]marks.Span, 0, incidents.MostMarks), Home: w.Land.CapitalCell()}
	c.coming = make([]incidents.Coming, 0, incidents.Count)
	c.traveller = traveller{w.Player, &s.Cart, &s.Camp, &s.Jobs, &s.Company, &c.Marks}
	c.HostRoad = warlord.RoadTo(w.Land)
	w.Realm.SetHooks(realmHooks{&c.Banditry})
	c.Refresh()
	return c
}

// Refresh works out again all that follows from the state, for when that has been replaced.
func (c *Campaign) Refresh() {
	c.locate()
	c.setConditions()
	c.Incidents.refresh()
}

// New fills s with the start of a campaign at the difficulty that s holds, and blights the capital.
func New(s *State, w World) *Campaign {
	*s = State{CommonState: CommonState{Difficulty: s.Difficulty}}
	s.Cart = cart.Cart{Coin: s.Difficulty.StartCoin(), Rations: design.StartRations}
	s.Cell = w.Player.Pos.Cell()
	s.Markets = make([]market.Market, len(w.Land.Settlements))
	s.Boards = make([]Board, len(w.Land.Settlements))
	s.Lairs = make([]lairs.Lair, len(w.Land.Haunts))
	s.Random = fixed.Random(fixed.Hash(w.Land.Seed, 1, 0))
	c := Resume(s, w)
	grain := design.HomePeople * int32(s.Difficulty.StartDays())
	*c.Home() = realm.Town{People: design.HomePeople, Grain: grain, Soil: c.Home().Soil}
	for i := range w.Realm.Parties {
		p := &w.Realm.Parties[i]
		if p.Kind == realm.Caravan && w.Land.Waypoints[p.Waypoint].Destination() == w.Land.Capital {
			p.Sacks = 0 // loaded before the blight was known
		}
	}
	c.Trade.found()
	c.DrawWarlord()
	c.Incidents.Plan()
	c.Refresh()
	c.chart()
	c.visit()
	return c
}

// Ticked follows each tick. Worked is the settlement whose day's work was done on it, or -1.
func (c *Campaign) Ticked(worked int) {
	if worked >= 0 {
		c.doDaysWork(worked)
	}
	c.track()
	if now := c.now(); now.Hour() != (now - 1).Hour() {
		c.strikeHour()
	}
	if c.now() == c.WakesAt {
		c.note(journal.Woke, design.MortalDays, 0)
	}
	c.settle()
}

// SteppedBelow follows each step in the subworld.
func (c *Campaign) SteppedBelow() {
	c.track()
	c.Hiring.watchField()
	c.Banditry.watchLair()
	c.watchSiege()
	c.settle()
}

// Commanded follows each command that the world accepted.
func (c *Campaign) Commanded() {
	c.setConditions()
	c.settle()
}

// settle draws the consequences of whatever has changed. It follows every step and every command,
// so a command that changes nothing finds nothing left to do.
func (c *Campaign) settle() {
	c.Trade.collectDebt()
	if c.UnderOrder() && !c.betweenInns() {
		c.obey()
	}
	c.Incidents.settle()
	if c.Cart.Hunger > 0 && c.Player.Health > 0 && c.traveller.eat(c) {
		c.setConditions()
	}
	c.traveller.breakCampIfOver(c.now(), len(*c.Route) > 0)
	c.Trade.Books.Follow(&c.Cart)
	c.judge()
}

// Marched follows a new route.
func (c *Campaign) Marched() {
	c.March.GoOn()
	c.Halted()
}

// Halted follows whatever ends an order.
func (c *Campaign) Halted() { *c.March.Order = Order{} }

// Dropped follows the walker's running out of stamina.
func (c *Campaign) Dropped() (keepsRoute bool) {
	c.traveller.campUntilAble(c.Land, travel.Way{Cells: *c.Route, LastFirst: true}, c.now())
	return true
}

// WentDown follows the player's going below, for any reason.
func (c *Campaign) WentDown() {
	c.Halted()
	if c.here < 0 {
		c.Below.PlaceBaggage(int(c.Cart.Owned[cart.Mule]), c.Work.jobOf(jobs.Escort) != nil)
	}
	c.Below.Muster(c.fighters())
}

// Entered follows the player's going below of their own will, which may be to pick a fight.
func (c *Campaign) Entered() { c.Banditry.pickFight() }

// BrokeOff ends a siege, or a fight with keepers, who are all back at their posts by the next.
func (c *Campaign) BrokeOff() {
	c.closeSiege()
	c.Banditry.closeFight()
}

// Waylaid follows a band's catching the player on the map, and asks what to do about it.
func (c *Campaign) Waylaid(band int) (asks bool) {
	c.Decisions.ask(decision.Encounter, band)
	return true
}

// Ambushed follows a band's falling on the player below, who has lost the route by then.
func (c *Campaign) Ambushed() {
	c.Banditry.Fight = Fight{Foe: Ambushers}
	c.traveller.breakCampIfOver(c.now(), len(*c.Route) > 0)
}

// Fought follows the end of a fight with a band, before the realm is told.
func (c *Campaign) Fought(band, survivors int) { c.Banditry.endFight(band, survivors) }

func (c *Campaign) strikeHour() {
	c.March.Order.follow(false, true)
	c.Building.finishWorks()
	c.Requests.announce()
	c.setConditions()
	c.watchWarlord()
	c.Work.failLateJobs()
	if !c.March.underWay() {
		c.Banditry.riskThieves()
	}
	c.Banditry.rouse()
	if c.here >= 0 {
		c.visit()
	}
	c.Incidents.strikeHour()
}

// track answers the player's coming into another cell.
func (c *Campaign) track() {
	cell := c.Player.Pos.Cell()
	if cell == c.Cell {
		return
	}
	c.Trade.rememberPrices()
	c.Cell = cell
	c.LodgedUntil = 0
	c.March.Order.follow(true, false)
	c.locate()
	c.March.practise()
	c.Banditry.findLair()
	c.Banditry.rouse()
	if c.here >= 0 {
		c.Work.failLateJobs()
		c.Work.finishJobsHere()
		c.visit()
		c.Incidents.arrive()
	}
}

// visit gives the player the news and the offers of work of the settlement underfoot.
func (c *Campaign) visit() {
	c.Trade.hearPrices(c.here, 1)
	c.Work.postOffers()
}
