package figures

import (
	"math"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
)

// motion is what a figure's limbs are doing. Each share runs from 0 to 1.
type motion struct {
	phase    float32 // of the gait, or of swaying
	pace     float32 // 0 stands, and 1 strides
	raised   float32 // how far a blow has been wound up, or a bow lifted
	struck   float32 // how far the blow has come down
	drawn    float32 // how far a bow's string is back
	guard    float32 // how far a shield is thrust out
	reel     float32 // how far it is thrown back
	panicked float32
	fallen   float32
	swaying  bool
	seat     seat
}

type seat uint8

const (
	afoot seat = iota
	astride
	seated
)

// swing is the angle of a leg that is so far round the gait, and that of its knee.
func (m motion) swing(lead float32) (hip, knee float32) {
	sin, cos := mathf.SinCos((m.phase + lead) * 2 * math.Pi)
	return sin * 0.52 * m.pace, max(-cos, 0) * 0.85 * m.pace
}

// footing tips a whole figure that staggers.
func (m motion) footing() geom.Axes {
	if !m.swaying {
		return origin
	}
	sway, _ := mathf.SinCos(m.phase * 2 * math.Pi)
	return origin.Tilted(-0.22 * m.reel).Rolled(0.2 * sway)
}

// limb hangs a limb from a joint, and returns the next joint.
func (r *rig) limb(joint geom.Axes, radius, length float32, c paint.RGB) geom.Axes {
	r.put(models.Limb, joint.Stretched(radius, radius, length), c)
	return joint.Moved(0, 0, -length)
}

func (r *rig) wear(p piece, place geom.Axes) {
	if p.mesh != 0 {
		r.put(p.mesh, place, p.color)
	}
}

const hipHeight = 3.65

// seatHeights are those of the hips.
var seatHeights = [...]float32{afoot: hipHeight, astride: 7.2, seated: 0.7}

// person faces +x, and falls on its back.
func (r *rig) person(o *outfit, m motion) {
	stride, _ := m.swing(0.25)
	feet := m.footing().Moved(2.5*m.fallen, 0, 0.6*m.fallen).Tilted(-math.Pi / 2 * m.fallen)
	hips := feet.Moved(0, 0, seatHeights[m.seat]-stride*stride*0.9)
	lean, twist := 0.07*m.pace+0.25*m.panicked+0.12*m.guard-0.5*m.reel, 0.3*m.reel-0.15*stride
	if o.tool != models.Bow {
		lean += 0.4*m.struck - 0.2*m.raised
		twist += 0.5*m.struck - 0.5*m.raised
	}
	chest := hips.Tilted(lean).Turned(twist)
	r.put(models.Torso, chest, o.coat)
	r.wear(o.back, chest.Stretched(1-0.6*m.fallen, 1, 1))
	head := chest.Moved(0.05, 0, 2.5).Tilted(-0.35*m.reel).Turned(0.9*m.fallen-twist).Moved(0, 0, 0.7)
	r.put(models.Head, head, o.skin)
	r.wear(o.head, head)
	r.wear(o.badge, head)
	r.lower = true
	for _, side := range [2]float32{-1, 1} {
		r.leg(hips.Moved(0, side*0.48, 0), side, o, m)
	}
	r.lower = false
	if o.tool == models.Bow {
		r.bowArms(chest.Moved(0, 0, 1.95), o, m)
		return
	}
	for _, side := range [2]float32{-1, 1} {
		r.arm(chest.Moved(0, side*1.22, 1.95), side, o, m)
	}
	r.wear(o.shield, shieldOn(chest, m))
}

// shieldOn carries it before the left breast. It swings aside for a blow, and lies beside one who has fallen.
func shieldOn(chest geom.Axes, m motion) geom.Axes {
	aside := max(m.panicked, 0.5*m.struck, 0.7*m.reel)
	if m.seat != afoot {
		aside = 1
	}
	ahead := 1.55 + 0.7*m.guard - 1.2*aside - 1.7*m.fallen
	place := chest.Moved(ahead, 0.85-0.8*m.guard+1.1*aside+2.2*m.fallen, 0.3+1.5*m.guard)
	return place.Turned(-math.Pi/2 + (0.3*(1-m.guard)+1.1*aside)*(1-m.fallen))
}

