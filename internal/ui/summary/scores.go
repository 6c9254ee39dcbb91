package summary

import (
	"slices"

	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/sim"
)

// AppendScore is a line of the best scores.
func AppendScore(t text.Line, s store.Score) text.Line {
	t = t.Int(s.Points).S(text.Dot).Legibly(s.Home)
	if s.Won {
		t = t.S(" saw spring")
	} else {
		t = t.S(" lost on day ").Uint(s.Day)
	}
	return t.S(text.Dot, "seed ").Uint(s.Seed)
}

// AddBestScores adds those of a campaign's difficulty, with its own in gold.
func AddBestScores(col *widget.Column, w *sim.Reader, list session.SaveList) {
	add := func(p text.Phrase) { col.Add(&widget.Label{Phrase: p, Centred: true}) }
	scores := list.Scores.At(w.Difficulty().String())
	if len(scores) > 0 {
		title := text.Of("Best scores on ", w.Difficulty().String())
		col.Add(&widget.Label{Phrase: title.In(text.Ink), Centred: true, Strong: true})
	}
	own := slices.Index(scores, list.Entered)
	for i, s := range scores {
		line := AppendScore(text.Of().Int(i+1).S(".  "), s).In(text.Faint)
		if i == own {
			line.Color = text.Gold
		}
		add(line)
	}
	if w.Altered() {
		add(text.Of("A developer's command was used, so this score is not kept.").In(text.Faint))
	}
}
