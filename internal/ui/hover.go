package ui

import (
	"bytes"

	"tickmarch/render"
	"tickmarch/sim"
)

func (u *UI) drawHover(s *Status) {
	var lines text
	switch h := &s.Hover; {
	case h.IsParty:
		lines = u.line().party(h).s("\n").errand(h)
	case h.IsSettlement:
		lines = u.line().s(h.Name, "\nA ", h.Terrain.String(), " of ").int(h.Town.People).s(" people\nGrain for ").int(h.Town.Grain / h.Town.People).s(" days")
		if h.Town.Crop > 0 {
			lines = lines.s(", and ").int(h.Town.Crop / h.Town.People).s(" more in the fields")
		}
	default:
		return
	}
	pad, row := u.px(8), u.px(19)
	box := render.Rect{H: 1.5 * pad}
	for line := range bytes.SplitSeq(lines, []byte("\n")) {
		box.W, box.H = max(box.W, u.kit.Strong.Width(line)+2*pad), box.H+row
	}
	width, height := u.size()
	box.X, box.Y = min(u.PointerX+2*pad, width-box.W), min(u.PointerY+2*pad, height-box.H)
	u.f.Fill(box, panelColor.Veil(0.94))
	font, c, y := u.kit.Strong, gold, box.Y+pad
	for line := range bytes.SplitSeq(lines, []byte("\n")) {
		u.f.Text(font, box.X+pad, y, line, c)
		font, c, y = u.kit.Body, ink, y+row
	}
}

func (t text) party(h *Hover) text {
	t = t.s([...]string{sim.Farmers: "Farmers of ", sim.Caravan: "A caravan of ", sim.Lord: "A lord of ", sim.Bandits: "Bandits"}[h.Party.Kind], h.Name)
	if t = t.s("\n").int(h.Party.Strength).s(" strong"); h.Party.Sacks > 0 {
		t = t.s(", with ").int(h.Party.Sacks).s(" sacks of grain")
	}
	return t
}

func (t text) errand(h *Hover) text {
	p := &h.Party
	bandits := p.Kind == sim.Bandits
	switch {
	case p.Camping:
		return t.s("Spent, and camping until rested")
	case p.Errand == sim.Travelling:
		return t.s("On the road to ", h.Bound)
	case bandits && p.Errand == sim.Outbound:
		return t.s("Creeping towards the road")
	case bandits && p.Errand == sim.Homebound:
		return t.s("Making for their lair")
	case bandits && p.Errand == sim.Staying:
		return t.s("Hiding in their lair")
	}
	return t.s([...]string{
		sim.Staying: "Lodging", sim.Mustering: "Mustering again", sim.Working: "Working the fields", sim.Lurking: "Lying in wait by the road",
		sim.Waylaid: "Robbed by bandits", sim.Fighting: "Fighting you", sim.Outbound: "Going out to the fields", sim.Homebound: "Going home",
		sim.Hunting: "Hunting bandits", sim.Chasing: "Coming for you",
	}[p.Errand])
}
