package sim

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/company"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/incidents"
)

// The values that decisions and the company are made of.
type (
	// DecisionKind is what a decision is about.
	DecisionKind = decision.Kind
	// Option is one answer to a decision. It is allowed unless its Refusal is set.
	Option = decision.Option
	// Stake is what an answer gives or takes.
	Stake = decision.Stake
	// Name is that of a hireling or a chief.
	Name = company.Name
)

// The kinds of decision.
const Encounter = decision.Encounter

// The words of an encounter's options, in their order. The last is offered only to a player with a company.
const (
	FightWord = decision.Fight
	PayWord   = decision.Pay
	FleeWord  = decision.Flee
	SendWord  = decision.Send
)

// Limits, and the Odds of an option that has none.
const (
	MostHirelings = design.MostHirelings
	MostLevel     = below.MaxLevel + 1
	NoOdds        = decision.NoOdds
)

// Force is one side of an encounter. The player is not counted.
type Force struct {
	Swordsmen, ShieldBearers, Archers int
	Level                             int  // the highest among them, counted from 1
	Chief                             Name // whose band it is; the chief stays in the lair
}

// Fighters is the number of all kinds.
func (f Force) Fighters() int { return f.Swordsmen + f.ShieldBearers + f.Archers }

func forceOf(fighters []below.Fighter) (force Force) {
	for _, f := range fighters {
		if f.Health == 0 {
			continue
		}
		switch f.Kind {
		case below.ShieldBearer:
			force.ShieldBearers++
		case below.Archer:
			force.Archers++
		default:
			force.Swordsmen++
		}
		force.Level = max(force.Level, int(f.Level)+1)
	}
	return force
}

// DecisionInfo describes the decision that waits. It can be compared, and asking for it allocates nothing.
type DecisionInfo struct {
	Kind     DecisionKind
	Sides    [2]Force // of an encounter: the hirelings who are fit, and the bandits
	Incident Incident // of an event or a crisis
	Count    int      // of the options
	List     [decision.MostOptions]Option
}

// Options are in the order by which Choose names them.
func (d *DecisionInfo) Options() []Option { return d.List[:d.Count] }

// Deciding reports whether a decision waits. Until Choose answers it, a step changes nothing.
func (r *Reader) Deciding() bool { return r.campaign != nil && r.campaign.Decisions.Waiting() }

// Decision describes the one that waits.
func (r *Reader) Decision() (_ DecisionInfo, waiting bool) {
	if !r.Deciding() {
		return DecisionInfo{}, false
	}
	d := &r.campaign.Decisions
	info := DecisionInfo{Kind: d.Kind}
	info.Count = len(d.AppendOptions(info.List[:0]))
	if d.Kind == EventDecision || d.Kind == CrisisDecision {
		info.Incident = incidentOf(incidents.ID(d.Subject))
	}
	if d.Kind == Encounter {
		ours, theirs, chief := r.campaign.Banditry.Sides(int(d.Subject))
		info.Sides = [2]Force{forceOf(ours), forceOf(theirs)}
		info.Sides[1].Chief = chief
	}
	return info, true
}

// HirelingInfo describes a member of the company, or a recruit.
type HirelingInfo struct {
	Name               Name
	Kind               BodyKind
	Level              int // counted from 1
	WinsToLevel        int // the fights still to win for the next level; 0 at the highest
	Health, FullHealth int
	DaysUntilFit       int  // 0 for one who can fight
	DaysUntilWhole     int  // 0 for one who has no wound
	Wage               Coin // a day, besides a ration
	Price              Coin // of a recruit
}

func hirelingInfo(h company.Hireling) HirelingInfo {
	return HirelingInfo{
		Name: h.Name, Kind: h.Kind, Level: h.Level() + 1, WinsToLevel: h.WinsToLevel(),
		Health: int(h.Health), FullHealth: int(h.FullHealth()),
		DaysUntilFit: int(h.Abed), DaysUntilWhole: h.DaysUntilWhole(), Wage: h.Wage(),
	}
}

// AppendCompany appends the hirelings, the latest last, in the order by which Dismiss and [BodyInfo] name them.
func (r *Reader) AppendCompany(hirelings []HirelingInfo) []HirelingInfo {
	for _, h := range r.state().Campaign.Company.Members() {
		hirelings = append(hirelings, hirelingInfo(h))
	}
	return hirelings
}

// AppendRecruits appends those on offer in the settlement underfoot, in the order by which Hire names them.
func (r *Reader) AppendRecruits(recruits []HirelingInfo) []HirelingInfo {
	if r.campaign == nil || r.oldRules {
		return recruits
	}
	var room [design.TownRecruits]company.Recruit
	for _, recruit := range r.campaign.Hiring.AppendRecruits(room[:0]) {
		info := hirelingInfo(recruit.Hireling)
		info.Price = recruit.Price()
		recruits = append(recruits, info)
	}
	return recruits
}

// DefeatInfo says what has come of the player's last defeat, and what would come of another.
type DefeatInfo struct {
	Senseless   bool       // The player lies in a settlement, and can do nothing until Wakes.
	Wakes       clock.Tick // 0 if there has been no defeat
	Mortal      bool       // To be struck down by bandits before MortalUntil is death.
	MortalUntil clock.Tick
}

// Defeat gives zero values outside a campaign, where every defeat is death.
func (r *Reader) Defeat() DefeatInfo {
	c := r.campaign
	if c == nil || c.WakesAt == 0 {
		return DefeatInfo{}
	}
	return DefeatInfo{c.Senseless(), c.WakesAt, c.Mortal(), c.MortalUntil()}
}
