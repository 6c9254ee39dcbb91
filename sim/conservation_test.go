package sim

import (
	"fmt"
	"slices"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/incidents"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/warlord"
)

// census is all the coin and the goods that there are, with what was booked to the rest of the world.
type census struct {
	coin    Coin
	goods   Load // other than grain
	rations int  // all the grain, which is eaten and reaped without being booked
	crop    int  // rations that are still to be reaped
}

func censusOf(w *World) census {
	c := &w.state().Campaign
	all := census{coin: c.Cart.Coin + c.Treasury, goods: c.Cart.Goods.Plus(c.Used)}
	all.rations = int(c.Cart.Rations - c.Baked)
	sacks := int(c.Cart.Consigned)
	for i := range c.Markets {
		all.coin += c.Markets[i].Purse
		bought := c.Markets[i].Pressure
		bought[Grain] = 0
		all.goods = all.goods.Minus(bought)
		all.rations += int(w.realm.Towns[i].Grain)
		all.crop += int(w.realm.Towns[i].Crop)
	}
	for _, lair := range c.Lairs {
		all.coin += lair.Coin
		all.goods = all.goods.Plus(lair.Goods)
	}
	for _, job := range c.Jobs {
		all.coin += job.Pay
	}
	for i := range w.realm.Parties {
		sacks += int(w.realm.Parties[i].Sacks)
	}
	all.rations += (sacks + int(all.goods[Grain])) * design.RationsInSack
	all.goods[Grain] = 0
	return all
}

// worth is what the books say that the player began with.
func worth(w *World) Coin {
	books, _ := w.Books()
	sum := w.Campaign().Coin - w.Campaign().Debt - books.Earned + books.Spent
	for _, paid := range books.Paid {
		sum += paid
	}
	return sum
}

// auditor plays a world, and fails a test as soon as coin or goods appear or vanish, or the books do not add up.
type auditor struct {
	t     *testing.T
	w     *World
	last  census
	begun Coin
}

// newAuditor starts from the state that the test has set.
func newAuditor(t *testing.T, w *World) *auditor {
	w.campaign.Trade.Books.Follow(&w.campaign.Cart)
	return &auditor{t, w, censusOf(w), worth(w)}
}

// check lets grain grow only by what was reaped, and shrink only if some may have been eaten or left on a field.
func (a *auditor) check(after any, mayLoseGrain bool) {
	a.t.Helper()
	now := censusOf(a.w)
	grown, reaped := now.rations-a.last.rations, max(a.last.crop-now.crop, 0)
	if now.coin != a.last.coin || now.goods != a.last.goods || grown > reaped || grown < 0 && !mayLoseGrain {
		a.t.Fatalf("on day %d, after %+v, %+v became %+v", a.w.Tick().Day(), after, a.last, now)
	}
	expect.Equal(a.t, "the books", worth(a.w), a.begun)
	expect.NoError(a.t, a.w.state().check(a.w.Map().land))
	a.last = now
}

// try gives a command, and reports whether it was accepted.
func (a *auditor) try(c Command) bool {
	a.t.Helper()
	d, _ := a.w.Decision()
	mayLoseGrain := a.w.Hungry() || a.w.Below() || d.Kind == Encounter
	err := a.w.Apply(c)
	a.check(c, mayLoseGrain)
	return err == nil
}

// run lives less than a day, so that no field both grows and is reaped.
func (a *auditor) run(steps int) {
	a.t.Helper()
	run(a.w, steps)
	a.check("some steps", true)
}

func TestNoPlayMakesCoinOrGoodsFromNothingAndTheBooksAddUp(t *testing.T) {
	playAtRandom(t, func(t *testing.T, w *World, p *randomPlayer) {
		if w.Mode() == Sandbox {
			return
		}
		a := newAuditor(t, w)
		for range commandsInAGame {
			a.try(p.command(w))
			if p.Below(16) == 0 {
				slayAll(w)
			}
			a.run(1 + p.steps(w))
		}
	})
}

