package campaign

import (
	"reflect"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
	"tickmarch/sim/internal/travel"
)

func TestACampaignBeginsAtHomeWithAMonthOfGrain(t *testing.T) {
	for _, m := range []*land.Map{testmap.Valley(), oddValley()} {
		g := begin(t, m, parties())
		expect.Equal(t, "the cart", g.Cart, cart.Cart{Coin: 1600, Rations: 8})
		expect.Equal(t, "home", g.Realm.Towns[m.Capital], realm.Town{People: 256, Grain: 7680, Soil: 800})
		expect.Equal(t, "here", g.Here(), int(m.Capital))
		expect.Equal(t, "at home", g.AtHome(), true)
		expect.Equal(t, "home's purse", g.purse(int(m.Capital)), 600)
		expect.Equal(t, "the last purse", g.purse(south), 3000)
		expect.Equal(t, "the day of the offers", g.Work.Offers.Day, 1)
		first := journal.Day{People: 256, Granary: 240, Coin: 1600}
		expect.Slice(t, "the chart", g.Journal.Days[:g.Journal.Charted], first)
	}
}

func TestOnlyCaravansBoundForHomeBeginEmpty(t *testing.T) {
	all := parties()
	all[lord] = onTheWay(realm.Lord, roadside, home)
	all[otherCaravan] = onTheWay(realm.Caravan, roadside, home)
	begin(t, testmap.Valley(), all)
	expect.Slice(t, "sacks", []uint8{all[lord].Sacks, all[caravan].Sacks, all[otherCaravan].Sacks}, 21, 21, 0)
}

func TestAResumedCampaignKnowsWhereItIsAndWhatItCarries(t *testing.T) {
	g := valley(t)
	g.Cart.Goods[goods.Grain] = 30
	for _, c := range []struct {
		cell        land.Cell
		here, haunt int
	}{{cell(60, 0), town, -1}, {farLair, -1, far}, {roadside, -1, -1}} {
		g.Cell = c.cell
		resumed := Resume(g.state, g.World)
		expect.Slice(t, "the settlement and the haunt", []int{resumed.Here(), resumed.haunt}, c.here, c.haunt)
		expect.Equal(t, "at home", resumed.AtHome(), false)
	}
	g.expectBurdenBelow(67)
}

func TestTheHungryEatAfterTheVeryStepOrCommandThatBringsFood(t *testing.T) {
	for name, follow := range map[string]func(*game){
		"a tick":       func(g *game) { g.Ticked(-1) },
		"a step below": (*game).SteppedBelow,
		"a command":    (*game).Commanded,
	} {
		g := valley(t)
		g.Cart = cart.Cart{Hunger: 1, Goods: goods.Load{7}}
		g.setConditions()
		follow(g)
		follow(g)
		expect.Equal(t, "the cart after "+name, g.Cart, cart.Cart{Goods: goods.Load{6}, Rations: 31})
		g.expectBurdenBelow(64)

		g.Cart.Hunger = 1
		g.Player.Health = 0
		follow(g)
		expect.Equal(t, "the rations of the dead", g.Cart.Rations, 31)
	}
}

func TestTheSubworldIsToldOfGearAfterACommand(t *testing.T) {
	for _, gear := range []cart.Gear{cart.Mule, cart.Guard, cart.Sword} {
		g := valley(t)
		g.Cart.Owned[gear] = 1
		g.Commanded()
		expect.Equal(t, "a fine sword", g.Below.Player.FineSword, gear == cart.Sword)
	}
}

func TestSnowHalvesEveryonesPaceForJustTheWinter(t *testing.T) {
	for day, percent := range map[int]int32{96: 100, 97: 50, 128: 50, 129: 100} {
		g := marching(t, 1)
		g.tickOn(at(day, 0))
		expect.Equal(t, "the player's", g.Gait().Pace, travel.Tick*travel.Time(percent)/100)
		length, _ := g.stepBelow()
		expect.Equal(t, "a step below", length, 1536*percent/100)
		for tick := range clock.Tick(32) {
			g.Realm.Think(g.now()+tick, realm.Prey{})
		}
		marched := cell(40, 0).Centre().To(g.party(lord).Pos).X
		expect.Near(t, "a lord's think", marched, land.CellUnits*3/4*percent/100, 256)
	}
}

