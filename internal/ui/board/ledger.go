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

func travelTime(s sim.Sale) text.Line {
	if s.Minutes == 0 {
		return text.Of("here")
	}
	return text.Of().Int(max((s.Minutes+30)/60, 1)).S(" h off")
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
	for _, s := range bestFirst(p.world.AppendSales(nil, p.good)) {
		_, cell := p.Map.Settlement(s.Settlement)
		e := newEntry(placeIcon(p, s.Settlement), text.Of(p.Name(s.Settlement)), nil, p.marchTo("March", cell))
		e.aside = travelTime(s).S(", ").Age(s.Quote, p.Now.Day()).In(text.Faint)
		switch line := &e.lines[0]; {
		case held == 0:
			line.Text = text.Of("Its purse holds ").Coin(s.Quote.Purse)
			e.figures[0] = text.Of("pays ").Int(int(s.Quote.Sell)).In(text.Ink)
		case s.Units < held:
			*line = text.Of("Can pay for only ").Int(s.Units).S(": ").Coin(s.Proceeds).In(text.Caution)
		default:
			line.Text = text.Of("Pays ").Coin(s.Proceeds).S(", of a purse of ").Int(int(s.Quote.Purse))
		}
		if held > 0 {
			e.figures = [2]text.Phrase{signed(s.Profit()), perDay(s)}
		}
		p.left.Add(e)
	}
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
		e := newEntry(icons.OfGood(g), text.Of().Goods(g, held), text.Of("No known market would pay more"))
		e.aside = text.Of("cost ").Int(int(books.Paid[g]) / held).S(" each").In(text.Faint)
		if sales := bestFirst(p.world.AppendSales(nil, g)); len(sales) > 0 && sales[0].Profit() > 0 {
			e.lines[0].Text = append(text.Of("Best in ", p.Name(sales[0].Settlement), ", "), travelTime(sales[0])...)
			e.figures = [2]text.Phrase{signed(sales[0].Profit()), perDay(sales[0])}
		}
		p.right.Add(e)
	}
}

func addVentures(p *page) {
	if _, inMarket := p.world.Market(); !inMarket {
		return
	}
	p.right.Add(newHeading("Worth buying here", text.Of("by the prices that you know")))
	ventures := bestFirst(p.world.AppendVentures(nil))
	if len(ventures) == 0 {
		p.right.Add(prose(text.Of("Nothing that you have coin and room for would gain.").In(text.Faint)))
	}
	for _, v := range ventures[:min(len(ventures), listedVentures)] {
		p.right.Add(ventureEntry(p, v))
	}
}

// ventureEntry is a load that could be bought here, and where it would sell.
func ventureEntry(p *page, v sim.Sale) *entry {
	buy := p.once("Buy", deal(command.Buy, v.Good, v.Units), p.checkDeal(sim.Buy, v.Good, v.Units))
	buy.note = text.Of().Coin(v.Cost)
	where := append(text.Of("to ", p.Name(v.Settlement), ", "), travelTime(v)...)
	e := newEntry(icons.OfGood(v.Good), text.Of().Goods(v.Good, v.Units), where, buy)
	e.figures = [2]text.Phrase{signed(v.Profit()), perDay(v)}
	return e
}
