// Package summary is how a campaign stands, in the figures, words and charts that the HUD, the boards
// and the death screen share.
package summary

import (
	"image/color"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// LowRations is the days of food at which the player is warned.
const LowRations = 3

// Campaign holds no slice, so two of them can be compared and making one allocates nothing.
type Campaign struct {
	sim.CampaignInfo
	sim.Terms
	Plundered    bool        // by the warlord's host
	Starved      bool        // Some of home's people have.
	Upcoming     [2]sim.Date // the next, and the next threat after it; either may be zero
	Map          *sim.Map
	Now          clock.Tick
	Jobs         [8]sim.JobInfo
	Held, Offers int // how many of Jobs are in use, and how many more can be taken here
}

// Of sums a world up. A sandbox has only a map and a time.
func Of(w *sim.Reader) Campaign {
	s := Campaign{CampaignInfo: w.Campaign(), Terms: w.Terms(), Map: w.Map(), Now: w.Tick()}
	host, _ := w.Warlord()
	s.Plundered = host.Ending == sim.HomeSacked || host.Ending == sim.HomeYielded
	s.Starved = w.HasNoted(sim.TownStarvedNote)
	var dates [sim.MostDates]sim.Date
	s.Upcoming = upcoming(w.AppendDates(dates[:0]))
	var offers [len(s.Jobs)]sim.JobInfo
	s.Offers = len(w.AppendOffers(offers[:0]))
	s.Held = copy(s.Jobs[:], w.AppendJobs(s.Jobs[:0]))
	return s
}

func (s *Campaign) HeldJobs() []sim.JobInfo { return s.Jobs[:s.Held] }
func (s *Campaign) Home() string            { return s.Name(s.Map.Capital()) }
func (s *Campaign) Load() int               { return s.Goods.Total() + s.Consigned }
func (s *Campaign) DaysToSpring() int       { return max(int(s.Spring.Day())-int(s.Now.Day()), 0) }

// HomeCell is where home lies.
func (s *Campaign) HomeCell() sim.Cell {
	_, cell := s.Map.Settlement(s.Map.Capital())
	return cell
}

// RationDays is how long the rations feed the player and the company.
func (s *Campaign) RationDays() int { return s.Rations / (1 + s.Hirelings) }

// Name is that of a settlement.
func (s *Campaign) Name(settlement int) string {
	name, _ := s.Map.Settlement(settlement)
	return name
}

// Daylight reports whether markets are open at an instant.
func Daylight(at clock.Tick) bool { return at.Hour() >= sim.Dawn && at.Hour() < sim.Dusk }

// CellsApart counts king's moves, as the rules do.
func CellsApart(from, to sim.Cell) int {
	dx, dy := from.To(to)
	return max(dx, -dx, dy, -dy)
}

func (s *Campaign) GranaryColor() color.RGBA {
	switch {
	case s.Outcome == sim.Undecided && s.SacksToSpring == 0:
		return text.Good
	case s.GranaryDays <= s.WarningDays:
		return text.Alarm
	case s.GranaryDays <= 2*s.WarningDays:
		return text.Caution
	}
	return text.Ink
}

func (s *Campaign) RationsColor() color.RGBA {
	switch {
	case s.Hunger > 0 || s.RationDays() == 0:
		return text.Alarm
	case s.RationDays() <= LowRations:
		return text.Caution
	}
	return text.Ink
}

// AppendYear tells how far off spring is, or how the year ended.
func (s *Campaign) AppendYear(t text.Line) text.Line {
	switch s.Outcome {
	case sim.Won:
		return t.S("The year is won")
	case sim.Lost:
		return t.S("The year is lost")
	}
	return t.S("Spring in ").Count(s.DaysToSpring(), "day")
}

// AppendOffers follows the name of the jobs with how many can be taken here, if any.
func (s *Campaign) AppendOffers(t text.Line) text.Line {
	if s.Offers == 0 {
		return t
	}
	return t.S(" (").Int(s.Offers).S(")")
}

// Verdict tells how the campaign ended.
func (s *Campaign) Verdict(byDeath bool) text.Line {
	switch {
	case s.Outcome == sim.Won:
		return text.Of("You have won. The winter is over, the fields are clean again, ",
			"and you kept ", s.Home(), " alive.")
	case byDeath:
		return text.Of("You died, and nobody is left to feed ", s.Home(), ".")
	}
	cause := "On "
	if s.Plundered {
		cause = "The warlord's host took the granary, and on "
	} else if s.Starved {
		cause = "The granary ran empty, and on "
	}
	return text.Of("You have lost. ", cause).Day(s.Ended).
		S(" fewer than ").Int(s.PeopleToWin).S(" of the ").Int(s.StartPeople).S(" were left.")
}

// DrawGoods draws what the player carries, and returns the rest of the row.
func (s *Campaign) DrawGoods(c *canvas.Canvas, row canvas.Rect) canvas.Rect {
	if s.Debt > 0 {
		row = c.Stat(row, icons.Coin, c.Strong, c.Line("owe ").Int(int(s.Debt)), text.Alarm)
	} else {
		row = c.Stat(row, icons.Coin, c.Strong, c.Line().Int(int(s.Coin)), text.Gold)
	}
	row = c.Stat(row, icons.Cart, c.Body, c.Line().Int(s.Load()).S("/").Int(s.Capacity).S(" goods"), text.Ink)
	return c.Stat(row, icons.Bread, c.Body, c.Line().Count(s.RationDays(), "day"), s.RationsColor())
}
