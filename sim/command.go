package sim

import (
	"slices"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/refusal"
)

// Op is what a [Command] does. The values are stored in replays.
type Op uint8

// The operations, each with the fields of the command that it reads.
const (
	March      Op = iota + 1 // Route, as from Map.Route
	Halt                     // no fields
	Enter                    // no fields
	Leave                    // no fields
	Walk                     // X, Y: a direction of any length, held until the next Walk; zero stops
	Face                     // X, Y: a direction of any length; Z: the aim's slope, in 1/DirectionUnits
	Jump                     // no fields
	Use                      // X: an Action
	SetHealth                // X: Points
	SetMana                  // X: Points
	SetStamina               // X: Points
	Buy                      // X: units; Y: a Good
	Sell                     // X: units; Y: a Good
	Give                     // X: sacks, to the granary at home
	Provision                // X: rations
	Acquire                  // X: Gear
	Dismiss                  // X: an index of AppendCompany
	Lodge                    // no fields
	Accept                   // X: an index of AppendOffers
	Abandon                  // X: an index of AppendJobs
	Camp                     // X: minutes for which the route waits; 0 is until rested
	GoOn                     // no fields; ends a camp
	Loot                     // no fields
	Yield                    // no fields; pays ambushers off, and comes up
	Block                    // X: 1 raises the block and holds it, 0 lowers it
	GiveOrder                // X: an Order, for the company or the player's host
	Choose                   // X: an index of the waiting decision's options
	Hire                     // X: an index of AppendRecruits
	Build                    // X: a WorkKind
	Deliver                  // X: a WorkKind, for which goods are left
	Grant                    // X: an index of AppendRequests
	Travel                   // Route, as for March; sleeps at inns on the way, and buys bread there
	Wait                     // X: ticks, as from Reader.WaitUntil; stays here, with rooms and bread
	SummonHost               // X: hours until it comes; Y: a level of walls and militia. It is for developers
	Consider                 // X: the ID of a crisis that is open, which is then asked about
	Announce                 // X: the ID of an event or a crisis, which is met at once. It is for developers
	opCount
)

// MaxRoute is the most cells that a route can have.
const MaxRoute = 1 << 16

// Command is the only way to change a world, other than stepping it.
type Command struct {
	Op      Op
	X, Y, Z int32
	Route   []Cell
}

// Refusal is why a command is not accepted, in a player's words. The zero value is no refusal.
type Refusal = refusal.Reason

// Refusals that a caller may want to tell apart.
var (
	ErrRouteLeftBehind = refusal.Because("the route does not start where you are")
	ErrCoolingDown     = below.CoolingDown
)

// Direction is the vector that [AvatarInfo] shows after a Walk or a Face along x and y.
func Direction(x, y int32) Vec { return fixed.Resized(Vec{X: x, Y: y}, fixed.Unit) }

// Check says whether Apply would refuse a command, and why. It changes nothing and allocates nothing.
func (r *Reader) Check(c Command) Refusal {
	if c.Op == 0 || c.Op >= opCount {
		return refusal.Because("there is no operation %d", int64(c.Op))
	}
	switch op := &operations[c.Op]; {
	case r.Dead():
		return refusal.Because("you are dead")
	case op.needs&anyTime == 0 && r.Deciding():
		return refusal.Because("a decision waits: choose first")
	case op.needs&anyTime == 0 && r.Defeat().Senseless:
		return refusal.Because("you lie senseless")
	case op.needs&onMap != 0 && r.Below():
		return refusal.Because("that can only be done on the map: leave first")
	case op.needs&inSubworld != 0 && !r.Below():
		return refusal.Because("that can only be done below: enter first")
	case op.needs&inCampaign != 0 && r.campaign == nil:
		return refusal.Because("that can only be done in a campaign, and this is a sandbox")
	case op.needs&inCampaign != 0 && r.below.Siege.Begun:
		return refusal.Because("that must wait while the town is under attack")
	case op.check != nil:
		return op.check(r, c)
	}
	return refusal.None
}

// Apply carries out a command at once. If it is refused, the error is the [Refusal] and nothing has changed.
func (w *World) Apply(c Command) error {
	if why := w.Check(c); why.Refused() {
		return why
	}
	operations[c.Op].do(w, c)
	w.rules.Commanded()
	return nil
}

// needs is a set of conditions.
type needs uint8

const (
	onMap needs = 1 << iota
	inSubworld
	inCampaign
	anyTime // This one lifts a condition: that no decision waits, and that the player is awake.
)

// operation is all about an Op. Its effect runs only after its needs and its check, which may be nil, have passed.
type operation struct {
	needs needs
	check func(*Reader, Command) Refusal
	do    func(*World, Command)
}

