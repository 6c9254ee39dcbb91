package below

import (
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

const (
	despawnDistance = 1400 * tile // a beast or a villager this far from the player is forgotten
	rivalDistance   = 32 * tile   // at which a beast goes for another body, and a band for a beast
	selfDefence     = 10 * tile   // within which a fighter takes on a foe, wherever his post is
	strayDistance   = 96 * tile   // from his post, at which one who follows the player drops everything
)

// actor is a body in the middle of its step.
type actor struct {
	*Body
	w     *World
	index int
}

func (a actor) id() Target { return firstBody + Target(a.index) }

func (a actor) squad() *Squad { return &a.w.Squads[a.Squad-1] }

func (a actor) step() {
	countDown(&a.Hurt)
	countDown(&a.Timer)
	switch {
	case a.Health <= 0:
		if a.Side == NoSide && a.Timer == 0 {
			*a.Body = Body{}
		}
		return
	case a.Stagger() > 1:
		return
	case a.Stagger() == 1:
		a.Hurt = 0 // it was no wound
	}
	if a.Windup > 0 {
		a.windUp()
	}
	phase := uint(a.w.Phase) + uint(a.index)
	if phase%lookSteps == 0 {
		a.look()
	}
	if phase%thinkSteps == 0 && a.Present() {
		a.think()
	}
	if a.Velocity != (fixed.Vec{}) && a.Hurt == 0 {
		a.move()
	}
}

// think chooses what to do for the next few steps.
func (a actor) think() {
	a.Velocity = fixed.Vec{}
	mark, hasTarget := a.locate(a.Target)
	if !hasTarget {
		a.Target, a.Windup = nobody, 0
	}
	switch {
	case a.Perch > 0:
		a.manWall(mark, hasTarget)
		return
	case a.Running():
		a.flee()
	case a.w.Baggage.Thief == a.id():
		a.plunder()
	case hasTarget && a.traits().shoots:
		a.skirmish(mark)
	case hasTarget:
		a.fence(mark)
	case a.Squad != 0:
		a.keepPost()
	default:
		a.stroll()
	}
	if a.Kind != Villager {
		a.avoidOthers()
	}
}

// locate returns where a target is, if it can still be fought.
func (a actor) locate(t Target) (place, bool) {
	w := a.w
	switch {
	case t == nobody || w.truce(a.Pos):
		return place{}, false
	case t == thePlayer:
		inReach := w.Avatar.Climb == OnGround || a.traits().shoots
		return w.Player.place(), inReach && a.Hostile() && w.Player.Health > 0 && !w.Player.sheltered()
	case int(t-firstBody) >= len(w.Bodies):
		return place{}, false
	}
	other := &w.Bodies[t-firstBody]
	return other.place(), a.opposes(other) && !w.truce(other.Pos) && (other.Perch == 0 || a.traits().shoots)
}

func (a actor) look() {
	switch {
	case a.Side == NoSide && !fixed.Within(a.Pos.To(a.w.Player.Pos), despawnDistance):
		*a.Body = Body{}
	case a.Running():
		a.Flight++
		a.Fleeing = a.Fleeing || a.Flight >= design.GetawaySteps/lookSteps
	case a.traits().beast:
		a.Target = a.choosePrey()
	case a.Squad != 0 && a.Windup == 0:
		a.Target = a.chooseFoe()
	}
}

// choosePrey keeps a beast to its chase, or else prefers a rival to the player.
func (a actor) choosePrey() Target {
	if mark, ok := a.locate(a.Target); ok && fixed.Within(a.Pos.To(mark.Pos), design.ChaseTiles*tile) {
		return a.Target
	}
	a.Windup = 0
	c := choice{actor: a, post: a.Pos, leash: rivalDistance}
	c.considerAround(rivalDistance)
	if c.best == nobody {
		c.leash = a.traits().notice
		c.consider(thePlayer, a.w.Player.Pos)
	}
	return c.best
}

// chooseFoe finds the nearest foe that a fighter's post allows him.
func (a actor) chooseFoe() Target {
	w, s := a.w, a.squad()
	c := choice{actor: a, post: s.placeOf(a.Post), leash: int32(s.Leash) * tile}
	if s.Side == PlayerSide && w.Order == Follow && !fixed.Within(a.Pos.To(c.post), strayDistance) {
		return nobody
	}
	shoots := a.traits().shoots && s.Roused && s.Wait == 0
	if shoots {
		c.post, c.leash = a.Pos, a.bowRange()
	}
	switch {
	case !s.ranked():
		c.considerAround(rivalDistance)
	case s.Gap < contactTiles:
		c.considerAround(rankLeash * tile)
	}
	switch {
	case s.Foe == 0:
	case s.ranked() && shoots:
		c.considerAnyOf(s.Foe)
	case !s.ranked() || s.Leash > rankLeash:
		c.considerAllOf(s.Foe)
	}
	if a.Side == EnemySide && a.heedsPlayer() {
		c.consider(thePlayer, w.Player.Pos)
	}
	return c.best
}

// heedsPlayer keeps a host to the host that it faces, unless the player has joined in or stands in its way.
func (a actor) heedsPlayer() bool {
	w := a.w
	if !w.InBattle() {
		return true
	}
	inTheWay := w.Battle.Winner == NoSide && fixed.Within(a.Pos.To(w.Player.Pos), selfDefence)
	return inTheWay || w.Avatar.Provoked && (w.Avatar.Respite == 0 || !a.traits().shoots)
}

// choice is a search for the nearest foe within a leash of a post.
type choice struct {
	actor
	post  land.Pos
	leash int32

	best  Target
	least int64
}

func (c *choice) consider(t Target, at land.Pos) {
	way := c.Pos.To(at)
	allowed := fixed.Within(c.post.To(at), c.leash) || fixed.Within(way, selfDefence)
	if !allowed || c.best != nobody && way.Dot(way) >= c.least {
		return
	}
	if _, ok := c.locate(t); ok {
		c.best, c.least = t, way.Dot(way)
	}
}

// considerAround leaves out the beasts that mean a fighter's side no harm.
func (c *choice) considerAround(radius int32) {
	for i := range c.w.grid.around(c.Pos, radius) {
		other := &c.w.Bodies[i]
		if c.opposes(other) && (c.Side == NoSide || other.Side != NoSide || c.w.sideOf(other.Target) == c.Side) {
			c.consider(firstBody+Target(i), other.Pos)
		}
	}
}

func (c *choice) considerAllOf(squad uint16) {
	for i, other := range c.w.members(squad) {
		c.consider(firstBody+Target(i), other.Pos)
	}
}

// considerAnyOf picks by lot, so that a volley falls on a whole squad.
func (c *choice) considerAnyOf(squad uint16) {
	first, end := c.w.Squads[squad-1].span(c.w.Bodies)
	for tries := 0; tries < 3 && c.best == nobody && first < end; tries++ {
		i := first + c.w.Random.Below(end-first)
		c.consider(firstBody+Target(i), c.w.Bodies[i].Pos)
	}
}
