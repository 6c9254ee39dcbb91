package campaign

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/company"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/marks"
	"tickmarch/sim/internal/travel"
)

// traveller holds the rules of the road: pace, camps, meals and wages.
// The campaign runs them on its state, and a [Projection] on a copy, so that a forecast cannot differ from the march.
type traveller struct {
	vitals  *below.Vitals
	cart    *cart.Cart
	camp    *Camp
	jobs    *[design.MostJobs]jobs.Job
	company *company.Company
	marks   *marks.Spans
}

// ledger is told what meals and wages mean for the rest of the world.
// It is given no pointer, which would make each forecast allocate its projection.
type ledger interface {
	openedSack(job jobs.Job, share design.Coin)
	paidWage(wage design.Coin)
	deserted(index int, who company.Hireling, why journal.Kind)
}

// paceAt is the marching time that a tick gives. Snow takes some of it.
func paceAt(now clock.Tick) travel.Time {
	if now.Season() == clock.Winter {
		return travel.Tick * design.WinterPercent / 100
	}
	return travel.Tick
}

func (t *traveller) gait(now, lodgedUntil clock.Tick, hasRoute bool) travel.Gait {
	g := travel.Gait{Recovery: 1, Hungry: t.cart.Hunger > 0}
	if hasRoute && !t.camp.Pitched {
		g.Burden = t.cart.Burden()
		g.Pace = paceAt(now)
		if len(t.marks.List) > 0 { // Most ticks have none, and skip the arithmetic.
			g.Pace = g.Pace * travel.Time(t.marks.SpeedPercent(now, t.vitals.Pos.Cell())) / 100
		}
	}
	if now < lodgedUntil {
		g.Recovery = design.InnRecovery
	}
	return g
}

// campUntilAble pitches camp for no longer than the rest of the way needs.
func (t *traveller) campUntilAble(m *land.Map, way travel.Way, now clock.Tick) {
	*t.camp = Camp{Pitched: true}
	ticks := travel.ShortCamp(m, t.vitals.Pos, way, t.cart.Burden())
	if t.cart.Hunger > 0 {
		ticks *= design.HungrySlowness
	}
	if ticks > 0 {
		t.camp.Until = now + 1 + ticks // This tick earns no recovery.
	}
}

func (t *traveller) breakCampIfOver(now clock.Tick, hasRoute bool) {
	if !t.camp.Pitched {
		return
	}
	until := t.camp.Until
	if !hasRoute || until == 0 && t.vitals.Rested(t.cart.Hunger > 0) || until != 0 && now >= until {
		*t.camp = Camp{}
	}
}

// portions counts the rations that the cart holds. A job keeps its last sack, so that there is something to deliver.
func (t *traveller) portions() int {
	sacks := t.cart.Goods[goods.Grain]
	for i := range t.jobs {
		sacks += max(t.jobs[i].Sacks-1, 0)
	}
	return int(t.cart.Rations + sacks*design.RationsInSack)
}

// meals is how many days the cart will feed the player, while the company eats too.
func (t *traveller) meals() int {
	hirelings := int(t.company.Size)
	return (t.portions() + hirelings) / (hirelings + 1)
}

// eat takes a ration if there is one. With none of the player's own, it opens a sack of a job's,
// which costs that sack's share of the pay.
func (t *traveller) eat(l ledger) (fed bool) {
	fed = t.cart.Eat()
	for i := 0; !fed && i < len(t.jobs); i++ {
		if j := &t.jobs[i]; j.Sacks > 1 {
			share := j.Pay / design.Coin(j.Sacks)
			j.Pay -= share
			j.Sacks--
			t.cart.Consigned--
			t.cart.Goods[goods.Grain]++
			l.openedSack(*j, share)
			return t.cart.Eat()
		}
	}
	return fed
}

// dine is a day's meal and wages. The player eats first, and a hireling who goes unpaid or unfed leaves.
func (t *traveller) dine(l ledger) (fed bool) {
	fed = t.eat(l)
	if !fed {
		t.goHungry()
	}
	for i := 0; i < int(t.company.Size); {
		switch wage := t.company.Roll[i].Wage(); {
		case wage > t.cart.Coin:
			l.deserted(i, t.company.Remove(i), journal.Unpaid)
		case !t.eat(l):
			l.deserted(i, t.company.Remove(i), journal.Unfed)
		default:
			l.paidWage(t.cart.Pay(wage))
			i++
		}
	}
	return fed
}

// goHungry counts a day without a meal.
func (t *traveller) goHungry() {
	t.cart.Hunger = min(t.cart.Hunger, 254) + 1
	if t.cart.Hunger >= design.WoundingDay {
		t.vitals.Health = max(t.vitals.Health-design.HungerDamage*travel.Point, 0)
	}
}
