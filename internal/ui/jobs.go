package ui

import (
	"tickmarch/internal/art/icons"
	"tickmarch/internal/command"
	"tickmarch/sim"
)

var jobKinds = map[sim.JobKind]struct {
	icon icons.Icon
	risk string
}{
	sim.HaulJob:   {icons.Sack, "The sacks take room in the cart"},
	sim.EscortJob: {icons.Caravan, "A caravan draws bandits"},
	sim.LairJob:   {icons.Lair, "Go below there, and beat them all"},
}

func (t text) job(m *sim.Map, job sim.JobInfo) text {
	switch job.Kind {
	case sim.HaulJob:
		return t.s("Carry ").count(job.Sacks, "sack").s(" to ", nameOf(m, job.To))
	case sim.EscortJob:
		return t.s("See a caravan to ", nameOf(m, job.To))
	}
	return t.s("Clear a lair near ", nearestName(m, job.Goal))
}

func (b *board) fillJobs(left, right *sheet) {
	b.title = text("Jobs")
	b.addOffers(left)
	held := b.shows.heldJobs()
	right.addHeading("Your promises", nil)
	if len(held) == 0 {
		right.addProse(text("You hold no job."), faint)
	}
	for i, job := range held {
		e := b.jobEntry(job, 0)
		why := words().job(b.shows.Map, job).s(". Giving up costs ").coin(job.Forfeit).s(".")
		abandon := b.confirms("Abandon this job?", why, "Keep the job", "Abandon it", command.Command{Verb: command.Abandon, N: uint64(i + 1), Given: true})
		e.choices = []choice{b.marchTo("March there", job.Goal), b.showOnMap("Show on map", job.Goal), {name: text("Abandon"), action: abandon}}
		right.add(e)
	}
}

func (b *board) addOffers(s *sheet) {
	l := &b.shows.Ledger
	m, found := b.world().Market()
	if !found {
		s.addHeading("No offers here", nil)
		s.addProse(text("Work is offered in towns and villages, while their markets are open."), faint)
		return
	}
	s.addHeading("Offers in "+nameOf(l.Map, m.Settlement), nil)
	offers := b.world().AppendOffers(nil)
	switch {
	case !m.Open:
		s.addProse(text("Nobody is hiring until the market opens at ").hour(sim.Dawn).s("."), faint)
		s.add(b.innEntry(m))
	case len(offers) == 0:
		s.addProse(text("Nobody here has work for you now. There is some where a neighbour is short of grain, a caravan has just come in, or a lair has grown rich. Each day brings new offers."), faint)
	case b.teaches():
		s.addProse(text("A job is paid the moment it is done, and costs its forfeit if it is late. The forecast is for setting out now, with its load."), gold)
	}
	for i, job := range offers {
		e := b.jobEntry(job, job.Sacks)
		accept := choice{name: text("Accept"), action: b.once(command.Command{Verb: command.Accept, N: uint64(i + 1), Given: true})}
		if room := l.Capacity - l.load(); job.Sacks > room {
			accept.futile = true
			e.lines[len(e.lines)-1] = text("The cart has room for only ").count(room, "sack").in(alarm)
		}
		e.choices = []choice{accept, b.showOnMap("Show on map", job.Goal)}
		s.add(e)
	}
}

func (b *board) jobEntry(job sim.JobInfo, moreSacks int) *entry {
	l, kind := &b.shows.Ledger, jobKinds[job.Kind]
	return &entry{
		icon: kind.icon, title: words().job(l.Map, job).in(ink),
		figures: [2]phrase{words().coin(job.Pay).in(gold), text("forfeit ").int(int(job.Forfeit)).in(faint)},
		lines: []phrase{
			text("Due by ").deadline(job.Before, l.Now).s(", in ").until(job.Before, l.Now).in(ink),
			b.prospect(job, moreSacks),
			words().way(b.shows.player.Pos.Cell(), job.Goal).s(dot, kind.risk).in(faint),
		},
	}
}

// prospect says whether a job would be made by setting out now.
func (b *board) prospect(job sim.JobInfo, moreSacks int) phrase {
	route, known := b.ui.game.Preview(job.Goal)
	switch {
	case !known:
		return text("Working out the way…").in(faint)
	case route == nil:
		return text("No march leads there").in(alarm)
	}
	end := b.world().Forecast(route, moreSacks)
	t := text("Arrive ").when(end.Arrival, b.shows.Now)
	if end.Camps > 0 {
		t = t.s(", ").count(end.Camps, "camp")
	}
	return t.s(": ").margin(end.Arrival, job.Before)
}
