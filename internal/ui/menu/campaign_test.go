package menu

import (
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
	"tickmarch/sim"
)

func campaignOf(seed uint64, d sim.Difficulty) command.Command {
	return command.Command{Verb: command.NewCampaign, N: seed, Given: true, Difficulty: d, HasDifficulty: true}
}

func TestTheTitlesFirstButtonLeadsToANormalCampaign(t *testing.T) {
	r := newRig(t, 0)
	r.menus.ShowTitle()
	r.Tap(enter)
	r.WantMade()
	r.Tap(enter)
	testbed.Equal(t, "the command", r.Made[0], campaignOf(r.Made[0].N, sim.Normal))
}

func TestACampaignHasTheDifficultyChosenAndTheSeedTyped(t *testing.T) {
	r := newRig(t, 0)
	r.open("New campaign…")
	r.CheckLayout("the page")
	r.Tap(down, enter, down, down, enter, down, platform.Key4, platform.Key0)
	r.Press("Start")
	r.WantMade(campaignOf(40, sim.Hard))
}

// scored is a game whose player has some scores.
type scored struct {
	Game
	scores store.Scores
}

func (s scored) ListSaves() session.SaveList { return session.SaveList{Scores: s.scores} }

func TestABestScoreLeadsToItsSeedAndDifficulty(t *testing.T) {
	r := newRig(t, 0)
	r.menus.Game = scored{r, store.Scores{
		{Seed: 11, Difficulty: "hard", Home: "Ash", Points: 900, Won: true},
		{Seed: 12, Difficulty: "easy", Home: "Elm", Points: 800},
		{Seed: 13, Difficulty: "easy", Home: "Oak", Points: 700},
	}}
	r.menus.ShowTitle()
	r.Press("Best scores…")
	r.CheckLayout("the scores")
	r.Tap(down, enter, enter, escape, down, enter, enter)
	r.WantMade(campaignOf(13, sim.Easy), campaignOf(11, sim.Hard))
}
