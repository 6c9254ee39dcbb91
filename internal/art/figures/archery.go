package figures

import (
	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
)

// span stretches a limb between two points of a frame.
func (p *Poser) span(frame geom.Axes, from, to vec, radius float32, c paint.RGB) {
	way := from.Sub(to)
	p.limb(frame.Moved(from[0], from[1], from[2]).Pointed(way), radius, way.Len(), c)
}

// bowArms poses both arms, from between the shoulders. The bow is canted, so that its curve shows from the front.
func (p *Poser) bowArms(collar geom.Axes, o *outfit, m motion) {
	blend := func(carried, aimed vec) vec { return geom.Weighted(&carried, 1-m.raised, &aimed, m.raised) }
	grip := blend(vec{1, 1.5, -2}, vec{2.5, 0.1, 0.4})
	bow := collar.Moved(grip[0], grip[1], grip[2]).Tilted(0.5 * (1 - m.raised)).Rolled(0.6*m.raised - 0.2)
	nock := vec{-models.BowBend - 1.5*m.drawn, 0, 0}
	p.put(models.Bow, bow, paint.White)
	for _, tip := range [2]float32{-models.BowHalf, models.BowHalf} {
		p.span(bow, vec{-models.BowBend, 0, tip}, nock, 0.05, paint.Sailcloth)
	}
	if m.raised > 0.9 {
		p.arrow(bow.Moved(nock[0], 0, 0).Pointed(vec{1, 0, 0}), 0.3+0.9*m.drawn)
	}
	p.reach(collar, vec{0, 1.22, 0}, blend(vec{0, 1.5, -1.25}, vec{1.25, 0.8, 0.1}), grip, o)
	hand := blend(vec{0.5, -1.4, -2.3}, grip.Add(nock).Sub(vec{0, 0.5, 0}))
	elbow := blend(vec{-0.2, -1.45, -1.25}, vec{0.8 - 1.5*m.drawn, -1.3 - 0.7*m.drawn, 0.5})
	p.reach(collar, vec{0, -1.22, 0}, elbow, hand, o)
}

// reach poses an arm by its joints.
func (p *Poser) reach(frame geom.Axes, shoulder, elbow, hand vec, o *outfit) {
	p.span(frame, shoulder, elbow, 0.4, o.coat.Times(1.08))
	p.span(frame, elbow, hand, 0.3, o.coat.Times(0.92))
	p.put(models.Knob, frame.Moved(hand[0], hand[1], hand[2]).Scaled(0.3), o.skin)
}

// arrow has a glint at its point, which shows in the dark.
func (p *Poser) arrow(nock geom.Axes, glint float32) {
	p.put(models.Arrow, nock, paint.White)
	p.put(models.Flame, nock.Moved(0, 0, models.ArrowLength-0.6*glint).Scaled(glint), paint.Hex(0xffd070))
}

// AddArrow adds an arrow in flight, whose point is at the stand's feet.
func (p *Poser) AddArrow(scene *render.Scene, s Placement, way mgl32.Vec3) {
	p.arrow(geom.AxesAt(vec{}).Pointed(way).Scaled(s.Size).Moved(0, 0, -models.ArrowLength), 0.7)
	p.finish(scene, &s)
}
