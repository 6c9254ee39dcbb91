package board

import (
	"slices"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/command"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/sim"
)

func fillHome(p *page) {
	p.title = text.Of(p.Home())
	addWorks(p)
	addGranary(p)
	addRequests(p)
	addMakers(p)
	addTownsfolk(p)
}

// sacksEaten is what the town and its militia eat in a day.
func (p *page) sacksEaten() float64 { return float64(p.world.Home().Ration) / float64(p.RationsInSack) }

func addGranary(p *page) {
	home := p.world.Home()
	people := text.Of().Int(p.People).S(" people, of whom ").Int(p.PeopleToWin).S(" must live")
	p.right.Add(newHeading("The granary", people))
	holds := text.Of().Count(p.GranarySacks, "sack").S(", for ").Count(home.Days, "day")
	e := newEntry(icons.Sack, holds, text.Of("The town eats ").Float(p.sacksEaten(), 1).S(" a day"))
	e.title.Color = p.GranaryColor()
	if p.here != p.HomeCell() {
		e.choices = []choice{p.marchTo("Go home", p.HomeCell())}
	}
	p.right.Add(e)
	if p.here == p.HomeCell() && p.Sacks > 0 {
		p.right.Add(giveEntry(p))
	}
	if home.CropSacks > 0 {
		crop := text.Of("The fields will add ").Count(home.CropSacks, "sack").S(" in the course of autumn.")
		p.right.Add(prose(crop.In(text.Good)))
	}
	if home.SpoilSacks > 0 {
		p.right.Add(prose(text.Of("The damp will spoil ").Count(home.SpoilSacks, "sack").S(".").In(text.Caution)))
	}
}

func giveEntry(p *page) *entry {
	home := p.world.Home()
	e := newEntry(icons.Home, text.Of("Give grain"), text.Of("It lacks ").Count(p.SacksToSpring, "sack"))
	switch {
	case p.SacksToSpring == 0:
		e.lines[0] = text.Of("It needs no more").In(text.Good)
	case home.Room < p.Sacks:
		e.lines[0] = text.Of("It has room for ").Int(home.Room).In(text.Caution)
	case home.CartSpoils > 0:
		e.lines[0] = text.Of().Int(home.CartSpoils).S(" would spoil").In(text.Caution)
	}
	e.choices = amounts(p, "Give", command.Give, sim.Give, sim.Grain, func(n int) text.Line {
		return text.Of("+").Float(float64(n*p.RationsInSack)/float64(max(home.Ration, 1)), 1).S(" days")
	})
	return e
}

func addRequests(p *page) {
	requests := p.world.AppendRequests(nil)
	if len(requests) > 0 {
		p.right.Add(newHeading("Requests", nil))
	}
	for i, q := range requests {
		asker := q.Asker.Row()
		e := &entry{icon: icons.Offer, title: text.Of(asker.Name, " asks for ", q.Title).In(text.Ink)}
		e.figures[0] = text.Of("by ").Day(q.Before - 1).In(text.Faint)
		need := needOf(q).In(text.Good)
		if q.Lacks.Refused() {
			need.Color = text.Caution
			if q.Need.Goods.Empty() || p.Goods.Covers(q.Need.Goods) {
				need.Text = text.Of().Capital(q.Lacks.Error())
			}
		}
		e.lines = []text.Phrase{need, rewardOf(q).In(text.Gold)}
		e.choices = []choice{p.once("Grant", numbered(command.Grant, i+1), p.check(sim.Grant, i))}
		p.right.Add(e)
	}
}

func needOf(q sim.RequestInfo) text.Line {
	if q.Need.Goods.Empty() {
		return text.Of("It is done: tell ", q.Asker.Row().Name, " at home")
	}
	return text.Of("Bring ").Load(q.Need.Goods).S(" home")
}

func rewardOf(q sim.RequestInfo) text.Line {
	switch r := q.Reward; {
	case r.People > 0:
		return text.Of("Reward: ").Int(r.People).S(" more people")
	case r.RebatePercent > 0:
		return text.Of("Reward: ").Int(r.RebatePercent).S("% off the coin for the ", r.Work.String())
	default:
		return text.Of("Reward: a level ").Int(r.RecruitLevel+1).S(" ", summary.Fighters[r.Recruit].Name, " joins you")
	}
}

// addMakers leads to the nearest maker of each good that a request or a work needs, and the cart lacks.
func addMakers(p *page) {
	var needs []sim.Load
	for _, q := range p.world.AppendRequests(nil) {
		needs = append(needs, q.Need.Goods)
	}
	for _, w := range p.world.AppendWorks(nil) {
		if !w.Useless.Refused() {
			needs = append(needs, w.Next.Goods)
		}
	}
	var rows []widget.Widget
	for g := range sim.GoodCount {
		lacking := slices.ContainsFunc(needs, func(need sim.Load) bool { return need[g] > p.Goods[g] })
		if maker, known := nearestMaker(p, g); lacking && known {
			rows = append(rows, makerEntry(p, g, maker))
		}
	}
	addSection(p.right, "Where to buy what home needs", rows)
}

// addTownsfolk lets them speak only to a player who is there.
func addTownsfolk(p *page) {
	folk := p.world.AppendTownsfolk(nil)
	if len(folk) == 0 || p.here != p.HomeCell() {
		return
	}
	p.right.Add(newHeading("In the square", nil))
	for _, person := range folk {
		p.right.Add(spokenNote(person))
	}
}
