package below

import (
	"math"

	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

const (
	// stormTiles is the gap to its foe within which a squad that attacks leaves its ranks.
	stormTiles = 56
	// warlordsMorale is that of the host at which the warlord joins the fight.
	warlordsMorale = 55
)

// besiege is what ranks do in a siege. Each keeps its facing, so that it flees the way that it came.
func (c captain) besiege(count headcount) {
	s, over := &c.w.Siege, c.w.Battle.Winner != NoSide
	c.chooseSiegeFoe()
	c.Roused, c.Leash = true, rankLeash
	switch nth, men := c.placeInQueue(); {
	case c.Wait > 0 || c.Side == PlayerSide && c.Shoots:
	case c.Side == PlayerSide && !over && (c.w.Order == Charge || s.Walls == 0 && c.Gap < stormTiles):
		c.storm()
	case c.Side == PlayerSide:
		c.Pos = s.station(nth)
	case over:
		c.marchTo(s.at(-marchTiles, 0), rushPercent)
	case !c.Shoots && (c.Gap < mingledTiles || c.storms(men, count.led)):
		c.storm()
	default:
		c.marchTo(c.Home.Plus(c.Facing.Times(marchTiles*tile)), marchPercent)
	}
}

// storms reports whether it is the turn of one of the host's squads, with so many men before it.
func (c captain) storms(men int, led bool) bool {
	s := &c.w.Siege
	if led {
		return men == 0 || s.hostMorale(c.w) <= warlordsMorale
	}
	return men < s.wall().press
}

// placeInQueue counts the side's ranks of foot that stand before this squad, and their men.
func (c captain) placeInQueue() (nth, men int) {
	for i := range c.w.Squads[:c.id-1] {
		if other := &c.w.Squads[i]; other.Side == c.Side && other.Standing > 0 && other.ranked() && !other.Shoots {
			nth++
			men += int(other.Standing)
		}
	}
	return nth, men
}

// chooseSiegeFoe takes the nearest that the squad can get at. Archers draw lots among those in range,
// and the town's keep to those who storm the gate.
func (c captain) chooseSiegeFoe() {
	w := c.w
	c.Foe, c.Gap = 0, math.MaxUint16
	inRange := 0
	for i := range w.Squads {
		other := &w.Squads[i]
		onWall := other.Side == PlayerSide && other.ranked() && other.Shoots && w.Siege.Walls > 0
		if other.Side != c.Side.other() || other.Standing == 0 || onWall && !c.Shoots {
			continue
		}
		gap := uint16(min(c.Middle.To(other.Middle).Len()/tile, math.MaxUint16))
		chosen := inRange == 0 && gap < c.Gap
		if c.Shoots && gap < contactTiles && (c.Side == EnemySide || other.Leash > rankLeash) {
			inRange++
			chosen = w.Random.Below(inRange) == 0
		}
		if chosen {
			c.Foe, c.Gap = uint16(i+1), gap
		}
	}
}

// storm marches on the foe, and lets every fighter loose once that is near. The town's sally is loose at once.
func (c captain) storm() {
	switch {
	case c.Foe == 0:
	case c.Gap < stormTiles || c.Side == PlayerSide:
		c.Pos, c.Leash = c.Middle, math.MaxUint8
	default:
		c.marchTo(c.w.Squads[c.Foe-1].Middle, marchPercent)
	}
}

func (c captain) marchTo(goal land.Pos, pace int32) {
	if !fixed.Within(c.Pos.To(goal), tile) {
		way := c.Pos.To(c.w.Siege.toward(c.Pos, goal))
		c.Velocity = limited(scaled(way, 1, lookSteps), c.w.terrain.stepLength(c.Middle)*pace/100)
	}
}

// bowRange is how far an archer shoots from where he stands.
func (b *Body) bowRange() int32 {
	if b.Perch > 0 {
		return design.WallShotTiles * tile
	}
	return b.traits().opens
}

// manWall is all that an archer on the wall does.
func (a actor) manWall(mark place, hasTarget bool) {
	if !hasTarget || a.Fleeing || a.Timer > 0 {
		return
	}
	a.face(mark.Pos)
	if a.Windup == 0 && a.w.terrain.clearShot(a.place(), mark) {
		a.Windup = a.traits().Windup
		a.w.observer.Acted(Drew, a.Body)
	}
}

// toward is the place for a body to make for on the way to a goal.
func (a actor) toward(goal land.Pos) land.Pos {
	if a.w.Siege.Begun && a.Squad != 0 && a.squad().ranked() {
		return a.w.Siege.toward(a.Pos, goal)
	}
	return a.w.terrain.flow.Toward(a.Pos, goal)
}

// perch is how far its feet are above the ground.
func (b *Body) perch() int32 { return int32(b.Perch) * tile }
