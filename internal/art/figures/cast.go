package figures

import (
	"math"
	"sync"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
)

// The puppets of the cast. Each side has its four fighters in the same order.
const (
	friendSwordsman uint16 = iota
	friendShieldBearer
	friendArcher
	friendChief
	foeSwordsman
	foeShieldBearer
	foeArcher
	foeChief
	townSwordsman
	townShieldBearer
	townArcher
	warlord
	soldier
	bannerman
	lord
	wolf
	boar
	ox
	mule
	bayHorse
	darkHorse
	whiteHorse
	packHorse
	wagon
	cart
	sack
	arrow
	friendStandard
	foeStandard
	ladder
	firstCommoner
	firstMerchant = firstCommoner + commoners
	firstFarmer   = firstMerchant + tradesmen
	firstNamed    = firstFarmer + tradesmen
	puppetCount   = firstNamed + uint16(sim.Townsfolk)

	commoners, tradesmen = 6, 2
)

// The clips. A puppet has the first so many: things stand or roll, and beasts neither ride nor sit.
const (
	standClip uint16 = iota
	walkClip
	fleeClip
	windUpClip // for an archer, the draw
	blowClip   // it lands half way through
	blockClip
	flinchClip
	staggerClip
	fallClip
	rideClip
	sitClip
	clipCount
)

// clips gives each clip's number of poses, and its motion at a share of the way through.
var clips = [clipCount]struct {
	poses  int
	motion func(t float32) motion
}{
	standClip: {1, func(float32) motion { return motion{} }},
	walkClip:  {13, func(t float32) motion { return motion{phase: t, pace: 1} }},
	fleeClip:  {9, func(t float32) motion { return motion{phase: t, pace: 1.45, panicked: 1} }},
	windUpClip: {7, func(t float32) motion {
		return motion{raised: min(2*t, 1), drawn: mathf.Ramp(0.3, 1, t)}
	}},
	blowClip: {9, func(t float32) motion {
		return motion{raised: max(1-2*t, 0), struck: 1 - mathf.Abs(2*t-1)}
	}},
	blockClip:   {5, func(t float32) motion { return motion{guard: pulse(t)} }},
	flinchClip:  {9, func(t float32) motion { return motion{reel: pulse(t)} }},
	staggerClip: {9, func(t float32) motion { return motion{reel: min(4*t, 4-4*t, 1), phase: 2 * t, swaying: true} }},
	fallClip:    {7, func(t float32) motion { return motion{fallen: t, reel: pulse(t)} }},
	rideClip:    {1, func(float32) motion { return motion{seat: astride} }},
	sitClip:     {1, func(float32) motion { return motion{seat: seated} }},
}

// pulse rises to 1 in the first quarter, and falls back to 0 in the rest.
func pulse(t float32) float32 { return min(4*t, (1-t)/0.75) }

// Cast is every person and animal, and what moves with them. It is built on the first call.
var Cast = sync.OnceValue(func() *render.Cast {
	var puppets [puppetCount]render.Puppet
	person := func(id uint16, o outfit) {
		puppets[id] = bake(clipCount, func(r *rig, m motion) { r.person(&o, m) })
	}
	for id := range fighters {
		person(uint16(id), fighters[id])
		puppets[id].Impostor = true
	}
	for id, o := range lordsMen() {
		person(soldier+uint16(id), o)
	}
	puppets[bannerman].Sway = models.SharedLibrary().Models[models.Banner][models.Fine].Sway
	for i := range commoners {
		person(firstCommoner+uint16(i), commoner(i))
	}
	for i := range tradesmen {
		person(firstMerchant+uint16(i), tradesman(sim.Caravan, i))
		person(firstFarmer+uint16(i), tradesman(sim.Farmers, i+tradesmen))
	}
	for who, o := range townsfolk {
		person(firstNamed+uint16(who), o)
	}
	for id, b := range beasts {
		puppets[id] = bake(rideClip, func(r *rig, m motion) { r.beast(&b, m) })
	}
	puppets[wagon] = bake(fleeClip, func(r *rig, m motion) { r.vehicle(models.Wagon, m, -3.3, 3.3) })
	puppets[cart] = bake(walkClip, func(r *rig, m motion) { r.vehicle(models.Cart, m, 0) })
	puppets[sack] = bake(walkClip, func(r *rig, _ motion) {
		r.put(models.Sack, origin.Moved(-1.6, 0, 4.2).Tilted(0.3), paint.White) // on a person's back
	})
	for id, colors := range [...]paint.RGB{paint.Livery.Times(1.3), paint.OutlawRed.Times(1.2)} {
		puppets[friendStandard+uint16(id)] = bake(walkClip, func(r *rig, _ motion) { r.standard(colors) })
		puppets[friendStandard+uint16(id)].Sway = puppets[bannerman].Sway
	}
	puppets[ladder] = bake(walkClip, func(r *rig, _ motion) { r.put(models.Ladder, origin, paint.White) })
	puppets[arrow] = bake(walkClip, func(r *rig, _ motion) {
		r.arrow(origin.Tilted(math.Pi/2).Moved(0, 0, -models.ArrowLength), 0.5)
	})
	puppets[arrow].Shadowless = true
	cast, err := render.NewCast(puppets[:]...)
	if err != nil {
		panic(err) // the puppets are the same in every run
	}
	return cast
})

var origin = geom.AxesAt(vec{})

// rig records one pose of a puppet. Every pose must put the same parts, in the same order.
type rig struct {
	parts []render.Part
	pose  render.Pose
	lower bool // the parts that are being put are legs
}

func (r *rig) put(mesh models.ID, place geom.Axes, tint paint.RGB) {
	part := render.Part{Tint: tint.Solid(), Lower: r.lower}
	for lod, model := range &models.SharedLibrary().Models[mesh] {
		part.Meshes[lod] = model.Mesh
	}
	r.parts = append(r.parts, part)
	r.pose = append(r.pose, place.Matrix())
}

// minor leaves the last part out of the coarsest level of detail.
func (r *rig) minor() { r.parts[len(r.parts)-1].Meshes[models.Coarse] = nil }

// bake poses a puppet for each clip before the given one.
func bake(endClip uint16, pose func(*rig, motion)) (p render.Puppet) {
	for _, desc := range clips[:endClip] {
		var clip render.Clip
		for i := range desc.poses {
			r := rig{parts: p.Parts[:0], pose: make(render.Pose, 0, len(p.Parts))}
			pose(&r, desc.motion(float32(i)/float32(max(desc.poses-1, 1))))
			p.Parts = r.parts
			clip = append(clip, r.pose)
		}
		p.Clips = append(p.Clips, clip)
	}
	return p
}

// standard is a flag on a tall staff, which a fighter carries on his back.
func (r *rig) standard(colors paint.RGB) {
	const height = 1.7 // times a spear's
	foot := origin.Moved(-1.2, 0, 1)
	r.put(models.Spear, foot.Stretched(1, 1, height), paint.White)
	r.put(models.Standard, foot.Moved(0, 0, height*(models.SpearLength-2)).Turned(1.2).Tilted(-math.Pi/2), colors)
}

// vehicle has an axle at each of so many distances ahead.
func (r *rig) vehicle(body models.ID, m motion, axles ...float32) {
	const wheelRadius = 2.1
	r.put(body, origin, paint.White)
	for _, x := range axles {
		for _, y := range [2]float32{-2.75, 2.75} {
			hub := origin.Moved(x, y, wheelRadius).Tilted(m.phase * 2 * math.Pi)
			r.put(models.Wheel, hub.Rolled(math.Pi/2).Scaled(wheelRadius), paint.White)
		}
	}
}
