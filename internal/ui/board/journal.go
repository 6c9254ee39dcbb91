package board

import (
	"slices"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

func fillJournal(p *page) {
	p.title = text.Of("Journal")
	if p.Outcome == sim.Undecided {
		addGoal(p)
		addHost(p)
	} else {
		p.left.Add(prose(p.Verdict(p.world.Dead()).In(text.Ink)))
		summary.AddScore(p.left, p.Score)
		addEpilogue(p)
	}
	addDeeds(p)
	summary.AddCharts(p.left, p.world, 92)
	addLairs(p)
	p.right.Add(newHeading("Notes", text.Of("newest first")))
	notes := p.world.AppendNotes(nil)
	if len(notes) == 0 {
		p.right.Add(prose(text.Of("Nothing has happened yet.").In(text.Faint)))
	}
	for _, n := range notes {
		p.right.Add(datedNote(n.At, text.OfNotice(session.Word(p.Map, n))))
	}
}

func addGoal(p *page) {
	goal := text.Of("Blight has taken the fields of ", p.Home(), ". Keep ").Int(p.PeopleToWin).
		S(" of its people alive until spring, and stay alive yourself.")
	store := text.Of("It has ").Int(p.GranarySacks).S(", and eats ").Float(p.sacksEaten(), 1).S(" a day")
	e := newEntry(icons.Home, nil, store, p.marchTo("Go home", p.HomeCell()))
	e.title = text.Of("Home lacks ").Count(p.SacksToSpring, "sack").S(" until spring").In(text.Gold)
	if p.SacksToSpring == 0 {
		e.title = text.Of("The granary will last until spring").In(text.Good)
	}
	p.left.Add(newHeading("The goal", p.AppendYear(nil)), prose(goal.In(text.Ink)), e)
}

func addLairs(p *page) {
	lairs := p.world.AppendLairs(nil)
	if len(lairs) > 0 {
		p.right.Add(newHeading("Known lairs", text.Of("they hold what was robbed")))
	}
	slices.SortStableFunc(lairs, func(a, b sim.LairInfo) int { return p.distance(a.Cell) - p.distance(b.Cell) })
	for _, lair := range lairs {
		deed := p.marchTo("Go", lair.Cell)
		if why := p.check(sim.Loot, 0); lair.Cell == p.here && !why.Refused() {
			deed = p.once("Loot", screen.Verb(command.Loot), why)
		}
		e := newEntry(icons.Lair, text.Of().Lair(lair), text.Of().Hoard(lair), p.showOnMap("Show", lair.Cell), deed)
		e.aside = p.way(lair.Cell).In(text.Faint)
		if lair.Sworn {
			e.lines[0] = text.Of().Sworn(lair).In(text.Caution)
		}
		p.right.Add(e)
	}
}