// endow makes the player rich, and keeps them and home alive.
func endow(w *World, goods Load) {
	c := w.campaign
	c.Cart.Coin = 60_000
	c.Cart.Debt = 0
	c.Cart.Owned[MuleGear] = 2
	c.Cart.Goods, c.Cart.Rations = goods.Best(90-int(c.Cart.Consigned)), 16
	c.Home().People, c.Home().Grain = 256, 380*design.RationsInSack
	w.state().Player.Health = FullHealth
}

func TestEveryAnswerToAnEventOrACrisisAndItsSequelConserveCoinAndGoods(t *testing.T) {
	for id := range incidents.Count {
		for index, answer := range id.Row().Answers {
			t.Run(id.Row().Word+" "+answer.Word, func(t *testing.T) {
				w := valley(Campaign)
				in := &w.campaign.Incidents
				endow(w, answer.Now.Price.Goods)
				in.Records[id] = incidents.Record{Stage: incidents.Announced, Due: at(2, 6)}
				in.Consider(int(id))
				a := newAuditor(t, w)
				expect.Equal(t, "accepted", a.try(do(Choose, index)), true)
				w.campaign.Cart.Coin = 100 // The sequel may take more than that.
				in.Records[id].Due = at(2, 6)
				w.state().Calendar.Now = at(2, 6) - 1
				a = newAuditor(t, w)
				w.Step()
				a.check("the sequel", false)
				expect.Equal(t, "the stage", in.Records[id].Stage, incidents.Over)
			})
		}
	}
}

// livedYear is played at random, between home and the village, by a player who is endowed each day.
// The host gets the answer with a word. With none, the player is away when it comes.
func livedYear(t *testing.T, seed uint64, toHost string) *World {
	w, p := newWorld(valleyMap(), 24), randomPlayer{fixed.Random(seed)}
	w.play(campaign.New)
	c := w.campaign
	*c.Incidents.State = incidents.Plan(seed, w.Tick())
	c.Refresh()
	for w.Campaign().Outcome == Undecided {
		var goods Load
		for range 3 {
			goods[p.Below(int(GoodCount))] += 30
		}
		endow(w, goods)
		place := cell(30*p.Below(2), 0)
		if c.War.Stage >= warlord.Mustering && c.War.Stage < warlord.Over {
			place = map[bool]Cell{false: cell(0, 0), true: cell(30, 0)}[toHost == ""]
			c.Home().Grain = 2000 * design.RationsInSack // for the tribute
		}
		a := newAuditor(t, w)
		for range 8 {
			answerAll(a, &p, toHost)
			if w.Player().Pos.Cell() != place && w.Player().RouteLeft == 0 {
				a.try(routeTo(w, place))
			}
			op := [...]Op{Buy, Sell, Give, Provision, Hire, Accept, Lodge, Build, Deliver, Grant, Consider}[p.Below(11)]
			a.try(Command{Op: op, X: int32(p.Below(6)), Y: int32(p.Below(int(GoodCount)))})
			a.run(clock.TicksPerDay / 8)
		}
	}
	return w
}

// answerAll settles what waits: the host by a word, and all else at random. A fight is won at once.
func answerAll(a *auditor, p *randomPlayer, toHost string) {
	for tries := 0; a.w.Deciding() || a.w.Below(); tries++ {
		if tries > 100 {
			a.t.Fatalf("the game is stuck on day %d", a.w.Tick().Day())
		}
		d, waits := a.w.Decision()
		switch {
		case !waits:
			slayEnemies(a.w)
			a.run(64)
			a.try(leave)
		case d.Kind == HostDecision:
			index := slices.IndexFunc(d.Options(), func(o Option) bool { return o.Word == toHost })
			if !a.try(do(Choose, index)) {
				a.t.Fatalf("%q is refused among %+v", toHost, d.Options())
			}
		default:
			a.try(do(Choose, p.Below(len(d.Options()))))
		}
	}
}

// livedYears is how many are played for each answer to the host. The soak tests raise it.
var livedYears = 1

