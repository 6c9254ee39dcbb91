package art

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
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

// Poser adds things that move to a scene, as instances of the library's meshes. It allocates nothing.
type Poser struct {
	library *Library
	heap    heap
	flush   float32 // how far a wound reddens what is being posed
}

// NewPoser returns a poser, for one goroutine.
func NewPoser(library *Library) *Poser {
	return &Poser{library: library, heap: newHeap()}
}

// Stand is where and how a moving thing is shown.
type Stand struct {
	ID    uint64 // the same from frame to frame, and under 2^48
	Feet  mgl32.Vec3
	Yaw   float32
	Size  float32
	Grade Grade
}

func (s *Stand) axes() axes { return axesAt(vec{}).turned(s.Yaw).scaled(s.Size) }

func (p *Poser) put(mesh meshID, place axes, tint RGB) {
	p.heap.put(mesh, place, tint.Mix(Hex(0xff4030), p.flush))
}

// finish adds what has been posed, as one group for each mesh.
func (p *Poser) finish(scene *render.Scene, s *Stand) {
	runs, rest := p.heap.drain()
	for _, run := range runs {
		scene.AddMoving(s.ID<<8|uint64(run.Prop), p.library.models[run.Prop][s.Grade], s.Feet, rest[:run.Count]...)
		rest = rest[run.Count:]
	}
	p.flush = 0
}

// AddBody adds a person or a beast of the subworld.
func (p *Poser) AddBody(scene *render.Scene, s Stand, body *sim.BodyInfo) {
	const cycle = 16 * sim.TileUnits
	place := s.axes()
	m := motion{phase: float32(body.Stride%cycle) / cycle, pace: 1}
	if body.Windup.Left > 0 {
		m.raised = ramp(1, 0.6, Share(body.Windup)) * ramp(0, 0.2, Share(body.Windup))
	}
	if body.Kind == sim.Archer && body.Windup.Left > 0 {
		m.raised = ramp(1, 0.75, Share(body.Windup))
		m.drawn = ramp(0.8, 0.15, Share(body.Windup))
	}
	if reel := Share(body.Stagger); reel > 0 {
		sway, _ := SinCos(reel * 4 * math.Pi)
		place = place.tilted(-0.4 * ramp(1, 0.92, reel) * ramp(0, 0.3, reel)).rolled(0.16 * sway)
	}
	if body.Health == 0 { // it topples, lies, and sinks
		left := Share(body.Corpse)
		place = place.moved(0, 0, 0.8-3*ramp(0.3, 0, left)).rolled(ramp(1, 0.88, left) * math.Pi / 2)
	}
	place = place.tilted(-0.25 * Share(body.Hurt))
	p.flush = Share(body.Hurt) * 0.6
	switch body.Kind {
	case sim.Wolf:
		p.beast(place, &wolf, wolf.fur, m)
	case sim.Boar:
		p.beast(place, &boar, boar.fur, m)
	case sim.Bandit:
		p.person(place, outlaw(body.ID), m)
	case sim.Archer:
		p.person(place, archer(body.ID), m)
	case sim.Bodyguard:
		p.person(place, bodyguard(), m)
	default:
		p.person(place, commoner(body.ID), m)
	}
	p.finish(scene, &s)
}

// AddBolt adds the heart of a bolt.
func (p *Poser) AddBolt(scene *render.Scene, s Stand) {
	p.put(flameMesh, s.axes().moved(0, 0, -0.4), Hex(0xd0ecff))
	p.finish(scene, &s)
}

// Grip is how the player holds the sword.
type Grip struct {
	Lens       mgl32.Vec2 // half the picture's width and height at a distance of 1
	Widened    float32    // by what share the lens is wider than usual, which the arm makes up for
	Pitch, Bob float32
	Swing      float32 // from 1, as the blow starts, down to 0
	Shade      float32 // how much of its colour it lacks, since it is close to the lantern
	Block      float32 // how far it is held across, from 0 to 1
	Jolt       float32 // from 1, as a blow lands on the block, down to 0
	Droop      float32 // how far a tired arm lets it sink, from 0 to 1
	Fine       bool
}

// AddSword adds the player's arm and sword, in front of a camera at the origin.
func (p *Poser) AddSword(scene *render.Scene, s Stand, g Grip) {
	sweep, reach := ramp(1, 0.7, g.Swing)*ramp(0, 0.55, g.Swing), ramp(0, 0.45, g.Swing)
	// The arm is modelled for a wide picture. In a narrow or a tall one it moves to stay by the corner.
	wide := 1 + g.Widened
	head := s.axes().tilted(-g.Pitch).scaled(0.2).stretched(1, wide, wide)
	head = head.moved(0, 4.8*max(0.85-g.Lens.X()/wide, 0), -3*max(g.Lens.Y()/wide-0.61, 0))
	elbow, hand := vec{3.4, -4.3, -4}, vec{6 + reach*0.4, -3.7 + sweep*5, -2.7 + g.Bob*0.14 + reach*1.3}
	shock := ramp(0.5, 1, g.Jolt)
	hand[2] -= 0.7 * g.Droop
	hand = weighted(&hand, 1-g.Block, &vec{5.6 - 0.7*shock, -2, -1.5 - 0.4*shock}, g.Block)
	roll := lerp(reach*0.7-0.2-sweep*1.7, -1.3-0.2*shock, g.Block)
	lean := lerp(0.35+reach*0.3+0.5*g.Droop, 0.1, g.Block)
	blade := swordMesh
	if g.Fine {
		blade = fineSwordMesh
	}
	forearm := elbow.Sub(hand.Sub(vec{0.4, 0, 0.4}))
	p.put(sleeveMesh, head.moved(elbow[0], elbow[1], elbow[2]).pointed(forearm).stretched(0.5, 0.5, forearm.Len()), Hex(0x54387e).Times(1-g.Shade))
	p.put(blade, head.moved(hand[0], hand[1], hand[2]).rolled(roll).tilted(lean), White.Times(1-g.Shade))
	p.finish(scene, &s)
}
