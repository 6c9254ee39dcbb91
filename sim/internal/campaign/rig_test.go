package campaign

import (
	"slices"
	"sync"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/company"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/incidents"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
	"tickmarch/sim/internal/travel"
)

const (
	home       = testmap.Home
	village    = testmap.Village
	town       = testmap.Town
	farVillage = testmap.FarVillage
	south      = testmap.SouthVillage
	near       = testmap.NearHaunt
	far        = testmap.FarHaunt
)

// The parties of every game. The caravans are bound for the town, and each band lies in wait at its haunt.
const (
	lord = iota
	caravan
	otherCaravan
	nearBand
	farBand
)

var (
	cell     = testmap.Cell
	at       = testmap.At
	nearLair = cell(45, 4)
	farLair  = cell(75, 4)
	roadside = cell(10, 0)
)

// oddValley has the town for its capital, the near lair on an island, and more haunts than settlements.
var oddValley = sync.OnceValue(func() *land.Map {
	d := testmap.DraftValley()
	d.Capital = town
	d.Fill(land.Sea, nearLair.Offset(-1, -1), 3, 3)
	d.Fill(land.Open, nearLair, 1, 1)
	for east := 200; len(d.Haunts) < 7; east += 20 {
		d.Haunts = append(d.Haunts, land.Haunt{Ambush: cell(east, 0), Lair: cell(east, 4)})
	}
	return d.Finish()
})

// note is a journal.Note without its instant.
type note struct {
	kind  journal.Kind
	place uint16
	count int32
	coin  design.Coin
}

// game is a campaign in which nothing moves unless the test moves it.
type game struct {
	*Campaign
	*testing.T
	state *State
	notes []note
}

// valley begins at home, just after noon. The other settlements hold 1000 people and 50 days of grain.
func valley(t *testing.T) *game { return begin(t, testmap.Valley(), parties()) }

func parties() []realm.Party {
	return []realm.Party{
		lord:         onTheWay(realm.Lord, cell(40, 0), town),
		caravan:      onTheWay(realm.Caravan, cell(44, 0), town),
		otherCaravan: onTheWay(realm.Caravan, cell(43, 0), town),
		nearBand:     lurker(near, 3),
		farBand:      lurker(far, 4),
	}
}

func onTheWay(kind realm.Kind, on land.Cell, to uint16) realm.Party {
	waypoint := slices.Index(testmap.Valley().Waypoints, land.Waypoint(to)*land.CellCount+land.Waypoint(on))
	return realm.Party{
		Walker: travel.Walker{Pos: on.Centre(), Stamina: travel.FullStamina},
		Kind:   kind, Errand: realm.Travelling, Waypoint: uint32(waypoint), Sacks: 21,
	}
}

func lurker(haunt uint16, strength uint16) realm.Party {
	return realm.Party{
		Walker: travel.Walker{Pos: testmap.Valley().Haunts[haunt].Ambush.Centre(), Stamina: travel.FullStamina},
		Kind:   realm.Bandits, Errand: realm.Lurking, Home: haunt, Strength: strength,
	}
}

func begin(t *testing.T, m *land.Map, parties []realm.Party) *game {
	player := &below.Vitals{Health: travel.FullHealth, Mana: travel.FullMana}
	player.Walker = travel.Walker{Pos: m.CapitalCell().Centre(), Stamina: travel.FullStamina}
	towns := slices.Repeat([]realm.Town{{People: 1000, Grain: 50_000, Soil: 800}}, len(m.Settlements))
	g := &game{T: t, state: new(State)}
	g.Campaign = New(g.state, World{
		Land:     m,
		Realm:    realm.Resume(m, &realm.State{Parties: parties, Towns: towns, Lurkers: []uint32{nearBand, farBand}}),
		Below:    below.Resume(m, new(below.State), player, nil),
		Player:   player,
		Route:    new([]land.Cell),
		Calendar: &clock.Calendar{Now: at(1, 12) + 1},
		Noted:    func(n journal.Note) { g.notes = append(g.notes, note{n.Kind, n.Place, n.Count, n.Coin}) },
	})
	g.state.Incidents = incidents.State{}
	return g
}

func (g *game) party(id int) *realm.Party { return &g.Realm.Parties[id] }

func (g *game) hireGuard() *company.Hireling {
	g.Company.Add(g.Company.Guard(0))
	return &g.Company.Roll[g.Company.Size-1]
}

func (g *game) grain(settlement int) int32 { return g.Realm.Towns[settlement].Grain }

func (g *game) purse(settlement int) design.Coin { return g.Trade.Markets[settlement].Purse }

// setTime sets the clock to just after an hour, with nothing lived between.
func (g *game) setTime(day, hour int) { g.Calendar.Now = at(day, hour) + 1 }

// tickOn lives one tick, with nothing lived before it.
func (g *game) tickOn(now clock.Tick) {
	g.Calendar.Now = now
	g.Ticked(-1)
}

func (g *game) moveTo(c land.Cell) {
	g.Player.Pos = c.Centre()
	g.Ticked(-1)
}

func (g *game) enter(settlement int) { g.moveTo(g.Land.Settlements[settlement].Cell) }

// expectNotes checks the notes since the last call.
func (g *game) expectNotes(want ...note) {
	g.Helper()
	expect.Slice(g, "notes", g.notes, want...)
	g.notes = nil
}

func (g *game) expectCart(sacks int32, coin design.Coin) {
	g.Helper()
	expect.Equal(g, "sacks", g.Cart.Goods[goods.Grain], sacks)
	expect.Equal(g, "coin", g.Cart.Coin, coin)
}

func (g *game) expectHoard(haunt int, sacks int32, coin design.Coin) {
	g.Helper()
	expect.Equal(g, "the lair's sacks", g.Lairs[haunt].Goods[goods.Grain], sacks)
	expect.Equal(g, "the lair's coin", g.Lairs[haunt].Coin, coin)
}

// stepBelow measures a step on the road below, and then undoes it.
func (g *game) stepBelow() (length int32, burden travel.Burden) {
	subworld, player := *g.Below.State, *g.Player
	defer func() { *g.Below.State, *g.Player = subworld, player }()
	g.Player.Pos = roadside.Centre()
	g.Below.Bodies = nil
	g.Below.Enter()
	g.Below.Player.Hold(fixed.Vec{X: 1})
	g.Below.Step()
	length = roadside.Centre().To(g.Player.Pos).X
	return length, travel.Burden(player.Stamina-g.Player.Stamina) * 32 / travel.Burden(length)
}

// expectBurdenBelow checks that the subworld has been told of a change to the cart.
func (g *game) expectBurdenBelow(want travel.Burden) {
	g.Helper()
	_, burden := g.stepBelow()
	expect.Equal(g, "the burden below", burden, want)
}
