package menu

import (
	"path/filepath"
	"time"

	"tickmarch/internal/command"
	"tickmarch/internal/store"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/platform"
	"tickmarch/sim"
)

func load(save store.Entry) command.Command {
	return command.Command{Verb: command.Load, Text: save.Path}
}

var outlookWords = map[sim.Outlook]string{
	sim.HomeFailing: ", home in peril", sim.Starving: ", no food", sim.Hopeless: ", lost",
}

func (m *Menus) appendSave(t text.Line, save store.Entry) text.Line {
	if save.Problem != nil {
		return t.Legibly(filepath.Base(save.Path)).S(" cannot be read")
	}
	if save.Mode == sim.Battle {
		t = t.S("A battle", text.Dot)
	} else if save.Outlook != 0 {
		t = t.Legibly(save.HomeName()).S(text.Dot)
	}
	t = t.Date(save.Tick).S(", ").Clock(save.Tick).S(text.Dot)
	if save.Mode == sim.Campaign {
		t = t.Coin(save.Coin).S(text.Dot)
	}
	t = t.S(string(save.Kind))
	switch save.Condition {
	case store.Dead:
		t = t.S(", dead")
	case store.InDanger:
		t = t.S(", in danger")
	default:
		t = t.S(outlookWords[save.Outlook])
	}
	if now := m.Game.ListSaves().Now; now != 0 {
		t = t.S(text.Dot).Ago(time.Duration(now - save.Written()))
	}
	return t
}

func (m *Menus) loadPage() *widget.Sheet {
	return m.savesPage("Load", func() []store.Entry { return m.Game.ListSaves().Entries })
}

func (m *Menus) savesPage(title string, find func() []store.Entry) *widget.Sheet {
	s := &widget.Sheet{Title: title, Width: 780}
	m.Game.RefreshSaves()
	return m.live(s, func() {
		saves, remover := find(), m.Keys.Either("The × or the Delete key", m.Keys.Label(platform.PadX))
		s.AddLabel(text.Of("Saves, newest first: ").Int(len(saves)).S(". ", remover, " deletes one."))
		s.Add(&widget.List{
			Count:  len(saves),
			Word:   func(t text.Line, i int) text.Line { return m.appendSave(t, saves[i]) },
			Choose: func(i int) { m.Screens.Emit(load(saves[i])) },
			Remove: func(i int) { m.askToDelete(saves[i]) },
		})
		s.AddBack()
	})
}

func (m *Menus) askToDelete(save store.Entry) {
	remove := m.Screens.Emits(command.Command{Verb: command.Delete, Text: save.Path})
	about := m.appendSave(nil, save)
	widget.Confirm("Delete this save?", about, "Keep it", "Delete it for good", remove).Open(m.Screens)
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
