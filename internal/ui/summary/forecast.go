package summary

import (
	"slices"

	"tickmarch/internal/ui/text"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// GoalName is that of a job's goal.
func (s *Campaign) GoalName(job sim.JobInfo) string {
	if job.Kind == sim.LairJob {
		return "The lair"
	}
	return s.Name(job.To)
}

// WordMarch tells what a march takes, and what it means for the promises that the player has made.
// Each line begins at t, so it lasts only for its call of say.
func (s *Campaign) WordMarch(t text.Line, stages []sim.Forecast, say func(text.Phrase)) {
	end := stages[len(stages)-1]
	if end.Starved {
		say(t.S("You would starve on the way, at ").When(end.Arrival, s.Now).In(text.Alarm))
		return
	}
	arrival := t.S("Arrive ").When(end.Arrival, s.Now).S(text.Dot).Points(end.Stamina).S(" stamina")
	if end.Camps > 0 {
		arrival = arrival.S(", ").Count(end.Camps, "camp")
	}
	say(arrival.In(text.Ink))
	wordUpkeep(t, end, say)
	if end.Hungry {
		say(t.S("Hungry by then, which slows you: buy rations").In(text.Alarm))
	}
	switch {
	case Daylight(end.Arrival):
	case s.Map.At(end.Cell).Terrain.Settled():
		say(t.S("At night, with the market shut until ").Hour(sim.Dawn).In(text.Caution))
	default:
		say(t.S("At night, in the open").In(text.Caution))
	}
	for _, job := range s.HeldJobs() {
		say(promise(t.S(s.GoalName(job), " job: "), stages, job.Goal, job.Before))
	}
	if s.CaravanAttacked && end.Cell == s.AttackAt {
		say(promise(t.S("The caravan: "), stages, s.AttackAt, s.AttackEnd))
	}
}

// WordWait is WordMarch for the order to wait.
func (s *Campaign) WordWait(t text.Line, end sim.Forecast, say func(text.Phrase)) {
	if end.Starved {
		say(t.S("You would starve, at ").When(end.Arrival, s.Now).In(text.Alarm))
		return
	}
	wordUpkeep(t, end, say)
	left := t.S("You then have ").Coin(end.Coin)
	if end.Meals <= LowRations {
		left = left.S(", and food for ").Count(end.Meals, "day")
	}
	say(left.In(text.Ink))
	if end.Hungry {
		say(t.S("Hungry by then: buy rations").In(text.Alarm))
	}
	for _, job := range s.HeldJobs() {
		if end.Arrival >= job.Before {
			say(t.S(s.GoalName(job), " job: missed").In(text.Alarm))
		}
	}
}

func wordStays(t text.Line, end sim.Forecast) text.Line {
	switch {
	case end.Rests == 0:
		t = t.Count(end.Nights, "night")
	case end.Nights == 0:
		t = t.Count(end.Rests, "rest")
	default:
		t = t.Count(end.Nights, "night").S(" and ").Count(end.Rests, "rest")
	}
	return t.S(" indoors")
}

// wordUpkeep tells what an order spends at inns, and whom it cannot keep.
func wordUpkeep(t text.Line, end sim.Forecast, say func(text.Phrase)) {
	switch {
	case end.StopsIndoors() && end.Bill > 0:
		say(wordStays(t, end).S(text.Dot).Coin(end.Bill).S(" for bed and bread").In(text.Ink))
	case end.StopsIndoors():
		say(wordStays(t, end).S(", at no cost").In(text.Ink))
	case end.Bill > 0:
		say(t.Coin(end.Bill).S(" for bread").In(text.Ink))
	}
	if end.TooPoor {
		say(t.S("Too little coin for a room, so you do without").In(text.Caution))
	}
	if end.Deserters > 0 {
		say(t.Count(end.Deserters, "hireling").S(" would leave you, for want of wages or food").In(text.Alarm))
	}
}

func promise(t text.Line, stages []sim.Forecast, goal sim.Cell, before clock.Tick) text.Phrase {
	end := stages[len(stages)-1]
	switch at := slices.IndexFunc(stages, func(stage sim.Forecast) bool { return stage.Cell == goal }); {
	case at >= 0:
		return t.Margin(stages[at].Arrival, before)
	case end.Arrival >= before:
		return t.S("missed, if you go this way").In(text.Alarm)
	}
	return t.S("elsewhere, and ").Until(before, end.Arrival).S(" left by then").In(text.Faint)
}
