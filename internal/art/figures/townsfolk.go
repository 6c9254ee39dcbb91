package figures

import (
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

var townsfolk = [sim.Townsfolk]outfit{
	sim.Reeve: {
		skin: skins[1], coat: paint.Hex(0x2f4f8f), hose: rags, head: piece{models.Hair, paint.Hex(0xc8c4bc)},
		back: piece{models.Cape, paint.Gold.Times(0.85)},
	},
	sim.Smith:  {skin: skins[2], coat: paint.Hex(0x5a3c28), hose: rags, head: piece{models.Hair, hairs[3]}},
	sim.Miller: {skin: skins[0], coat: paint.Sailcloth, hose: mail, head: piece{models.Hat, paint.White}},
	sim.Healer: {
		skin: skins[1], coat: paint.Hex(0x4f8a58), hose: paint.Hex(0x4f8a58), head: piece{models.Hood, paint.Sailcloth},
	},
	sim.Child: {skin: skins[0], coat: paint.Hex(0xe8b030), hose: bootLeather, head: piece{models.Hair, hairs[2]}},
}

// Stature is the size of one of the townsfolk, against a grown person's.
func Stature(who sim.Person) float32 {
	if who == sim.Child {
		return 0.65
	}
	return 1
}

// AddPerson adds one of home's named people.
func AddPerson(crowd *render.Crowd, s Placement, who sim.Person) {
	s.Size *= Stature(who)
	g := groupAt(crowd, &s)
	g.add(firstNamed+uint16(who), 0, 0, render.Cue{})
}

// AddMilitiaman adds one who stands on parade, or a recruit who drills in his working clothes.
func AddMilitiaman(crowd *render.Crowd, s Placement, recruit bool, steps clock.Steps) {
	const drillSteps = 96
	g := groupAt(crowd, &s)
	if recruit {
		g.add(firstFarmer, 0, 0, toil(float32(steps%drillSteps)/drillSteps))
		return
	}
	g.add(friendShieldBearer, 0, 0, render.Cue{})
}
