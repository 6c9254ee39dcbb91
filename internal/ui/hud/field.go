package hud

import (
	"tickmarch/internal/art/icons"
	"tickmarch/internal/config"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

// Field is who is with the player below, and who is against them. It keeps its buffers from frame to frame.
type Field struct {
	Company []sim.HirelingInfo // with the health that each has now
	Enemies []sim.Vec          // the ways to those who still fight

	Siege Siege

	bodies []sim.BodyInfo
}

// Survey fills it in. It leaves a battle's thousands out, since the hosts are in plain sight.
func (f *Field) Survey(w *sim.Reader) {
	f.Company, f.Enemies = f.Company[:0], f.Enemies[:0]
	f.Siege.survey(w)
	if !w.Below() || w.Mode() == sim.Battle {
		return
	}
	f.Company = w.AppendCompany(f.Company)
	f.bodies = w.AppendBodies(f.bodies[:0], 2*sim.CellUnits)
	for i := range f.bodies {
		switch b := &f.bodies[i]; {
		case b.Hireling >= 0 && b.Hireling < len(f.Company):
			f.Company[b.Hireling].Health = max(b.Health, 0)
			f.Company[b.Hireling].DaysUntilFit = 0
		case b.Kind == sim.Warlord && !b.Fallen:
			f.Siege.Health = float32(b.Health) / float32(b.FullHealth)
			f.Enemies = append(f.Enemies, w.Player().Pos.To(b.Pos))
		case f.Siege.Begun: // The compass shows only the warlord, whom hundreds of marks would hide.
		case b.Side == sim.EnemySide && !b.Fallen && (!b.Fleeing || b.Laden):
			f.Enemies = append(f.Enemies, w.Player().Pos.To(b.Pos))
		}
	}
}

// drawCompany shows each hireling's health, two to a row, over the player's own.
func (p *Panels) drawCompany(company []sim.HirelingInfo) {
	c := p.c
	line := c.Body.Height() + c.Px(3)
	box := bottomRight(c, c.Px(playerPanelWidth), float32((len(company)+1)/2)*line+c.Pad)
	box.X = c.Pad
	if len(company) == 0 || !p.place(&box, canvas.Up) {
		return
	}
	rows := box.Inset(c.Pad, c.Pad/2)
	width := canvas.Whole((rows.W - c.Px(4)) / 2)
	for i := range company {
		h := &company[i]
		r := canvas.Rect{X: rows.X + float32(i%2)*(rows.W-width), Y: rows.Y + float32(i/2)*line, W: width, H: line}
		r = r.Inset(0, c.Px(1))
		share, fill := float32(h.Health)/float32(h.FullHealth), summary.SideColors[0]
		tint, state := text.Ink, ""
		switch {
		case h.DaysUntilFit > 0:
			fill = canvas.ButtonColor
			tint, state = text.Faint, "unfit"
		case h.Health == 0:
			tint, state = text.Alarm, "down"
		case share < 1.0/3:
			fill = summary.SideColors[1]
		}
		c.Bar(r, share, fill)
		c.Icon(summary.Fighters[h.Kind].Icon, r.X+c.Px(9), r.Y+r.H/2, 15, tint)
		r = c.Right(c.Mono, r.From(r.X+c.Px(17)).Inset(c.Px(2), 0), c.Line(state), tint)
		c.Left(c.Body, r, c.Line(h.Name.String()), tint)
	}
}

var orders = [sim.OrderCount]action{
	sim.Follow: {icon: icons.Rally, name: "Follow", binding: config.OrderFollow},
	sim.Hold:   {icon: icons.Banner, name: "Hold", binding: config.OrderHold},
	sim.Charge: {icon: icons.Fast, name: "Charge", binding: config.OrderCharge},
}

// drawOrders lists them with their keys, and lights the one in force.
func (p *Panels) drawOrders(inForce sim.Order) {
	c := p.c
	line, gap := c.Strong.Height()+c.Px(6), c.Px(3)
	box := bottomRight(c, c.Px(150), float32(len(orders))*(line+gap)+gap)
	if !p.place(&box, canvas.Up) {
		return
	}
	rows := box.Inset(gap, gap)
	for order, a := range orders {
		r := rows.CutTop(line + gap).Top(line)
		name, key := text.Ink, text.Gold
		if sim.Order(order) == inForce {
			name = c.Face(r, true)
			key = name
		}
		c.Icon(a.icon, r.X+c.Px(14), r.Y+r.H/2, 20, name)
		r = c.Right(c.Strong, r.From(r.X+c.Px(24)).Inset(c.Px(6), 0), c.Line(p.shortName(a.binding)), key)
		c.Left(c.Strong, r, c.Line(a.name), name)
	}
}

// drawSides shows how many stand on each side, over one bar that the two share by their numbers,
// and the morale of each.
func (p *Panels) drawSides(s *Status) {
	c, standing := p.c, s.Avatar.Standing
	box := topMiddle(c, min(c.Px(340), canvas.Whole(c.W*0.36)), 2*c.Body.Height()+c.Px(20))
	if !p.place(&box, canvas.Down) {
		return
	}
	rows := box.Inset(c.Pad, c.Px(4))
	head := rows.CutTop(c.Body.Height())
	head = c.Right(c.Strong, head, c.Line("Enemy ").Int(standing[1]), text.Sides[1])
	ours := c.Line("You")
	if standing[0] > 0 {
		ours = ours.S(" and ").Int(standing[0])
	}
	c.Left(c.Strong, head, ours, text.Sides[0])
	bar := rows.CutTop(c.Px(12)).Inset(0, c.Px(2))
	summary.DrawShares(c, bar, float32(standing[0]+1)/float32(standing[0]+1+standing[1]))
	theirs := appendMorale(c.Line(), s.Morale[1])
	rows = c.Right(c.Body, rows, theirs.Text, theirs.Color)
	if own := appendMorale(c.Line(), s.Morale[0]); standing[0] > 0 {
		c.Left(c.Body, rows, own.Text, own.Color)
	}
}

func appendMorale(t text.Line, percent int) text.Phrase {
	switch {
	case percent > 75:
		return t.S("steady").In(text.Faint)
	case percent > 35:
		return t.S("shaken").In(text.Ink)
	case percent > 0:
		return t.S("about to break").In(text.Caution)
	}
	return t.S("broken").In(text.Caution)
}
