package dialog

import (
	"image/color"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/sim"
)

// sides shows the player's company and the bandits side by side.
type sides struct {
	widget.OneRow
	cards [2]side
}

// side is a name, a mark for each fighter, and their kinds in words.
type side struct {
	name, remark, kinds text.Line
	marks               []icons.Icon
	tint                color.RGBA
}

func newSides(w *sim.Reader, d sim.DecisionInfo) widget.Widget {
	ours, theirs := sideOf(d.Sides[0], text.Friend), sideOf(d.Sides[1], text.Alarm)
	ours.marks = append([]icons.Icon{icons.Crown}, ours.marks...)
	ours.name = text.Of("You and ").Count(d.Sides[0].Fighters(), "hireling")
	ours.remark = text.Of().Points(int64(w.Player().Health)).S(" health")
	if d.Sides[0].Fighters() == 0 {
		ours.name = text.Of("You, alone")
		ours.kinds = text.Of().Coin(w.Campaign().Coin).S(" and ").Load(w.Campaign().Goods)
	}
	theirs.name = text.Of().Count(d.Sides[1].Fighters(), "bandit")
	if chief := d.Sides[1].Chief.String(); chief != "" {
		theirs.name = theirs.name.S(" of ", chief)
	}
	theirs.remark = text.Of("level ").Int(d.Sides[1].Level)
	return &sides{cards: [2]side{ours, theirs}}
}

func sideOf(f sim.Force, tint color.RGBA) side {
	s, comma := side{tint: tint}, ""
	for _, group := range [...]struct {
		kind  sim.BodyKind
		count int
	}{{sim.Swordsman, f.Swordsmen}, {sim.ShieldBearer, f.ShieldBearers}, {sim.Archer, f.Archers}} {
		kind := summary.Fighters[group.kind]
		for range group.count {
			s.marks = append(s.marks, kind.Icon)
		}
		if group.count == 1 {
			s.kinds, comma = s.kinds.S(comma, "1 ", kind.Name), ", "
		} else if group.count > 1 {
			s.kinds, comma = s.kinds.S(comma).Int(group.count).S(" ", kind.Plural), ", "
		}
	}
	return s
}

func (s *sides) RowHeight(c *canvas.Canvas) float32 { return 2*c.Body.Height() + c.Px(28) + c.Px(8) }

func (s *sides) Draw(c *canvas.Canvas, r canvas.Rect, _ int, _ bool) {
	width := canvas.Whole((r.W - c.Px(4)) / 2)
	s.cards[0].draw(c, r.Left(width))
	s.cards[1].draw(c, r.Right(width))
}

func (s *side) draw(c *canvas.Canvas, r canvas.Rect) {
	c.Fill(r, canvas.CardColor.Solid())
	r = r.Inset(c.Px(6), c.Px(4))
	c.Left(c.Strong, c.Right(c.Body, r.CutTop(c.Body.Height()), s.remark, text.Faint), s.name, s.tint)
	marks := r.CutTop(c.Px(28))
	stride := min(marks.H, marks.W/float32(max(len(s.marks), 1)))
	for i, icon := range s.marks {
		c.Icon(icon, marks.X+(float32(i)+0.5)*stride, marks.Y+marks.H/2, 24, s.tint)
	}
	c.Left(c.Body, r, s.kinds, text.Faint)
}
