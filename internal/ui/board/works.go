package board

import (
	"tickmarch/internal/art/icons"
	"tickmarch/internal/command"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// workLooks has each work's icon, and words for what home has at a level of it.
var workLooks = [sim.WorkKinds]struct {
	icon  icons.Icon
	gives func(p *page, l sim.WorkLevel) text.Line
}{
	sim.Walls: {icons.Wall, func(_ *page, l sim.WorkLevel) text.Line { return text.Of(l.Does) }},
	sim.Militia: {icons.Banner, func(p *page, l sim.WorkLevel) text.Line {
		more := float64(l.Rations()) / float64(p.RationsInSack)
		return text.Of().Int(l.Fighters).S(" fighters, on ").Float(more, 1).S(" more sacks a day")
	}},
	sim.Granary: {icons.Sack, func(p *page, l sim.WorkLevel) text.Line {
		if !l.Damp() {
			return text.Of("holds ").Count(l.MostSacks, "sack").S(", and none spoils")
		}
		t := text.Of("holds ").Int(l.MostSacks).S(", but keeps ").Int(l.DrySacks)
		return t.S(" dry from ", p.world.Home().DampSeason.String())
	}},
	sim.Fields: {icons.Farmers, func(_ *page, l sim.WorkLevel) text.Line {
		return text.Of().Count(l.CropSacks, "sack").S(" in all, reaped in Autumn")
	}},
}

func addWorks(p *page) {
	works := p.world.AppendWorks(nil)
	if len(works) == 0 {
		p.left.Add(prose(text.Of("Home had no works when this game was played.").In(text.Faint)))
		return
	}
	p.left.Add(newHeading("Works", text.Of().Int(p.world.Home().MostWorks).S(" at a time, begun at home")))
	for _, w := range works {
		p.left.Add(workEntry(p, w))
	}
}

func workEntry(p *page, w sim.WorkInfo) *entry {
	look := &workLooks[w.Kind]
	e := &entry{icon: look.icon, title: text.Of().Capital(w.Built.Name).In(text.Ink)}
	if w.Level > 0 || w.Built.MostSacks > 0 {
		e.aside = look.gives(p, w.Built).In(text.Faint)
	}
	if w.Due != 0 {
		e.title.Text = text.Of().Capital(w.Rising.Name)
		e.aside = text.Of("will be ready at ").When(w.Due, p.Now).In(text.Good)
	}
	e.figures[0] = text.Of().Int(w.Level).S(" of ").Int(w.Top).In(text.Faint)
	if w.Useless.Refused() {
		e.lines = []text.Phrase{text.Of().Capital(w.Useless.Error()).In(text.Faint)}
		return e
	}
	next := text.Of("Next, the ", w.Next.Name, ": ", string(look.gives(p, w.Next)))
	e.lines = []text.Phrase{next.In(text.Ink), workPrice(p, w)}
	e.figures[1] = workOdds(p, w).In(text.Good)
	e.choices = workChoices(p, w)
	return e
}

// workPrice is what the next level still takes, in the colour of whether the player has that.
func workPrice(p *page, w sim.WorkInfo) text.Phrase {
	t := text.Of().Coin(w.Next.Coin)
	if w.RebatePercent > 0 {
		t = t.S(" (").Int(w.RebatePercent).S("% off)")
	}
	if !w.Next.Goods.Empty() {
		t = t.S(", ").Load(w.Next.Goods)
	}
	if w.Before < p.Spring {
		t = t.S(text.Dot, "begin by ").Day(w.Next.LastStart(w.Before) - clock.TicksPerDay)
	}
	if w.Next.Coin > p.Coin || !p.Goods.Covers(w.Next.Goods) {
		return t.In(text.Caution)
	}
	return t.In(text.Good)
}

// workOdds is what the next level would add to the odds against the host, with all that is under way finished.
func workOdds(p *page, w sim.WorkInfo) text.Line {
	gain := p.world.OddsGain(w.Kind)
	if gain <= 0 {
		return nil
	}
	return text.Of("odds +").Int(gain).S("%")
}

// workChoices ask first, since neither can be undone.
func workChoices(p *page, w sim.WorkInfo) []choice {
	ask := func(name string, verb command.Verb, op sim.Op, why text.Line, yes string) choice {
		c := command.Command{Verb: verb, X: int32(w.Kind), Given: true}
		if refusal := p.check(op, int(w.Kind)); refusal.Refused() {
			return p.once(name, c, refusal)
		}
		return p.confirmed(name, yes+"?", why, "Not yet", yes, c)
	}
	cost := text.Of("It takes ").Coin(w.Next.Coin)
	if !w.Next.Goods.Empty() {
		cost = cost.S(" and ").Load(w.Next.Goods)
	}
	cost = cost.S(", and will be ready at ").When(w.Next.DueIfBegun(p.Now), p.Now).S(".")
	left := text.Of("You leave ").Load(w.Deliverable).S(" for the ", w.Next.Name, ", and cannot take it back.")
	begin, leave := text.Of("Begin (").Count(w.Next.Days, "day").S(")"), text.Of("Leave goods")
	if !w.Stock.Empty() {
		leave = leave.S(" (").Int(w.Stock.Total()).S(" there)")
	}
	return []choice{
		ask(string(begin), command.Build, sim.Build, cost, "Begin the "+w.Next.Name),
		ask(string(leave), command.Deliver, sim.Deliver, left, "Leave the goods"),
	}
}
