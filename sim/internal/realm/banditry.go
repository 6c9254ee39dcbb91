package realm

import (
	"slices"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

// reach is how near one party must come to catch another.
const reach = land.CellUnits * 3 / 4

// passBy is the one neighbour search, and looks at a single party: whoever last
// lay in wait in the square that a traveller has just entered.
func (r *Realm) passBy(traveller int, p *Party) {
	haunt, ok := r.land.HauntIn(land.Square(p.Pos.Cell()))
	if !ok {
		return
	}
	id := r.Lurkers[haunt]
	bandits := &r.Parties[id]
	if bandits.Errand != Lurking || int(bandits.Home) != haunt {
		return
	}
	bandits.Errand = Homebound
	if p.Kind == Lord {
		p.Errand = Hunting
		p.Mark = id
		return
	}
	bandits.Sacks = p.Sacks / 2
	p.Sacks = p.Sacks - p.Sacks/2
	p.stay(Waylaid, r.now, 45)
	if p.Kind == Caravan && bandits.Kind == Bandits {
		r.hooks.Waylaid(traveller, int(id))
	}
}

func (r *Realm) hunt(lord *Party) {
	bandits := &r.Parties[lord.Mark]
	switch {
	case bandits.Kind != Bandits || bandits.Errand == Mustering || bandits.Errand == Fighting:
		lord.Errand = Travelling
	case !fixed.Within(lord.Pos.To(bandits.Pos), reach):
		r.march(lord, bandits.Pos.Cell(), r.thinkTime)
	default:
		r.fight(lord, bandits)
	}
}

// fight is won by chance, in proportion to strength.
func (r *Realm) fight(lord, bandits *Party) {
	roll := r.Random.Below(int(lord.Strength) + int(bandits.Strength))
	if roll >= int(lord.Strength) {
		r.muster(lord)
		return
	}
	lord.Errand = Travelling
	r.pin(int(lord.Mark))
	r.muster(bandits)
}

func (r *Realm) lurk(id int, p *Party) {
	switch {
	case r.preyInReachOf(p):
		p.Errand = Chasing
	case p.stayIsOver(r.now):
		p.Errand = Homebound
	case p.Kind == Bandits:
		r.Lurkers[p.Home] = uint32(id)
	}
}

func (r *Realm) preyInReachOf(p *Party) bool {
	return p.Kind == Bandits && r.prey.inReachOf(r.land.Haunts[p.Home]) && r.hooks.Dares(p)
}

func (p Prey) inReachOf(h land.Haunt) bool {
	return p.Exposed && land.Apart(h.Ambush, p.Pos.Cell()) <= land.HauntReach
}

// Chased reports whether bandits are on their feet and after the prey. It looks at parties only near a haunt.
func (r *Realm) Chased(prey Prey) bool {
	if !slices.ContainsFunc(r.land.Haunts, prey.inReachOf) {
		return false
	}
	for i := range r.Parties {
		p := &r.Parties[i]
		if p.Errand == Chasing && !p.Camping && prey.inReachOf(r.land.Haunts[p.Home]) && r.hooks.Dares(p) {
			return true
		}
	}
	return false
}

func (r *Realm) chase(id int, p *Party) {
	if !r.preyInReachOf(p) {
		p.Errand = Outbound
		return
	}
	r.march(p, r.prey.Pos.Cell(), r.thinkTime)
	if fixed.Within(p.Pos.To(r.prey.Pos), reach) {
		p.Errand = Fighting
		r.catcher = id
		r.prey.Exposed = false
	}
}

// Resolve brings the result of a fight with the player back to the bandits.
func (r *Realm) Resolve(id, survivors int, now clock.Tick) {
	r.now = now
	if survivors == 0 {
		r.pin(id)
		r.muster(&r.Parties[id])
		return
	}
	r.Parties[id].Strength = uint16(survivors)
	r.Parties[id].Errand = Homebound
}
