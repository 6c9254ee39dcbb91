package board

import (
	"slices"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/command"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

func fillCalendar(p *page) {
	p.title = text.Of("Calendar")
	dates, incidents := p.world.AppendDates(nil), p.world.AppendIncidents(nil)
	p.left.Add(newHeading("Dates to come", p.AppendYear(nil)))
	if len(dates) == 0 {
		p.left.Add(prose(text.Of("No date is known.").In(text.Faint)))
	}
	for _, d := range dates {
		open := func(in sim.IncidentInfo) bool { return in.Word == d.Incident && in.Crisis && in.Open }
		p.left.Add(dateEntry(p, d, slices.ContainsFunc(incidents, open)))
	}
	p.right.Add(newHeading("The year", text.Of("today is ").Day(p.Now)), &yearGrid{now: p.Now, dates: dates})
	addPending(p, incidents)
	addMarks(p)
	addPast(p, incidents)
}

func dateEntry(p *page, d sim.Date, answerable bool) *entry {
	look, detail := summary.DateLooks[d.Kind], text.Of(d.Detail)
	if hourMatters(d) || d.Detail == "" {
		detail = text.Of("At ").Deadline(d.At, summary.DayOf(d)).S(". ", d.Detail)
	}
	e := newEntry(look.Icon, nil, detail)
	e.title = text.Of(d.What, d.Name).In(look.Color)
	e.aside = p.AppendWhen(nil, d).In(text.Faint)
	e.figures[0] = text.Of().Day(summary.DayOf(d)).In(text.Gold)
	switch {
	case answerable:
		e.choices = []choice{p.answer(d.Incident)}
	case d.Placed && d.Cell != p.here:
		e.choices = []choice{p.marchTo("Go", d.Cell)}
	default:
		e.choices = []choice{p.waitUntil("Wait", d.At)}
	}
	return e
}

// hourMatters reports whether a date is shown with its hour, and not only its day.
func hourMatters(d sim.Date) bool {
	switch d.Kind {
	case sim.JobDate:
		return true
	case sim.HostDate, sim.WorkDate, sim.CrisisDate:
		return d.Placed && d.At.Hour() != 0
	}
	return d.Kind == sim.RumourDate
}

// answer closes the board, since a decision opens beneath it.
func (p *page) answer(crisis string) choice {
	consider := command.Command{Verb: command.Consider, Text: crisis, Given: true}
	if p.world.Below() {
		return p.closing("Answer", command.Command{Verb: command.Leave}, consider)
	}
	return p.closing("Answer", consider)
}

// addPending has the rumours, the crises, and the terms of the sequels that are still to come.
func addPending(p *page, incidents []sim.IncidentInfo) {
	var cards []widget.Widget
	for _, in := range incidents {
		card := summary.NewCard(icons.Calendar, text.Of(in.Next))
		switch {
		case p.Outcome != sim.Undecided || !in.Open && in.Next == "":
			continue
		case in.Open && in.Crisis:
			card = summary.NewCard(icons.Attack, text.Of(in.Title, ", if you do nothing"))
		case in.Open:
			card = summary.NewCard(icons.Book, text.Of(in.Title), text.Of(in.Omen).In(text.Ink))
		case in.Due <= p.Now:
			card.Lines = []text.Phrase{text.Of("You will hear when you next stop in a settlement.").In(text.Ink)}
		}
		card.Lines = append(card.Lines, text.OfSequel(in.Later)...)
		cards = append(cards, card)
	}
	addSection(p.right, "Events and crises", cards)
}

func addMarks(p *page) {
	var cards []widget.Widget
	for _, span := range p.world.AppendMarks(nil) {
		words := text.Of().Capital(span.Kind.String())
		if span.Until < p.Spring {
			words = words.S(", until ").Day(span.Until)
		}
		cards = append(cards, summary.NewCard(icons.Cart, nil, words.S(".").In(text.Ink)))
	}
	addSection(p.right, "In force", cards)
}

// addPast outlasts the journal's notes, of which only the latest are kept.
func addPast(p *page, incidents []sim.IncidentInfo) {
	var cards []widget.Widget
	for _, in := range incidents {
		if !in.Open && in.Next == "" {
			cards = append(cards, summary.NewCard(icons.Book, text.Of(in.Title), text.Of(in.Told).In(text.Faint)))
		}
	}
	addSection(p.right, "Past", cards)
}

func addSection(col *widget.Column, name string, widgets []widget.Widget) {
	if len(widgets) > 0 {
		col.Add(newHeading(name, nil))
		col.Add(widgets...)
	}
}

// yearGrid has a row for each season and a square for each day, on which its dates are marked.
type yearGrid struct {
	widget.OneRow
	now   clock.Tick
	dates []sim.Date
}

const seasonHeight = 26

func (g *yearGrid) RowHeight(c *canvas.Canvas) float32 { return 4 * c.Px(seasonHeight) }

func (g *yearGrid) Draw(c *canvas.Canvas, r canvas.Rect, _ int, _ bool) {
	days := r.From(r.X+c.Px(64)).Inset(c.Px(4), 0)
	square := func(at clock.Tick) canvas.Rect {
		edge := func(day int) float32 { return canvas.Whole(days.X + days.W*float32(day)/clock.DaysPerSeason) }
		left, right := edge(at.DayOfSeason()-1), edge(at.DayOfSeason())
		top := r.Y + float32(at.Season())*c.Px(seasonHeight)
		return canvas.Rect{X: left, Y: top, W: right - left - c.Px(1), H: c.Px(seasonHeight) - c.Px(4)}
	}
	for at := clock.Tick(0); at < clock.TicksPerYear; at += clock.TicksPerDay {
		box, fill := square(at), canvas.ButtonColor.Solid()
		if at.Day() == g.now.Day() {
			fill = text.Gold
		} else if at < g.now {
			fill = canvas.CardColor.Solid()
		}
		c.Fill(box, fill)
		if at.DayOfSeason() == 1 {
			margin := canvas.Rect{X: r.X, Y: box.Y, W: days.X - r.X, H: box.H}
			c.Left(c.Body, margin, c.Line(at.Season().String()), text.Faint)
		}
	}
	for _, d := range slices.Backward(g.dates) {
		if box := square(summary.DayOf(d)); d.Kind != sim.SeasonDate && d.At < clock.TicksPerYear {
			c.Icon(summary.DateLooks[d.Kind].Icon, box.X+box.W/2, box.Y+box.H/2, 18, paint.White.Solid())
		}
	}
}
