package ui

import (
	"image/color"
	"math"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const (
	ledgerWidth = 316
	// lowRations is the days of food at which the player is warned.
	lowRations = 3
	// pressingHours is how near a deadline is shown as urgent.
	pressingHours = 3
)

// Ledger is how a campaign stands. Two of them can be compared.
type Ledger struct {
	sim.CampaignInfo
	sim.Terms
	Map    *sim.Map
	Now    clock.Tick
	jobs   [8]sim.JobInfo
	held   int
	offers int
}

func ledgerOf(w *sim.Reader) Ledger {
	l := Ledger{CampaignInfo: w.Campaign(), Terms: w.Terms(), Map: w.Map(), Now: w.Tick()}
	var offers [len(l.jobs)]sim.JobInfo
	l.offers = len(w.AppendOffers(offers[:0]))
	l.held = copy(l.jobs[:], w.AppendJobs(l.jobs[:0]))
	return l
}

func (l *Ledger) heldJobs() []sim.JobInfo { return l.jobs[:l.held] }
func (l *Ledger) home() string            { return nameOf(l.Map, l.Map.Capital()) }
func (l *Ledger) load() int               { return l.Sacks + l.Consigned }

func (l *Ledger) daysToSpring() int { return max(int(l.Spring.Day())-int(l.Now.Day()), 0) }

func (l *Ledger) granaryColor() color.RGBA {
	switch {
	case l.Outcome == sim.Undecided && l.SacksToSpring == 0:
		return good
	case l.GranaryDays <= l.WarningDays:
		return alarm
	case l.GranaryDays <= 2*l.WarningDays:
		return caution
	}
	return ink
}

func (l *Ledger) rationsColor() color.RGBA {
	switch {
	case l.Hunger > 0 || l.Rations == 0:
		return alarm
	case l.Rations <= lowRations:
		return caution
	}
	return ink
}

func (l *Ledger) nextDue() (next sim.JobInfo) {
	for i, job := range l.heldJobs() {
		if i == 0 || job.Before < next.Before {
			next = job
		}
	}
	return next
}

func (t text) spring(l *Ledger) text {
	switch l.Outcome {
	case sim.Won:
		return t.s("The year is won")
	case sim.Lost:
		return t.s("The year is lost")
	}
	return t.s("Spring in ").count(l.daysToSpring(), "day")
}

// foodWarning is empty while there is nothing to warn of.
func (t text) foodWarning(l *Ledger) text {
	switch {
	case l.Hunger > 0:
		return t.s("Hungry for ").count(l.Hunger, "day").s(": you do not recover")
	case l.Rations > 0:
		return t
	case l.Sacks > 0:
		return t.s("No rations: tonight you open a sack")
	}
	return t.s("No rations: tonight you go hungry")
}

// stat draws an icon and a text, and returns what is left of the row.
func (c *canvas) stat(row render.Rect, icon icons.Icon, font *render.Font, t text, ink color.RGBA) render.Rect {
	side := c.px(20)
	if row.W < 2*side {
		return row
	}
	c.kit.Icon(c.frame, icon, row.X+side/2, row.Y+row.H/2, side, paint.White.Solid())
	right := row.X + row.W
	row.X += side + c.px(4)
	row.W = right - row.X
	row.X = whole(c.write(font, row, 0, t, ink)) + c.px(14)
	row.W = right - row.X
	return row
}

// drawGoods draws what the player carries.
func (c *canvas) drawGoods(row render.Rect, l *Ledger) render.Rect {
	row = c.stat(row, icons.Coin, c.kit.Strong, c.line().int(int(l.Coin)), gold)
	row = c.stat(row, icons.Cart, c.kit.Body, c.line().int(l.load()).s("/").int(l.Capacity).s(" sacks"), ink)
	return c.stat(row, icons.Bread, c.kit.Body, c.line().count(l.Rations, "day"), l.rationsColor())
}

// drawLedger hangs under the toolbar. Below, and in a low frame, its head is one plain line.
func (u *UI) drawLedger(s *Status) {
	c, l := &u.canvas, &s.Ledger
	line := c.kit.Body.Height() + c.px(6)
	head := c.kit.Title.Height() + c.px(10)
	compact := s.Below || c.height < c.px(440)
	if compact {
		head = line
	}
	box := render.Rect{Y: c.pad, W: c.px(ledgerWidth), H: head + 2*line + c.pad}
	box.X = c.width - box.W - c.pad
	hungry := len(c.line().foodWarning(l)) > 0
	for _, shown := range [...]bool{l.held > 0, hungry} {
		if shown {
			box.H += line
		}
	}
	box, ok := u.panel(box, down)
	if !ok {
		return
	}
	rows := inset(box, c.pad, c.px(4))
	if compact {
		c.stat(cut(&rows, head), icons.Sack, c.kit.Strong, c.line().count(l.GranaryDays, "day").s(" of grain at home"), l.granaryColor())
	} else {
		drawGranary(c, cut(&rows, head), l)
	}
	people := ink
	if l.People < l.StartPeople {
		people = caution
	}
	rest := c.stat(cut(&rows, line), icons.People, c.kit.Body, c.line().int(l.People).s(" alive, need ").int(l.PeopleToWin), people)
	c.write(c.kit.Body, rest, 1, c.line().spring(l), ink)
	c.drawGoods(cut(&rows, line), l)
	if hungry {
		c.stat(cut(&rows, line), icons.Bread, c.kit.Body, c.line().foodWarning(l), alarm)
	}
	if l.held > 0 {
		drawDeadline(c, cut(&rows, line), l)
	}
}

// drawGranary shows its days, over a bar that is full when they reach to spring.
func drawGranary(c *canvas, r render.Rect, l *Ledger) {
	tint := l.granaryColor()
	fill := paint.Gold
	if tint == alarm {
		fill = paint.Hex(0xff5a40)
		pulse := paint.Hex(0xb02818).WithAlpha(0.35 + 0.15*wave(c.frame.Seconds))
		c.frame.Fill(inset(r, -c.pad, -c.px(2)), pulse)
	}
	row := cut(&r, c.kit.Title.Height())
	c.kit.Icon(c.frame, icons.Sack, row.X+c.px(13), row.Y+row.H/2, c.px(28), paint.White.Solid())
	right := row.X + row.W
	row.X += c.px(32)
	row.X = whole(c.write(c.kit.Title, row, 0, c.line().count(l.GranaryDays, "day"), tint)) + c.pad
	row.W = right - row.X
	row.Y += c.px(4)
	c.write(c.kit.Body, row, 0, c.line().s("of grain in ", l.home()), faint)
	c.bar(inset(r, 0, c.px(3)), float32(l.GranaryDays)/float32(max(l.daysToSpring(), 1)), fill)
}

func drawDeadline(c *canvas, row render.Rect, l *Ledger) {
	job := l.nextDue()
	tint := ink
	if job.Before < l.Now.AfterMinutes(pressingHours*60) {
		tint = alarm
	}
	left := c.line().until(job.Before, l.Now)
	c.write(c.kit.Body, row, 1, left, tint)
	row.W -= c.kit.Body.Width(left) + c.pad
	c.stat(row, icons.Job, c.kit.Body, c.line().goal(l.Map, job).s(" by ").deadline(job.Before, l.Now), tint)
}

// wave goes from -1 to 1 and back once a second.
func wave(seconds float32) float32 {
	sin, _ := mathf.SinCos(seconds * 2 * math.Pi)
	return sin
}
