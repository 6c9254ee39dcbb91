package board

import (
	"slices"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

// addHost weighs the host against home, and gives the three answers to it.
func addHost(p *page) {
	h, known := p.world.Warlord()
	if !known || h.Stage == sim.HostOver {
		return
	}
	when := text.Of("comes in late winter")
	if h.Arrives != 0 {
		days := int(h.Arrives.Day() - min(p.Now, h.Arrives).Day())
		when = text.Of("comes on ").Day(h.Arrives).S(", in ").Count(days, "day")
	}
	p.left.Add(newHeading(h.Name, when), prose(text.Of(h.Trait).In(text.Ink)), summary.NewScales(h))

	advice := "Walls and militia add to both"
	if p.world.MatchWith(sim.Walls.Top(), sim.Militia.Top()) <= h.Expected {
		advice = "Hire or thin it, besides the works"
	}
	fight := newEntry(icons.Swing, nil, text.Of().Int(h.OddsAway).S("% if you are away. ", advice))
	fight.title = text.Of("Meet it: ").Int(h.Odds).S("% to win, with you at home").In(summary.OddsColor(h.Odds))
	fight.lines = append(fight.lines, summary.OddsOnceBuilt(h)...)
	how := text.Of("Clear its lairs. They raise more, so a late blow counts most")
	thin := newEntry(icons.Lair, text.Of("Thin it: ").Int(h.Men).S(" men today, and growing"), how)
	thin.lines = append(thin.lines, thinningLimit(h).In(text.Faint))
	rate := text.Of("Be at home. Up to ").Int(h.CoinPercent).S("% can be coin, at ")
	rate = rate.Int(int(h.CoinPerSack)).S(" a sack")
	pay := newEntry(icons.Sack, text.Of("Buy it off: ").Count(h.Tribute.Sacks, "sack").S(" of grain"), rate)
	pay.lines = append(pay.lines, summary.TributeStanding(h.Tribute))
	p.left.Add(fight, thin, pay, matchesEntry(p, h))
}

// thinningLimit says whether clearing lairs alone can keep the host away.
func thinningLimit(h sim.WarlordInfo) text.Line {
	if h.Band >= h.DaringMen {
		return text.Of().Int(h.Band).S(" are the warlord's own, and come from no lair")
	}
	return text.Of("If it would have under ").Int(h.DaringMen).S(" on the day, it does not set out")
}

// matchesEntry shows how much must be built, since the first levels alone add nothing to the odds.
func matchesEntry(p *page, h sim.WarlordInfo) *entry {
	e := &entry{icon: icons.Wall, title: text.Of("The host that works would match").In(text.Ink)}
	e.aside = text.Of("with 0 to ").Int(sim.Militia.Top()).S(" musters").In(text.Faint)
	for walls := 1; walls <= sim.Walls.Top(); walls++ {
		row, color := text.Of().Capital(sim.Walls.Row().Levels[walls].Name).S(": "), text.Faint
		for militia := range sim.Militia.Top() + 1 {
			if militia > 0 {
				row = row.S(text.Dot)
			}
			row = row.Int(p.world.MatchWith(walls, militia))
		}
		if p.world.MatchWith(walls, sim.Militia.Top()) > h.Expected {
			color = text.Good
		}
		e.lines = append(e.lines, row.In(color))
	}
	return e
}

// addDeeds lists what has changed the host or home's defence, newest first.
func addDeeds(p *page) {
	deeds := p.world.AppendDeeds(nil)
	if len(deeds) > 0 {
		p.left.Add(newHeading("What each deed changed", nil))
	}
	for _, d := range slices.Backward(deeds) {
		p.left.Add(datedNote(d.At, deedWords(d, p.Name(int(d.Place)))))
	}
}

func deedWords(d sim.Deed, place string) text.Phrase {
	words, good := text.Of(d.Cause.String()), d.Days > 0 || d.Defenders > 0 || d.Host < 0
	label, change := " near "+place+": host ", int(d.Host)
	switch {
	case d.Days != 0:
		words, label = words.S(" for ").Count(int(d.Days), "day"), ": host "
	case d.Defenders != 0:
		label, change = ": defenders ", int(d.Defenders)
	}
	if change > 0 {
		label += "+"
	}
	if change != 0 {
		words = words.S(label).Int(change)
	}
	if good {
		return words.In(text.Good)
	}
	return words.In(text.Caution)
}
