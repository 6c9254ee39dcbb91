package figures

import (
	"math"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/sim"
)

// motion is what a figure's limbs are doing.
type motion struct {
	phase  float32 // of the gait, from 0 to 1
	pace   float32 // 0 stands, and 1 strides
	raised float32 // how far a blow has been wound up, or a bow lifted
	drawn  float32 // how far its string is back
	seat   seat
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

// outfit is what a person wears and holds. The zero mesh is nothing.
type outfit struct {
	skin, coat, hose paint.RGB
	headgear         models.ID
	headColor        paint.RGB
	tool             models.ID
	shield, banner   bool
}

var (
	skins       = [...]paint.RGB{paint.Hex(0xe8b690), paint.Hex(0xd49a70), paint.Hex(0xa8724c)}
	coats       = paint.Hexes(0x4f8f9e, 0x6f9450, 0xc79a45, 0x8f6aa0, 0xb8684a)
	hairs       = [...]paint.RGB{paint.Hex(0x4a3020), paint.Hex(0xc8a050), paint.Hex(0x8c4424), paint.Hex(0x2a2420)}
	bootLeather = paint.Hex(0x40302a)
)

func commoner(id int) outfit {
	o := outfit{skin: skins[id%len(skins)], coat: coats[id%len(coats)], hose: paint.Hex(0x64564a)}
	o.headgear, o.headColor = models.Hat, paint.Thatch.Times(1.15)
	if id%2 == 0 {
		o.headgear = models.Hair
		o.headColor = hairs[id/2%len(hairs)]
	}
	return o
}

func outlaw(id int) outfit {
	return outfit{
		skin: skins[id%len(skins)], coat: paint.Hex(0x54443e).Times(1 + float32(id%3)/6), hose: paint.Hex(0x3d3630),
		headgear: models.Hood, headColor: paint.Hex(0xb82c2a), tool: models.Blade,
	}
}

// archer wears an orange hood, so that the player can tell it from a swordsman.
func archer(id int) outfit {
	o := outlaw(id)
	o.coat = paint.Hex(0x8a7a3c)
	o.headColor = paint.Hex(0xe07a1c)
	o.tool = models.Bow
	return o
}

// bodyguard wears the player's colours.
func bodyguard() outfit {
	return outfit{
		skin: skins[1], coat: paint.Hex(0x7444a8), hose: paint.Hex(0x70747c), headgear: models.Helmet,
		headColor: paint.Steel, tool: models.Blade, shield: true,
	}
}

func soldier(id int) outfit {
	o := bodyguard()
	o.skin, o.coat = skins[id%len(skins)], paint.PartyColors[sim.Lord]
	o.tool = models.Spear
	return o
}

// limb hangs a limb from a joint, and returns the next joint.
func (p *Poser) limb(joint geom.Axes, radius, length float32, c paint.RGB) geom.Axes {
	p.put(models.Limb, joint.Stretched(radius, radius, length), c)
	return joint.Moved(0, 0, -length)
}

const hipHeight = 3.65

// person faces +x.
func (p *Poser) person(feet geom.Axes, o outfit, m motion) {
	stride, _ := m.swing(0)
	hips := feet.Moved(0, 0, hipHeight-stride*stride*0.9)
	chest := hips.Tilted(0.07*m.pace - 0.12*m.raised).Turned(-stride * 0.15)
	p.put(models.Torso, chest, o.coat)
	head := chest.Moved(0.05, 0, 3.2)
	p.put(models.Head, head, o.skin)
	p.put(o.headgear, head, o.headColor)
	for _, side := range [2]float32{-1, 1} {
		p.leg(hips.Moved(0, side*0.48, 0), side, &o, m)
	}
	if o.tool == models.Bow {
		p.bowArms(chest.Moved(0, 0, 1.95), &o, m)
		return
	}
	for _, side := range [2]float32{-1, 1} {
		p.arm(chest.Moved(0, side*1.22, 1.95), side, &o, m)
	}
}

func (p *Poser) leg(joint geom.Axes, side float32, o *outfit, m motion) {
	hip, knee := m.swing(side / 4)
	switch m.seat {
	case astride:
		hip, knee = -0.7, 0.9
		joint = joint.Rolled(side * 0.75)
	case seated:
		hip, knee = -1.9, 1
	}
	joint = p.limb(joint.Tilted(hip), 0.52, 1.7, o.hose)
	if m.seat == astride {
		joint = joint.Rolled(-side * 0.6)
	}
	joint = p.limb(joint.Tilted(knee), 0.4, 1.65, bootLeather.Times(1.3))
	p.put(models.Knob, joint.Moved(0.22, 0, -0.05).Stretched(0.62, 0.32, 0.28), bootLeather)
}

// arm holds the tool on the right, which is -y, and the shield on the left.
func (p *Poser) arm(joint geom.Axes, side float32, o *outfit, m motion) {
	shoulder, _ := m.swing(-side / 4)
	elbow := -0.25 - 0.3*m.pace
	armed := side < 0 && o.tool != 0
	if armed || m.seat != afoot {
		shoulder, elbow = shoulder*0.15-0.25, -1.2
	}
	if armed {
		shoulder -= 1.9 * m.raised
	}
	joint = p.limb(joint.Rolled(side*0.12).Tilted(shoulder), 0.4, 1.3, o.coat.Times(1.08))
	joint = p.limb(joint.Tilted(elbow), 0.3, 1.15, o.coat.Times(0.92))
	hand := joint.Moved(0, 0, -0.25)
	p.put(models.Knob, hand.Stretched(0.27, 0.22, 0.34), o.skin)
	if side > 0 && o.shield {
		p.put(models.Shield, hand.Tilted(-elbow-shoulder).Moved(-0.5, 0.4, 0), o.coat.Times(1.15))
	}
	if !armed {
		return
	}
	held := hand.Tilted(1.5)
	if o.tool != models.Spear {
		held = held.Tilted(0.5)
	}
	p.put(o.tool, held, paint.White)
	if o.banner {
		p.put(models.Banner, held.Moved(0, 0, models.SpearLength-2).Turned(0.5).Tilted(-math.Pi/2), paint.White)
	}
}

// build is the proportions of a kind of beast.
type build struct {
	fur                     paint.RGB
	head                    models.ID
	legs, legRadius         float32
	halfLength, girth       float32
	neck, neckRise, nod     float32 // its length, and angles above and below level
	tail, tailRadius, droop float32
}

var (
	wolf = build{
		fur: paint.Hex(0x84878e), head: models.WolfHead, legs: 2.7, legRadius: 0.44, halfLength: 2.3, girth: 1,
		neck: 1.3, neckRise: 0.5, nod: 0.15, tail: 2.4, tailRadius: 0.42, droop: 1,
	}
	boar = build{
		fur: paint.Hex(0x644a38), head: models.BoarHead, legs: 2.2, legRadius: 0.55, halfLength: 2.4, girth: 1.55,
		neck: 0.8, neckRise: 0, nod: 0.35, tail: 1.1, tailRadius: 0.14, droop: 0.5,
	}
	horse = build{
		head: models.HorseHead, legs: 5, legRadius: 0.62, halfLength: 3.5, girth: 1.5, neck: 3.4, neckRise: 0.95,
		nod: 0.75, tail: 3.6, tailRadius: 0.45, droop: 0.55,
	}
	ox = build{
		head: models.OxHead, legs: 3.7, legRadius: 0.7, halfLength: 3.3, girth: 1.8, neck: 1.6, neckRise: 0.25,
		nod: 0.5, tail: 2.8, tailRadius: 0.16, droop: 0.25,
	}
)

// beast faces +x, and returns the middle of its back.
func (p *Poser) beast(feet geom.Axes, b *build, fur paint.RGB, m motion) geom.Axes {
	bob, _ := m.swing(m.phase)
	trunk := feet.Tilted(-0.45*m.raised).Moved(0, 0, b.legs+b.girth*0.3+bob*0.15)
	p.put(models.Flank, trunk.Stretched(b.halfLength, b.girth*0.9, b.girth), fur)
	for leg := range 4 {
		x, y := float32(leg/2*2-1), float32(leg%2*2-1)
		hip, knee := m.swing(x * y / 4)
		joint := trunk.Moved(x*b.halfLength*0.66, y*b.girth*0.5, -b.girth*0.3).Tilted(hip * 0.8)
		joint = p.limb(joint, b.legRadius*1.15, b.legs*0.52, fur.Times(0.92))
		p.limb(joint.Tilted(knee), b.legRadius*0.66, b.legs*0.46, fur.Times(0.62))
	}
	rump := trunk.Moved(-b.halfLength*0.98, 0, b.girth*0.45).Tilted(b.droop).Rolled(bob * 0.3)
	p.limb(rump, b.tailRadius, b.tail, fur.Times(0.55))
	withers := trunk.Moved(b.halfLength*0.72, 0, b.girth*0.25).Tilted(-math.Pi/2 - b.neckRise + bob*0.06)
	poll := p.limb(withers.Stretched(1, 0.8, 1), b.girth*0.72, b.neck, fur.Times(0.96))
	if b.head == models.HorseHead {
		p.limb(withers.Moved(0.75, 0, -0.3).Stretched(1, 0.4, 1), 0.6, b.neck, fur.Times(0.4)) // the mane
	}
	withers.Origin = poll.Origin
	p.put(b.head, withers.Tilted(math.Pi/2+b.neckRise+b.nod), fur.Times(1.08))
	return trunk.Moved(0, 0, b.girth*0.85)
}
