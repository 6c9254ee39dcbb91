package menu

import (
	"math"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/sim"
)

// OpenNewCampaign opens its page over the top screen, with a new seed and the difficulty that was last played.
func (m *Menus) OpenNewCampaign() {
	m.campaignPage(session.RandomSeed(), m.Game.World().Difficulty()).Open(m.Screens)
}

func (m *Menus) campaignPage(firstSeed uint64, difficulty sim.Difficulty) *widget.Sheet {
	seed := &widget.NumberField{Name: "Seed", Value: firstSeed, Most: math.MaxUint64}
	seed.Accept = func() {
		m.Screens.Emit(command.Command{
			Verb: command.NewCampaign, N: seed.Value, Given: true, Difficulty: difficulty, HasDifficulty: true,
		})
	}
	s := &widget.Sheet{Title: "New campaign", Width: 560}
	s.AddLabel(text.Of("A year takes about two hours, and saves itself. ",
		"The seed makes the land, the warlord and the crises."))
	s.AddButton("Start", seed.Accept)
	for _, d := range sim.Difficulties {
		option := widget.Option{Name: string(text.Of().Capital(d.String())), Help: string(describeDifficulty(d))}
		s.Add(&widget.Radio[sim.Difficulty]{Option: option, Value: &difficulty, Own: d})
	}
	s.Add(seed)
	s.AddButton("Another seed", func() { seed.Set(session.RandomSeed()) })
	s.AddBack()
	return s
}

func describeDifficulty(d sim.Difficulty) text.Line {
	t := text.Of().Coin(d.StartCoin()).S(", and ").Count(d.StartDays(), "day").S(" of grain at home.")
	switch d {
	case sim.Easy:
		return t.S(" The best for a first year.")
	case sim.Hard:
		return t.S(" Poorer markets, and more enemies.")
	}
	return t.S(" It allows few wasted days.")
}

// scoresPage lists the best scores. Each leads to the page of its seed and difficulty.
func (m *Menus) scoresPage() *widget.Sheet {
	s := &widget.Sheet{Title: "Best scores", Width: 600}
	return m.live(s, func() {
		all := m.Game.ListSaves().Scores
		if len(all) == 0 {
			s.AddLabel(text.Of("No campaign has ended yet."))
		} else {
			s.AddLabel(text.Of("Choose one to play its seed again."))
		}
		for _, d := range sim.Difficulties {
			scores := all.At(d.String())
			if len(scores) == 0 {
				continue
			}
			s.Add(&widget.Label{Phrase: text.Of().Capital(d.String()).In(text.Gold), Strong: true}, &widget.List{
				Count:  len(scores),
				Word:   func(t text.Line, i int) text.Line { return summary.AppendScore(t, scores[i]) },
				Choose: func(i int) { m.campaignPage(scores[i].Seed, d).Open(m.Screens) },
			})
		}
		s.AddBack()
	})
}
