package art

import (
	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

// A bow is held at the origin, stands upright and shoots along +x. Its tips lie behind the grip.
const (
	bowHalf     = 2.7
	bowBend     = 0.9
	arrowLength = 3.6
)

func sculptBow(s sculptor) {
	const pieces = 4
	wood := Hex(0xc89858)
	for _, side := range [2]float32{-1, 1} {
		at := func(piece int) vec {
			along := float32(piece) / pieces
			return vec{-bowBend * along * along, 0, side * bowHalf * along}
		}
		for piece := range pieces {
			s.rod(s.count(5, 3, 3), at(piece), at(piece+1), 0.2-0.03*float32(piece), 0.17-0.03*float32(piece), wood)
		}
	}
}

// sculptArrow points up z from its nock. It is stout, to be seen coming.
func sculptArrow(s sculptor) {
	s.barrel(3, Hex(0xe8d8b0), ring{0.09, 0}, ring{0.09, arrowLength - 0.5})
	s.of(render.Metal).barrel(4, steel, ring{0, arrowLength - 0.7}, ring{0.22, arrowLength - 0.5}, ring{0, arrowLength})
	for vane := range 3 {
		s.turned(float32(vane)*2.1).sheet(Hex(0xff6030), vec{0, 0, 0.1}, vec{0.36, 0, 0}, vec{0.32, 0, 0.6}, vec{0, 0, 1})
	}
}

// span stretches a limb between two points of a frame.
func (p *Poser) span(frame axes, from, to vec, radius float32, c RGB) {
	way := from.Sub(to)
	p.limb(frame.moved(from[0], from[1], from[2]).pointed(way), radius, way.Len(), c)
}

// bowArms poses both arms, from between the shoulders. The bow is canted, so that its curve shows from the front.
func (p *Poser) bowArms(collar axes, o *outfit, m motion) {
	blend := func(carried, aimed vec) vec { return weighted(&carried, 1-m.raised, &aimed, m.raised) }
	grip := blend(vec{1, 1.5, -2}, vec{2.5, 0.1, 0.4})
	bow := collar.moved(grip[0], grip[1], grip[2]).tilted(0.5 * (1 - m.raised)).rolled(0.6*m.raised - 0.2)
	nock := vec{-bowBend - 1.5*m.drawn, 0, 0}
	p.put(bowMesh, bow, White)
	for _, tip := range [2]float32{-bowHalf, bowHalf} {
		p.span(bow, vec{-bowBend, 0, tip}, nock, 0.05, sailcloth)
	}
	if m.raised > 0.9 {
		p.arrow(bow.moved(nock[0], 0, 0).pointed(vec{1, 0, 0}), 0.3+0.9*m.drawn)
	}
	p.reach(collar, vec{0, 1.22, 0}, blend(vec{0, 1.5, -1.25}, vec{1.25, 0.8, 0.1}), grip, o)
	p.reach(collar, vec{0, -1.22, 0}, blend(vec{-0.2, -1.45, -1.25}, vec{0.8 - 1.5*m.drawn, -1.3 - 0.7*m.drawn, 0.5}), blend(vec{0.5, -1.4, -2.3}, grip.Add(nock).Sub(vec{0, 0.5, 0})), o)
}

// reach poses an arm by its joints.
func (p *Poser) reach(frame axes, shoulder, elbow, hand vec, o *outfit) {
	p.span(frame, shoulder, elbow, 0.4, o.coat.Times(1.08))
	p.span(frame, elbow, hand, 0.3, o.coat.Times(0.92))
	p.put(knobMesh, frame.moved(hand[0], hand[1], hand[2]).scaled(0.3), o.skin)
}

// arrow has a glint at its point, which shows in the dark.
func (p *Poser) arrow(nock axes, glint float32) {
	p.put(arrowMesh, nock, White)
	p.put(flameMesh, nock.moved(0, 0, arrowLength-0.6*glint).scaled(glint), Hex(0xffd070))
}

// AddArrow adds an arrow in flight, whose point is at the stand's feet.
func (p *Poser) AddArrow(scene *render.Scene, s Stand, way mgl32.Vec3) {
	p.arrow(axesAt(vec{}).pointed(way).scaled(s.Size).moved(0, 0, -arrowLength), 0.7)
	p.finish(scene, &s)
}
