package hud

import (
	"tickmarch/internal/art"
	"tickmarch/internal/session"
	"tickmarch/internal/timing"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/view"
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Status is all that the panels show. It is worked out afresh for each frame, so it cannot disagree with the game.
type Status struct {
	session.State
	Rules    Rules
	Tick     clock.Tick
	Below    bool
	Overview bool
	Covered  bool // by any screen

	Player    sim.PlayerInfo
	Underfoot sim.CellInfo
	Place     string // the settlement underfoot
	Avatar    sim.AvatarInfo
	Threats   []view.Threat
	Field     Field
	Baggage   sim.BaggageInfo
	Morale    [2]int
	Battle    bool
	Near      Surroundings
	Route     Route
	Hover     Hover
	Loop      Loop

	// The rest is a campaign's.
	Campaign       bool
	Summary        summary.Campaign
	Defeat         sim.DefeatInfo
	Speaker        sim.PersonInfo // one of the townsfolk, below
	Order          sim.OrderInfo
	Halted         bool           // a march can be taken up again
	March, Preview []sim.Forecast // the present one, and the one to where the pointer is
	Marks          []view.Mark
}

// fighting reports whether enemies stand. The clock, the year and the march then give their room to the fight.
func (s *Status) fighting() bool { return s.Below && s.Avatar.Standing[1] > 0 || s.Field.Siege.Begun }

// Rules says whether the world would refuse a command.
type Rules interface{ Check(sim.Command) sim.Refusal }

func accepts(r Rules, op sim.Op) bool { return !r.Check(sim.Command{Op: op}).Refused() }

// Route is the end of the player's march, and its pixel.
type Route struct {
	Marching bool
	End      sim.Forecast
	X, Y     float32
}

// Hover is what the pointer is over: a party, a settlement, a mark or nothing.
type Hover struct {
	IsParty, IsSettlement bool
	Name, Bound           string // of the settlement, or of the party's home and destination
	Party                 sim.PartyInfo
	Far                   bool // the party is too far off to be made out
	Settlement            int
	Terrain               sim.Terrain
	Town                  sim.TownInfo // which only a sandbox shows
	Quote                 sim.Quote
	Made                  [sim.GoodCount]sim.Coin // the price of each good that it is known to make
	Mark                  *view.Mark              // a lair, or a caravan under attack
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
	s := Status{State: state, Rules: w, Tick: w.Tick(), Below: w.Below(), Player: w.Player(), Avatar: w.Avatar()}
	s.Campaign, s.Summary = w.Mode() == sim.Campaign, summary.Of(w)
	s.Battle, s.Defeat = w.Mode() == sim.Battle, w.Defeat()
	s.Morale, s.Order = w.Morale(), w.StandingOrder()
	s.Speaker = w.Speaker()
	s.Baggage, _ = w.Baggage()
	s.Underfoot = w.Map().At(s.Player.Pos.Cell())
	for i := 0; s.Underfoot.Terrain.Settled() && s.Place == "" && i < w.Map().Settlements(); i++ {
		if name, at := w.Map().Settlement(i); at == s.Player.Pos.Cell() {
			s.Place = name
		}
	}
	return s
}

// Locate fills in what depends on where the view has just drawn things:
// the route's end, what is near below, and what is under the pointer.
func (s *Status) Locate(w *sim.Reader, v *view.View, pointerX, pointerY float32, kit *art.Kit) {
	if legs := v.Route(); len(legs) > 0 {
		s.Route = Route{Marching: true, End: legs[len(legs)-1]}
		s.Route.X, s.Route.Y = v.Camera.Pixel(s.Route.End.Cell.Centre())
	}
	s.March, s.Marks = v.March(), v.Marks()
	if s.Below {
		s.Near, s.Threats = surroundings(w, v), v.Threats()
	}
	if s.Below || s.Panel || pointerX < 0 {
		return
	}
	h := &s.Hover
	if i, ok := v.SettlementAt(pointerX, pointerY); ok { // before the parties that lodge in it
		name, cell := w.Map().Settlement(i)
		*h = Hover{IsSettlement: true, Name: name, Terrain: w.Map().At(cell).Terrain, Settlement: i, Town: w.Town(i)}
		h.Quote, _ = w.Quote(i)
		for g := range sim.GoodCount {
			if quote, _ := w.QuoteOf(i, g); w.Makes(i, g) {
				h.Made[g] = quote.Buy
			}
		}
		return
	}
	h.Mark = v.MarkAt(pointerX, pointerY, kit)
	h.Party, h.IsParty = v.PartyAt(pointerX, pointerY, kit.Px(12))
	h.Far = s.Campaign && summary.CellsApart(s.Player.Pos.Cell(), h.Party.Drawn.Cell()) > s.Summary.Sight
	if h.IsParty && h.Party.Home >= 0 {
		h.Name, h.Bound = s.Summary.Name(h.Party.Home), s.Summary.Name(h.Party.Bound)
	}
}
