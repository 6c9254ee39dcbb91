package campaign

import (
	"slices"
	"testing"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
	"tickmarch/sim/internal/townsfolk"
	"tickmarch/sim/internal/warlord"
	"tickmarch/sim/internal/works"
)

// asking is a game on the day when a request is the first of its season to be made.
func asking(t *testing.T, title string) (_ *game, place int) {
	m := *testmap.Valley()
	for m.Seed = range 100 {
		for place := 0; place < townsfolk.InYear; place += 2 {
			if asked := townsfolk.Asked(m.Seed, place); asked.Title == title {
				g := begin(t, &m, parties())
				g.Calendar.Now = asked.At + 1
				return g, place
			}
		}
	}
	t.Fatalf("nobody asks for %s", title)
	return nil, 0
}

func (g *game) grant(index int) {
	g.Helper()
	expect.Accepted(g, g.Requests.CheckGrant(index))
	g.Requests.Grant(index)
}

func TestARequestIsAnnouncedAndLapsesUnlessItWasGranted(t *testing.T) {
	g := valley(t)
	open := func(day, hour int) []int {
		g.tickOn(at(day, hour))
		return g.Requests.AppendOpen(nil)
	}
	expect.Slice(t, "before the first", open(3, 5))
	expect.Slice(t, "at its dawn", open(3, 6), 0)
	expect.Slice(t, "at the second's", open(15, 6), 0, 1)
	expect.Slice(t, "in the first's last hour", open(18, 23), 0, 1)
	expect.Slice(t, "after it", open(19, 0), 1)
	g.Granted[1] = true
	expect.Slice(t, "once granted", open(30, 0))
	open(31, 0)
	g.Verdict.Outcome = Lost
	open(35, 6)
	g.expectNotes(note{journal.Requested, home, 0, 0}, note{journal.Requested, home, 1, 0},
		note{journal.RequestLapsed, home, 0, 0})
}

func TestGoodsAreGrantedAtHomeAndOnlyOnce(t *testing.T) {
	g, _ := asking(t, "cloth for a sickroom")
	g.Cart.Goods = goods.Load{goods.Cloth: 3}
	expect.Refused(t, g.Requests.CheckGrant(0), "takes 4 cloth, and you have 3")
	g.Cart.Goods[goods.Cloth] = 9
	expect.Refused(t, g.Requests.CheckGrant(1), "no request 2")
	g.enter(town)
	expect.Refused(t, g.Requests.CheckGrant(0), "at home")
	g.enter(home)
	g.grant(0)
	expect.Slice(t, "cloth left and booked, and people",
		[]int32{g.Cart.Goods[goods.Cloth], g.Used[goods.Cloth], g.Home().People}, 5, 4, 268)
	g.expectNotes(note{journal.Granted, home, 0, 0})
	expect.Refused(t, g.Requests.CheckGrant(0), "no request 1")
}

func TestOfTwoRequestsTheOneThatIsNamedIsGranted(t *testing.T) {
	g := valley(t)
	g.setTime(16, 12)
	g.Cart.Goods = g.Requests.Asked(1).Need.Goods
	g.grant(1)
	expect.Slice(t, "still open", g.Requests.AppendOpen(nil), 0)
}

func TestAVolunteerJoinsForNoCoinIfThereIsRoom(t *testing.T) {
	g, _ := asking(t, "iron for a shield")
	g.Cart.Goods = goods.Load{goods.Iron: 3}
	for range 8 {
		g.hireGuard()
	}
	expect.Refused(t, g.Requests.CheckGrant(0), "make room first")
	g.Company.Remove(0)
	g.grant(0)
	son := g.Company.Roll[7]
	expect.Equal(t, "his kind", son.Kind, below.ShieldBearer)
	g.expectCart(0, 1600)
	g.expectNotes(note{journal.Granted, home, 0, 0}, note{journal.Volunteered, home, int32(below.ShieldBearer), 0})
}

func TestAWorkMustBeFinishedToBeShownAndThenCheapensTheNext(t *testing.T) {
	g, _ := asking(t, "a palisade")
	g.Works[works.Walls].Due = at(40, 6)
	expect.Refused(t, g.Requests.CheckGrant(0), "the palisade must be finished first")
	g.Works[works.Walls] = works.Site{Level: 1}
	g.grant(0)
	expect.Equal(t, "the sites", g.Works, works.Sites{works.Walls: {Level: 1, Rebate: 15}})
}

func TestALairCountsIfItHasStoodClearedSinceTheAsking(t *testing.T) {
	g, _ := asking(t, "a lair to be cleared")
	g.Lairs[near].QuietUntil = at(35, 6)
	expect.Refused(t, g.Requests.CheckGrant(0), "no lair has been cleared")
	g.Lairs[far].QuietUntil = at(35, 7)
	expect.Accepted(t, g.Requests.CheckGrant(0))
}

func TestAStockedGranaryIsOneOfTwentyDays(t *testing.T) {
	g, _ := asking(t, "a stocked granary")
	g.Works[works.Granary].Level = 2
	g.Home().Grain = 20*256 - 1
	expect.Refused(t, g.Requests.CheckGrant(0), "must hold 20 days of grain, and has 19")
	g.Home().Grain++
	expect.Accepted(t, g.Requests.CheckGrant(0))
}

func TestNobodyAsksForWhatCannotBeBuiltOrOffersARebateOnIt(t *testing.T) {
	for title, spoil := range map[string]func(*game){
		"a militia":           func(g *game) { g.War.Stage = warlord.Absent },
		"timber for the mill": func(g *game) { g.Works[works.Granary].Level = 2 },
	} {
		g, place := asking(t, title)
		expect.Slice(t, title, g.Requests.AppendOpen(nil), place)
		spoil(g)
		g.tickOn(g.Requests.Asked(place).At)
		expect.Slice(t, title+", in vain", g.Requests.AppendOpen(nil))
		asked := slices.ContainsFunc(g.notes, func(n note) bool { return n.kind == journal.Requested })
		expect.Equal(t, "it is announced", asked, false)
	}
}
