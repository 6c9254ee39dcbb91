package summary

import (
	"image/color"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/sim"
)

// SideColors fill the bars of the player's side and the enemy's.
var SideColors = [2]paint.RGB{paint.Hex(0x7444b8), paint.Hex(0xb83a34)}

var wallWords = [...]string{"no walls", "a palisade", "a stone wall", "walls and towers"}

// Scales weighs home's defence against the host, on a bar that the two share by their strength.
type Scales struct {
	widget.OneRow
	names, details [2]text.Line
	share          float32
}

// NewScales weighs the host that is expected.
func NewScales(h sim.WarlordInfo) *Scales {
	s := &Scales{share: float32(h.Match) / float32(max(h.Match+h.Expected, 1))}
	s.names[0] = text.Of().Count(h.AllDefenders(), "defender").S(", ", wallWords[h.Walls])
	s.details[0] = text.Of("a match for ").Int(h.Match)
	s.names[1] = text.Of("A host of ").Int(h.Expected)
	s.details[1] = text.Of().Int(h.Expected - h.Band).S(" of them from the lairs")
	return s
}

func (s *Scales) RowHeight(c *canvas.Canvas) float32 { return 2*c.Body.Height() + c.Px(24) }

func (s *Scales) Draw(c *canvas.Canvas, r canvas.Rect, _ int, _ bool) {
	c.Fill(r, canvas.CardColor.Solid())
	r = r.Inset(c.Px(6), c.Px(4))
	c.Icon(icons.Home, r.X+c.Px(15), r.Y+r.H/2, 30, paint.White.Solid())
	c.Icon(icons.Host, r.X+r.W-c.Px(15), r.Y+r.H/2, 30, paint.White.Solid())
	r = r.Inset(c.Px(36), 0)
	c.Left(c.Strong, c.Right(c.Strong, r.CutTop(c.Body.Height()), s.names[1], text.Sides[1]), s.names[0], text.Sides[0])
	DrawShares(c, r.CutTop(c.Px(16)).Inset(0, c.Px(4)), s.share)
	c.Left(c.Body, c.Right(c.Body, r, s.details[1], text.Faint), s.details[0], text.Faint)
}

// DrawShares fills a bar with the two sides' colours, and marks where they meet.
func DrawShares(c *canvas.Canvas, bar canvas.Rect, ours float32) {
	c.Fill(bar, SideColors[1].Solid())
	bar.W = canvas.Whole(bar.W * ours)
	c.Fill(bar, SideColors[0].Solid())
	c.Fill(bar.Right(c.Px(2)).Inset(0, -c.Px(2)), text.Ink)
}

// OddsColor is that of a chance in percent.
func OddsColor(odds int) color.RGBA {
	switch {
	case odds < 30:
		return text.Alarm
	case odds < 70:
		return text.Caution
	}
	return text.Good
}

// TributeStanding tells whether the tribute could be paid today, and what that would leave.
func TributeStanding(t sim.Tribute) text.Phrase {
	switch {
	case t.Missing > 0:
		return text.Of("You are ").Count(t.Missing, "sack").S(" short, with all that home has").In(text.Alarm)
	case t.Lacking > 0:
		return text.Of("It would take ").Count(t.Lacking, "sack").S(" that home needs to see spring").In(text.Caution)
	case t.Coin > 0:
		return text.Of("You can spare it, with ").Coin(t.Coin).In(text.Good)
	}
	return text.Of("You can spare it").In(text.Good)
}

// OddsOnceBuilt has a line if the works that are under way will better the odds.
func OddsOnceBuilt(h sim.WarlordInfo) []text.Phrase {
	if h.OddsBuilt <= h.Odds {
		return nil
	}
	line := text.Of().Int(h.OddsBuilt).S("% with you, once the works under way are ready")
	return []text.Phrase{line.In(OddsColor(h.OddsBuilt))}
}
