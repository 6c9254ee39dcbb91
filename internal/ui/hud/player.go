package hud

import (
	"math"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/command"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

const playerPanelWidth = 250

func (s *Status) whereabouts() string {
	switch {
	case s.Place != "":
		return s.Place
	case s.Underfoot.Roads != 0 && s.Underfoot.Terrain == sim.River:
		return "On a bridge"
	case s.Underfoot.Roads != 0:
		return "On the road"
	}
	return s.Underfoot.Terrain.String()
}

func (p *Panels) drawPlayer(s *Status) {
	all := [...]struct {
		name        string
		value, full sim.Points
		color       uint32
	}{
		{"Health", s.Player.Health, sim.FullHealth, 0xb83a34},
		{"Mana", s.Player.Mana, sim.FullMana, 0x3568c4},
		{"Stamina", s.Player.Stamina, sim.FullStamina, 0x3d8a40},
	}
	c := p.c
	bars, head := all[:], 2
	if s.Battle || s.fighting() {
		bars, head = all[:2], 0
	}
	line := c.Body.Height() + c.Px(3)
	box := bottomRight(c, c.Px(playerPanelWidth), float32(head+len(bars))*line+c.Px(12))
	box.X = c.Pad
	if !p.place(&box, canvas.Up) {
		return
	}
	rows := box.Inset(c.Pad, c.Px(6))
	if head > 0 {
		drawWhereabouts(c, &rows, line, s)
	}
	for _, b := range bars {
		r := rows.CutTop(line).Inset(0, c.Px(1))
		c.Bar(r, float32(b.value)/float32(b.full), paint.Hex(b.color))
		r = r.Inset(c.Pad/2, 0)
		c.Left(c.Body, r, c.Line(b.name), text.Ink)
		c.Right(c.Body, r, c.Line().Points(int64(b.value)).S(" / ").Points(int64(b.full)), text.Ink)
	}
}

func drawWhereabouts(c *canvas.Canvas, rows *canvas.Rect, line float32, s *Status) {
	cell := s.Player.Pos.Cell()
	title := c.Right(c.Body, rows.CutTop(line), c.Line().Int(cell.X()).S(", ").Int(cell.Y()), text.Faint)
	c.Left(c.Strong, title, c.Line().Capital(s.whereabouts()), text.Gold)
	doing := c.Line("Here for ").Span(s.Player.InCell)
	if s.Player.Stamina < sim.Point && !s.Resting {
		doing = doing.S("; spent")
	}
	c.Left(c.Body, rows.CutTop(line), doing, text.Faint)
}

// drawSenseless says why the days pass by themselves after a defeat.
func drawSenseless(c *canvas.Canvas, s *Status) {
	c.Tag(c.Title, c.W/2, c.H*0.3, 0.5, canvas.Down, c.Line("You were struck down").In(text.Alarm))
	until := c.Line("You lie senseless until ").When(s.Defeat.Wakes, s.Tick)
	c.Tag(c.Strong, c.W/2, c.H*0.3, 0.5, canvas.Down, until.In(text.Ink))
}

// drawSummary hangs under the toolbar. Below, and in a low frame, its head is one plain line.
func (p *Panels) drawSummary(s *Status) {
	c, year := p.c, &s.Summary
	line, head := c.Body.Height()+c.Px(6), c.Title.Height()+c.Px(10)
	compact, hungry := s.Below || c.H < c.Px(440), year.Hunger > 0 || year.Rations == 0
	if compact {
		head = line
	}
	box := topRight(c, c.Px(316), head+float32(2+min(year.Held, 1))*line+c.Pad)
	if hungry {
		box.H += line
	}
	dates := year.Upcoming[:]
	for len(dates) > 0 && (compact || dates[len(dates)-1].At == 0) {
		dates = dates[:len(dates)-1]
	}
	for _, date := range dates {
		box.H += dateHeight(c, box.W-2*c.Pad, year, date)
	}
	if !p.place(&box, canvas.Down) {
		return
	}
	rows := box.Inset(c.Pad, c.Px(4))
	if days := c.Line().Count(year.GranaryDays, "day"); compact {
		c.Stat(rows.CutTop(head), icons.Sack, c.Strong, days.S(" of grain at home"), year.GranaryColor())
	} else {
		drawGranary(c, rows.CutTop(head), days, year)
	}
	people := c.Line().Int(year.People).S(" alive, need ").Int(year.PeopleToWin).In(text.Ink)
	if year.People < year.StartPeople {
		people.Color = text.Caution
	}
	rest := c.Stat(rows.CutTop(line), icons.People, c.Body, people.Text, people.Color)
	c.Right(c.Body, rest, year.AppendYear(c.Line()), text.Ink)
	year.DrawGoods(c, rows.CutTop(line))
	if hungry {
		c.Stat(rows.CutTop(line), icons.Bread, c.Body, s.appendFoodWarning(c.Line()), text.Alarm)
	}
	if year.Held > 0 {
		drawDeadline(c, rows.CutTop(line), year)
	}
	for _, date := range dates {
		p.drawDate(rows.CutTop(dateHeight(c, rows.W, year, date)), year, date)
	}
}

// dateIndent is the room of a date's icon.
const dateIndent = 24

// wrapDate gives a date's words a second line if they do not fit beside how far off it is.
func wrapDate(c *canvas.Canvas, width float32, year *summary.Campaign, d sim.Date) (first, second text.Line) {
	width -= c.Body.Width(year.AppendWhen(c.Line(), d)) + c.Px(dateIndent) + c.Pad
	return canvas.Wrap(c.Body, c.Line(d.What, d.Name), width)
}

func dateHeight(c *canvas.Canvas, width float32, year *summary.Campaign, d sim.Date) float32 {
	if _, second := wrapDate(c, width, year, d); len(second) > 0 {
		return 2*c.Body.Height() + c.Px(6)
	}
	return c.Body.Height() + c.Px(6)
}

// drawDate opens the calendar when it is clicked.
func (p *Panels) drawDate(box canvas.Rect, year *summary.Campaign, d sim.Date) {
	c, look := p.c, summary.DateLooks[d.Kind]
	p.onClick(box, command.Command{Verb: command.Calendar})
	row := box.Top(c.Body.Height() + c.Px(6))
	c.Right(c.Body, row, year.AppendWhen(c.Line(), d), look.Color)
	first, second := wrapDate(c, box.W, year, d)
	c.Stat(row, look.Icon, c.Body, first, look.Color)
	c.Left(c.Body, box.Bottom(row.H).From(box.X+c.Px(dateIndent)), second, look.Color)
}

func (s *Status) appendFoodWarning(t text.Line) text.Line {
	switch year := &s.Summary; {
	case year.Hunger > 0:
		return t.S("Hungry for ").Count(year.Hunger, "day").S(": slow, and not healing")
	case year.Meals > 0:
		return t.S("No rations: tonight you open a sack")
	case s.Player.Pos.Cell() == year.HomeCell():
		return t.S("No rations: you eat in town while you stay")
	}
	return t.S("No rations: tonight you go hungry")
}

// drawGranary shows its days, over a bar that is full when they reach to spring.
func drawGranary(c *canvas.Canvas, r canvas.Rect, days text.Line, year *summary.Campaign) {
	tint, fill := year.GranaryColor(), paint.Gold
	if tint == text.Alarm {
		fill = paint.Hex(0xff5a40)
		pulse := float32(math.Sin(float64(c.Frame.Seconds) * 2 * math.Pi))
		c.Fill(r.Inset(-c.Pad, -c.Px(2)), paint.Hex(0xb02818).WithAlpha(0.35+0.15*pulse))
	}
	row := r.CutTop(c.Title.Height())
	c.Icon(icons.Sack, row.X+c.Px(13), row.Y+row.H/2, 28, paint.White.Solid())
	row = c.Left(c.Title, row.From(row.X+c.Px(32)), days, tint).Skip(c.Pad)
	row.Y += c.Px(4)
	c.Left(c.Body, row, c.Line("of grain in ", year.Home()), text.Faint)
	c.Bar(r.Inset(0, c.Px(3)), float32(year.GranaryDays)/float32(max(year.DaysToSpring(), 1)), fill)
}

// drawDeadline shows the next, as urgent in its last three hours.
func drawDeadline(c *canvas.Canvas, row canvas.Rect, year *summary.Campaign) {
	next, tint := year.Jobs[0], text.Ink
	for _, job := range year.HeldJobs() {
		if job.Before < next.Before {
			next = job
		}
	}
	if next.Before < year.Now.AfterMinutes(3*60) {
		tint = text.Alarm
	}
	row = c.Right(c.Body, row, c.Line().Until(next.Before, year.Now), tint)
	c.Stat(row, icons.Job, c.Body, c.Line(year.GoalName(next), " by ").Deadline(next.Before, year.Now), tint)
}
