package ui

import (
	"tickmarch/internal/command"
	"tickmarch/render"
	"tickmarch/sim"
)

// showEnd opens by itself, so it is wary.
func (u *UI) showEnd() {
	u.showBoard(&board{fill: (*board).fillEnd, wary: newWariness(), tabs: []choice{
		{name: text("Play on"), action: u.does(verb(command.Back))},
		{name: text("New campaign"), action: u.does(verb(command.NewCampaign))},
	}})
}

func (b *board) fillEnd(left, right *sheet) {
	l := &b.shows.Ledger
	b.title = words(l.home(), " is lost")
	if l.Outcome == sim.Won {
		b.title = words(l.home(), " sees spring")
	}
	right.addHeading("How it ended", words().day(l.Ended))
	right.addProse(words().verdict(l, false), ink)
	addScore(right, b.world())
	left.addHeading("The year", nil)
	addCharts(left, b.world(), 118)
}

func (t text) verdict(l *Ledger, dead bool) text {
	switch {
	case l.Outcome == sim.Won:
		return t.s("You have won. The winter is over, the fields are clean again, and you kept ", l.home(), " alive.")
	case dead:
		return t.s("You died, and nobody is left to feed ", l.home(), ".")
	}
	return t.s("You have lost. The granary ran empty, and on ").day(l.Ended).s(" fewer than ").int(l.PeopleToWin).s(" of the ").int(l.StartPeople).s(" were left alive.")
}

// tally is the parts of a score, two to a row.
type tally []scorePart

type scorePart struct {
	name   string
	points int32
}

func addScore(s *sheet, w *sim.Reader) {
	score := w.Campaign().Score
	s.add(&total{score.Total()}, tally{
		{"People alive", score.People}, {"Days held", score.Days}, {"Grain in store", score.Granary},
		{"Jobs done", score.Jobs}, {"Coin", score.Coin}, {"Seeing spring", score.Spring},
	})
}

func (t tally) rows(*canvas, float32) int   { return len(t) / 2 }
func (t tally) rowHeight(c *canvas) float32 { return c.kit.Body.Height() + c.px(6) }

func (t tally) draw(c *canvas, r render.Rect, row int, _ bool) {
	r.W = whole((r.W - c.px(4)) / 2)
	for _, part := range t[2*row:][:2] {
		c.frame.Fill(r, cardColor.Solid())
		rest := figured(c, inset(r, c.pad, 0), c.kit.Strong, c.line().s("+").int(int(part.points)).in(ink))
		c.write(c.kit.Body, rest, 0, c.line().s(part.name), faint)
		r.X += r.W + c.px(4)
	}
}

// total is the score, large.
type total struct{ points int }

func (t *total) rows(*canvas, float32) int   { return 1 }
func (t *total) rowHeight(c *canvas) float32 { return c.kit.Title.Height() + c.pad }

func (t *total) draw(c *canvas, r render.Rect, _ int, _ bool) {
	c.centred(c.kit.Title, r, c.line().s("Score ").int(t.points), gold)
}
