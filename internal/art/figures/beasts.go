package figures

import (
	"math"

	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/sim"
)

// build is the proportions of a kind of beast.
type build struct {
	fur, cloth              paint.RGB // the zero cloth is none
	head                    models.ID
	legs, legRadius         float32
	halfLength, girth       float32
	neck, neckRise, nod     float32 // its length, and angles above and below level
	tail, tailRadius, droop float32
}

var beasts = map[uint16]build{
	wolf: {
		fur: paint.Hex(0x84878e), head: models.WolfHead, legs: 2.7, legRadius: 0.44, halfLength: 2.3, girth: 1,
		neck: 1.3, neckRise: 0.5, nod: 0.15, tail: 2.4, tailRadius: 0.42, droop: 1,
	},
	boar: {
		fur: paint.Hex(0x644a38), head: models.BoarHead, legs: 2.2, legRadius: 0.55, halfLength: 2.4, girth: 1.55,
		neck: 0.8, neckRise: 0, nod: 0.35, tail: 1.1, tailRadius: 0.14, droop: 0.5,
	},
	ox: {
		fur: paint.Hex(0xa88460), head: models.OxHead, legs: 3.7, legRadius: 0.7, halfLength: 3.3, girth: 1.8,
		neck: 1.6, neckRise: 0.25, nod: 0.5, tail: 2.8, tailRadius: 0.16, droop: 0.25,
	},
	mule: {
		fur: paint.Hex(0x8c8078), cloth: paint.Livery, head: models.HorseHead, legs: 3.6, legRadius: 0.52,
		halfLength: 2.8, girth: 1.35, neck: 2.1, neckRise: 0.6, nod: 0.7, tail: 2.4, tailRadius: 0.22, droop: 0.25,
	},
	bayHorse: horse(0x8a5634, sim.Lord), darkHorse: horse(0x4c3830, sim.Lord), whiteHorse: horse(0xe4e0d8, sim.Lord),
	packHorse: horse(0x74442c, sim.Caravan),
}

func horse(fur uint32, of sim.PartyKind) build {
	return build{
		fur: paint.Hex(fur), cloth: paint.PartyColors[of], head: models.HorseHead, legs: 5, legRadius: 0.62,
		halfLength: 3.5, girth: 1.5, neck: 3.4, neckRise: 0.95, nod: 0.75, tail: 3.6, tailRadius: 0.45, droop: 0.55,
	}
}

// beast faces +x. It rears for a bite, and falls on its side.
func (r *rig) beast(b *build, m motion) {
	bob, _ := m.swing(m.phase)
	feet := m.footing().Moved(m.struck-m.reel, 0, 0.8*m.fallen).Rolled(m.fallen * math.Pi / 2)
	trunk := feet.Tilted(0.12*m.struck-0.45*m.raised-0.2*m.reel).Moved(0, 0, b.legs+b.girth*0.3+bob*0.15)
	r.put(models.Flank, trunk.Stretched(b.halfLength, b.girth*0.9, b.girth), b.fur)
	if b.cloth != (paint.RGB{}) {
		saddle := trunk.Moved(0, 0, b.girth*0.12)
		r.put(models.Flank, saddle.Stretched(b.halfLength*0.54, b.girth*1.05, b.girth), b.cloth)
	}
	for leg := range 4 {
		x, y := float32(leg/2*2-1), float32(leg%2*2-1)
		hip, knee := m.swing(x * y / 4)
		joint := trunk.Moved(x*b.halfLength*0.66, y*b.girth*0.5, -b.girth*0.3).Tilted(hip * 0.8)
		joint = r.limb(joint, b.legRadius*1.15, b.legs*0.52, b.fur.Times(0.92))
		r.limb(joint.Tilted(knee), b.legRadius*0.66, b.legs*0.46, b.fur.Times(0.62))
	}
	rump := trunk.Moved(-b.halfLength*0.98, 0, b.girth*0.45).Tilted(b.droop).Rolled(bob * 0.3)
	r.limb(rump, b.tailRadius, b.tail, b.fur.Times(0.55))
	withers := trunk.Moved(b.halfLength*0.72, 0, b.girth*0.25).Tilted(-math.Pi/2 - b.neckRise + bob*0.06)
	poll := r.limb(withers.Stretched(1, 0.8, 1), b.girth*0.72, b.neck, b.fur.Times(0.96))
	if b.head == models.HorseHead {
		r.limb(withers.Moved(0.75, 0, -0.3).Stretched(1, 0.4, 1), 0.6, b.neck, b.fur.Times(0.4)) // the mane
	}
	withers.Origin = poll.Origin
	r.put(b.head, withers.Tilted(math.Pi/2+b.neckRise+b.nod), b.fur.Times(1.08))
}
