package store

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tickmarch/internal/test/testbed"
)

func points(list Scores) (all []int) {
	for _, s := range list {
		all = append(all, s.Points)
	}
	return all
}

func TestTheFiveBestOfEachDifficultyAreKeptAndAGameOnlyOnce(t *testing.T) {
	folder := Folder(tempDir(t))
	for _, s := range []Score{
		{Game: 1, Points: 10}, {Game: 2, Points: 60}, {Game: 3, Points: 30}, {Game: 4, Points: 40},
		{Game: 5, Points: 50}, {Game: 6, Points: 20}, {Game: 2, Points: 55}, {Game: 3, Points: 70},
		{Game: 7, Points: 1, Difficulty: "hard"},
	} {
		testbed.Must(t, folder.EnterScore(s))
	}
	if got := points(folder.Scores()); !slices.Equal(got, []int{70, 60, 50, 40, 20, 1}) {
		t.Errorf("the points are %v", got)
	}
}

func TestADamagedFileOfScoresIsSetAside(t *testing.T) {
	folder := Folder(tempDir(t))
	path := filepath.Join(string(folder), "scores.json")
	testbed.Must(t, os.WriteFile(path, []byte("[{"), 0o666))
	testbed.Equal(t, "scores in it", len(folder.Scores()), 0)
	testbed.Must(t, folder.EnterScore(Score{Points: 7}))
	aside, err := os.ReadFile(path + ".damaged")
	testbed.Must(t, err)
	testbed.Equal(t, "what was set aside", string(aside), "[{")
	testbed.Equal(t, "the new score", folder.Scores()[0].Points, 7)
}
