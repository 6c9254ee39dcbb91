package figures

import (
	"slices"
	"testing"

	"tickmarch/render"
	"tickmarch/sim"
)

func figureOf(body sim.BodyInfo) render.Figure {
	var crowd render.Crowd
	body.Facing.X = sim.DirectionUnits
	AddBody(&crowd, &body, vec{}, 1, 0)
	return crowd.Figures[0]
}

func TestEachKindOfEachSideHasAShapeOfItsOwn(t *testing.T) {
	var shapes [][]vec
	for _, side := range []sim.Side{sim.PlayerSide, sim.EnemySide} {
		for _, kind := range []sim.BodyKind{sim.Swordsman, sim.ShieldBearer, sim.Archer, sim.Chief} {
			p := Cast().Puppets()[figureOf(sim.BodyInfo{Kind: kind, Side: side}).Puppet]
			g, _ := p.Models[render.PuppetLODs-1].Mesh.AppendTo(render.Geometry{})
			var shape []vec
			for _, v := range g.Vertices {
				shape = append(shape, v.Position)
			}
			if slices.ContainsFunc(shapes, func(other []vec) bool { return slices.Equal(other, shape) }) {
				t.Errorf("kind %d of side %d differs from another only in colour", kind, side)
			}
			if triangles := len(g.Indices) / 3; triangles > 220 || len(p.Clips[fallClip].Stills) == 0 {
				t.Errorf("kind %d of side %d has %d triangles from far off, or no impostor", kind, side, triangles)
			}
			shapes = append(shapes, shape)
		}
	}
}

func TestWhatABodyDoesChoosesItsClips(t *testing.T) {
	half, last := sim.Timer{Left: 16, Whole: 32}, sim.Timer{Left: 1, Whole: 32}
	for i, c := range []struct {
		body         sim.BodyInfo
		upper, lower uint16
	}{
		{sim.BodyInfo{}, standClip, standClip},
		{sim.BodyInfo{Moving: true}, walkClip, walkClip},
		{sim.BodyInfo{Moving: true, Fleeing: true}, fleeClip, fleeClip},
		{sim.BodyInfo{Moving: true, Windup: half, Hurt: half}, windUpClip, walkClip},
		{sim.BodyInfo{Windup: last}, blowClip, blowClip},
		{sim.BodyInfo{Windup: last, Kind: sim.Archer}, windUpClip, windUpClip},
		{sim.BodyInfo{Struck: half}, blowClip, blowClip},
		{sim.BodyInfo{Struck: half, Shielded: half}, blockClip, blockClip},
		{sim.BodyInfo{Struck: half, Hurt: half}, flinchClip, flinchClip},
		{sim.BodyInfo{Moving: true, Stagger: half}, staggerClip, staggerClip},
		{sim.BodyInfo{Fallen: true, Kind: sim.Wolf}, fallClip, fallClip},
	} {
		f := figureOf(c.body)
		if f.Upper.Clip != c.upper || f.Lower.Clip != c.lower || int(c.upper) >= len(Cast().Puppets()[f.Puppet].Clips) {
			t.Errorf("case %d has the clips %d and %d, want %d and %d", i, f.Upper.Clip, f.Lower.Clip, c.upper, c.lower)
		}
	}
}

func TestAFallenFighterStaysAndABeastSinks(t *testing.T) {
	fighter := figureOf(sim.BodyInfo{Fallen: true, Kind: sim.Archer, Side: sim.EnemySide})
	if beast := figureOf(sim.BodyInfo{Fallen: true, Kind: sim.Boar}); fighter.At[2] != 0 || beast.At[2] > -2 {
		t.Errorf("they lie at the heights %v and %v", fighter.At[2], beast.At[2])
	}
}

// The shader moves a part straight between two poses, so one that turns far would shrink on the way.
func TestNoPartShrinksMuchBetweenTwoPoses(t *testing.T) {
	bones := Cast().Bones()
	axis := func(b *render.Bone, i int) vec { return vec{b[0][i], b[1][i], b[2][i]} }
	for id, p := range Cast().Puppets() {
		for clip, c := range p.Clips {
			first := int(c.First) * render.MaxParts
			for bone := first; bone < first+int(c.Span)*render.MaxParts; bone++ {
				for i := range 3 {
					if axis(&bones[bone], i).Dot(axis(&bones[bone+render.MaxParts], i)) < 0 {
						t.Fatalf("in clip %d, part %d of puppet %d turns too far", clip, bone%render.MaxParts, id)
					}
				}
			}
		}
	}
}
