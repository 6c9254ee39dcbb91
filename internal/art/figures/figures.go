// Package figures has the puppets of people and animals, makes a crowd's figures of them, and poses the player's sword.
package figures

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
)

type vec = mgl32.Vec3

// gaitCycle is the distance of two paces.
const gaitCycle = 16 * sim.TileUnits

// Gait swings between -1 and 1 with the distance walked.
func Gait(stride uint32) float32 {
	sin, _ := mathf.SinCos(float32(stride%gaitCycle) / gaitCycle * 2 * math.Pi)
	return sin
}

// Poser adds the few things that are no part of the crowd, as instances of the library's meshes. It allocates nothing.
type Poser struct {
	library *models.Library
	batch   models.Batch
}

// NewPoser returns a poser, for one goroutine.
func NewPoser(library *models.Library) *Poser {
	return &Poser{library: library, batch: models.NewBatch()}
}

// Placement is where a moving thing is drawn, and at what size and level of detail.
type Placement struct {
	ID   uint64 // the same from frame to frame, and under 2^48
	Feet mgl32.Vec3
	Yaw  float32
	Size float32
	LOD  models.LOD
}

func (s *Placement) axes() geom.Axes { return geom.AxesAt(vec{}).Turned(s.Yaw).Scaled(s.Size) }

// finish adds what has been posed, as one group for each mesh.
func (p *Poser) finish(scene *render.Scene, s *Placement) {
	runs, rest := p.batch.Drain()
	for _, run := range runs {
		scene.AddMoving(s.ID<<8|uint64(run.Prop), p.library.Models[run.Prop][s.LOD], s.Feet, rest[:run.Count]...)
		rest = rest[run.Count:]
	}
}

// AddBolt adds the solid core of a magic bolt.
func (p *Poser) AddBolt(scene *render.Scene, s Placement) {
	p.batch.Put(models.Flame, s.axes().Moved(0, 0, -0.4), paint.Hex(0xd0ecff))
	p.finish(scene, &s)
}

// Grip is how the player holds the sword.
type Grip struct {
	Lens       mgl32.Vec2 // half the picture's width and height at a distance of 1
	Widened    float32    // by what share the lens is wider than usual, which the arm makes up for
	Pitch, Bob float32
	Swing      float32 // from 1, as the blow starts, down to 0
	Shade      float32 // how much it is darkened, because it is close to the lantern
	Block      float32 // how far it is held across, from 0 to 1
	Jolt       float32 // from 1, as a blow lands on the block, down to 0
	Droop      float32 // how far a tired arm lets it sink, from 0 to 1
	Fine       bool
}

// AddSword adds the player's arm and sword, in front of a camera at the origin.
func (p *Poser) AddSword(scene *render.Scene, s Placement, g Grip) {
	sweep, reach := mathf.Ramp(1, 0.7, g.Swing)*mathf.Ramp(0, 0.55, g.Swing), mathf.Ramp(0, 0.45, g.Swing)
	// The arm is modelled for a wide picture. In a narrow or a tall one it moves to stay by the corner.
	wide := 1 + g.Widened
	head := s.axes().Tilted(-g.Pitch).Scaled(0.2).Stretched(1, wide, wide)
	head = head.Moved(0, 4.8*max(0.85-g.Lens.X()/wide, 0), -3*max(g.Lens.Y()/wide-0.61, 0))
	elbow, hand := vec{3.4, -4.3, -4}, vec{6 + reach*0.4, -3.7 + sweep*5, -2.7 + g.Bob*0.14 + reach*1.3}
	shock := mathf.Ramp(0.5, 1, g.Jolt)
	hand[2] -= 0.7 * g.Droop
	hand = geom.Weighted(&hand, 1-g.Block, &vec{5.6 - 0.7*shock, -2, -1.5 - 0.4*shock}, g.Block)
	roll := mathf.Lerp(reach*0.7-0.2-sweep*1.7, -1.3-0.2*shock, g.Block)
	lean := mathf.Lerp(0.35+reach*0.3+0.5*g.Droop, 0.1, g.Block)
	blade := models.Sword
	if g.Fine {
		blade = models.FineSword
	}
	forearm := elbow.Sub(hand.Sub(vec{0.4, 0, 0.4}))
	arm := head.Moved(elbow[0], elbow[1], elbow[2]).Pointed(forearm).Stretched(0.5, 0.5, forearm.Len())
	p.batch.Put(models.Sleeve, arm, paint.Hex(0x54387e).Times(1-g.Shade))
	p.batch.Put(blade, head.Moved(hand[0], hand[1], hand[2]).Rolled(roll).Tilted(lean), paint.White.Times(1-g.Shade))
	p.finish(scene, &s)
}
