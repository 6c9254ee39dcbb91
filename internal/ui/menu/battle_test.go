package menu

import (
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func battleOf(fighters int32) command.Command {
	return command.Command{Verb: command.Battle, X: fighters}
}

func TestTheTitleOffersBattlesUpToTheLargest(t *testing.T) {
	r := newRig(t, 0)
	r.menus.ShowTitle()
	r.Press("Battle…", "The whole field: 16384 fighters")
	r.WantMade(battleOf(sim.MaxFighters))
	r.Resize(640, 360)
	r.CheckLayout("the sizes")
}

func TestABattlesEndItsMenuAndItsDeathAllLeadToTheNext(t *testing.T) {
	r := newRig(t, 1)
	r.Sim = testbed.Battle(t, 12)
	b, _ := r.Sim.Battle()
	end, death := func() { r.menus.ShowBattleEnd(b) }, func() { r.menus.ShowDeath(true) }
	for _, open := range []func(){end, r.menus.OpenMenu, death} {
		r.Screens.Reset()
		open()
		r.Click(1, 1) // a screen that appears by itself waits for the pointer to move
		r.Press("Fight again", "Title screen", "Another size…", "A raid: 60 fighters")
		r.WantMade(battleOf(12), verb(command.Title), battleOf(60))
	}
}

func TestABattlesEndSaysWhoWon(t *testing.T) {
	r := newRig(t, 0)
	for winner, want := range map[sim.Side]string{
		sim.PlayerSide: "The field is yours", sim.EnemySide: "The field is lost",
	} {
		r.menus.ShowBattleEnd(sim.BattleInfo{Winner: winner})
		testbed.Equal(t, "the title", r.Sheet().Title, want)
	}
}

func TestABattlesSaveIsListedAsOne(t *testing.T) {
	save := store.Entry{Kind: store.Quicksave}
	save.Mode, save.Outlook = sim.Battle, sim.Sound
	if got := string(newRig(t, 0).menus.appendSave(nil, save)); !strings.HasPrefix(got, "A battle") {
		t.Errorf("it reads %q", got)
	}
}
