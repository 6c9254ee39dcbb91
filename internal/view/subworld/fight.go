package subworld

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/figures"
	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
)

const (
	maxThreats = 16
	// glintReach is how far off an arrow glints in a great battle, in tiles.
	glintReach = 30
)

// Threat is a blow or a shot that is being made ready at the player.
type Threat struct {
	Bearing float32 // from straight ahead, in radians to the left
	Ready   float32 // from 0, as it begins, to 1
	Shot    bool
	Unseen  bool // it is outside the picture
}

// Threats are those of the last frame below.
func (v *Subworld) Threats() []Threat { return v.threats }

func (v *Subworld) findThreats(w *sim.Reader, e *eye) {
	v.threats = v.threats[:0]
	for i := range v.bodies {
		body := &v.bodies[i]
		if !body.Hunting || body.Windup.Left == 0 || w.Dead() || len(v.threats) == maxThreats {
			continue
		}
		chest := e.offset(body.Pos, body.Z+5*sim.TileUnits)
		clip := e.project.Mul4x1(chest.Vec4(1))
		v.threats = append(v.threats, Threat{
			Bearing: float32(math.Remainder(float64(geom.Yaw(e.pos.To(body.Pos))-e.yaw), 2*math.Pi)),
			Ready:   1 - mathf.Share(body.Windup), Shot: body.Kind == sim.Archer,
			Unseen: max(clip.X(), -clip.X(), clip.Y(), -clip.Y()) > clip.W(),
		})
	}
}

func (v *Subworld) drawSword(scene *render.Scene, a *sim.AvatarInfo, e *eye, night float32) {
	first := len(scene.Groups)
	s := figures.Placement{ID: swordID, Yaw: e.yaw, Size: 1, LOD: v.chunks.figureLOD()}
	v.poser.AddSword(scene, s, gripOf(a, e, night))
	for i := first; i < len(scene.Groups); i++ {
		scene.Groups[i].Held = true
	}
}

func gripOf(a *sim.AvatarInfo, e *eye, night float32) figures.Grip {
	g := figures.Grip{
		Lens: e.lens, Widened: e.widened, Pitch: e.pitch, Bob: figures.Gait(a.Stride),
		Swing: mathf.Share(a.Cooldowns[sim.Swing]), Shade: 0.3 * night,
		Block: mathf.Share(a.Lift), Jolt: mathf.Share(a.Blocked), Droop: min(4*mathf.Share(a.Broken), 1),
		Fine: a.FineSword,
	}
	if a.Tired {
		g.Droop = max(g.Droop, 0.4)
	}
	return g
}

func addGlint(scene *render.Scene, at mgl32.Vec3, radius float32) {
	radius = max(radius, 0.01)
	amber := paint.Hex(0xff9030)
	glow := glowOf(scene)
	glow.Spark(at, radius, 8, amber.Light(1), amber.Light(0))
	glow.Spark(at, radius/3, 6, paint.White.Light(1), amber.Light(0.5))
}

// addDrawGlint makes an archer who is drawing at the player visible from far off, and in the dark.
func addDrawGlint(scene *render.Scene, feet mgl32.Vec3, body *sim.BodyInfo) {
	if body.Kind != sim.Archer || body.Windup.Left == 0 {
		return
	}
	at := feet.Add(geom.Offset(body.Facing.Times(7*sim.TileUnits/2), 6*sim.TileUnits))
	ready := 1 - mathf.Share(body.Windup)
	addGlint(scene, at, ready*at.Len()/20)
}

func (v *Subworld) drawArrows(scene *render.Scene, w *sim.Reader, e *eye) {
	v.arrows = w.AppendArrows(v.arrows[:0])
	glints := float32(glintReach)
	if len(v.bodies) <= skirmish {
		glints = v.figureReach()
	}
	for i := range v.arrows {
		arrow := &v.arrows[i]
		at := e.offset(arrow.Pos, arrow.Z)
		figures.AddArrow(&scene.Crowd, uint64(arrow.ID)<<kindBits|arrowID, at, geom.Offset(arrow.Velocity, arrow.Rise))
		if distance := at.Len(); distance < glints {
			addGlint(scene, at, min(1.4, distance/20)*mathf.Ramp(glints, glints/2, distance))
		}
	}
}

func (v *Subworld) drawBolts(scene *render.Scene, w *sim.Reader, e *eye) {
	v.bolts = w.AppendBolts(v.bolts[:0])
	blue := paint.Hex(0x58b4ff)
	glow := glowOf(scene)
	for i, bolt := range v.bolts {
		at := e.offset(bolt.Pos, bolt.Z)
		strength := float32(1)
		radius := float32(2.6)
		if bolt.Burst.Left > 0 {
			strength = mathf.Share(bolt.Burst)
			radius = 7 - 4*strength
		}
		radius = max(min(radius, at.Len()/3), 0.01) // filling the picture would blind the player, and a software device
		glow.Spark(at, radius, 10, blue.Light(strength), blue.Light(0))
		glow.Spark(at, radius/3, 8, paint.White.Light(strength), blue.Light(strength/2))
		// Bolts have no IDs. With their count in the ID, one that ends is not blended into the next.
		id := uint64(len(v.bolts)<<16|i)<<kindBits | boltID
		core := figures.Placement{ID: id, Feet: at, Size: radius / 3 * strength, LOD: v.chunks.figureLOD()}
		v.poser.AddBolt(scene, core)
		v.lamps.addBolt(scene, render.Lamp{At: at, Color: blue.Light(strength * 0.8), Range: 60})
	}
}
