package realm

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

// Hooks lets a campaign change the realm's life.
// They are called only when a party's errand changes, never in each think.
type Hooks interface {
	// Dares reports whether bandits go for the prey, who is within their reach.
	Dares(bandits *Party) bool
	// Waylaid is told of a robbery that has just happened.
	Waylaid(traveller, bandits int)
	// Stashed is told of bandits who are about to put down their sacks.
	Stashed(bandits *Party)
	// Lodged is told of a lord or a caravan that has reached a settlement.
	Lodged(id int, settlement uint16)
}

type noHooks struct{}

func (noHooks) Dares(*Party) bool  { return true }
func (noHooks) Waylaid(int, int)   {}
func (noHooks) Stashed(*Party)     {}
func (noHooks) Lodged(int, uint16) {}

// SetHooks takes effect at once.
func (r *Realm) SetHooks(hooks Hooks) { r.hooks = hooks }

// Cordon leaves a settlement to the campaign, or with -1 none.
// The realm does not farm or feed it, and no caravan loads for it or from it.
func (r *Realm) Cordon(settlement int) { r.cordoned = settlement }

// SetPace sets the marching time that a tick gives every party.
func (r *Realm) SetPace(pace travel.Time) { r.thinkTime = ThinkTicks * pace }

// BandOf returns the bandits who last lay in wait at a haunt, unless they are lost or in a fight.
func (r *Realm) BandOf(haunt int) (id int, found bool) {
	if len(r.Parties) == 0 {
		return 0, false
	}
	id = int(r.Lurkers[haunt])
	p := &r.Parties[id]
	return id, p.Kind == Bandits && int(p.Home) == haunt && p.Errand != Mustering && p.Errand != Fighting
}

// Rouse sends bandits after the prey, unless they have sacks to carry home.
func (r *Realm) Rouse(id int) {
	if p := &r.Parties[id]; p.Sacks == 0 && p.Errand != Looting {
		p.Errand = Chasing
	}
}

// Hold keeps a party at a timed errand for so many minutes.
func (r *Realm) Hold(id int, errand Errand, now clock.Tick, minutes int) {
	r.Parties[id].stay(errand, now, minutes)
}

// Lodges reports whether a party is a caravan that is staying in a settlement.
func (r *Realm) Lodges(id int, settlement uint16) bool {
	if id >= len(r.Parties) {
		return false
	}
	p := &r.Parties[id]
	return p.Kind == Caravan && p.Errand == Staying && p.Pos.Cell() == r.land.Settlements[settlement].Cell
}

// Lead loads a lodging caravan for a neighbouring settlement, and has it follow the prey.
func (r *Realm) Lead(id int, from, to uint16, now clock.Tick) {
	p := &r.Parties[id]
	r.now = now
	p.Errand = Following
	p.Camping = false
	for _, exit := range r.land.Exits[from] {
		if r.land.Waypoints[exit].Destination() == to {
			p.Waypoint = exit
		}
	}
	r.load(p, from)
}

// Release ends a caravan's following in a settlement, where it unloads and lodges.
func (r *Realm) Release(id int, settlement uint16, now clock.Tick) {
	p := &r.Parties[id]
	r.now = now
	r.pin(id)
	for i, w := range r.land.Waypoints {
		if w.Destination() == settlement && w.Cell() == r.land.Settlements[settlement].Cell {
			p.Waypoint = uint32(i)
			break
		}
	}
	p.Pos = r.land.Settlements[settlement].Cell.Centre()
	p.Glide = [2]int16{}
	r.unload(p)
}

// follow keeps a step behind, so that the caravan is seen beside the player and not under them.
func (r *Realm) follow(p *Party) {
	const gap = land.CellUnits / 16
	way := p.Pos.To(r.prey.Pos)
	if far := way.Len(); far > gap {
		p.Pos = p.Pos.Plus(fixed.Resized(way, int32(min(far-gap, land.CellUnits*7/8))))
	}
}
