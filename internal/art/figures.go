package art

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/sim"
)

// Share is how much of a timer is left, from 1 down to 0.
func Share(t sim.Timer) float32 { return float32(t.Left) / float32(max(t.Whole, 1)) }

// Yaw is the angle of a direction in the scene, anticlockwise from east.
func Yaw(facing sim.Vec) float32 { return float32(math.Atan2(-float64(facing.Y), float64(facing.X))) }

// Gait swings between -1 and 1 with the distance walked.
func Gait(stride uint32) float32 {
	const cycle = 16 * sim.TileUnits
	sin, _ := SinCos(float32(stride%cycle) / cycle * 2 * math.Pi)
	return sin
}

var (
	skin  = Hex(0xe0ac86)
	steel = Hex(0xd3dae2)
)

// figure is a body being modelled. It faces +x.
type figure struct {
	sculptor
	sim.BodyInfo
	gait   float32
	raised float32 // how far a blow has been wound up
}

// part adds a box, flushed while a wound shows.
func (f *figure) part(s sculptor, low, high vec, c RGB) {
	s.box(low, high, c.Mix(Hex(0xff4030), Share(f.Hurt)*0.6))
}

// AddBody adds a person or a beast with its feet at a point.
func (t *Triangles) AddBody(body sim.BodyInfo, feet mgl32.Vec3) {
	f := figure{sculptor: sculptAt(t, feet).turned(Yaw(body.Facing)), BodyInfo: body, gait: Gait(body.Stride) * 0.7}
	if body.Windup.Left > 0 {
		f.raised = ramp(1, 0.6, Share(body.Windup)) * ramp(0, 0.2, Share(body.Windup))
	}
	if body.Health == 0 { // it topples, lies, and sinks
		left := Share(body.Corpse)
		f.sculptor = f.moved(0, 0, 0.8-3*ramp(0.3, 0, left)).rolled(ramp(1, 0.88, left) * math.Pi / 2)
	}
	f.sculptor = f.tilted(-0.25 * Share(body.Hurt))
	switch body.Kind {
	case sim.Wolf:
		f.addBeast(Hex(0x7d8087), 1)
	case sim.Boar:
		f.addBeast(Hex(0x5a4232), 1.5)
	default:
		f.addPerson()
	}
}

func (f *figure) addPerson() {
	coat, hat := [...]RGB{Hex(0x4f7fae), Hex(0x6f9450), Hex(0xc79a45), Hex(0x8f6aa0)}[f.ID%4], thatch
	if f.Kind == sim.Bandit {
		coat, hat = Hex(0x4a3c38).Times(1+float32(f.ID%3)/6), Hex(0xa32a2a)
	}
	for _, side := range [2]float32{-1, 1} {
		f.part(f.moved(0, side*0.55, 3.2).tilted(side*f.gait), vec{-0.45, -0.45, -3.2}, vec{0.45, 0.45, 0}, Hex(0x3d3630))
		arm := f.moved(0, side*1.5, 5.6).tilted(-side * f.gait)
		if f.Kind == sim.Bandit && side < 0 {
			arm = f.moved(0, side*1.5, 5.6).tilted(-0.5 - 2.2*f.raised)
			arm.box(vec{0, -0.08, -2.8}, vec{4, 0.08, -2.3}, steel)
		}
		f.part(arm, vec{-0.38, -0.38, -2.2}, vec{0.38, 0.38, 0.3}, coat.Times(1.12))
		f.part(arm, vec{-0.3, -0.3, -2.9}, vec{0.3, 0.3, -2.2}, skin)
		f.moved(0.73, side*0.32, 0).turned(math.Pi/2).panel(-0.12, 6.75, 0.12, 7, shadow)
	}
	f.part(f.sculptor, vec{-0.7, -1.12, 2.7}, vec{0.7, 1.12, 5.9}, coat)
	f.walls(vec{-0.76, -1.18, 3.4}, vec{0.76, 1.18, 3.8}, timber)
	f.part(f.sculptor, vec{-0.7, -0.7, 5.9}, vec{0.7, 0.7, 7.3}, skin)
	if f.Kind == sim.Bandit {
		f.walls(vec{-0.78, -0.78, 5.8}, vec{0.78, 0.78, 6.6}, hat)
		f.box(vec{-0.8, -0.8, 7.1}, vec{0.8, 0.8, 7.65}, hat)
	} else {
		f.lathe(6, hat, ring{0, 7.2}, ring{1.6, 7.2}, ring{0, 8.3})
	}
}

