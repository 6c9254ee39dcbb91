package board

import (
	"cmp"
	"slices"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/command"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

// listedVentures is how many of the best are shown.
const listedVentures = 5

// trifle is how many times less than the best a venture may gain, and still be shown.
const trifle = 10

func fillLedger(p *page) {
	p.title = text.Of("Ledger")
	books, kept := p.world.Books()
	if !kept {
		p.left.Add(prose(text.Of("No ledger was kept in this game.").In(text.Faint)))
		return
	}
	p.left.Add(goodsEntry(p))
	addSales(p, books)
	addAccounts(p, books)
	addLoads(p, books)
	addVentures(p)
}

// bestFirst sorts sales by their profit for each day's travel.
func bestFirst(sales []sim.Sale) []sim.Sale {
	slices.SortStableFunc(sales, func(a, b sim.Sale) int {
		return cmp.Or(cmp.Compare(b.PerDay(), a.PerDay()), cmp.Compare(b.Quote.Sell, a.Quote.Sell))
	})
	return sales
}

// signed is a profit or a loss.
func signed(coin sim.Coin) text.Phrase {
	if coin < 0 {
		return text.Of("−").Int(int(-coin)).In(text.Alarm)
	}
	return text.Of("+").Int(int(coin)).In(text.Good)
}

func perDay(s sim.Sale) text.Phrase {
	if s.Minutes == 0 || s.Profit() <= 0 {
		return text.Phrase{}
	}
	return text.Of().Int(int(s.PerDay())).S(" a day").In(text.Ink)
}

// addSales lists what the load of the chosen good would fetch at each known market, or with no load, what a unit would.
func addSales(p *page, books sim.BooksInfo) {
	held := int(p.Goods[p.good])
	if held == 0 {
		p.left.Add(newHeading("Who buys "+p.good.String(), text.Of("you have none; dearest first")))
	} else {
		cost := text.Of("it cost ").Coin(books.Paid[p.good]).S("; best for a day's travel first")
		p.left.Add(newHeading(string(text.Of().Goods(p.good, held)), cost))
	}
	for i, s := range bestFirst(p.world.AppendSales(nil, p.good)) {
		e := newEntry(placeIcon(p, s.Settlement), text.Of(p.Name(s.Settlement)), nil, sellOrGo(p, s))
		if _, cell := p.Map.Settlement(s.Settlement); i < forecastPrices {
			e.aside = arrival(p, nil, cell)
		}
		e.aside.Text = afterComma(e.aside.Text).Age(s.Quote, p.Now.Day())
		e.aside.Color = cmp.Or(e.aside.Color, text.Faint)
		pays := "pays "
		if s.Minutes > 0 { // The price is then an estimate for the arrival.
			pays = "may pay "
		}
		switch line := &e.lines[0]; {
		case held == 0:
			line.Text = text.Of("Its purse holds ").Coin(s.Quote.Purse)
			e.figures[0] = text.Of(pays).Int(int(s.Quote.Sell)).In(text.Ink)
		case s.Units < held:
			*line = text.Of("Can pay for only ").Int(s.Units).S(": ").Coin(s.Proceeds).In(text.Caution)
		default:
			line.Text = text.Of().Capital(pays).Coin(s.Proceeds).S(", of a purse of ").Int(int(s.Quote.Purse))
		}
		if held > 0 {
			e.figures = [2]text.Phrase{signed(s.Profit()), perDay(s)}
		}
		p.left.Add(e)
	}
}

// sellOrGo makes a sale if its market is this one, and otherwise sets out for it.
func sellOrGo(p *page, s sim.Sale) choice {
	if _, cell := p.Map.Settlement(s.Settlement); cell != p.here {
		return p.marchTo("Go", cell)
	}
	return dealOnce(p, "Sell", command.Sell, sim.Sell, s.Good, max(s.Units, 1))
}

// dealOnce also turns the board to the good, so that the player sees what the deal did.
func dealOnce(p *page, name string, verb command.Verb, op sim.Op, g sim.Good, units int) choice {
	c := p.once(name, deal(verb, g, units), p.checkDeal(op, g, units))
	emit := c.action
	c.action = func() {
		p.choose(g)
		emit()
	}
	return c
}

func addAccounts(p *page, books sim.BooksInfo) {
	year := newEntry(icons.Coin, text.Of("Earned by margins, pay and loot"), text.Of("Spent, given or lost"))
	year.figures = [2]text.Phrase{signed(books.Earned), text.Of().Int(int(books.Spent)).In(text.Ink)}
	p.right.Add(newHeading("The year so far", nil), year)
	if p.Debt > 0 {
		debt := newEntry(icons.Coin, nil, text.Of("It takes your next coin"))
		debt.title = text.Of("You owe ").Coin(p.Debt).In(text.Alarm)
		p.right.Add(debt)
	}
}

func addLoads(p *page, books sim.BooksInfo) {
	if !p.Goods.Empty() {
		p.right.Add(newHeading("In the cart", nil))
	}
	for g := range sim.GoodCount {
		held := int(p.Goods[g])
		if held == 0 {
			continue
		}
		if sale, gains := bestSale(p, g); gains {
			p.right.Add(saleEntry(p, sale))
			continue
		}
		e := newEntry(icons.OfGood(g), text.Of().Goods(g, held), text.Of("No known market pays more than you did"))
		e.aside = text.Of("cost ").Coin(books.Paid[g]).In(text.Faint)
		p.right.Add(e)
	}
}

// bestSale is where the cart's load of a good would gain most for each day's travel.
func bestSale(p *page, g sim.Good) (_ sim.Sale, gains bool) {
	sales := bestFirst(p.world.AppendSales(nil, g))
	if len(sales) == 0 {
		return sim.Sale{}, false
	}
	return sales[0], sales[0].Profit() > 0
}

// saleEntry is goods from the cart, and where they would sell.
func saleEntry(p *page, s sim.Sale) *entry {
	e := tradeEntry(p, s, "to ", sellOrGo(p, s))
	if s.Minutes == 0 {
		e.lines[0].Text = text.Of("This market pays ").Coin(s.Proceeds)
	}
	return e
}

func tradeEntry(p *page, s sim.Sale, beforeMarket string, button choice) *entry {
	name, cell := p.Map.Settlement(s.Settlement)
	e := newEntry(icons.OfGood(s.Good), text.Of().Goods(s.Good, s.Units), nil, button)
	e.lines[0] = arrival(p, text.Of(beforeMarket, name), cell)
	e.figures = [2]text.Phrase{signed(s.Profit()), perDay(s)}
	return e
}

func addVentures(p *page) {
	if _, inMarket := p.world.Market(); !inMarket {
		return
	}
	p.right.Add(newHeading("Worth buying here", text.Of(profitRemark)))
	ventures := bestFirst(p.world.AppendVentures(nil))
	if len(ventures) == 0 {
		p.right.Add(prose(text.Of("Nothing that you have coin and room for would gain.").In(text.Faint)))
	}
	for _, v := range ventures[:min(len(ventures), listedVentures)] {
		if v.PerDay()*trifle >= ventures[0].PerDay() {
			p.right.Add(ventureEntry(p, v))
		}
	}
}

// ventureEntry is a load that could be bought here, and where it would sell.
func ventureEntry(p *page, v sim.Sale) *entry {
	buy := dealOnce(p, "Buy", command.Buy, sim.Buy, v.Good, v.Units)
	buy.note = text.Of().Coin(v.Cost)
	return tradeEntry(p, v, "for ", buy)
}
