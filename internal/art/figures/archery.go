package figures

import (
	"math"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
)

// span stretches a limb between two points of a frame. A limb that hangs has no bearing, so it is pointed from
// a frame that lies on its side, and does not spin between two poses.
func (r *rig) span(frame geom.Axes, from, to vec, radius float32, c paint.RGB) {
	way := from.Sub(to)
	joint := frame.Moved(from[0], from[1], from[2]).Rolled(math.Pi / 2)
	r.limb(joint.Pointed(vec{way[0], way[2], -way[1]}), radius, way.Len(), c)
}

// bowArms poses both arms, from between the shoulders. The bow is canted, so that its curve shows from the front.
func (r *rig) bowArms(collar geom.Axes, o *outfit, m motion) {
	aim, flail := min(m.raised+m.struck, 1), max(m.reel, m.fallen)
	blend := func(carried, aimed, flung, overhead vec) vec {
		at := geom.Weighted(&carried, 1-aim, &aimed, aim)
		at = geom.Weighted(&at, 1-flail, &flung, flail)
		return geom.Weighted(&at, 1-m.panicked, &overhead, m.panicked)
	}
	grip := blend(vec{1, 1.5, -2}, vec{2.5, 0.1, 0.4}, vec{0.3, 3.2, -1.2}, vec{0.7, 1.9, 2.3})
	bow := collar.Moved(grip[0], grip[1], grip[2]).Tilted(0.5 * (1 - aim) * (1 - flail)).Rolled(0.6*aim - 0.2)
	bow = bow.Turned(1.5 * m.fallen).Scaled(1 - m.panicked)
	nock := vec{-models.BowBend - 1.5*m.drawn, 0, 0}
	r.put(models.Bow, bow, paint.White)
	for _, tip := range [2]float32{-models.BowHalf, models.BowHalf} {
		r.span(bow, vec{-models.BowBend, 0, tip}, nock, 0.05, paint.Sailcloth)
		r.minor()
	}
	r.arrow(bow.Moved(nock[0], 0, 0).Pointed(vec{1, 0, 0}).Scaled(min(8*m.drawn, 1)), 0.3+0.7*m.drawn)
	elbow := blend(vec{0, 1.5, -1.25}, vec{1.25, 0.8, 0.1}, vec{0, 2.3, -0.7}, vec{0.5, 1.8, 1.1})
	r.reach(collar, vec{0, 1.22, 0}, elbow, grip, o)
	hand := blend(vec{0.5, -1.4, -2.3}, grip.Add(nock).Sub(vec{0, 0.5, 0}), vec{0.3, -3.2, -1.2}, vec{0.7, -1.9, 2.3})
	drawing := vec{0.8 - 1.5*m.drawn, -1.3 - 0.7*m.drawn, 0.5}
	elbow = blend(vec{-0.2, -1.45, -1.25}, drawing, vec{0, -2.3, -0.7}, vec{0.5, -1.8, 1.1})
	r.reach(collar, vec{0, -1.22, 0}, elbow, hand, o)
}

// reach poses an arm by its joints.
func (r *rig) reach(frame geom.Axes, shoulder, elbow, hand vec, o *outfit) {
	r.span(frame, shoulder, elbow, 0.4, o.coat.Times(1.08))
	r.span(frame, elbow, hand, 0.3, o.coat.Times(0.92))
	r.put(models.Knob, frame.Moved(hand[0], hand[1], hand[2]).Scaled(0.3), o.skin)
	r.minor()
}

// arrow has a glint at its point, which shows in the dark.
func (r *rig) arrow(nock geom.Axes, glint float32) {
	r.put(models.Arrow, nock, paint.White)
	r.put(models.Flame, nock.Moved(0, 0, models.ArrowLength-0.6*glint).Scaled(glint), paint.Hex(0xffd070))
	r.minor()
}