func TestAWholeYearWithWorksIncidentsAndTheHostConservesCoinAndGoods(t *testing.T) {
	for i, c := range []struct {
		toHost string
		ending NoteKind
	}{
		{"fight", TookWarChestNote}, {"send", HostCameNote}, {"pay", TributePaidNote}, {"yield", GatesOpenedNote},
		{"", FoughtAloneNote},
	} {
		for year := range livedYears {
			t.Run(fmt.Sprint(c.toHost, year), func(t *testing.T) {
				noted := livedYear(t, uint64(year<<8+i), c.toHost).campaign.EverNoted
				for _, kind := range []NoteKind{c.ending, WorkFinishedNote, DeliveredNote, AnsweredNote, FollowedNote} {
					expect.Equal(t, fmt.Sprint("a note of kind ", kind), noted.Has(kind), true)
				}
			})
		}
	}
}

// The clock stands still, so nothing can be earned by carrying goods or by waiting.
func TestNoSequenceOfDealsMakesCoin(t *testing.T) {
	const start = 20_000
	for game := range 100 * randomGames {
		w, p := hiring(), randomPlayer{fixed.Random(game)}
		if game%2 == 0 {
			put(w, cell(30*p.Below(4), 0))
		}
		w.campaign.Cart.Coin = Coin(p.Between(1, start))
		w.campaign.Cart.Owned[MuleGear] = 2
		w.campaign.Trade.Markets[w.campaign.Here()].Purse = 10 * start
		before := w.Campaign().Coin
		for range p.Below(30) {
			op, g := []Op{Buy, Buy, Sell, Sell, Provision, Accept, Abandon}[p.Below(7)], Good(p.Below(int(GoodCount)))
			c := Command{Op: op, X: int32(max(w.Most(op, g)-p.Below(2)*p.Below(30), 1)), Y: int32(g)}
			if op == Accept || op == Abandon {
				c.X = int32(p.Below(2))
			}
			_ = w.Apply(c) // a refusal is part of the game
		}
		for g := range GoodCount {
			_ = w.Apply(Command{Op: Sell, X: w.Campaign().Goods[g], Y: int32(g)}) // refused if there is none
		}
		if c := w.Campaign(); !c.Goods.Empty() || c.Coin-c.Debt > before {
			t.Fatalf("game %d: %d coin became %d, with %v", game, before, c.Coin, c.Goods)
		}
	}
}

// A haul's sacks leave the market and raise its price, and go back when the job is given up.
func TestSellingWhileAHaulIsHeldDoesNotPayForItsForfeit(t *testing.T) {
	start, tried := generated(Campaign, 0), 0
	start.campaign.Cart.Coin, start.campaign.Cart.Owned[MuleGear] = 90_000, 2
	for settlement := range start.Map().Settlements() {
		_, here := start.Map().Settlement(settlement)
		put(start, here)
		for sacks := 10; sacks <= 80; sacks += 10 {
			w := start.Clone()
			if w.Apply(do(Buy, sacks)) != nil {
				continue
			}
			haul := slices.IndexFunc(w.AppendOffers(nil), func(j JobInfo) bool { return j.Kind == HaulJob })
			if w.Apply(do(Accept, haul)) != nil {
				continue
			}
			w.campaign.Trade.Markets[settlement].Purse += 90_000
			apply(t, w, do(Sell, sacks), do(Abandon, 0))
			if gain := w.Campaign().Coin - 90_000; gain > 0 {
				t.Errorf("%d sacks gained %d coin in settlement %d", sacks, gain, settlement)
			}
			tried++
		}
	}
	expect.Equal(t, "many were tried", tried > 50, true)
}

func TestTheBreadThatAnOrderBuysIsBookedToTheRation(t *testing.T) {
	w := peaceful(8)
	w.campaign.Cart.Rations = 1
	newAuditor(t, w).try(travelTo(w, cell(30, 0)))
	expect.Equal(t, "rations", w.Campaign().Rations, 7)
}

func TestCoinParkedInGoodsDoesNotEscapeAForfeit(t *testing.T) {
	w := hiring()
	apply(t, w, do(Accept, 2))
	forfeit := w.AppendJobs(nil)[0].Forfeit
	sacks := w.Most(Buy, Grain)
	apply(t, w, do(Buy, sacks), do(Abandon, 0))
	expect.Equal(t, "in debt", w.Campaign().Debt > 0, true)
	apply(t, w, do(Sell, sacks))
	expect.Equal(t, "dearer than paying at once", w.Campaign().Coin < 1600-forfeit && w.Campaign().Debt == 0, true)
}
