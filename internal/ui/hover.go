package ui

import (
	"bytes"

	"tickmarch/render"
	"tickmarch/sim"
)

func (t text) hover(h *Hover) text {
	switch {
	case h.IsParty:
		return t.party(h).s("\n").errand(h)
	case !h.IsSettlement:
		return t
	}
	people := max(h.Town.People, 1)
	t = t.s(h.Name, "\nA ", h.Terrain.String(), " of ").int(h.Town.People).s(" people\nGrain for ").int(h.Town.Grain / people).s(" days")
	if h.Town.Crop > 0 {
		t = t.s(", and ").int(h.Town.Crop / people).s(" more in the fields")
	}
	return t
}

// drawHover follows the pointer, so it alone may lie over a panel.
func drawHover(c *canvas, h *Hover) {
	lines := c.line().hover(h)
	if len(lines) == 0 {
		return
	}
	rowHeight := c.kit.Strong.Height() + c.px(2)
	box := render.Rect{H: 2 * c.pad}
	for line := range bytes.SplitSeq(lines, []byte("\n")) {
		box.W = min(max(box.W, c.kit.Strong.Width(line)+2*c.pad), c.width)
		box.H += rowHeight
	}
	box.X = min(c.pointerX+2*c.pad, c.width-box.W)
	box.Y = min(c.pointerY+2*c.pad, c.height-box.H)
	c.frame.Fill(box, panelColor.Solid())
	rows := inset(box, c.pad, c.pad)
	font, color := c.kit.Strong, gold
	for line := range bytes.SplitSeq(lines, []byte("\n")) {
		c.write(font, cut(&rows, rowHeight), 0, line, color)
		font, color = c.kit.Body, ink
	}
}

func (t text) partyName(h *Hover) text {
	return t.s([...]string{sim.Farmers: "Farmers of ", sim.Caravan: "A caravan of ", sim.Lord: "A lord of ", sim.Bandits: "Bandits"}[h.Party.Kind], h.Name)
}

func (t text) party(h *Hover) text {
	t = t.partyName(h).s("\n").int(h.Party.Strength).s(" strong")
	if h.Party.Sacks > 0 {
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
		sim.Hunting: "Hunting bandits", sim.Chasing: "Coming for you", sim.Looting: "Robbing a caravan", sim.Following: "Under your escort",
	}[p.Errand])
}
