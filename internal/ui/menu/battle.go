package menu

import (
	"tickmarch/internal/command"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/sim"
)

var battleSizes = [...]struct {
	name     string
	fighters int
}{
	{"A skirmish", 10}, {"A raid", 60}, {"A clash", 400}, {"A battle", 2000}, {"A great battle", 6000},
	{"The whole field", sim.MaxFighters},
}

func (m *Menus) startsBattle(fighters int) func() {
	return m.Screens.Emits(command.Command{Verb: command.Battle, X: int32(fighters)})
}

func (m *Menus) battlePage() *widget.Sheet {
	s := &widget.Sheet{Title: "Battle", Width: 420}
	s.AddLabel(text.Of("You lead one of two equal hosts."))
	for _, size := range battleSizes {
		s.AddButton(string(text.Of(size.name, ": ").Int(size.fighters).S(" fighters")), m.startsBattle(size.fighters))
	}
	s.AddBack()
	return s
}

// addRematch adds the ways from one battle to the next.
func (m *Menus) addRematch(s *widget.Sheet, b sim.BattleInfo) {
	s.AddButton("Fight again", m.startsBattle(b.Begun[0]+b.Begun[1]))
	s.AddButton("Another size…", m.opens(m.battlePage))
}

func (m *Menus) addBattleEnd(s *widget.Sheet, b sim.BattleInfo) {
	for i, host := range [2]string{"Your host: ", "The enemy: "} {
		t := text.Of(host).Int(b.Standing[i]).S(" of ").Int(b.Begun[i]).S(" stand, ").Int(b.Fallen[i]).S(" fell, ")
		t = t.Int(b.Begun[i] - b.Standing[i] - b.Fallen[i]).S(" fled")
		s.Add(&widget.Label{Phrase: t.In(text.Sides[i]), Centred: true})
	}
	m.addRematch(s, b)
	s.AddButton("Title screen", m.does(command.Title))
}

// ShowBattleEnd tells who won a battle.
func (m *Menus) ShowBattleEnd(b sim.BattleInfo) {
	s := &widget.Sheet{Title: "The field is lost", Width: 460, Escape: m.does(command.Back)}
	if b.Winner == sim.PlayerSide {
		s.Title = "The field is yours"
	}
	m.addBattleEnd(s, b)
	s.AddButton("Stay and look", s.Escape)
	m.Screens.Show(screen.News, s, screen.FullGrace)
}
