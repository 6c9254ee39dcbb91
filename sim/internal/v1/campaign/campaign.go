package campaign

import (
	"slices"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/v1/below"
	"tickmarch/sim/internal/v1/cart"
	"tickmarch/sim/internal/v1/design"
	"tickmarch/sim/internal/v1/jobs"
	"tickmarch/sim/internal/v1/journal"
	"tickmarch/sim/internal/v1/lairs"
	"tickmarch/sim/internal/v1/market"
	"tickmarch/sim/internal/v1/realm"
)

// World is what a campaign is played in.
type World struct {
	Land     *land.Map
	Realm    *realm.Realm
	Below    *below.World
	Player   *below.Vitals
	Route    *[]land.Cell // still to be marched
	Calendar *clock.Calendar
	Noted    func(journal.Note)
}

// Campaign runs a State.
type Campaign struct {
	*State
	World
	roads [][]jobs.Road

	// These follow from State.Cell, and are -1 for none.
	here  int // the settlement underfoot
	haunt int // whose bandits could reach the player
}

// Resume returns the campaign of a state that has passed Check.
func Resume(s *State, w World) *Campaign {
	c := &Campaign{State: s, World: w, roads: jobs.Roads(w.Land)}
	w.Realm.Oversee(overseer{c})
	c.locate()
	c.setConditions()
	return c
}

// New fills s with the start of a campaign, and blights the capital.
func New(s *State, w World) *Campaign {
	*s = State{
		Rules: Rules, Cart: cart.Cart{Coin: design.StartCoin, Rations: design.StartRations},
		Markets: make([]market.Market, len(w.Land.Settlements)), Boards: make([]Board, len(w.Land.Settlements)),
		Lairs:  make([]lairs.Lair, len(w.Land.Haunts)),
		Random: fixed.Random(fixed.Hash(w.Land.Seed, 1, 0)), Cell: w.Player.Pos.Cell(),
	}
	c := Resume(s, w)
	*c.Home() = realm.Town{People: design.HomePeople, Grain: design.HomePeople * design.HomeDays, Soil: c.Home().Soil}
	for i := range w.Realm.Parties {
		if p := &w.Realm.Parties[i]; p.Kind == realm.Caravan &&
			w.Land.Waypoints[p.Waypoint].Destination() == w.Land.Capital {
			p.Sacks = 0 // loaded before the blight was known
		}
	}
	for i := range s.Markets {
		c.Counter(i).Found()
	}
	c.chart()
	c.hearPrices(c.here, 2)
	c.visit()
	return c
}

func (c *Campaign) now() clock.Tick { return c.Calendar.Now }

// Here is the settlement underfoot, or -1.
func (c *Campaign) Here() int { return c.here }

// AtHome reports whether the player stands in the blighted town.
func (c *Campaign) AtHome() bool { return c.here == int(c.Land.Capital) }

// Home is the blighted town.
func (c *Campaign) Home() *realm.Town { return &c.Realm.Towns[c.Land.Capital] }

// Counter is a settlement's market.
func (c *Campaign) Counter(settlement int) market.Counter {
	return market.Open(c.Land, settlement, &c.Markets[settlement], &c.Realm.Towns[settlement])
}

// Ticked follows each tick. Worked is the settlement whose day's work was done on it, or -1.
func (c *Campaign) Ticked(worked int) {
	if worked >= 0 {
		c.work(worked)
	}
	c.track()
	if now := c.now(); now.Hour() != (now - 1).Hour() {
		c.strikeHour()
	}
	c.Below.Mend()
	c.breakCamp()
	c.judge()
}

func (c *Campaign) strikeHour() {
	c.setConditions()
	c.failLateJobs()
	c.riskThieves()
	c.rouseBandits()
	if c.here >= 0 {
		c.visit()
	}
}

// track answers the player's coming into another cell.
func (c *Campaign) track() {
	cell := c.Player.Pos.Cell()
	if cell == c.Cell {
		return
	}
	if c.here >= 0 {
		c.Markets[c.here].Known = c.Counter(c.here).Quote(c.now())
	}
	c.Cell = cell
	c.LodgedUntil = 0
	c.locate()
	c.practise()
	c.findLair()
	c.rouseBandits()
	if c.here >= 0 {
		c.failLateJobs()
		c.finishJobsAt(c.here)
		c.visit()
	}
	if c.Below.Active {
		c.wakeKeepers()
	}
}

func (c *Campaign) locate() {
	c.haunt = lairs.InReach(c.Land, c.Cell)
	c.here = -1
	if c.Land.Terrain[c.Cell].Settled() {
		c.here = slices.IndexFunc(c.Land.Settlements, func(s land.Settlement) bool { return s.Cell == c.Cell })
	}
}

// visit is being in a settlement: its news, and its offers of work.
func (c *Campaign) visit() {
	c.hearPrices(c.here, 1)
	c.postOffers()
}

// Commanded follows each command that the world accepted.
func (c *Campaign) Commanded() {
	if c.Cart.Hunger > 0 {
		c.Cart.Eat()
	}
	c.setConditions()
	c.breakCamp()
	c.judge()
}

// Unsettled reports whether Commanded would change the state.
func (c *Campaign) Unsettled() bool {
	eats := c.Cart.Hunger > 0 && c.Cart.Rations+c.Cart.Sacks > 0
	return eats || c.Camp.Pitched && len(*c.Route) == 0
}

// note tells of something that happened where the player is.
func (c *Campaign) note(kind journal.Kind, count int, coin design.Coin) {
	c.noteAbout(c.nearestSettlement(c.Cell), kind, count, coin)
}

func (c *Campaign) noteAbout(place uint16, kind journal.Kind, count int, coin design.Coin) {
	n := journal.Note{At: c.now(), Kind: kind, Place: place, Count: int32(count), Coin: coin}
	c.Journal.Add(n)
	c.Noted(n)
}

func (c *Campaign) nearestSettlement(cell land.Cell) (nearest uint16) {
	least := land.Side
	for i, s := range c.Land.Settlements {
		if apart := land.Apart(s.Cell, cell); apart < least {
			nearest, least = uint16(i), apart
		}
	}
	return nearest
}
