package ui

import (
	"tickmarch/internal/art/icons"
	"tickmarch/internal/command"
	"tickmarch/sim"
)

func (b *board) fillMarket(left, right *sheet) {
	l := &b.shows.Ledger
	m, found := b.world().Market()
	b.title = text("On the road")
	if found {
		b.title = text(nameOf(l.Map, m.Settlement))
		b.addStalls(left, m)
	} else {
		b.addNoMarket(left)
	}
	b.addPrices(right, m, found)
}

func (b *board) addNoMarket(s *sheet) {
	l := &b.shows.Ledger
	s.addHeading("There is no market here", nil)
	s.addProse(text("Every town and village has one, open from ").hour(sim.Dawn).s(" to ").hour(sim.Dusk).s(", and an inn."), faint)
	if l.MayLoot {
		s.add(&entry{
			icon: icons.Lair, title: text("The lair's hoard").in(ink), lines: []phrase{text("Take what the cart can hold").in(faint)},
			choices: []choice{{name: text("Loot"), action: b.does(verb(command.Loot))}},
		})
	}
	risk := text("Thieves may find it in the dark").in(caution)
	s.add(&entry{icon: icons.Camp, title: text("Camp").in(ink), lines: []phrase{risk}, choices: []choice{b.untilDawn("outdoors")}})
	s.add(b.cartEntry())
	if l.Gear[sim.GuardGear] > 0 {
		s.add(b.gearEntry(sim.GuardGear, sim.MarketInfo{}))
	}
}

func (b *board) addStalls(s *sheet, m sim.MarketInfo) {
	l := &b.shows.Ledger
	if m.Open {
		s.addHeading("Grain", text("Open until ").hour(sim.Dusk))
	} else {
		s.addHeading("The market is shut", text("It opens at ").hour(sim.Dawn))
	}
	if m.Settlement == l.Map.Capital() {
		s.add(b.giveEntry())
	}
	if m.Open {
		s.add(b.buyEntry(m), b.sellEntry(m))
	} else {
		s.add(b.innEntry(m))
		s.addProse(text("Grain stands at ").int(int(m.Buy)).s(" to buy and ").int(int(m.Sell)).s(" to sell."), faint)
	}
	s.add(b.cartEntry())
	s.addHeading("For the road", nil)
	s.add(b.rationsEntry(m))
	if m.Open {
		s.add(b.innEntry(m))
	}
	offered := false
	for gear := range sim.GearCount {
		if m.Open && m.Gear[gear] > 0 || gear == sim.GuardGear && l.Gear[gear] > 0 {
			s.add(b.gearEntry(gear, m))
			offered = true
		}
	}
	if !offered && m.Open && l.Map.At(b.shows.player.Pos.Cell()).Terrain != sim.Town {
		s.addProse(text("Mules, guards and swords are to be had only in towns."), faint)
	}
}

// amounts are the choices of one, five and the most, each with what it comes to.
func (b *board) amounts(v command.Verb, name string, most int, comesTo func(n int) text) []choice {
	some := func(n int) choice {
		return choice{name: words(name, " ").int(n), note: comesTo(n), futile: n > most, action: b.does(command.Command{Verb: v, N: uint64(n), Given: true})}
	}
	all := choice{name: text("All ").int(most), note: comesTo(most), futile: most == 0, action: b.does(command.Command{Verb: v, All: true, Given: true})}
	if most == 0 {
		all.name = text("All")
		all.note = text("none")
	}
	return []choice{some(1), some(5), all}
}

func (b *board) buyEntry(m sim.MarketInfo) *entry {
	e := &entry{icon: icons.Sack, title: text("Buy at ").int(int(m.Buy)).in(ink), lines: []phrase{words().count(m.Stock, "sack").s(" for sale").in(faint)}}
	switch all, _ := b.world().Deal(m.MostToBuy); {
	case m.Settlement == b.shows.Map.Capital():
		e.lines[0] = text("From home's store").in(caution)
	case m.MostToBuy > 0 && b.shows.Coin-all < m.Inn:
		e.lines[0] = text("Keep coin for an inn").in(caution)
	}
	e.choices = b.amounts(command.Buy, "Buy", m.MostToBuy, func(n int) text {
		cost, _ := b.world().Deal(n)
		return words().coin(cost)
	})
	return e
}

func (b *board) sellEntry(m sim.MarketInfo) *entry {
	e := &entry{icon: icons.Coin, title: text("Sell at ").int(int(m.Sell)).in(ink), lines: []phrase{text("It can pay ").coin(m.Purse).in(faint)}}
	if m.MostToSell < b.shows.Sacks {
		e.lines[0] = text("It can pay ").coin(m.Purse).in(caution)
	}
	e.choices = b.amounts(command.Sell, "Sell", m.MostToSell, func(n int) text {
		_, proceeds := b.world().Deal(n)
		return words().coin(proceeds)
	})
	return e
}

func (b *board) giveEntry() *entry {
	l := &b.shows.Ledger
	e := &entry{icon: icons.Home, title: text("Give to the granary").in(ink), lines: []phrase{text("It lacks ").count(l.SacksToSpring, "sack").in(faint)}}
	if l.SacksToSpring == 0 {
		e.lines[0] = text("It needs no more").in(good)
	}
	e.choices = b.amounts(command.Give, "Give", l.Sacks, func(n int) text {
		return text("+").float(float64(n*l.RationsInSack)/float64(max(l.People, 1)), 1).s(" days")
	})
	return e
}

