package below

import (
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

const (
	strikeReach = 7 * tile
	dodgeReach  = strikeReach + 2*tile // beyond which a blow that has been wound up misses
)

// truce reports whether a place is in a settlement at peace, where nobody strikes or is struck.
func (w *World) truce(at land.Pos) bool { return w.Avatar.Exposed == 0 && w.terrain.Settled(at) }

func (s *State) body(t Target) *Body {
	if t < firstBody || int(t-firstBody) >= len(s.Bodies) {
		return nil
	}
	return &s.Bodies[t-firstBody]
}

func (s *State) sideOf(t Target) Side {
	if b := s.body(t); b != nil {
		return b.Side
	}
	if t == thePlayer {
		return PlayerSide
	}
	return NoSide
}

// fence closes, winds up and follows the blow in. Between blows it works round the player, to where no block reaches.
func (a actor) fence(mark place) {
	kind := a.traits()
	ranked := a.Squad != 0 && a.squad().ranked()
	opens := kind.opens
	if ranked {
		opens = strikeReach
	}
	if a.Windup == 0 && !a.w.terrain.reaches(a.place(), mark, opens) {
		a.walkTo(mark.Pos, kind.pace)
		return
	}
	a.face(mark.Pos)
	switch {
	case a.Windup > 0:
		if !kind.beast && !a.place().within(mark, strikeReach) {
			a.Velocity = a.Facing.Times(a.speed(kind.pace))
		}
	case a.Timer == 0 && a.takeTurn():
		a.Windup = kind.Windup
		a.w.observer.Acted(WoundUp, a.Body)
	case a.Target == thePlayer && !kind.beast && !ranked:
		a.sidestep(design.CirclePercent)
	}
}

// takeTurn reports whether an attack may begin. Those on the player come one after another.
func (a actor) takeTurn() bool {
	p := &a.w.Avatar
	switch {
	case a.Target != thePlayer:
		return true
	case p.Respite > 0:
		return false
	case p.Provoked || a.traits().beast:
		p.Respite = design.RespiteSteps
	default:
		p.Respite = uint8(min(a.damage()*design.UnprovokedStepsPerPoint, 250))
	}
	p.Respite += uint8(a.w.Random.Below(thinkSteps)) // or the same one would always be the first to think
	return true
}

// windUp brings a blow or a shot one step nearer. A wound spoils a shot.
func (a actor) windUp() {
	kind := a.traits()
	spoilt := kind.shoots && a.Hurt > 0
	a.Windup--
	if a.Windup > 0 && !spoilt {
		return
	}
	a.Windup, a.Timer = 0, kind.recovery
	if a.Side != NoSide {
		a.Timer += uint8(a.w.Random.Below(lookSteps)) // so that no line keeps time
	}
	mark, ok := a.locate(a.Target)
	switch {
	case !ok || spoilt:
	case kind.shoots:
		a.loose(mark)
	case !a.w.terrain.reaches(a.place(), mark, dodgeReach):
	case a.Target == thePlayer:
		a.w.Player.takeBlow(a.Body)
	default:
		a.w.strike(a.w.body(a.Target), wound{a.w.luck(a.damage()), a.id(), a.Facing, byBlow})
	}
}

func (w *World) luck(damage int16) int16 {
	return int16((int(damage)*w.Random.Between(100-design.LuckPercent, 100+design.LuckPercent) + 50) / 100)
}

// means is how a wound is dealt.
type means uint8

const (
	byBlow means = iota
	byArrow
	bySpell
)

// wound is on its way to a body.
type wound struct {
	damage    int16
	by        Target
	direction fixed.Vec // in which it travels
	means     means
}

// inFront reports whether what comes from a direction meets a block or a shield.
func inFront(facing, from fixed.Vec) bool {
	return from.Dot(facing) >= from.Len()*fixed.Unit*design.BlockCosinePercent/100
}

// stopped is the percentage of a wound that a shield takes.
// It is down during its bearer's blow, and stops no arrow while he recovers.
func (b *Body) stopped(hit wound) int16 {
	var percent int16
	switch {
	case hit.means == byBlow:
		percent = b.traits().stopsBlows
	case hit.means == byArrow && b.Timer == 0:
		percent = b.traits().stopsArrows
	}
	if percent == 0 || b.Windup > 0 || b.Stagger() > 0 || !inFront(b.Facing, scaled(hit.direction, -1, 1)) {
		return 0
	}
	return percent
}

// strike wounds a body, and turns it on an attacker who is at hand. At 0 health it is dead at once.
func (w *World) strike(b *Body, hit wound) {
	if b.Side == PlayerSide && w.Avatar.Warded && w.Player.serves(b) {
		hit.damage /= friendsWardDivisor
	}
	fromAbove := w.body(hit.by) != nil && w.body(hit.by).Perch > 0
	if hit.by != thePlayer && !fromAbove && b.Squad != 0 && (w.Siege.Begun || w.Squads[b.Squad-1].ranked()) {
		hit.damage = hit.damage * design.RanksPercent / 100
	}
	if b.Side == PlayerSide {
		hit.damage = (hit.damage*(100-w.Siege.cover(b.Pos, b.Perch > 0)) + 50) / 100
	}
	w.answer(b, hit)
	if stopped := b.stopped(hit); stopped > 0 {
		hit.damage = int16(int(hit.damage) * int(100-stopped) / 100)
		w.observer.Acted(Shielded, b)
	} else {
		b.Hurt = HurtSteps
	}
	lost := min(hit.damage, b.Health)
	b.Health -= lost
	if b.Health == 0 {
		b.Windup, b.Timer = 0, CorpseSteps
		b.Velocity = fixed.Vec{}
	}
	w.observer.Hit(b, travel.Points(lost)*travel.Point)
}

// answer is all that follows from being struck, but for the wound.
func (w *World) answer(b *Body, hit wound) {
	if w.Battle.Winner == NoSide {
		w.Battle.Lull = 0
	}
	if w.sideOf(hit.by) == PlayerSide {
		w.Avatar.Exposed = design.ExposedSteps
	}
	if b.Squad != 0 {
		s := &w.Squads[b.Squad-1]
		s.Roused, s.Wait = true, 0
	}
	if w.body(w.Baggage.Thief) == b {
		w.Baggage.callOff()
	}
	switch {
	case hit.by == thePlayer:
		w.Avatar.Provoked = true
		if b.Target != thePlayer {
			b.Target, b.Windup = thePlayer, 0
		}
		w.shove(b, hit.direction.Times(ground.BodyRadius))
	case b.Windup == 0 && (hit.means == byBlow || b.Side == NoSide):
		b.Target = hit.by
	}
}
