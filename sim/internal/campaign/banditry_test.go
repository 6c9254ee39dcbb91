package campaign

import (
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/test/expect"
)

func TestABandWeighsUpThePlayerByItsOwnHauntAndLair(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*game)
		dares  bool
	}{
		"three cells off":         {func(*game) {}, true},
		"four cells off":          {func(g *game) { g.Cell = cell(75, -4) }, false},
		"a band of three":         {func(g *game) { g.party(farBand).Strength = 3 }, false},
		"with a guard":            {func(g *game) { g.hireGuard() }, false},
		"with one who is laid up": {func(g *game) { g.hireGuard().Fall() }, true},
		"in a fight":              {func(g *game) { g.Banditry.Fight.Foe = Keepers }, false},
		"its lair is quiet":       {func(g *game) { g.Lairs[far].Clear(g.now()) }, false},
		"the other is quiet":      {func(g *game) { g.Lairs[near].Clear(g.now()) }, true},
		"four cells off, with a caravan": {func(g *game) {
			g.Cell = cell(75, -4)
			g.hold(townHaul, townEscort)
		}, true},
	} {
		g := valley(t)
		g.Cell = cell(75, -3)
		c.change(g)
		expect.Equal(t, name, g.Banditry.Dares(g.party(farBand)), c.dares)
	}
}

func TestOnlyBanditsAreHiddenBeyond12CellsByDayAnd2ByNight(t *testing.T) {
	g := valley(t)
	for hour, sight := range map[int]int{12: 12, 20: 2} {
		g.setTime(1, hour)
		for further, hidden := range []bool{false, true} {
			g.Cell = cell(75+sight+further, 0)
			expect.Equal(t, "bandits", g.Hides(g.party(farBand)), hidden)
			expect.Equal(t, "a caravan", g.Hides(g.party(caravan)), false)
		}
	}
}

func TestALairIsFoundOnceFromItsHauntByDayOrByWalkingIntoIt(t *testing.T) {
	for _, c := range []struct {
		hour  int
		to    land.Cell
		found []note
	}{
		{12, cell(82, 0), nil},
		{12, cell(81, 0), []note{{kind: journal.LairFound, place: farVillage}}},
		{20, cell(75, 3), nil},
		{20, farLair, []note{{kind: journal.LairFound, place: town}}},
	} {
		g := valley(t)
		g.setTime(1, c.hour)
		g.moveTo(c.to)
		g.moveTo(c.to.Offset(0, -1))
		expect.Slice(t, "known", []bool{g.Lairs[near].Known, g.Lairs[far].Known}, false, c.found != nil)
		g.expectNotes(c.found...)
	}
}

func (g *game) expectChasing(what string, want ...int) {
	g.Helper()
	var chasing []int
	for id, p := range g.Realm.Parties {
		if p.Errand == realm.Chasing {
			chasing = append(chasing, id)
		}
	}
	expect.Slice(g, what, chasing, want...)
}

func TestTheDarkRousesTheBandOfTheHauntThatThePlayerIsIn(t *testing.T) {
	g := valley(t)
	g.moveTo(cell(75, 0))
	g.expectChasing("by day")
	g.tickOn(at(1, 18))
	g.expectChasing("at dusk", farBand)
	g.setTime(1, 20)
	g.moveTo(cell(38, 0))
	g.expectChasing("out of reach", farBand)
	g.Lairs[near].Clear(g.now())
	g.moveTo(cell(39, 0))
	g.expectChasing("by a quiet lair", farBand)
	g.Lairs[near].QuietUntil = 0
	g.party(nearBand).Errand = realm.Mustering
	g.moveTo(cell(40, 0))
	g.expectChasing("with the band lost", farBand)
	g.party(nearBand).Errand = realm.Staying
	g.moveTo(cell(39, 0))
	g.expectChasing("in reach", nearBand, farBand)
}

func TestABandStashesItsSacksInItsOwnLair(t *testing.T) {
	g := valley(t)
	*g.party(farBand) = realm.Party{Kind: realm.Bandits, Errand: realm.Homebound, Home: far, Sacks: 9}
	g.party(farBand).Pos = farLair.Centre()
	g.party(nearBand).Errand = realm.Fighting
	for tick := range clock.Tick(32) {
		g.Realm.Think(g.now()+tick, realm.Prey{})
	}
	g.expectHoard(near, 0, 0)
	g.expectHoard(far, 9, 0)
}

// waylay has a band take 11 sacks from a caravan.
func (g *game) waylay(traveller, band int) {
	g.party(band).Sacks = 11
	realmHooks{&g.Banditry}.Waylaid(traveller, band)
}

func TestAWaylaidCaravanLoses60CoinAndIsHeardAt12Cells(t *testing.T) {
	g := valley(t)
	g.Cell = cell(31, 0)
	g.waylay(caravan, farBand)
	g.expectHoard(far, 0, 60)
	expect.Equal(t, "the purse at its goal", g.purse(town), 16000-60)
	expect.Equal(t, "at 13 cells", g.Banditry.Attack, CaravanAttack{})

	g.Cell = cell(32, 0)
	g.Banditry.Fight.Foe = Ambushers
	g.waylay(caravan, farBand)
	expect.Equal(t, "in a fight", g.Banditry.Attack, CaravanAttack{})
	g.BrokeOff()
	g.waylay(caravan, nearBand)
	g.waylay(otherCaravan, farBand)
	expect.Equal(t, "the first of two", g.Banditry.Attack, CaravanAttack{caravan, nearBand, at(1, 15)})
	g.expectNotes(note{journal.CaravanAttacked, village, 11, 0})
	for id, errand := range map[int]realm.Errand{caravan: realm.Waylaid, nearBand: realm.Looting} {
		expect.Equal(t, "the errand", g.party(id).Errand, errand)
		expect.Equal(t, "its end", g.party(id).Until, uint16(at(1, 15)))
	}
}

