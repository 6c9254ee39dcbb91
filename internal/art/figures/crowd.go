package figures

import (
	"image/color"

	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
)

// bodyPuppets is for the player's side, or for none.
var bodyPuppets = [...]uint16{
	sim.Wolf: wolf, sim.Boar: boar,
	sim.Swordsman: friendSwordsman, sim.ShieldBearer: friendShieldBearer, sim.Archer: friendArcher,
	sim.Chief: friendChief, sim.Warlord: warlord,
}

const (
	chiefSize   = 1.3
	warlordSize = 1.55
	// landing is the last share of a wind-up, in which the blow comes down.
	landing = 0.16
)

var woundRed = paint.Hex(0xff4030)

// AddBody adds a person or a beast of the subworld. Bodies must be added first, in the order of their IDs.
// The slope is that of the ground ahead, on which one that has fallen lies.
func AddBody(crowd *render.Crowd, body *sim.BodyInfo, feet vec, size, slope float32) {
	// A host of one size and one shade would look stamped out.
	lot := uint32(body.ID) * 0x9e3779b1
	size *= 0.95 + float32(lot>>28)*(0.1/15)
	crowd.Figures = append(crowd.Figures, render.Figure{})
	f := &crowd.Figures[len(crowd.Figures)-1]
	f.ID = uint64(body.ID) << 1
	f.At = feet
	f.Overlay.A = uint8(lot >> 20 & 31)
	f.Puppet = bodyPuppets[body.Kind]
	switch {
	case body.Kind == sim.Villager:
		f.Puppet = firstCommoner + uint16(body.ID%commoners)
	case body.Kind == sim.Warlord:
		size *= warlordSize
	case body.Townsman:
		f.Puppet += townSwordsman - friendSwordsman
	case body.Side == sim.EnemySide:
		f.Puppet += foeSwordsman - friendSwordsman
	}
	if body.Kind == sim.Chief {
		size *= chiefSize
	}
	perUnit := size * (1.0 / sim.DirectionUnits)
	f.Facing = vec{float32(body.Facing.X) * perUnit, -float32(body.Facing.Y) * perUnit, 0}
	if body.Fallen {
		lay(f, body, slope*size)
	} else {
		act(f, body, uint16(lot>>4)/4)
	}
	if body.Hurt.Left > 0 {
		f.Overlay = woundRed.WithAlpha(0.55 * mathf.Share(body.Hurt))
	}
	if body.Laden || body.Ensign {
		load := render.Figure{ID: f.ID | 1, At: feet, Facing: f.Facing, Puppet: sack}
		if body.Ensign {
			load.Puppet = friendStandard + uint16(body.Side-sim.PlayerSide)
		}
		crowd.Figures = append(crowd.Figures, load)
	}
}

// lay topples a body and darkens it, so that the living stand out. One that is of no side then sinks.
func lay(f *render.Figure, body *sim.BodyInfo, rise float32) {
	left := mathf.Share(body.Corpse)
	down := mathf.Ramp(1, 0.8, left)
	f.Upper = render.CueAt(fallClip, down)
	f.Lower = f.Upper
	f.Facing[2] = rise * down
	f.Overlay = color.RGBA{A: f.Overlay.A + uint8(45*down)}
	if body.Side == sim.NoSide {
		f.At[2] -= 3 * mathf.Ramp(0.3, 0, left)
	}
}

// act chooses the clips of a body that is up. Its legs go on walking, whatever its arms do.
// The lead puts it a little out of step with its neighbours.
func act(f *render.Figure, body *sim.BodyInfo, lead uint16) {
	var gait render.Cue
	if body.Moving {
		gait = render.Cue{Clip: walkClip, Time: lead + uint16(body.Stride%gaitCycle*(1<<16/gaitCycle))}
	}
	if body.Moving && body.Fleeing && !body.Laden {
		gait.Clip = fleeClip
	}
	switch {
	case body.Stagger.Left > 0:
		gait = render.CueAt(staggerClip, 1-mathf.Share(body.Stagger))
		f.Upper = gait
	case body.Windup.Left > 0: // a wound does not hide a blow that is still coming
		f.Upper = windUp(body)
	case body.Hurt.Left > 0:
		f.Upper = render.CueAt(flinchClip, 1-mathf.Share(body.Hurt))
	case body.Shielded.Left > 0:
		f.Upper = render.CueAt(blockClip, 1-mathf.Share(body.Shielded))
	case body.Struck.Left > 0:
		f.Upper = render.CueAt(blowClip, 1-mathf.Share(body.Struck)/2)
	default:
		f.Upper = gait
	}
	f.Lower = gait
	if gait.Clip == standClip {
		f.Lower = f.Upper
	}
}

func windUp(body *sim.BodyInfo) render.Cue {
	left := mathf.Share(body.Windup)
	switch {
	case body.Kind == sim.Archer:
		return render.CueAt(windUpClip, 1-left)
	case left > landing:
		return render.CueAt(windUpClip, (1-left)/(1-landing))
	}
	return render.CueAt(blowClip, (1-left/landing)/2)
}

// afterBodies puts a figure's ID above those of all bodies, and leaves room for 16 figures to each Placement.
func afterBodies(id uint64) uint64 { return 1<<63 | id<<4 }

// AddArrow adds an arrow in flight, by where its point is.
func AddArrow(crowd *render.Crowd, id uint64, point, way vec) {
	f := render.Figure{ID: afterBodies(id), At: point, Facing: way.Normalize(), Puppet: arrow}
	crowd.Figures = append(crowd.Figures, f)
}

// group adds figures that stand together.
type group struct {
	crowd *render.Crowd
	next  render.Figure
}

func groupAt(crowd *render.Crowd, s *Placement) group {
	sin, cos := mathf.SinCos(s.Yaw)
	return group{crowd, render.Figure{ID: afterBodies(s.ID), At: s.Feet, Facing: vec{cos, sin, 0}.Mul(s.Size)}}
}

// add takes a place ahead of the group and above it.
func (g *group) add(puppet uint16, ahead, above float32, cue render.Cue) {
	f := g.next
	f.At = f.At.Add(f.Facing.Mul(ahead)).Add(vec{0, 0, above * f.Facing.Len()})
	f.Puppet = puppet
	f.Upper, f.Lower = cue, cue
	g.crowd.Figures = append(g.crowd.Figures, f)
	g.next.ID++
}

func (g *group) addWagon(driver uint16, gait render.Cue) {
	g.add(wagon, 0, 0, gait)
	g.add(ox, 11.5, 0, gait)
	g.add(driver, 4.3, 4.1, render.Cue{Clip: sitClip})
}

// Baggage is a thing of the player's that stands on the field.
type Baggage uint8

// The kinds of baggage.
const (
	Cart Baggage = iota
	Mule
	EscortedWagon
)

// AddBaggage adds a thing that stands still.
func AddBaggage(crowd *render.Crowd, s Placement, kind Baggage) {
	switch g := groupAt(crowd, &s); kind {
	case Cart:
		g.add(cart, 0, 0, render.Cue{})
	case Mule:
		g.add(mule, 0, 0, render.Cue{})
	case EscortedWagon:
		g.addWagon(firstMerchant, render.Cue{})
	}
}

// AddLadder leans one against a wall of a height, in tiles.
func AddLadder(crowd *render.Crowd, s Placement, height float32) {
	s.Size *= height / models.LadderReach
	g := groupAt(crowd, &s)
	g.add(ladder, 0, 0, render.Cue{})
}
