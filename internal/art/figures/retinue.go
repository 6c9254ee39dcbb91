package figures

import (
	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

type role uint8

const (
	walking role = iota
	hoeing
	resting
	riding
	leading
	bearing // the banner
	carting
	tent
	campfire
)

// Member is one figure of a party, or one thing of its camp.
type Member struct {
	Place mgl32.Vec2 // ahead of the party and to its left, in tiles
	Turn  float32    // from the party's heading
	role  role
}

// IsFire reports whether the member gives light.
func (m Member) IsFire() bool { return m.role == campfire }

// bulks are the radii of the members' shadows. A fire has none.
var bulks = [...]float32{
	walking: 2.6, hoeing: 2.6, resting: 2.6, riding: 4.5, leading: 4.5, bearing: 4.5, carting: 6.5,
	tent: 7, campfire: 0,
}

// Bulk is the radius of the member's shadow.
func (m Member) Bulk() float32 { return bulks[m.role] }

// RetinueRadius holds every member of a party.
const RetinueRadius = 64

// Columns keep to the right of the road, where they pass the player and each other.
var (
	lordsColumn = []Member{
		{mgl32.Vec2{8, -6}, 0, leading}, {mgl32.Vec2{-3, -9}, 0, bearing}, {mgl32.Vec2{-4, -4}, 0, riding},
		{mgl32.Vec2{-15, -9}, 0, riding}, {mgl32.Vec2{-16, -4}, 0, riding},
		{mgl32.Vec2{-25, -9}, 0, walking}, {mgl32.Vec2{-25, -5}, 0, walking},
		{mgl32.Vec2{-31, -9}, 0, walking}, {mgl32.Vec2{-31, -5}, 0, walking},
	}
	caravanColumn = []Member{
		{mgl32.Vec2{0, -7}, 0, carting}, {mgl32.Vec2{20, -5}, 0, walking}, {mgl32.Vec2{-10, -10}, 0, walking},
		{mgl32.Vec2{-28, -7}, 0, carting}, {mgl32.Vec2{-39, -5}, 0, walking}, {mgl32.Vec2{-47, -8}, 0, riding},
	}
	footColumn = []Member{
		{mgl32.Vec2{6, -5}, 0, walking}, {mgl32.Vec2{1, -9}, 0, walking}, {mgl32.Vec2{-4, -4}, 0, walking},
		{mgl32.Vec2{-9, -8}, 0, walking}, {mgl32.Vec2{-15, -5}, 0, walking}, {mgl32.Vec2{-19, -9}, 0, walking},
	}
	fieldGang = []Member{
		{mgl32.Vec2{18, 8}, 0.4, hoeing}, {mgl32.Vec2{-14, 17}, 2, hoeing}, {mgl32.Vec2{9, -20}, 5, hoeing},
		{mgl32.Vec2{-21, -9}, 3.4, hoeing}, {mgl32.Vec2{4, 25}, 1, hoeing}, {mgl32.Vec2{26, -8}, 4.2, hoeing},
	}
	ambuscade = []Member{
		{mgl32.Vec2{6, -19}, 1.7, walking}, {mgl32.Vec2{-5, 20}, -1.4, walking},
		{mgl32.Vec2{-3, -22}, 1.3, walking}, {mgl32.Vec2{8, 23}, -1.8, walking},
	}
	camp = []Member{
		{mgl32.Vec2{0, -21}, 0, campfire}, {mgl32.Vec2{-13, -29}, 0.55, tent},
		{mgl32.Vec2{5.5, -22}, 3, resting}, {mgl32.Vec2{-4, -17}, -0.8, resting},
		{mgl32.Vec2{0, -27}, 1.6, resting}, {mgl32.Vec2{12, -32}, 2.4, tent}, {mgl32.Vec2{10, -16}, 1.8, walking},
	}
	columns = map[sim.PartyKind][]Member{
		sim.Lord: lordsColumn, sim.Caravan: caravanColumn, sim.Farmers: footColumn, sim.Bandits: footColumn,
	}
)

// Retinue lists the figures that represent a party in the subworld. A large party shows only some of its people.
func Retinue(p *sim.PartyInfo) []Member {
	still := p.Heading == sim.Vec{}
	members, things := columns[p.Kind], 0
	switch {
	case still && (p.Camping || p.Errand == sim.Staying || p.Errand == sim.Mustering):
		members, things = camp, 2
	case still && p.Errand == sim.Working:
		members = fieldGang
	case still && p.Errand == sim.Lurking:
		members = ambuscade
	}
	return members[:min(len(members), things+max(p.Strength, 1))]
}

// puppetOf is the person that a party's member is.
func puppetOf(kind sim.PartyKind, r role, id int) uint16 {
	switch {
	case r == leading:
		return lord
	case r == bearing:
		return bannerman
	case kind == sim.Lord:
		return soldier
	case kind == sim.Bandits:
		return foeSwordsman
	case kind == sim.Caravan:
		return firstMerchant + uint16(id%tradesmen)
	}
	return firstFarmer + uint16(id%tradesmen)
}

func horseOf(kind sim.PartyKind, r role, id int) uint16 {
	switch {
	case r == leading:
		return whiteHorse
	case kind == sim.Caravan:
		return packHorse
	}
	return bayHorse + uint16(id%2)
}

// AddMember adds one of a party's retinue, which moves with the world's steps.
func (p *Poser) AddMember(
	scene *render.Scene, s Placement, party *sim.PartyInfo, index int, member Member, steps clock.Steps,
) {
	const gaitSteps, toilSteps = 44, 110
	id := party.ID*7 + index
	person := puppetOf(party.Kind, member.role, id)
	var gait render.Cue
	if party.Heading != (sim.Vec{}) {
		gait = render.CueAt(walkClip, float32((steps+clock.Steps(id*13))%gaitSteps)/gaitSteps)
	}
	g := groupAt(&scene.Crowd, &s)
	switch member.role {
	case walking:
		g.add(person, 0, 0, gait)
	case hoeing:
		g.add(person, 0, 0, toil(float32((steps+clock.Steps(id*37))%toilSteps)/toilSteps))
	case resting:
		g.add(person, 0, 0, render.Cue{Clip: sitClip})
	case riding, leading, bearing:
		g.add(horseOf(party.Kind, member.role, id), 0, 0, gait)
		g.add(person, 0.2, 0, render.Cue{Clip: rideClip})
	case carting:
		g.addWagon(person, gait)
	case tent:
		p.batch.Put(models.Tent, s.axes(), paint.White)
		p.batch.Put(models.TentRoof, s.axes(), paint.PartyColors[party.Kind].Mix(paint.Sailcloth, 0.12))
	case campfire:
		p.fire(s.axes(), steps)
	}
	p.finish(scene, &s)
}

// toil lifts a hoe, and brings it down.
func toil(share float32) render.Cue {
	const lifting = 0.4
	if share < lifting {
		return render.CueAt(windUpClip, share/lifting/2)
	}
	return render.CueAt(blowClip, (share-lifting)/(1-lifting))
}

// Flicker is the strength of a fire, about 1.
func Flicker(steps clock.Steps, tongue int) float32 {
	return 1 + 0.22*mathf.Noise(float32(steps%(mathf.NoiseSide*6))/6, float32(tongue)*7)
}

func (p *Poser) fire(feet geom.Axes, steps clock.Steps) {
	p.batch.Put(models.Hearth, feet, paint.White)
	p.batch.Put(models.Flame, feet.Moved(0, 0, 0.4).Stretched(1.9, 1.9, 3.8*Flicker(steps, 0)), paint.Hex(0xffc040))
	for tongue := 1; tongue <= 3; tongue++ {
		lick := Flicker(steps, tongue)
		root := feet.Turned(float32(tongue)*2.1).Moved(0.65, 0, 0.3)
		p.batch.Put(models.Flame, root.Stretched(1.5, 1.5, 2.3*lick*lick), paint.Hex(0xff7424))
	}
}

// AddFire adds the fire of a lair, which moves with the world's steps.
func (p *Poser) AddFire(scene *render.Scene, s Placement, steps clock.Steps) {
	p.fire(s.axes(), steps)
	p.finish(scene, &s)
}
