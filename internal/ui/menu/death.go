package menu

import (
	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/sim"
)

// ShowDeath opens the death screen, unless it is open. With the score, it is the end of a campaign too.
func (m *Menus) ShowDeath(score bool) {
	if m.Screens.Has(screen.Death) {
		return
	}
	w, s := m.Game.World(), &widget.Sheet{Title: "You have died", Width: 420}
	again := command.Command{Verb: command.New, N: w.Map().Seed(), Given: true}
	m.live(s, func() {
		s.AddLabel(appendCause(nil, m.Game.Death()).Date(w.Tick()).S(", at ").Clock(w.Tick()))
		if b, inBattle := w.Battle(); inBattle {
			m.addBattleEnd(s, b)
			return
		}
		m.addWaysBack(s)
		s.AddButton("Start this world again", m.Screens.Emits(again))
		if w.Mode() != sim.Campaign {
			s.AddButton("New world", m.does(command.New))
			return
		}
		s.AddButton("New campaign…", m.OpenNewCampaign)
		if year := summary.Of(w); score {
			s.Width = 480
			s.AddLabel(year.Verdict(year.Ended == w.Tick()))
			summary.AddScore(&s.Column, year.Score)
			summary.AddBestScores(&s.Column, w, m.Game.ListSaves())
			summary.AddEpilogue(&s.Column, w)
			summary.AddCharts(&s.Column, w, 52)
		}
	})
	m.Screens.Close(screen.Board)
	m.Screens.Show(screen.Death, s, screen.FullGrace)
}

var killers = map[sim.BodyKind]string{
	sim.Swordsman: "A swordsman", sim.ShieldBearer: "A shield-bearer", sim.Archer: "An arrow", sim.Chief: "A chief",
	sim.Wolf: "A wolf", sim.Boar: "A boar", sim.Warlord: "The warlord",
}

func appendCause(t text.Line, death session.Death) text.Line {
	switch killer, known := killers[death.By]; {
	case death.Starved:
		return t.S("You starved on ")
	case death.Fell:
		return t.S("A fall killed you on ")
	case known:
		return t.S(killer, " killed you on ")
	}
	return t
}

func (m *Menus) addWaysBack(s *widget.Sheet) {
	ways := m.Game.WaysBack()
	if len(ways) == 0 {
		return
	}
	back := text.Of("Go back to ").Day(ways[0].Tick).S(", ").Clock(ways[0].Tick)
	if m.Game.Death().Starved && ways[0].Outlook < sim.Starving {
		back = back.S(", with food")
	}
	s.AddButton(string(back), m.does(command.Retry))
	s.AddButton("Other saves…", func() { m.savesPage("This game's saves", m.Game.OwnSaves).Open(m.Screens) })
}
