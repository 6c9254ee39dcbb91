package dialog

import (
	"slices"

	"tickmarch/internal/command"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// shorterWaits are offered beside a longer one, in dawns.
var shorterWaits = [...]clock.Tick{1, 3, 7}

// orderSheet offers orders, each over its forecast. It holds the world still, so the forecasts stay true.
type orderSheet struct {
	*widget.Sheet
	summary.Campaign
	world   *sim.Reader
	screens *screen.Stack
	alarms  int // among the lines so far
}

// showOrders opens one over any board, and fills it again when a route is found or the console changes the world.
func (d *Dialogs) showOrders(fill func(*orderSheet)) {
	type subject struct {
		summary.Campaign
		player   sim.PlayerInfo
		previews int
	}
	var shown subject
	s := &orderSheet{Sheet: &widget.Sheet{Width: 520}, world: d.Game.World(), screens: d.Screens}
	s.Escape = d.Screens.Emits(screen.Verb(command.Back))
	s.Refresh = func() {
		if now := (subject{summary.Of(s.world), s.world.Player(), d.Game.Previews()}); now != shown {
			shown, s.Campaign = now, now.Campaign
			s.Refill(func() { fill(s) })
		}
	}
	s.Refresh()
	d.Screens.Show(screen.News, s.Sheet, 0)
}

func (s *orderSheet) addOrder(name string, order command.Command) {
	s.AddButton(name, func() {
		s.screens.Close(screen.News)
		s.screens.Close(screen.Board)
		s.screens.Emit(order, screen.Verb(command.Look))
	})
}

func (s *orderSheet) say(p text.Phrase) {
	s.Add(&widget.Label{Phrase: p, Centred: true})
	if p.Color == text.Alarm {
		s.alarms++
	}
}

// PlanJourney offers the ways of going to a cell.
func (d *Dialogs) PlanJourney(goal sim.Cell) {
	d.showOrders(func(s *orderSheet) {
		s.Title = "To " + s.placeName(goal)
		switch route, known := d.Game.Preview(goal); {
		case !known: // It has no button yet, so that an early Enter does not close it.
			s.say(text.Of("Working out the way…").In(text.Faint))
			return
		case goal == s.world.Player().Pos.Cell():
			s.say(text.Of("You are there").In(text.Ink))
		case len(route) == 0:
			s.say(text.Of("No march leads there").In(text.Alarm))
		default:
			s.addJourneys(goal, route)
		}
		s.AddButton("Not now", s.Escape)
	})
}

func (s *orderSheet) placeName(cell sim.Cell) string {
	for i := range s.Map.Settlements() {
		if name, at := s.Map.Settlement(i); at == cell {
			return name
		}
	}
	if slices.ContainsFunc(s.world.AppendLairs(nil), func(lair sim.LairInfo) bool { return lair.Cell == cell }) {
		return "the lair"
	}
	return string(text.Of(s.Map.At(cell).Terrain.String(), " at ").Int(cell.X()).S(", ").Int(cell.Y()))
}

// addJourneys puts the focus on the inns, unless pressing on would keep a promise or a date.
func (s *orderSheet) addJourneys(goal sim.Cell, route []sim.Cell) {
	add := func(name string, verb command.Verb, stages []sim.Forecast) (alarms int) {
		before := s.alarms
		s.addOrder(name, command.OnCell(verb, goal))
		s.WordMarch(nil, stages, s.say)
		s.warnOfDates(stages[len(stages)-1].Arrival)
		return s.alarms - before
	}
	byInns := s.world.AppendTravelForecasts(nil, route)
	end, name := byInns[len(byInns)-1], "Sleep at inns on the way"
	if !end.StopsIndoors() {
		add("Set out", command.Travel, byInns)
		return
	}
	if end.Nights == 0 {
		name = "Rest in a room on the way"
	}
	alarms := add(name, command.Travel, byInns)
	if add("Press on through the night", command.PressOn, s.world.AppendForecasts(nil, route)) < alarms {
		s.Focus = 1
	}
	s.say(text.Of("In the dark every band attacks, and thieves find a camp").In(text.Caution))
}

// PlanWait offers to wait until an instant, or until some dawns before it.
func (d *Dialogs) PlanWait(until clock.Tick) {
	d.showOrders(func(s *orderSheet) {
		here := s.world.Player().Pos.Cell()
		s.Title = "Wait in " + s.placeName(here)
		if !s.Map.At(here).Terrain.Settled() {
			s.Title = "Wait in the open"
			s.say(text.Of("There is no inn here, so thieves and bandits may find you").In(text.Caution))
		}
		before := s.alarms
		s.addWait(until)
		harmful := s.alarms > before
		for _, dawns := range shorterWaits {
			if at := s.world.NextDawn() + (dawns-1)*clock.TicksPerDay; at < until {
				s.addWait(at)
			}
		}
		s.AddButton("Not now", s.Escape)
		if harmful { // A day passes in a second, so a stray Enter would cost too much.
			s.Focus = s.Stops() - 1
		}
	})
}

func (s *orderSheet) addWait(until clock.Tick) {
	if why := s.world.Check(s.world.WaitUntil(until)); why.Refused() {
		s.say(text.Of().Capital(why.Error()).In(text.Alarm))
		return
	}
	name := text.Of("Until ").When(until, s.Now).S(", in ").Until(until, s.Now)
	s.addOrder(string(name), command.Command{Verb: command.WaitUntil, N: uint64(until)})
	s.WordWait(nil, s.world.ForecastWait(until), s.say)
	s.warnOfDates(until)
}

// warnOfDates names the threats that fall before an order ends.
func (s *orderSheet) warnOfDates(end clock.Tick) {
	for _, d := range s.world.AppendDates(nil) {
		threat := d.Kind == sim.HostDate && d.Placed || d.Kind == sim.GranaryDate || d.Kind == sim.CrisisDate
		if threat && d.At < end {
			s.say(text.Of("Before then, on ").Day(summary.DayOf(d)).S(": ", d.What, d.Name).In(text.Alarm))
		}
	}
}
