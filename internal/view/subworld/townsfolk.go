package subworld

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art"
	"tickmarch/internal/art/figures"
	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
)

const (
	// firstFolk numbers them among the baggage's IDs, past any of those.
	firstFolk = 64
	nameReach = 60 // tiles
	// The militia parade in the east street, in so many files, with so many shown for each muster.
	paradeFiles, paradeMuster = 4, 8
)

func folkID(n int) uint64 { return uint64(firstFolk+n)<<kindBits | baggageID }

// drawTownsfolk draws home's named people and its militia. They are only seen: they block nothing.
func (v *Subworld) drawTownsfolk(f *render.Frame, w *sim.Reader, e *eye, kit *art.Kit) {
	var room [sim.Townsfolk]sim.PersonInfo
	folk := w.AppendTownsfolk(room[:0])
	if len(folk) == 0 || !folk[0].Seen {
		return
	}
	for i := range folk {
		p := &folk[i]
		s, seen := v.placeFigure(e, folkID(i), p.Pos, geom.Yaw(p.Facing))
		if !seen {
			continue
		}
		figures.AddPerson(&f.Scene.Crowd, s, p.Person)
		v.addBlobShadow(&f.Scene, s.Feet, 2.6*s.Size*figures.Stature(p.Person))
		if s.Feet.Vec2().Len() < nameReach {
			v.drawName(f, kit, &s, p)
		}
	}
	v.drawParade(&f.Scene, w, e, folk[0].Pos.Cell().Centre())
}

// drawName marks one who has a request.
func (v *Subworld) drawName(f *render.Frame, kit *art.Kit, s *figures.Placement, p *sim.PersonInfo) {
	ink := paint.Sailcloth
	v.name = append(v.name[:0], p.Name...)
	if p.Asks != "" {
		v.name, ink = append(v.name, " !"...), paint.Gold
	}
	x, y := f.PinInScene(s.ID, s.Feet.Add(mgl32.Vec3{0, 0, 8.4 * figures.Stature(p.Person)}))
	width, height := kit.Strong.Width(v.name), kit.Strong.Height()
	pad := kit.Px(4)
	f.Fill(render.Rect{X: x - width/2 - pad, Y: y - height, W: width + 2*pad, H: height}, paint.Shadow.WithAlpha(0.7))
	f.Text(kit.Strong, x-width/2, y-height, v.name, ink.Solid())
}

func (v *Subworld) drawParade(scene *render.Scene, w *sim.Reader, e *eye, square sim.Pos) {
	skyline := w.Skyline()
	drilled := paradeMuster * int(skyline.Levels[sim.Militia])
	for i := range paradeMuster * int(skyline.Finished().Levels[sim.Militia]) {
		rank, file := float32(i/paradeFiles), float32(i%paradeFiles)
		at := beside(square, 0, mgl32.Vec2{56 + 7*rank, 5*file - 7.5})
		if s, seen := v.placeFigure(e, folkID(int(sim.Townsfolk)+i), at, math.Pi); seen {
			figures.AddMilitiaman(&scene.Crowd, s, i >= drilled, w.Steps())
			v.addBlobShadow(scene, s.Feet, 2.6*s.Size)
		}
	}
}
