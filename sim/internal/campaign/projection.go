package campaign

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/company"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/marks"
	"tickmarch/sim/internal/travel"
)

// Projection is a copy of the player that marches on alone, and meets neither bandits nor thieves.
type Projection struct {
	Now     clock.Tick
	Way     travel.Way // still to go
	Vitals  below.Vitals
	Cart    cart.Cart
	Company company.Company
	Stamina int64       // spent so far
	Camps   int         // made on dropping
	Nights  int         // for which an order has stopped at an inn, or at home
	Rests   int         // that an order has taken in a room by day
	Bill    design.Coin // of an order's rooms and bread
	TooPoor bool        // for a room that an order wanted

	land              *land.Map
	marks             *marks.Spans
	home              granary
	camp              Camp
	order             Order
	jobs              [design.MostJobs]jobs.Job
	lodgedUntil, meal clock.Tick
}

// Project copies the player, who is on a way, in a camp and under an order. Any of them may be zero.
func (c *Campaign) Project(way travel.Way, camp Camp, order Order) Projection {
	return Projection{
		camp: camp, order: order, marks: &c.Marks,
		Now: c.now(), Way: way, Vitals: *c.Player, Cart: c.Cart, Company: c.Company,
		land: c.Land, jobs: c.Work.Jobs, lodgedUntil: c.LodgedUntil, meal: c.NextMeal(), home: c.granary(),
	}
}

// Begin does what the command that gave the order would. Call it before Advance.
func (p *Projection) Begin() { p.settle() }

// NextMeal is the tick of home's next day's work, on which the town and the player eat.
func (c *common) NextMeal() clock.Tick {
	if home := c.Land.Capital; c.Calendar.DaysQueued > 0 && c.Realm.NextTown <= home {
		return c.now() + clock.Tick(home-c.Realm.NextTown) + 1
	}
	return mealOfNextDay(c.Land, c.now())
}

func mealOfNextDay(m *land.Map, now clock.Tick) clock.Tick {
	return (now/clock.TicksPerDay+1)*clock.TicksPerDay + clock.Tick(m.Capital)
}

func (p *Projection) traveller() *traveller {
	return &traveller{&p.Vitals, &p.Cart, &p.camp, &p.jobs, &p.Company, p.marks}
}

func (p *Projection) gait() travel.Gait {
	return p.traveller().gait(p.Now, p.lodgedUntil, len(p.Way.Cells) > 0)
}

// noLedger stands for the rest of the world, which a projection does not have.
type noLedger struct{}

func (noLedger) openedSack(jobs.Job, design.Coin)             {}
func (noLedger) paidWage(design.Coin)                         {}
func (noLedger) deserted(int, company.Hireling, journal.Kind) {}

// Advance lives one tick as the world would, and then at once all those that would only repeat it.
func (p *Projection) Advance() {
	gait := p.gait()
	before, cells := p.Vitals.Walker, len(p.Way.Cells)
	p.tick(gait)
	if len(p.Way.Cells) != cells || p.Vitals.Health == 0 || cells == 0 && !p.order.stands() || p.gait() != gait {
		return
	}
	ticks := p.quietTicks()
	if gait.Still() {
		if p.camp.Pitched && p.camp.Until == 0 {
			ticks = min(ticks, max(p.Vitals.TicksToRest(gait), 1)-1)
		}
		p.Vitals.Recover(gait, int32(ticks))
	} else {
		stamina := p.Vitals.Stamina
		ticks = p.Vitals.Repeat(before, ticks)
		p.Stamina += int64(stamina - p.Vitals.Stamina)
	}
	p.Now += ticks
}

// tick has the order of the world's step on the map, and of Campaign.Ticked.
func (p *Projection) tick(gait travel.Gait) {
	t, v := p.traveller(), &p.Vitals
	before := v.Walker
	way, stop := v.Follow(p.land, p.Way, gait)
	p.Way = way
	p.Stamina += int64(before.Stamina - v.Stamina)
	if stop == travel.Spent && len(way.Cells) > 0 {
		t.campUntilAble(p.land, way, p.Now)
		p.Camps++
	}
	p.Now++
	if v.Pos == before.Pos {
		v.Recover(gait, 1)
	}
	if p.Now == p.meal {
		p.meal = mealOfNextDay(p.land, p.Now)
		p.workGranary()
		t.dine(noLedger{})
	}
	entered := v.Pos.Cell() != before.Pos.Cell()
	if entered {
		p.lodgedUntil = 0
		p.Cart.Marched++
	}
	p.closeJobs(entered && p.land.Terrain[v.Pos.Cell()].Settled())
	p.order.follow(entered, p.Now.Hour() != (p.Now-1).Hour())
	p.settle()
}

// settle has the order of Campaign.settle.
func (p *Projection) settle() {
	t, v := p.traveller(), &p.Vitals
	p.Cart.Repay()
	if p.order.stands() {
		p.obey()
	}
	if p.Cart.Hunger > 0 && v.Health > 0 { // A forecast may be asked about sacks that are yet to be bought.
		t.eat(noLedger{})
	}
	t.breakCampIfOver(p.Now, len(p.Way.Cells) > 0)
}

// Meals is for how many days the cart would feed the player.
func (p *Projection) Meals() int { return p.traveller().meals() }

// workGranary is home's day, which feeds a player who is there and may take their grain.
func (p *Projection) workGranary() {
	var present *cart.Cart
	if p.Vitals.Pos.Cell() == p.land.CapitalCell() {
		present = &p.Cart
	}
	p.home.foresee(p.Now)
	p.home.pass(p.Now, present, 1+int(p.Company.Size))
}

// closeJobs ends those that are found to be late, and then those that are done.
// Their sacks weigh on the march, and their coin decides who stays in the company to eat.
func (p *Projection) closeJobs(enteredSettlement bool) {
	if !enteredSettlement && p.Now.Hour() == (p.Now-1).Hour() {
		return
	}
	for i := range p.jobs {
		if j := &p.jobs[i]; j.Kind != jobs.None && p.Now >= j.Before {
			p.Cart.Owe(j.Forfeit())
			p.Cart.Consigned -= j.Sacks
			*j = jobs.Job{}
		}
	}
	for i := range p.jobs {
		j := &p.jobs[i]
		if enteredSettlement && j.Kind != jobs.None && j.Goal(p.land) == p.Vitals.Pos.Cell() {
			p.Cart.Coin += j.Pay
			p.Cart.Consigned -= j.Sacks
			*j = jobs.Job{}
		}
	}
}

// quietTicks is how many come before the next on which the clock changes something.
func (p *Projection) quietTicks() clock.Tick {
	next := p.Now.AfterMinutes(uint64(60 - p.Now.Minute()))
	for _, at := range [...]clock.Tick{p.meal, p.lodgedUntil, p.camp.Until, p.order.Until} {
		if at > p.Now {
			next = min(next, at)
		}
	}
	return next - p.Now - 1
}
