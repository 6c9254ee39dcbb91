package board

import (
	"slices"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/command"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

// mainCargo is the good of which the cart holds most, or grain.
func mainCargo(load sim.Load) sim.Good { return sim.Good(slices.Index(load[:], slices.Max(load[:]))) }

// goodsEntry is the row that chooses the good which the rest of the board is about.
// The other rows are the same for every good, so that no deal moves a button under the pointer.
func goodsEntry(p *page) *entry {
	e := new(entry)
	for g := sim.Grain; p.world.DealsIn(g); g++ {
		c := choice{name: text.Of().Capital(g.String()), note: text.Of("–"), action: func() { p.choose(g) }}
		c.icon, c.chosen = icons.OfGood(g), g == p.good
		switch stall, inMarket := p.world.Stall(g); {
		case p.Goods[g] > 0:
			c.note = text.Of("have ").Int(int(p.Goods[g]))
		case stall.Stock > 0:
			c.note = text.Of("buy ").Int(int(stall.Buy))
		case inMarket:
			c.note = text.Of("sell ").Int(int(stall.Sell))
		}
		e.choices = append(e.choices, c)
	}
	return e
}

func (p *page) checkDeal(op sim.Op, g sim.Good, units int) sim.Refusal {
	return p.world.Check(sim.Command{Op: op, X: int32(units), Y: int32(g)})
}

func deal(verb command.Verb, g sim.Good, units int) command.Command {
	c := numbered(verb, units)
	c.X = int32(g)
	return c
}

func buyEntry(p *page, m sim.MarketInfo) *entry {
	stall, _ := p.world.Stall(p.good)
	title := text.Of("Buy ", p.good.String(), " at ").Int(int(stall.Buy))
	e := newEntry(icons.OfGood(p.good), title, text.Of().Units(p.good, stall.Stock).S(" for sale"))
	switch all, _ := p.world.DealIn(p.good, stall.MostToBuy); {
	case stall.Stock == 0 && p.good != sim.Grain && !stall.Made:
		return noneForSale(p)
	case p.good == sim.Grain && m.Settlement == p.Map.Capital():
		e.lines[0] = text.Of("From home's store").In(text.Caution)
	case stall.MostToBuy > 0 && p.Coin-all < m.Inn:
		e.lines[0] = text.Of("Keep coin for an inn").In(text.Caution)
	case stall.Made:
		e.lines[0].Text = text.Of().Units(p.good, stall.Stock).S(", made here")
	}
	e.choices = amounts(p, "Buy", command.Buy, sim.Buy, p.good, func(n int) text.Line {
		cost, _ := p.world.DealIn(p.good, n)
		return text.Of().Coin(cost)
	})
	return e
}

// noneForSale takes the place of the row for buying, and leads to where the good is made.
func noneForSale(p *page) *entry {
	e := newEntry(icons.OfGood(p.good), text.Of("No ", p.good.String(), " is for sale"), text.Of("None is made here"))
	if maker, known := nearestMaker(p, p.good); known {
		e.lines[0] = arrival(p, text.Of(p.Name(maker.settlement), " makes it"), maker.cell)
		e.choices = []choice{p.marchTo("Go", maker.cell)}
	}
	return e
}

func sellEntry(p *page, m sim.MarketInfo) *entry {
	stall, _ := p.world.Stall(p.good)
	title := text.Of("Sell ", p.good.String(), " at ").Int(int(stall.Sell))
	e := newEntry(icons.Coin, title, text.Of("You have none"))
	books, kept := p.world.Books()
	switch held := int(p.Goods[p.good]); {
	case stall.MostToSell < held:
		e.lines[0] = text.Of("Its purse has only ").Int(int(m.Purse)).In(text.Caution)
	case held > 0 && kept:
		e.lines[0].Text = text.Of("You paid ").Int(int(books.Paid[p.good]) / held).S(" each")
	case held > 0:
		e.lines[0].Text = text.Of("You have ").Int(held)
	}
	e.choices = amounts(p, "Sell", command.Sell, sim.Sell, p.good, func(n int) text.Line {
		_, proceeds := p.world.DealIn(p.good, n)
		return text.Of().Coin(proceeds)
	})
	return e
}
