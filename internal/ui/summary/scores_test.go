package summary

import (
	"testing"

	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
)

func TestTheEndListsTheScoresOfItsDifficultyWithItsOwnInGold(t *testing.T) {
	list := session.SaveList{Scores: store.Scores{
		{Difficulty: "hard", Points: 999},
		{Difficulty: "normal", Home: "Ash", Points: 900, Won: true, Seed: 4},
		{Difficulty: "normal", Home: "Elm", Points: 80, Day: 41, Seed: 5},
	}}
	list.Entered = list.Scores[2]
	var col widget.Column
	AddBestScores(&col, &testbed.Campaign(t).Reader, list)
	testbed.Equal(t, "rows", len(col.Widgets), 3)
	for i, want := range []string{"1.  900  ·  Ash saw spring  ·  seed 4", "2.  80  ·  Elm lost on day 41  ·  seed 5"} {
		row := col.Widgets[i+1].(*widget.Label)
		testbed.Equal(t, "the row", string(row.Text), want)
		testbed.Equal(t, "in gold", row.Color == text.Gold, i == 1)
	}
}