func TestTheRealmLeavesHomeAloneUntilSpring(t *testing.T) {
	for now, farmed := range map[clock.Tick]bool{1<<20 - 1: false, 1 << 20: true} {
		g := begin(t, oddValley(), parties())
		g.tickOn(now)
		days := clock.Calendar{Now: at(1, 0), DaysQueued: 1}
		for days.DaysQueued > 0 {
			g.Realm.Work(&days)
		}
		expect.Equal(t, "home is farmed", g.Home().Crop > 0, farmed)
		expect.Equal(t, "another is farmed", g.Realm.Towns[0].Crop > 0, true)
	}
}

func TestANoteIsKeptWithItsInstantAndTheNearestSettlement(t *testing.T) {
	g := valley(t)
	for east, place := range map[int]uint16{15: home, 16: village, 76: farVillage, 400: farVillage} {
		g.Cell = cell(east, 0)
		g.note(journal.Sold, 3, 40)
		want := journal.Note{At: g.now(), Kind: journal.Sold, Place: place, Count: 3, Coin: 40}
		expect.Equal(t, "the note", g.Journal.AppendNotes(nil)[0], want)
	}
}

func TestTheWholeStateIsSaved(t *testing.T) {
	expect.Saved(t, func(c *codec.Codec, s *State) { s.Describe(c) })
}

func TestACopySharesNothingWithItsSource(t *testing.T) {
	source := expect.Filled[State]()
	var copied State
	source.CopyTo(&copied)
	clear(source.Markets)
	clear(source.Boards)
	clear(source.Lairs)
	expect.Equal(t, "the copy is whole", reflect.DeepEqual(&copied, expect.Filled[State]()), true)
}

func TestAStateThatTheRulesCouldNotRunOnIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*State){
		"a market too few":     func(s *State) { s.Markets = s.Markets[1:] },
		"a board too few":      func(s *State) { s.Boards = s.Boards[1:] },
		"a lair too few":       func(s *State) { s.Lairs = s.Lairs[1:] },
		"debt":                 func(s *State) { s.Cart.Coin = -1 },
		"a market in debt":     func(s *State) { s.Markets[south].Purse = -1 },
		"a hole in a lair":     func(s *State) { s.Lairs[far].Goods[goods.Grain] = -1 },
		"sacks of no job":      func(s *State) { s.Cart.Consigned = 1 },
		"a job with no sacks":  func(s *State) { s.Jobs[3].Sacks = 1 },
		"a job to nowhere":     func(s *State) { s.Jobs[3].To = 5 },
		"an offer to nowhere":  func(s *State) { s.Offers.Jobs[3].To = 5 },
		"an attack by nobody":  func(s *State) { s.Attack = CaravanAttack{Bandits: 5, Until: 1} },
		"an attack on nobody":  func(s *State) { s.Attack = CaravanAttack{Caravan: 5, Until: 1} },
		"an unknown note":      func(s *State) { s.Journal.Notes[0].Kind = 200 },
		"an unknown outcome":   func(s *State) { s.Verdict.Outcome = 3 },
		"an unknown foe":       func(s *State) { s.Fight.Foe = 4 },
		"a fight at no lair":   func(s *State) { s.Fight.Haunt = 2 },
		"a player off the map": func(s *State) { s.Cell = land.CellCount },
	} {
		s := valley(t).state
		spoil(s)
		expect.Equal(t, name+" is refused", s.Check(testmap.Valley(), 5) != nil, true)
	}
}

func TestAStateAtEachLimitIsAccepted(t *testing.T) {
	s := valley(t).state
	expect.NoError(t, s.Check(testmap.Valley(), 0))
	s.Jobs[0].Sacks = 10
	s.Jobs[3].Sacks = 20
	s.Cart.Consigned = 30
	s.Attack = CaravanAttack{Caravan: 4, Bandits: 4, Until: 1}
	s.Fight = Fight{Keepers, far}
	s.Verdict.Outcome = Lost
	expect.NoError(t, s.Check(testmap.Valley(), 5))
	expect.NoError(t, new(State).Check(testmap.Valley(), 0))
}
