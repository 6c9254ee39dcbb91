package ui

import (
	"cmp"
	"slices"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/sim"
)

func (b *board) fillJournal(left, right *sheet) {
	w, l := b.world(), &b.shows.Ledger
	b.title = text("Journal")
	if l.Outcome == sim.Undecided {
		b.addGoal(left)
	} else {
		left.addProse(words().verdict(l, w.Dead()), ink)
		addScore(left, w)
	}
	addCharts(left, w, 92)
	b.addLairs(right)
	right.addHeading("Notes", text("newest first"))
	notes := w.AppendNotes(nil)
	if len(notes) == 0 {
		right.addProse(text("Nothing has happened yet."), faint)
	}
	for _, note := range notes {
		n := session.Word(l.Map, note)
		right.add(&passage{words().day(note.At), words().clock(note.At), text(n.Text).in(tones[n.Tone].color)})
	}
}

func (b *board) addGoal(s *sheet) {
	l := &b.shows.Ledger
	s.addHeading("The goal", words().spring(l))
	s.addProse(words("Blight has taken the fields of ", l.home(), ". Keep ").int(l.PeopleToWin).s(" of its people alive until spring, and stay alive yourself."), ink)
	_, home := l.Map.Settlement(l.Map.Capital())
	eaten := float64(l.People) / float64(l.RationsInSack)
	e := &entry{
		icon: icons.Home, title: text("Home lacks ").count(l.SacksToSpring, "sack").s(" until spring").in(gold),
		lines:   []phrase{text("It has ").int(l.GranarySacks).s(", and eats ").float(eaten, 1).s(" a day").in(faint)},
		choices: []choice{b.marchTo("March home", home)},
	}
	if l.SacksToSpring == 0 {
		e.title = text("The granary will last until spring").in(good)
	}
	s.add(e)
}

func (b *board) addLairs(s *sheet) {
	from := b.shows.player.Pos.Cell()
	lairs := b.world().AppendLairs(nil)
	if len(lairs) == 0 {
		return
	}
	slices.SortStableFunc(lairs, func(a, b sim.LairInfo) int { return cmp.Compare(distance(from, a.Cell), distance(from, b.Cell)) })
	s.addHeading("Known lairs", text("they hold what was robbed"))
	for _, lair := range lairs {
		e := &entry{
			icon: icons.Lair, title: words().lair(lair).in(ink), aside: words().way(from, lair.Cell).in(faint), lines: []phrase{words().hoard(lair).in(faint)},
			choices: []choice{b.showOnMap("Show", lair.Cell), b.marchTo("March", lair.Cell)},
		}
		if lair.Cell == from && b.shows.MayLoot {
			e.choices[1] = choice{name: text("Loot"), action: b.once(verb(command.Loot))}
		}
		s.add(e)
	}
}