var operations = [opCount]operation{
	March: {onMap, (*Reader).checkMarch, (*World).startMarch},
	Halt: {needs: anyTime, do: func(w *World, _ Command) {
		w.state().Player.halt()
		w.rules.Halted()
	}},
	Travel: {onMap | inCampaign, (*Reader).checkMarch, func(w *World, c Command) {
		w.startMarch(c)
		*w.campaign.March.Order = campaign.Travel()
	}},
	Wait: {
		onMap | inCampaign,
		func(r *Reader, c Command) Refusal { return r.campaign.March.CheckWait(int(c.X)) },
		func(w *World, c Command) { w.campaign.March.Wait(int(c.X)) },
	},
	Enter: {needs: onMap, do: func(w *World, _ Command) {
		w.goDown()
		w.rules.Entered()
	}},
	Leave: {
		inSubworld,
		func(r *Reader, _ Command) Refusal { return r.below.CheckLeave() },
		func(w *World, _ Command) { w.comeUp() },
	},
	Walk: {needs: inSubworld, do: func(w *World, c Command) { w.below.Player.Hold(Vec{X: c.X, Y: c.Y}) }},
	Face: {needs: inSubworld, do: func(w *World, c Command) { w.below.Player.Face(Vec{X: c.X, Y: c.Y}, c.Z) }},
	Jump: {
		inSubworld,
		func(r *Reader, _ Command) Refusal { return r.below.Player.CheckJump() },
		func(w *World, _ Command) { w.below.Player.Jump() },
	},
	Use:   {inSubworld, (*Reader).checkUse, func(w *World, c Command) { w.below.Use(Action(c.X)) }},
	Block: {inSubworld, checkBlock, func(w *World, c Command) { w.below.Player.HoldBlock(c.X == 1) }},

	GiveOrder: {inSubworld, (*Reader).checkOrder, func(w *World, c Command) { w.below.GiveOrder(Order(c.X)) }},

	SetHealth:  setBar(FullHealth, func(p *player) *Points { return &p.Health }),
	SetMana:    setBar(FullMana, func(p *player) *Points { return &p.Mana }),
	SetStamina: setBar(FullStamina, func(p *player) *Points { return &p.Stamina }),

	Buy:       withGood((*campaign.Trade).CheckBuy, (*campaign.Trade).Buy),
	Sell:      withGood((*campaign.Trade).CheckSell, (*campaign.Trade).Sell),
	Give:      withNumber(trade, (*campaign.Trade).CheckGive, (*campaign.Trade).Give),
	Provision: withNumber(trade, (*campaign.Trade).CheckProvision, (*campaign.Trade).Provision),
	Acquire:   withNumber(trade, (*campaign.Trade).CheckAcquire, (*campaign.Trade).Acquire),
	Hire:      withNumber(recruiting, (*campaign.Hiring).CheckHire, (*campaign.Hiring).Hire),
	Dismiss:   withNumber(recruiting, (*campaign.Hiring).CheckDismiss, (*campaign.Hiring).Dismiss),
	Lodge:     withNothing(trade, (*campaign.Trade).CheckLodge, (*campaign.Trade).Lodge),
	Accept:    withNumber(work, (*campaign.Work).CheckAccept, (*campaign.Work).Accept),
	Abandon:   withNumber(work, (*campaign.Work).CheckAbandon, (*campaign.Work).Abandon),
	Camp:      withNumber(march, (*campaign.March).CheckCamp, (*campaign.March).PitchCamp),
	GoOn:      withNothing(march, (*campaign.March).CheckGoOn, (*campaign.March).GoOn),
	Loot:      withNothing(banditry, (*campaign.Banditry).CheckLoot, (*campaign.Banditry).Loot),
	Build:     withNumber(building, (*campaign.Building).CheckBuild, (*campaign.Building).Build),
	Deliver:   withNumber(building, (*campaign.Building).CheckDeliver, (*campaign.Building).Deliver),
	Grant:     withNumber(requests, (*campaign.Requests).CheckGrant, (*campaign.Requests).Grant),
	Consider:  withNumber(crises, (*campaign.Incidents).CheckConsider, (*campaign.Incidents).Consider),
	Choose: {
		inCampaign | anyTime,
		func(r *Reader, c Command) Refusal { return r.campaign.Decisions.CheckChoose(int(c.X)) },
		func(w *World, c Command) { w.campaign.Decisions.Choose(int(c.X)) },
	},
	SummonHost: {
		inCampaign,
		func(r *Reader, c Command) Refusal { return r.campaign.CheckSummonHost(int(c.X), int(c.Y)) },
		func(w *World, c Command) {
			w.campaign.SummonHost(int(c.X), int(c.Y))
			w.campaign.Altered = true
		},
	},
	Announce: {
		onMap | inCampaign,
		func(r *Reader, c Command) Refusal { return r.campaign.Incidents.CheckAnnounce(int(c.X)) },
		func(w *World, c Command) {
			w.campaign.Incidents.Announce(int(c.X))
			w.campaign.Altered = true
		},
	},
	Yield: {
		inSubworld | inCampaign,
		func(r *Reader, _ Command) Refusal { return r.campaign.Banditry.CheckYield() },
		func(w *World, _ Command) {
			w.campaign.Banditry.Yield()
			w.comeUp()
		},
	},
}

