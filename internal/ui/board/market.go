package board

import (
	"tickmarch/internal/art/icons"
	"tickmarch/internal/command"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

func fillMarket(p *page) {
	m, found := p.world.Market()
	if found {
		addStalls(p, m)
	} else {
		addRoadside(p)
	}
	addPrices(p, found)
}

func addRoadside(p *page) {
	p.title = text.Of("On the road")
	hours := text.Of("Every town and village has one, open from ").Hour(sim.Dawn).S(" to ").Hour(sim.Dusk)
	p.left.Add(newHeading("There is no market here", nil), prose(hours.S(", and an inn.").In(text.Faint)))
	if why := p.check(sim.Loot, 0); !why.Refused() {
		loot := p.once("Loot", screen.Verb(command.Loot), why)
		p.left.Add(newEntry(icons.Lair, text.Of("The lair's hoard"), text.Of("Take what the cart can hold"), loot))
	}
	camp := newEntry(icons.Camp, text.Of("Camp"), text.Of("Thieves may find it in the dark"), untilDawn(p, "outdoors"))
	camp.lines[0].Color = text.Caution
	p.left.Add(camp, cartEntry(p), newHeading("Show the prices of", nil), goodsEntry(p))
}

func addStalls(p *page, m sim.MarketInfo) {
	p.title = text.Of(p.Name(m.Settlement))
	if m.Open {
		purse := text.Of("Its purse holds ").Coin(m.Purse)
		p.left.Add(newHeading("Market", purse.S(text.Dot, "open until ").Hour(sim.Dusk)))
	} else {
		p.left.Add(newHeading("The market is shut", text.Of("It opens at ").Hour(sim.Dawn)))
	}
	if m.Settlement == p.Map.Capital() {
		p.left.Add(giveEntry(p))
	}
	road := newHeading("For the road", nil)
	if m.Open {
		p.left.Add(goodsEntry(p), buyEntry(p, m), sellEntry(p, m), cartEntry(p))
		p.left.Add(road, rationsEntry(p, m), innEntry(p, m))
	} else {
		stall, _ := p.world.Stall(p.good)
		prices := text.Of().Capital(p.good.String()).S(" stands at ").Int(int(stall.Buy)).S(" to buy and ")
		prices = prices.Int(int(stall.Sell)).S(" to sell. The purse holds ").Coin(m.Purse).S(".")
		p.left.Add(innEntry(p, m), goodsEntry(p), prose(prices.In(text.Faint)), cartEntry(p), road, rationsEntry(p, m))
	}
	hasGear := addGear(p, m) // It comes first, since the company has a tab of its own.
	addCompanyLink(p)
	if !hasGear && m.Open && p.Map.At(p.here).Terrain != sim.Town {
		p.left.Add(prose(text.Of("Mules and swords are to be had only in towns.").In(text.Faint)))
	}
}

// amounts are the choices of one, five and the most of a deal, each with what it comes to.
func amounts(p *page, name string, verb command.Verb, op sim.Op, g sim.Good, comesTo func(n int) text.Line) []choice {
	most := p.world.Most(op, g)
	amount := func(name string, n int, c command.Command) choice {
		disabled := p.checkDeal(op, g, n).Refused()
		return choice{name: text.Of(name, " ").Int(n), note: comesTo(n), disabled: disabled, action: p.screens.Emits(c)}
	}
	all := amount("All", most, command.Command{Verb: verb, X: int32(g), All: true, Given: true})
	if most == 0 {
		all.name, all.note = text.Of("All"), text.Of("none")
	}
	return []choice{amount(name, 1, deal(verb, g, 1)), amount(name, 5, deal(verb, g, 5)), all}
}

func numbered(verb command.Verb, n int) command.Command {
	return command.Command{Verb: verb, N: uint64(n), Given: true}
}

func cartEntry(p *page) *entry {
	other, when := p.Capacity, "% when full"
	if p.Load() >= p.Capacity {
		other, when = 0, "% when empty"
	}
	cost := text.Of("A march costs ").Int(p.StaminaPercent).S("% stamina, and ").Int(p.world.StaminaPercent(other))
	e := newEntry(icons.Cart, text.Of().Int(p.Load()).S(" of ").Int(p.Capacity).S(" loaded"), cost.S(when))
	if p.Consigned > 0 {
		e.aside = text.Of().Int(p.Consigned).S(" of them for jobs").In(text.Faint)
	}
	return e
}

func rationsEntry(p *page, m sim.MarketInfo) *entry {
	e := newEntry(icons.Bread, text.Of("Rations"), text.Of("You eat one a day"))
	if p.Hirelings > 0 {
		e.lines[0].Text = text.Of("You all eat ").Int(1 + p.Hirelings).S(" a day")
	}
	e.title.Color = p.RationsColor()
	e.aside = text.Of().Int(p.Rations).S(" of ").Int(p.MostRations).In(text.Faint)
	cost := func(n int) text.Line { return text.Of().Coin(m.Ration * sim.Coin(n)) }
	e.choices = amounts(p, "Buy", command.Provision, sim.Provision, sim.Grain, cost)
	return e
}

// untilDawn comes up to the map first, since nobody rests below.
func untilDawn(p *page, where string, before ...command.Command) choice {
	if p.world.Below() {
		before = append(before, screen.Verb(command.Leave))
	}
	rest := p.closing("Until dawn", append(before, command.CampUntilDawn)...)
	rest.note = text.Of(where)
	return rest
}

func innEntry(p *page, m sim.MarketInfo) *entry {
	room := p.once("Room", screen.Verb(command.Inn), p.check(sim.Lodge, 0))
	room.note = text.Of().Coin(m.Inn)
	e := newEntry(icons.Bed, text.Of("Inn"), text.Of("No thieves, quick rest, news"), room)
	where := "outdoors"
	switch {
	case p.Lodged:
		e.aside = text.Of("you have a room").In(text.Good)
		where = "in your room"
	case !p.Exposed:
		where = "safe at home"
	case room.disabled:
		e.lines[0] = text.Of("Outdoors, thieves may come").In(text.Caution)
	default:
		e.aside = text.Of().Coin(m.Inn).S(" a night").In(text.Faint)
		e.choices = append(e.choices, untilDawn(p, "in a room", screen.Verb(command.Inn)))
	}
	e.choices = append(e.choices, untilDawn(p, where))
	return e
}

// addGear adds what is on offer, and reports whether there was any.
func addGear(p *page, m sim.MarketInfo) (added bool) {
	for _, g := range [...]struct {
		gear sim.Gear
		icon icons.Icon
		name string
		does text.Line
	}{
		{sim.MuleGear, icons.Mule, "Mule", text.Of("Carries ").Int(m.MuleSacks).S(" more of any good")},
		{sim.SwordGear, icons.Swing, "Fine sword", text.Of("Strikes harder")},
	} {
		if !m.Open || m.Gear[g.gear] == 0 {
			continue
		}
		acquire := command.Command{Verb: command.Acquire, X: int32(g.gear), Given: true}
		e := newEntry(g.icon, text.Of(g.name), g.does, p.once("Buy", acquire, p.check(sim.Acquire, int(g.gear))))
		e.choices[0].note = text.Of().Coin(m.Gear[g.gear])
		if p.Gear[g.gear] > 0 {
			e.aside = text.Of("you have ").Int(p.Gear[g.gear]).In(text.Good)
		}
		p.left.Add(e)
		added = true
	}
	return added
}
