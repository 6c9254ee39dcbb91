package hud

import (
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/config"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

// Siege is the battle at home's walls, as the panels show it.
type Siege struct {
	sim.SiegeInfo
	Begun   bool
	Warlord string
	Health  float32 // the share of it that the warlord has left
}

func (s *Siege) survey(w *sim.Reader) {
	*s = Siege{}
	s.SiegeInfo, s.Begun = w.Siege()
	if s.Begun {
		host, _ := w.Warlord()
		s.Warlord = host.Name
	}
}

// drawSiege shows the warlord's health under the two sides, and says what is to be done or how it has ended.
func (p *Panels) drawSiege(s *Siege) {
	c := p.c
	if s.Winner != sim.NoSide {
		words := [...]string{sim.PlayerSide: "The host breaks!", sim.EnemySide: "The gate has fallen"}[s.Winner]
		c.Tag(c.Title, c.W/2, c.H/4, 0.5, canvas.Down, c.Line(words).In(text.Sides[s.Winner-sim.PlayerSide]))
		return
	}
	if s.OnWall || s.AtLadder {
		words := "%k climbs onto the wall."
		if s.OnWall {
			words = "%k climbs down, to fight at the gate."
		}
		c.Tag(c.Strong, c.W/2, c.H-c.Px(112), 0.5, canvas.Up, c.Line().Hint(p.keys, words, config.Jump).In(text.Ink))
	}
	box := topMiddle(c, min(c.Px(340), canvas.Whole(c.W*0.36)), c.Body.Height()+c.Px(8))
	if p.place(&box, canvas.Down) {
		row := box.Inset(c.Px(4), c.Px(3))
		c.Bar(row, s.Health, summary.SideColors[1])
		c.Icon(icons.Host, row.X+c.Px(11), row.Y+row.H/2, 20, paint.White.Solid())
		name := c.Line(s.Warlord)
		if s.WarlordFell {
			name = name.S(" has fallen")
		}
		c.Centre(c.Strong, row.Inset(c.Px(22), 0), name, text.Ink)
	}
}

var siegeHint = hint{"Hold the gate", true, func(m moment) bool { return m.besieged },
	saying("The host runs once it has lost enough, and sooner if the warlord falls. Your bolt (%k) carries from the "+
		"wall, and your heal (%k) serves all beside you. %k calls your company. "+
		"%k sends everyone out, away from cover.",
		config.Bolt, config.Heal, config.OrderFollow, config.OrderCharge)}