func (f *figure) addBeast(fur RGB, girth float32) {
	f.sculptor = f.tilted(-0.45 * f.raised)
	for leg := range 4 {
		x, y := float32(leg/2*2-1), float32(leg%2*2-1)
		f.part(f.moved(x*1.8, y*0.6*girth, 2.2).tilted(x*y*f.gait), vec{-0.32, -0.3, -2.2}, vec{0.32, 0.3, 0}, fur.Times(0.75))
	}
	f.part(f.sculptor, vec{-2.5, -0.85 * girth, 2}, vec{0.6, 0.85 * girth, 3.7}, fur)
	f.part(f.sculptor, vec{0.4, -girth, 1.8}, vec{2.5, girth, 4.1}, fur.Times(0.88))
	f.part(f.moved(-2.4, 0, 3.3).tilted(-0.6), vec{-2.4 / girth / girth, -0.25, -0.25}, vec{0, 0.25, 0.25}, fur)
	head := f.moved(2.4, 0, 4.9-girth)
	f.part(head, vec{0, -0.8, -0.8}, vec{1.5, 0.8, 0.7}, fur.Times(1.1))
	f.part(head, vec{1.5, -0.4, -0.75}, vec{2.6, 0.4, -0.05}, fur.Times(1.3))
	for _, side := range [2]float32{-1, 1} {
		head.moved(0.4, side*0.5, 0.7).lathe(3, fur.Times(0.7), ring{0.4, 0}, ring{0, 0.9})
		head.moved(1.53, side*0.45, 0).turned(math.Pi/2).shining().panel(-0.14, 0.1, 0.14, 0.34, Hex(0xe8c23a))
		if f.Kind == sim.Boar {
			head.moved(2.1, side*0.55, -0.6).tilted(0.5).lathe(3, White, ring{0.2, 0}, ring{0, 1.2})
		}
	}
}

// AddSword adds the player's arm and sword, in front of a camera at the origin.
// Swing runs from 1, as the blow starts, down to 0. The lens is half the picture's width and height at a distance of 1.
func (t *Triangles) AddSword(lens mgl32.Vec2, yaw, pitch, swing, bob float32) {
	sweep, reach := ramp(1, 0.7, swing)*ramp(0, 0.55, swing), ramp(0, 0.45, swing)
	head := sculptAt(t, vec{}).turned(yaw).tilted(-pitch).scaled(0.2)
	// The arm is modelled for a wide picture. In a narrow or a tall one it moves to stay by the corner.
	head = head.moved(0, 4.8*max(0.85-lens.X(), 0), -3*max(lens.Y()-0.61, 0))
	elbow, hand := vec{3.4, -3.9, -4}, vec{6 + reach*0.4, -3.7 + sweep*5, -3 + bob*0.14 + reach*1.3}
	forearm := hand.Sub(vec{0, 0, 0.35}).Sub(elbow)
	head.moved(elbow[0], elbow[1], elbow[2]).then(mgl32.QuatBetweenVectors(vec{0, 0, 1}, forearm).Mat4()).
		lathe(6, Hex(0x5b2a86), ring{0.55, 0}, ring{0.38, forearm.Len()})
	s := head.moved(hand[0], hand[1], hand[2]).rolled(reach*0.7 - 0.2 - sweep*1.7).tilted(0.35 + reach*0.3)
	s.box(vec{-0.36, -0.3, -0.65}, vec{0.3, 0.3, 0}, timber.Times(1.2))
	s.box(vec{-0.14, -0.14, -0.95}, vec{0.14, 0.14, -0.65}, Gold.Times(0.85))
	s.box(vec{-0.12, -0.62, 0.02}, vec{0.12, 0.62, 0.18}, Gold.Times(0.9))
	rim := [5]vec{{0.07, 0, 0}, {0, 0.21, 0}, {-0.07, 0, 0}, {0, -0.21, 0}, {0.07, 0, 0}}
	for i, a := range rim[:4] {
		b := rim[i+1]
		low := vec{0, 0, 0.18}
		high := vec{0, 0, 3}
		blade := steel.Times(1.15 - 0.25*float32(i%2))
		s.face(blade, a.Add(low), b.Add(low), b.Add(high), a.Add(high))
		s.face(blade, a.Add(high), b.Add(high), vec{0, 0, 3.5})
	}
}
