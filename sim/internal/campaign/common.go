package campaign

import (
	"slices"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/company"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/incidents"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/lairs"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/marks"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/refusal"
	"tickmarch/sim/internal/works"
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
	// SpringAmbush takes the player down to fight a band. PartFrom ends a meeting with one on the map.
	SpringAmbush func(band int)
	PartFrom     func(band, survivors int)
	// ManWalls takes the player down to a siege, and ComeUp brings them back.
	ManWalls func(below.Assault)
	ComeUp   func()
}

// common is what every part of a campaign works on: the world, the player's cart and place, and the journal.
type common struct {
	World
	*CommonState

	// These follow from the incidents.
	Marks  marks.Spans
	coming []incidents.Coming

	// These follow from Cell, and are -1 for none.
	here  int // the settlement underfoot
	haunt int // whose bandits could reach the player

	fighterRoom [design.MostHirelings]below.Fighter
}

func (c *common) now() clock.Tick { return c.Calendar.Now }

// Here is the settlement underfoot, or -1.
func (c *common) Here() int { return c.here }

// AtHome reports whether the player stands in the blighted town.
func (c *common) AtHome() bool { return c.here == int(c.Land.Capital) }

// Home is the blighted town.
func (c *common) Home() *realm.Town { return &c.Realm.Towns[c.Land.Capital] }

// blighted is home until spring, and then -1: it farms and trades again, for whoever plays on.
func (c *common) blighted() int {
	if c.now() >= Spring {
		return -1
	}
	return int(c.Land.Capital)
}

// Lodged reports whether the player has a room at an inn.
func (c *common) Lodged() bool { return c.now() < c.LodgedUntil }

func (c *common) guarded() bool { return c.Company.AnyFit() }

// MostRations is as many as the player and the company can carry.
func (c *common) MostRations() int { return design.MostRations * (1 + int(c.Company.Size)) }

func (c *common) locate() {
	c.haunt = lairs.InReach(c.Land, c.Cell)
	c.here = -1
	if c.Land.Terrain[c.Cell].Settled() {
		c.here = slices.IndexFunc(c.Land.Settlements, func(s land.Settlement) bool { return s.Cell == c.Cell })
	}
}

// setConditions tells the realm and the subworld what they do not store. It follows every change to those.
func (c *common) setConditions() {
	pace := paceAt(c.now())
	c.Realm.SetPace(pace)
	c.Realm.Cordon(c.blighted())
	c.Below.SetConditions(below.Conditions{
		Home: ground.HomeWithWalls(c.WorkLevel(works.Walls)), HomePeople: c.Home().People,
		Pace: pace, Burden: c.Cart.Burden(), FineSword: c.Cart.Owned[cart.Sword] > 0,
	})
}

func (c *common) checkCoin(cost design.Coin) refusal.Reason {
	if cost > c.Cart.Coin {
		return refusal.Because("that costs %d coin, and you have %d", int64(cost), int64(c.Cart.Coin))
	}
	return refusal.None
}

func (c *common) checkRoom(sacks int) refusal.Reason {
	switch room := c.Cart.Room(); {
	case sacks <= room:
		return refusal.None
	case room == 0:
		return refusal.Because("the cart is full")
	default:
		return refusal.Because("the cart has room for only %d more", int64(room))
	}
}

// note tells of something that happened where the player is.
func (c *common) note(kind journal.Kind, count int, coin design.Coin) {
	c.noteAbout(c.nearestSettlement(c.Cell), kind, count, coin)
}

func (c *common) noteAbout(place uint16, kind journal.Kind, count int, coin design.Coin) {
	c.write(journal.Note{Kind: kind, Place: place, Count: int32(count), Coin: coin})
}

func (c *common) noteHome(kind journal.Kind, count int, coin design.Coin) {
	c.noteAbout(c.Land.Capital, kind, count, coin)
}

func (c *common) noteOf(who company.Name, kind journal.Kind, count int, coin design.Coin) {
	c.write(journal.Note{Kind: kind, Who: who, Place: c.nearestSettlement(c.Cell), Count: int32(count), Coin: coin})
}

func (c *common) write(n journal.Note) {
	n.At = c.now()
	c.Journal.Add(n)
	c.EverNoted.Add(n.Kind)
	c.Noted(n)
}

func (c *common) nearestSettlement(cell land.Cell) (nearest uint16) {
	least := land.Side
	for i, s := range c.Land.Settlements {
		if apart := land.Apart(s.Cell, cell); apart < least {
			nearest, least = uint16(i), apart
		}
	}
	return nearest
}
