package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
)

const (
	keptScores     = 5 // of each difficulty
	scoresFileSize = 1 << 16
)

// Score is how a person's campaign ended.
type Score struct {
	Game       GameID `json:"game"`
	Seed       uint64 `json:"seed"`
	Difficulty string `json:"difficulty"`
	Home       string `json:"home"`
	Points     int    `json:"points"`
	Won        bool   `json:"won"`
	Day        uint64 `json:"day"` // on which it ended
}

// Scores are the best few of each difficulty, the highest first. A game is among them once, with its best ending.
type Scores []Score

// With returns the list that a score has been entered in, if it is good enough.
func (list Scores) With(score Score) (kept Scores) {
	all := append(slices.Clone(list), score)
	slices.SortStableFunc(all, func(a, b Score) int { return cmp.Compare(b.Points, a.Points) })
	for _, s := range all {
		again := slices.ContainsFunc(kept, func(better Score) bool { return better.Game == s.Game })
		if !again && len(kept.At(s.Difficulty)) < keptScores {
			kept = append(kept, s)
		}
	}
	return kept
}

// At returns those of one difficulty.
func (list Scores) At(difficulty string) Scores {
	return slices.DeleteFunc(slices.Clone(list), func(s Score) bool { return s.Difficulty != difficulty })
}

func (f Folder) scoresPath() string { return filepath.Join(string(f), "scores.json") }

// Scores is empty if the file is missing or damaged.
func (f Folder) Scores() (list Scores) {
	data, err := readUpTo(f.scoresPath(), scoresFileSize)
	if err != nil || json.Unmarshal(data, &list) != nil {
		return nil
	}
	return list
}

// EnterScore reads the file again, since another run may have changed it. A damaged one is kept under another name.
func (f Folder) EnterScore(score Score) error {
	path := f.scoresPath()
	err := Rewrite(path, scoresFileSize, func(old []byte) ([]byte, error) {
		var list Scores
		if len(old) > 0 && json.Unmarshal(old, &list) != nil {
			list = nil
			if err := WriteFile(path+".damaged", old); err != nil {
				return nil, err
			}
		}
		return json.MarshalIndent(list.With(score), "", "\t")
	})
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}
