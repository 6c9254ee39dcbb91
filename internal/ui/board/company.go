package board

import (
	"tickmarch/internal/art/icons"
	"tickmarch/internal/command"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

func fillCompany(p *page) {
	p.title = text.Of("Company")
	addHirelings(p)
	addRecruits(p)
}

func addHirelings(p *page) {
	p.left.Add(newHeading("With you", text.Of().Int(p.Hirelings).S(" of ").Int(sim.MostHirelings)))
	if p.Hirelings == 0 {
		p.left.Add(prose(text.Of("You travel alone. Hirelings fight beside you and keep thieves off. ",
			"Each takes a wage and a ration a day.").In(text.Faint)))
		return
	}
	p.left.Add(prose(upkeep(p)))
	for i, h := range p.world.AppendCompany(nil) {
		e := hirelingEntry(h, condition(h))
		name, why := h.Name.String(), text.Of("You get nothing back, and they will not return.")
		dismiss := numbered(command.Dismiss, i+1)
		e.choices = []choice{p.confirmed("Dismiss", "Send "+name+" away?", why, "Keep "+name, "Dismiss "+name, dismiss)}
		if why := p.check(sim.Dismiss, i); why.Refused() {
			e.choices[0] = p.once("Dismiss", dismiss, why)
		}
		p.left.Add(e)
	}
}

// upkeep tells what the company costs, and warns when the purse is nearly too light for it.
func upkeep(p *page) text.Phrase {
	const shortDays = 3
	days := int(p.Coin / max(p.Wages, 1))
	t := text.Of("They take ").Coin(p.Wages).S(" and ").Count(p.Hirelings, "ration").S(" a day. ")
	t = t.S("Your coin covers ").Count(days, "day").S(".")
	if days <= shortDays {
		return t.S(" The unpaid leave.").In(text.Caution)
	}
	return t.In(text.Faint)
}

func condition(h sim.HirelingInfo) text.Phrase {
	t := text.Of("Health ").Int(h.Health).S("/").Int(h.FullHealth).S(text.Dot)
	switch {
	case h.DaysUntilFit > 0:
		return t.S("cannot fight for ").Count(h.DaysUntilFit, "day").In(text.Alarm)
	case h.DaysUntilWhole > 0:
		return t.S("healed in ").Count(h.DaysUntilWhole, "day").In(text.Caution)
	case h.WinsToLevel > 0:
		return t.Count(h.WinsToLevel, "win").S(" to level ").Int(h.Level + 1).In(text.Faint)
	}
	return t.S("a veteran").In(text.Faint)
}

func hirelingEntry(h sim.HirelingInfo, line text.Phrase) *entry {
	kind := summary.Fighters[h.Kind]
	e := &entry{icon: kind.Icon, title: text.Of(h.Name.String()).In(text.Ink), lines: []text.Phrase{line}}
	e.aside = text.Of(kind.Name, ", level ").Int(h.Level).In(text.Faint)
	e.figures[0] = text.Of().Int(int(h.Wage)).S(" a day").In(text.Gold)
	return e
}

func addRecruits(p *page) {
	recruits := p.world.AppendRecruits(nil)
	p.right.Add(newHeading("For hire", nil))
	if len(recruits) == 0 {
		where := text.Of("Nobody is for hire here now. Look in a town, while its market is open.")
		p.right.Add(prose(where.In(text.Faint)))
	}
	for i, h := range recruits {
		e, why := hirelingEntry(h, text.Of(summary.Fighters[h.Kind].Merit).In(text.Faint)), p.check(sim.Hire, i)
		e.choices = []choice{p.once("Hire", numbered(command.Hire, i+1), why)}
		e.choices[0].note = text.Of().Coin(h.Price)
		p.right.Add(e)
	}
}

// addCompanyLink adds the market's row that leads to the recruits, if there are any.
func addCompanyLink(p *page) {
	recruits := len(p.world.AppendRecruits(nil))
	if recruits == 0 {
		return
	}
	look := p.once("Hire…", screen.Verb(command.Company), sim.Refusal{})
	e := newEntry(icons.People, text.Of("Hirelings"), text.Of("They fight beside you, and deter thieves"), look)
	e.aside = text.Of().Int(recruits).S(" for hire").In(text.Faint)
	p.left.Add(e)
}
