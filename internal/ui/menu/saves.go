package menu

import (
	"path/filepath"
	"slices"
	"time"

	"tickmarch/internal/command"
	"tickmarch/internal/store"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/platform"
	"tickmarch/sim"
)

func load(save store.Entry) command.Command {
	return command.Command{Verb: command.Load, Text: save.Path}
}

var conditionWords = map[store.Condition]string{store.InDanger: ", in danger", store.Dead: ", dead"}

func appendSave(t text.Line, save store.Entry) text.Line {
	if save.Problem != nil {
		return t.S(filepath.Base(save.Path), " cannot be read")
	}
	return t.Date(save.Tick).S(", ").Clock(save.Tick).S(text.Dot, "world ").Uint(save.Seed).
		S(text.Dot, string(save.Kind), conditionWords[save.Condition])
}

func (m *Menus) loadPage() *widget.Sheet {
	return m.savesPage("Load", func() []store.Entry { return m.Game.ListSaves().Entries })
}

func (m *Menus) savesPage(title string, find func() []store.Entry) *widget.Sheet {
	s := &widget.Sheet{Title: title, Width: 620}
	return m.live(s, func() {
		saves, remover := find(), m.Keys.Either("The × or the Delete key", m.Keys.Label(platform.PadX))
		s.AddLabel(text.Of("Saves, newest first: ").Int(len(saves)).S(". ", remover, " deletes one."))
		s.Add(&widget.List{
			Count:  len(saves),
			Word:   func(t text.Line, i int) text.Line { return appendSave(t, saves[i]) },
			Choose: func(i int) { m.Screens.Emit(load(saves[i])) },
			Remove: func(i int) { m.askToDelete(saves[i]) },
		})
		s.AddBack()
	})
}

func (m *Menus) askToDelete(save store.Entry) {
	remove := m.Screens.Emits(command.Command{Verb: command.Delete, Text: save.Path})
	widget.Confirm("Delete this save?", appendSave(nil, save), "Keep it", "Delete it for good", remove).Open(m.Screens)
}

func (m *Menus) replaysPage() *widget.Sheet {
	s := &widget.Sheet{Title: "Replays", Width: 520}
	m.Game.RefreshSaves()
	return m.live(s, func() {
		replays := m.Game.ListSaves().Replays
		var names []text.Line
		for _, r := range replays {
			names = append(names, replayName(r))
		}
		s.AddLabel(text.Of("Each game that you play for half a minute is recorded, and the newest 20 are kept."))
		if len(replays) == 0 {
			s.AddLabel(text.Of("There is none yet."))
		}
		s.Add(&widget.List{
			Count:  len(replays),
			Word:   func(_ text.Line, i int) text.Line { return names[i] },
			Choose: func(i int) { m.Screens.Emit(command.Command{Verb: command.Watch, Text: replays[i].Path}) },
		})
		s.AddBack()
	})
}

// replayName words a name that the game gave, and leaves any other as it is.
// One in a script that the fonts lack goes by when it was recorded, and by what can be shown of it.
func replayName(r store.ReplayEntry) text.Line {
	if mode, seed, day, named := r.About(); named {
		return text.Of().Capital(mode).S(text.Dot, "world ", seed, text.Dot, "to day ", day)
	}
	shown, whole := text.Abridge(r.Name())
	if whole {
		return shown
	}
	written := time.Unix(0, int64(r.Written)).Format("2 January 2006 at 15:04")
	return text.Of("Recorded on ", written, text.Dot, string(shown))
}

// ShowDeath opens the death screen, unless it is open. With the score, it is the end of a campaign too.
func (m *Menus) ShowDeath(score bool) {
	if m.Screens.Has(screen.Death) {
		return
	}
	w, s := m.Game.World(), &widget.Sheet{Title: "You have died", Width: 360}
	again := command.Command{Verb: command.New, N: w.Map().Seed(), Given: true}
	m.live(s, func() {
		s.AddLabel(text.Of().Date(w.Tick()).S(", at ").Clock(w.Tick()))
		m.addWaysBack(s, m.Game.OwnSaves())
		s.AddButton("Start this world again", m.Screens.Emits(again))
		if w.Mode() != sim.Campaign {
			s.AddButton("New world", m.does(command.New))
			return
		}
		s.AddButton("New campaign", m.does(command.NewCampaign))
		if year := summary.Of(w); score {
			s.Width = 480
			s.AddLabel(year.Verdict(year.Ended == w.Tick()))
			summary.AddScore(&s.Column, year.Score)
			summary.AddCharts(&s.Column, w, 52)
		}
	})
	m.Screens.Close(screen.Board)
	m.Screens.Show(screen.Death, s, screen.FullGrace)
}

// isSafe counts a save that was made afoot, since a person's walk ends on loading.
func isSafe(e store.Entry) bool { return e.Condition == store.Safe || e.Condition == store.Afoot }

func (m *Menus) addWaysBack(s *widget.Sheet, own []store.Entry) {
	if len(own) == 0 {
		return
	}
	s.AddButton("Load the newest save", m.does(command.Retry))
	if safe := slices.IndexFunc(own, isSafe); safe > 0 {
		s.AddButton("Load the last safe moment", m.Screens.Emits(load(own[safe])))
	}
	s.AddButton("Earlier saves…", func() { m.savesPage("This game's saves", m.Game.OwnSaves).Open(m.Screens) })
}
