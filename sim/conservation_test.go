package sim

import (
	"testing"

	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/test/expect"
)

// census is all the coin and the goods that there are, with what was booked to the rest of the world.
type census struct {
	coin    Coin
	goods   Load // other than grain
	rations int  // all the grain, which towns eat without booking it
}

func censusOf(w *World) census {
	c := &w.state().Campaign
	all := census{coin: c.Cart.Coin + c.Treasury, goods: c.Cart.Goods.Plus(c.Used), rations: int(c.Cart.Rations)}
	sacks := int(c.Cart.Consigned)
	for i := range c.Markets {
		all.coin += c.Markets[i].Purse
		bought := c.Markets[i].Pressure
		bought[Grain] = 0
		all.goods = all.goods.Minus(bought)
		all.rations += int(w.realm.Towns[i].Grain)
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

// These games end long before the harvest, which alone makes grain unbooked.
func TestNoPlayMakesCoinOrGoodsFromNothingAndTheBooksAddUp(t *testing.T) {
	playAtRandom(t, func(t *testing.T, w *World, p *randomPlayer) {
		if w.Mode() == Sandbox {
			return
		}
		apply(t, w, do(SetMana, w.Player().Mana)) // The books catch up with the cart that the test set.
		last, begun := censusOf(w), worth(w)
		audit := func(after Command) {
			now := censusOf(w)
			if now.coin != last.coin || now.goods != last.goods || now.rations > last.rations {
				t.Fatalf("after %+v, %+v became %+v", after, last, now)
			}
			expect.Equal(t, "the books", worth(w), begun)
			last = now
		}
		for range commandsInAGame {
			c := p.command(w)
			_ = w.Apply(c) // a refusal is part of the game
			audit(c)
			if p.Below(16) == 0 {
				slayAll(w)
			}
			run(w, 1+p.steps(w))
			audit(Command{})
		}
		expect.NoError(t, w.state().check(w.Map().land))
	})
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