func (b *board) cartEntry() *entry {
	l := &b.shows.Ledger
	e := &entry{icon: icons.Cart, title: words().int(l.load()).s(" of ").count(l.Capacity, "sack").s(" loaded").in(ink)}
	if l.Consigned > 0 {
		e.aside = words().int(l.Consigned).s(" of them for jobs").in(faint)
	}
	cost := text("A march costs ").int(l.StaminaPercent).s("% stamina")
	if l.load() < l.Capacity {
		cost = cost.s(", and ").int(b.world().StaminaPercent(l.Capacity)).s("% when full")
	} else {
		cost = cost.s(", and ").int(b.world().StaminaPercent(0)).s("% when empty")
	}
	e.lines = []phrase{cost.in(faint)}
	return e
}

func (b *board) rationsEntry(m sim.MarketInfo) *entry {
	l := &b.shows.Ledger
	return &entry{
		icon: icons.Bread, title: text("Rations").in(l.rationsColor()), aside: words().int(l.Rations).s(" of ").int(l.MostRations).in(faint),
		lines:   []phrase{text("You eat one a day").in(faint)},
		choices: b.amounts(command.Provision, "Buy", m.MostRations, func(n int) text { return words().coin(m.Ration * sim.Coin(n)) }),
	}
}

// untilDawn comes up first, since nobody rests below.
func (b *board) untilDawn(where string, before ...command.Command) choice {
	if b.shows.below {
		before = append(before, verb(command.Leave))
	}
	return choice{name: text("Until dawn"), note: text(where), action: b.closesAnd(append(before, command.CampUntilDawn)...)}
}

func (b *board) innEntry(m sim.MarketInfo) *entry {
	l := &b.shows.Ledger
	e := &entry{icon: icons.Bed, title: text("Inn").in(ink), lines: []phrase{text("No thieves, quick rest, news").in(faint)}}
	room := choice{name: text("Room"), note: words().coin(m.Inn), futile: l.Lodged || l.Coin < m.Inn, action: b.once(verb(command.Inn))}
	switch {
	case l.Lodged:
		e.aside = text("you have a room").in(good)
		e.choices = []choice{room, b.untilDawn("in your room")}
	case !l.Exposed:
		e.choices = []choice{room, b.untilDawn("safe at home")}
	case room.futile:
		e.lines[0] = text("Outdoors, thieves may come").in(caution)
		e.choices = []choice{room, b.untilDawn("outdoors")}
	default:
		e.aside = words().coin(m.Inn).s(" a night").in(faint)
		e.choices = []choice{room, b.untilDawn("in a room", verb(command.Inn)), b.untilDawn("outdoors")}
	}
	return e
}

var gearWords = [sim.GearCount]struct {
	icon       icons.Icon
	name, verb string
	does       func(sim.MarketInfo) text
}{
	sim.MuleGear:  {icons.Mule, "Mule", "Buy", func(m sim.MarketInfo) text { return text("Carries ").int(m.MuleSacks).s(" more sacks") }},
	sim.GuardGear: {icons.Ward, "Guard", "Hire", func(sim.MarketInfo) text { return text("Deters thieves and small bands; fights too") }},
	sim.SwordGear: {icons.Swing, "Fine sword", "Buy", func(sim.MarketInfo) text { return text("Strikes harder") }},
}

func (b *board) gearEntry(gear sim.Gear, m sim.MarketInfo) *entry {
	l, g := &b.shows.Ledger, gearWords[gear]
	e := &entry{icon: g.icon, title: text(g.name).in(ink), lines: []phrase{g.does(m).in(faint)}}
	buy := choice{name: text(g.verb), note: words().coin(m.Gear[gear]), futile: l.Coin < m.Gear[gear]}
	buy.action = b.once(command.Command{Verb: command.Acquire, X: int32(gear), Given: true})
	if gear == sim.GuardGear && m.GuardWage > 0 {
		e.aside = words().coin(m.GuardWage).s(" a day").in(faint)
	}
	switch {
	case l.Gear[gear] == 0:
	case gear == sim.GuardGear:
		buy = choice{name: text("Dismiss"), action: b.confirms("Send the guard away?", text("Another would have to be hired anew."), "Keep the guard", "Dismiss the guard", verb(command.Dismiss))}
	default:
		e.aside = text("you have ").int(l.Gear[gear]).in(good)
	}
	e.choices = []choice{buy}
	return e
}

// once is does for a choice that another takes the place of, which the rest of a double click must not reach.
func (b *board) once(c command.Command) func() {
	return func() {
		b.ui.echo.changed = true
		b.ui.emit(c)
	}
}

// confirms asks before it makes a command. The focus begins on the harmless answer.
func (b *board) confirms(title string, why text, no, yes string, c command.Command) func() {
	return func() {
		s := &sheet{title: title, width: 460}
		s.escape = func() { b.ui.screens.remove(s) }
		s.addLabel(why)
		s.addButton(no, s.escape)
		s.addButton(yes, func() {
			s.escape()
			b.ui.emit(c)
		})
		b.ui.screens.push(boardLayer, s)
	}
}