func (r *rig) leg(joint geom.Axes, side float32, o *outfit, m motion) {
	hip, knee := m.swing(side / 4)
	lunge := m.struck + 0.5*m.raised + 0.6*m.guard + 0.6*m.reel
	hip -= side * 0.3 * lunge
	knee += 0.15 * lunge
	splay := 0.06 + 0.2*m.fallen
	switch m.seat {
	case astride:
		hip, knee = -0.7, 0.9
		splay = 0.75
	case seated:
		hip, knee = -1.9, 1
	}
	joint = r.limb(joint.Rolled(side*splay).Tilted(hip), 0.52, 1.7, o.hose)
	joint = r.limb(joint.Rolled(-side*splay*0.8).Tilted(knee), 0.4, 1.65, bootLeather.Times(1.3))
	r.put(models.Knob, joint.Moved(0.22, 0, -0.05).Stretched(0.62, 0.32, 0.28), bootLeather)
	r.minor()
}

// armPose is an arm's angles: outwards and forwards at the shoulder, at the elbow, and of its tool from the upright.
type armPose struct{ out, shoulder, elbow, tool float32 }

func (a armPose) towards(b armPose, share float32) armPose {
	return armPose{
		mathf.Lerp(a.out, b.out, share), mathf.Lerp(a.shoulder, b.shoulder, share),
		mathf.Lerp(a.elbow, b.elbow, share), mathf.Lerp(a.tool, b.tool, share),
	}
}

// armPoses is how a tool is carried, wound up, and brought down.
type armPoses struct{ carried, raised, struck armPose }

var (
	hewing = armPoses{
		armPose{0.12, -0.25, -1.2, 0.55}, armPose{-0.45, -2.7, -0.4, -0.55}, armPose{-0.1, -1.3, -0.1, 1.6},
	}
	thrusting = armPoses{
		armPose{0.12, -0.25, -1.2, 0.05}, armPose{-0.5, -2.9, -0.5, 1.9}, armPose{0, -1.9, 0, 1.35},
	}
	flung, sprawled = armPose{0.9, -0.3, -0.5, 1.9}, armPose{1, 0, 0, 3}
	overhead        = armPose{-0.35, -2.6, -0.5, -1.2}
)

// arm holds the tool on the right, which is -y.
func (r *rig) arm(joint geom.Axes, side float32, o *outfit, m motion) {
	swing, _ := m.swing(-side / 4)
	a := armPose{0.12, swing, -0.25 - 0.3*m.pace - m.raised, 0}
	armed := side < 0 && o.tool != 0
	poses := &hewing
	if o.tool == models.Spear {
		poses = &thrusting
	}
	if armed || m.seat != afoot || o.shield.mesh != 0 {
		a = poses.carried
		a.shoulder += swing*0.15 - 0.8*m.guard
	}
	if armed {
		a = a.towards(poses.raised, min(m.raised/max(1-m.struck, 0.01), 1)).towards(poses.struck, m.struck)
	}
	a = a.towards(overhead, m.panicked*(0.9+0.2*swing)).towards(flung, m.reel).towards(sprawled, m.fallen)
	joint = r.limb(joint.Rolled(side*a.out).Tilted(a.shoulder), 0.4, 1.3, o.coat.Times(1.08))
	joint = r.limb(joint.Tilted(a.elbow), 0.3, 1.15, o.coat.Times(0.92))
	hand := joint.Moved(0, 0, -0.25)
	r.put(models.Knob, hand.Stretched(0.27, 0.22, 0.34), o.skin)
	r.minor()
	if armed {
		r.hold(hand.Tilted(a.tool-a.shoulder-a.elbow), o, m)
	}
}

// hold drops the tool of one who sits or runs away.
func (r *rig) hold(hand geom.Axes, o *outfit, m motion) {
	if m.seat == seated || m.panicked > 0 {
		hand = hand.Scaled(0)
	}
	if o.tool == models.Spear && o.badge.mesh != 0 {
		hand = hand.Stretched(1, 1, 0.7) // a fighter's is for close work
	}
	r.put(o.tool, hand, paint.White)
	r.wear(o.standard, hand.Moved(0, 0, models.SpearLength-2).Turned(0.5).Tilted(-math.Pi/2))
}
