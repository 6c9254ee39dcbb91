package board

import (
	"tickmarch/internal/art/icons"
	"tickmarch/internal/command"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

func fillJobs(p *page) {
	p.title = text.Of("Jobs")
	addOffers(p)
	p.right.Add(newHeading("Your promises", nil))
	if p.Held == 0 {
		p.right.Add(prose(text.Of("You hold no job.").In(text.Faint)))
	}
	for i, job := range p.HeldJobs() {
		e := jobEntry(p, job, 0)
		why := text.Of(string(e.title.Text), ". Giving up costs ").Coin(job.Forfeit).S(".")
		abandon := p.confirmed("Abandon", "Abandon this job?", why,
			"Keep the job", "Abandon it", numbered(command.Abandon, i+1))
		e.choices = []choice{p.marchTo("Go", job.Goal), p.showOnMap("Show on map", job.Goal), abandon}
		p.right.Add(e)
	}
}

func addOffers(p *page) {
	m, found := p.world.Market()
	if !found {
		where := text.Of("Work is offered in towns and villages, while their markets are open.")
		p.left.Add(newHeading("No offers here", nil), prose(where.In(text.Faint)))
		return
	}
	p.left.Add(newHeading("Offers in "+p.Name(m.Settlement), nil))
	switch {
	case !m.Open:
		shut := text.Of("Nobody is hiring until the market opens at ").Hour(sim.Dawn).S(".")
		p.left.Add(prose(shut.In(text.Faint)), innEntry(p, m))
	case p.Offers == 0:
		p.left.Add(prose(text.Of("Nobody here has work for you now. There is some where a neighbour is short of ",
			"grain, a caravan has just come in, or a lair has grown rich. Each day brings new offers.").In(text.Faint)))
	case p.showsHint():
		p.left.Add(prose(text.Of("A job is paid the moment it is done, and costs its forfeit if it is late. ",
			"The forecast is for setting out now, with its load.").In(text.Gold)))
	}
	for i, job := range p.world.AppendOffers(nil) {
		e, why := jobEntry(p, job, job.Sacks), p.check(sim.Accept, i)
		if why.Refused() {
			e.lines[len(e.lines)-1] = text.Of().Capital(why.Error()).In(text.Alarm)
		}
		e.choices = []choice{p.once("Accept", numbered(command.Accept, i+1), why), p.showOnMap("Show on map", job.Goal)}
		p.left.Add(e)
	}
}

func describeJob(p *page, job sim.JobInfo) (_ icons.Icon, title text.Line, risk string) {
	switch job.Kind {
	case sim.HaulJob:
		title = text.Of("Carry ").Count(job.Sacks, "sack").S(" to ", p.Name(job.To))
		return icons.Sack, title, "The sacks take room in the cart"
	case sim.LetterJob:
		return icons.Offer, text.Of("Take a letter to ", p.Name(job.To)), "It takes no room in the cart"
	case sim.EscortJob:
		return icons.Caravan, text.Of("See a caravan to ", p.Name(job.To)), "A caravan draws bandits"
	}
	nearest, least := "", sim.MapSide
	for i := range p.Map.Settlements() {
		if name, at := p.Map.Settlement(i); summary.CellsApart(at, job.Goal) < least {
			nearest, least = name, summary.CellsApart(at, job.Goal)
		}
	}
	return icons.Lair, text.Of("Clear a lair near ", nearest), "Go below there, and beat them all"
}

func jobEntry(p *page, job sim.JobInfo, moreSacks int) *entry {
	icon, title, risk := describeJob(p, job)
	due := text.Of("Due by ").Deadline(job.Before, p.Now).S(", in ").Until(job.Before, p.Now)
	way := p.way(job.Goal).S(text.Dot, risk)
	e := &entry{icon: icon, title: title.In(text.Ink)}
	e.lines = []text.Phrase{due.In(text.Ink), prospect(p, job, moreSacks), way.In(text.Faint)}
	e.figures[0] = text.Of().Coin(job.Pay).In(text.Gold)
	e.figures[1] = text.Of("forfeit ").Int(int(job.Forfeit)).In(text.Faint)
	return e
}

// prospect says whether a job would be done in time by setting out now: by inns, or else by pressing on.
func prospect(p *page, job sim.JobInfo, moreSacks int) text.Phrase {
	route, known := p.preview(job.Goal)
	switch {
	case !known:
		return text.Of("Working out the way…").In(text.Faint)
	case route == nil:
		return text.Of("No march leads there").In(text.Alarm)
	}
	end, how := p.world.ForecastTravel(route, moreSacks), ""
	if end.StopsIndoors() {
		how = " by inns"
	}
	if end.NeedsInn() && (end.Starved || end.Arrival >= job.Before) {
		end, how = p.world.Forecast(route, moreSacks), " if you press on"
	}
	if end.Starved {
		return text.Of("You would starve on the way").In(text.Alarm)
	}
	t := text.Of("Arrive ").When(end.Arrival, p.Now).S(how)
	return t.S(": ").Margin(end.Arrival, job.Before)
}