func TestACaravanCanBeRescuedForThreeHoursWhileItsRobbersStay(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*game)
		found  bool
	}{
		"on the last tick": {func(g *game) { g.Calendar.Now = at(1, 15) - 1 }, true},
		"too late":         {func(g *game) { g.Calendar.Now = at(1, 15) }, false},
		"they have left":   {func(g *game) { g.party(nearBand).Errand = realm.Mustering }, false},
		"they are a lord":  {func(g *game) { g.party(nearBand).Kind = realm.Lord }, false},
	} {
		g := valley(t)
		g.Cell = cell(40, 0)
		g.waylay(caravan, nearBand)
		c.change(g)
		where, found := g.Banditry.CaravanUnderAttack()
		expect.Equal(t, name, found, c.found)
		expect.Equal(t, name+", in the caravan's cell", found && where == cell(44, 0), c.found)
	}
}

// unlucky strikes an hour with dice that find the cart, if they are rolled.
func (g *game) unlucky(now clock.Tick) {
	for dice := g.Banditry.Random; dice.Below(18) > 0; {
		g.Banditry.Random = dice
	}
	g.tickOn(now)
}

func TestThievesComeOnlyOnTheHourToACartThatStandsOutInTheDark(t *testing.T) {
	camp := func(g *game) {
		*g.Route = []land.Cell{cell(11, 0)}
		g.March.PitchCamp(1440)
	}
	inn := func(g *game) {
		g.enter(village)
		g.LodgedUntil = at(2, 6)
	}
	night := at(1, 20)
	for name, c := range map[string]struct {
		change func(*game)
		now    clock.Tick
		robbed bool
	}{
		"halted":               {func(*game) {}, night, true},
		"in a camp on a route": {camp, night, true},
		"in the street":        {func(g *game) { g.enter(village) }, night, true},
		"on the march":         {func(g *game) { *g.Route = []land.Cell{cell(11, 0)} }, night, false},
		"at an inn":            {inn, night, false},
		"at home":              {func(g *game) { g.enter(home) }, night, false},
		"in a fight":           {func(g *game) { g.Banditry.Fight.Foe = Ambushers }, night, false},
		"dead":                 {func(g *game) { g.Player.Health = 0 }, night, false},
		"by day":               {func(*game) {}, at(1, 17), false},
		"before the hour":      {func(*game) {}, night - 1, false},
		"after the hour":       {func(*game) {}, night + 1, false},
	} {
		g := valley(t)
		g.moveTo(roadside)
		c.change(g)
		g.unlucky(c.now)
		expect.Equal(t, "robbed "+name, g.Cart.Coin < 1600, c.robbed)
	}
}

func TestThievesFindACartOnceIn12HoursAndAGuardedOneIn18(t *testing.T) {
	for guards, hours := range []int{12, 18} {
		g := valley(t)
		g.moveTo(roadside)
		for range guards {
			g.hireGuard()
		}
		dice := g.Banditry.Random
		for roll := range 1000 {
			g.Cart.Coin = 900
			g.tickOn(at(1, 20))
			if robbed := g.Cart.Coin < 900; robbed != (dice.Below(hours) == 0) {
				t.Fatalf("with %d guards, robbed is %v on roll %d", guards, robbed, roll)
			}
		}
	}
}

func TestThievesCarryAThirdToTheNearestLairThatIsKept(t *testing.T) {
	g := valley(t)
	g.moveTo(cell(66, 0))
	g.Cart.Goods[goods.Grain] = 30
	g.Cart.Coin = 900
	g.unlucky(at(1, 20))
	g.expectCart(20, 600)
	g.expectHoard(far, 10, 300)
	expect.Slice(t, "known", []bool{g.Lairs[near].Known, g.Lairs[far].Known}, false, true)
	g.expectNotes(note{journal.Pilfered, town, 10, 300})
	g.expectBurdenBelow(66)

	g.Lairs[far].Clear(g.now())
	g.unlucky(at(1, 21))
	g.expectHoard(near, 7, 200)
	g.Lairs[near].Clear(g.now())
	g.unlucky(at(1, 22))
	g.expectCart(13, 400)
}

func TestThievesWhoFindNothingLeaveNoTracks(t *testing.T) {
	for goods, noticed := range map[cart.Cart]bool{{Coin: 2}: false, {Coin: 3}: true, {Goods: goods.Load{1}}: true} {
		g := valley(t)
		g.moveTo(roadside)
		g.Cart = goods
		g.unlucky(at(1, 20))
		expect.Slice(t, "known and noted", []bool{g.Lairs[near].Known, len(g.notes) > 0}, noticed, noticed)
	}
}