func trade(c *campaign.Campaign) *campaign.Trade       { return &c.Trade }
func work(c *campaign.Campaign) *campaign.Work         { return &c.Work }
func recruiting(c *campaign.Campaign) *campaign.Hiring { return &c.Hiring }
func march(c *campaign.Campaign) *campaign.March       { return &c.March }
func building(c *campaign.Campaign) *campaign.Building { return &c.Building }
func requests(c *campaign.Campaign) *campaign.Requests { return &c.Requests }
func crises(c *campaign.Campaign) *campaign.Incidents  { return &c.Incidents }
func banditry(c *campaign.Campaign) *campaign.Banditry { return &c.Banditry }

// withNumber is an operation of one part of a campaign, which reads X.
func withNumber[P comparable](part func(*campaign.Campaign) P, check func(P, int) Refusal, do func(P, int)) operation {
	return operation{
		inCampaign,
		func(r *Reader, c Command) Refusal { return check(part(r.campaign), int(c.X)) },
		func(w *World, c Command) { do(part(w.campaign), int(c.X)) },
	}
}

// withNothing is one that reads no field.
func withNothing[P comparable](part func(*campaign.Campaign) P, check func(P) Refusal, do func(P)) operation {
	return withNumber(part, func(p P, _ int) Refusal { return check(p) }, func(p P, _ int) { do(p) })
}

// withGood is a deal in X units of the good Y.
func withGood(check func(*campaign.Trade, Good, int) Refusal, do func(*campaign.Trade, Good, int)) operation {
	return operation{
		inCampaign,
		func(r *Reader, c Command) Refusal {
			if c.Y < 0 || c.Y >= int32(GoodCount) {
				return refusal.Because("there is no good %d", int64(c.Y))
			}
			return check(&r.campaign.Trade, Good(c.Y), int(c.X))
		},
		func(w *World, c Command) {
			do(&w.campaign.Trade, Good(c.Y), int(c.X))
			w.campaign.Incidents.Collect()
		},
	}
}

func setBar(full Points, bar func(*player) *Points) operation {
	check := func(_ *Reader, c Command) Refusal {
		if c.X < 0 || Points(c.X) > full {
			return refusal.Because("that bar goes from 0 to %d", int64(full/Point))
		}
		return refusal.None
	}
	return operation{needs: anyTime, check: check, do: func(w *World, c Command) {
		p := &w.state().Player
		before := p.Vitals
		*bar(p) = Points(c.X)
		if w.campaign != nil && p.Vitals != before {
			w.campaign.Altered = true
		}
		if p.Health == 0 {
			p.halt()
		}
		w.emitEmptiedBars(before)
	}}
}

func (r *Reader) checkMarch(c Command) Refusal {
	p, m := &r.state().Player, r.Map().land
	switch {
	case len(c.Route) == 0 || len(c.Route) > MaxRoute || slices.ContainsFunc(c.Route, land.OffMap):
		return refusal.Because("that is no route")
	case p.Stamina == 0 && c.Op == March: // An order rests first.
		return campaign.TooSpent
	case !m.CanStep(p.Pos.Cell(), c.Route[0]):
		return ErrRouteLeftBehind
	}
	for i := 1; i < len(c.Route); i++ {
		if !m.CanStep(c.Route[i-1], c.Route[i]) {
			return refusal.Because("the route has a gap, or crosses deep water")
		}
	}
	return refusal.None
}

func (w *World) startMarch(c Command) {
	p := &w.state().Player
	p.Route = append(p.Route[:0], c.Route...)
	slices.Reverse(p.Route)
	w.rules.Marched()
}

func (r *Reader) checkUse(c Command) Refusal {
	if c.X < 0 || c.X >= int32(ActionCount) {
		return refusal.Because("there is no action %d", int64(c.X))
	}
	return r.below.CheckUse(Action(c.X))
}

func checkBlock(_ *Reader, c Command) Refusal {
	if c.X != 0 && c.X != 1 {
		return refusal.Because("a block is raised with 1, and lowered with 0")
	}
	return refusal.None
}

func (r *Reader) checkOrder(c Command) Refusal {
	switch {
	case c.X < 0 || c.X >= int32(OrderCount):
		return refusal.Because("there is no order %d", int64(c.X))
	case r.below.Standing(PlayerSide) == 0:
		return refusal.Because("you have nobody to give orders to")
	}
	return refusal.None
}
