package summary

import (
	"image/color"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// DateLook is how a kind of date is marked.
type DateLook struct {
	Icon  icons.Icon
	Color color.RGBA
}

// DateLooks are by kind.
var DateLooks = [sim.DateKinds]DateLook{
	sim.SeasonDate: {icons.Sun, text.Ink}, sim.JobDate: {icons.Job, text.Gold},
	sim.WorkDate: {icons.Home, text.Ink}, sim.RequestDate: {icons.People, text.Ink},
	sim.CrisisDate: {icons.Attack, text.Caution}, sim.RumourDate: {icons.Book, text.Ink},
	sim.SequelDate: {icons.Calendar, text.Ink}, sim.MarkDate: {icons.Calendar, text.Ink},
	sim.HostDate: {icons.Host, text.Caution}, sim.GranaryDate: {icons.Sack, text.Alarm},
	sim.FoodDate: {icons.Bread, text.Caution},
}

// DayOf is an instant of the day under which a date is listed.
// A deadline or a meal at midnight belongs to the day that it ends.
func DayOf(d sim.Date) clock.Tick {
	switch d.Kind {
	case sim.JobDate, sim.RequestDate:
		return d.At - 1
	case sim.GranaryDate, sim.FoodDate: // A meal is eaten soon after its midnight.
		return d.At - d.At%clock.TicksPerDay - 1
	}
	return d.At
}

// AppendWhen tells how far off a date is.
func (s *Campaign) AppendWhen(t text.Line, d sim.Date) text.Line {
	days := int(DayOf(d).Day() - s.Now.Day())
	if d.At < s.Now+clock.TicksPerDay {
		return t.S("in ").Until(d.At, s.Now)
	}
	return t.S("in ").Count(days, "day")
}

// upcoming returns the next date, and the next threat after that. It leaves jobs, grain and food to their own figures.
func upcoming(dates []sim.Date) (next [2]sim.Date) {
	for _, d := range dates {
		switch {
		case d.Kind == sim.JobDate || d.Kind == sim.GranaryDate || d.Kind == sim.FoodDate:
		case next[0].At == 0:
			next[0] = d
		case d.Kind == sim.CrisisDate || d.Kind == sim.HostDate:
			next[1] = d
			return next
		}
	}
	return next
}
