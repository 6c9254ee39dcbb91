package ui

import (
	"tickmarch/internal/art"
	"tickmarch/internal/session"
	"tickmarch/internal/timing"
	"tickmarch/internal/view"
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Status is all that the interface shows. It is worked out afresh for each
// frame, so nothing on screen can disagree with the game.
type Status struct {
	session.State
	Tick     clock.Tick
	Below    bool
	Overview bool

	Player    sim.PlayerInfo
	Underfoot sim.CellInfo
	Place     string // the settlement underfoot
	Avatar    sim.AvatarInfo
	MayBlock  bool
	Threats   []view.Threat
	Near      Surroundings
	Route     Route
	Hover     Hover
	Loop      Loop

	// The rest is a campaign's.
	Campaign       bool
	Ledger         Ledger
	Halted         bool           // a march can be taken up again
	March, Preview []sim.Forecast // the present one, and the one to where the pointer is
	Marks          []view.Mark
}

// Route is the end of the player's march, and its pixel.
type Route struct {
	Marching bool
	End      sim.Leg
	X, Y     float32
}

// Hover is what the pointer is over: a party, a settlement or nothing.
type Hover struct {
	IsParty, IsSettlement bool
	Party                 sim.PartyInfo
	Town                  sim.TownInfo
	Terrain               sim.Terrain
	Name, Bound           string // of the settlement, or of the party's home and destination

	// The rest is a campaign's.
	Settlement int
	Quote      sim.Quote
	Far        bool       // the party is too far off to be made out
	Mark       *view.Mark // a lair or a caravan in plight
}

// Loop is what the debug HUD shows.
type Loop struct {
	Renderer render.Status
	Lowered  bool // the quality has stepped down by itself
	Refresh  int  // of the display, or 0
	Work     timing.Work
	History  *timing.History
}

// Describe fills in what the world and the session say.
func Describe(w *sim.Reader, state session.State) Status {
	s := Status{State: state, Tick: w.Tick(), Below: w.Below(), Player: w.Player(), Avatar: w.Avatar()}
	if w.Mode() == sim.Campaign {
		s.Campaign = true
		s.Ledger = ledgerOf(w)
	}
	s.MayBlock = w.Mode() == sim.Campaign
	cell := s.Player.Pos.Cell()
	s.Underfoot = w.Map().At(cell)
	if s.Underfoot.Terrain.Settled() {
		s.Place = settlementName(w.Map(), cell)
	}
	return s
}

func settlementName(worldMap *sim.Map, cell sim.Cell) string {
	for i := range worldMap.Settlements() {
		if name, at := worldMap.Settlement(i); at == cell {
			return name
		}
	}
	return ""
}

// Locate fills in what depends on where the view has just drawn things: the route's end, what is near below, and what is under the pointer.
func (s *Status) Locate(w *sim.Reader, v *view.View, pointerX, pointerY float32, kit *art.Kit) {
	if legs := v.Route(); len(legs) > 0 {
		s.Route = Route{Marching: true, End: legs[len(legs)-1].Leg}
		s.Route.X, s.Route.Y = v.Camera.Pixel(s.Route.End.Cell.Centre())
	}
	s.March = v.March()
	s.Marks = v.Marks()
	if s.Below {
		s.Near = surroundings(w, v)
		s.Threats = v.Threats()
	}
	if s.Below || s.Panel || pointerX < 0 {
		return
	}
	if i, ok := v.SettlementAt(pointerX, pointerY); ok { // before the parties that lodge in it
		name, cell := w.Map().Settlement(i)
		s.Hover = Hover{IsSettlement: true, Name: name, Terrain: w.Map().At(cell).Terrain, Settlement: i}
		if s.Campaign {
			s.Hover.Quote, _ = w.Quote(i)
		} else {
			s.Hover.Town = w.Town(i)
		}
		return
	}
	h := &s.Hover
	h.Mark = v.MarkAt(pointerX, pointerY, kit)
	h.Party, h.IsParty = v.PartyAt(pointerX, pointerY, kit.Px(12))
	h.Far = s.Campaign && cellsApart(s.Player.Pos.Cell(), h.Party.Drawn.Cell()) > s.Ledger.Sight
	if h.IsParty && h.Party.Home >= 0 {
		h.Name, _ = w.Map().Settlement(h.Party.Home)
		h.Bound, _ = w.Map().Settlement(h.Party.Bound)
	}
}
