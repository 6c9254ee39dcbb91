package ui

import (
	"path/filepath"
	"slices"

	"tickmarch/internal/command"
	"tickmarch/internal/store"
	"tickmarch/render"
)

func load(save store.Entry) command.Command {
	return command.Command{Verb: command.Load, Text: save.Path}
}

var conditionWords = map[store.Condition]string{store.InDanger: ", in danger", store.Dead: ", dead"}

func (t text) save(save store.Entry) text {
	if save.Problem != nil {
		return t.s(filepath.Base(save.Path), " cannot be read")
	}
	return t.date(save.Tick).s(", ").clock(save.Tick).s("  ·  world ").uint(save.Seed).s("  ·  ", string(save.Kind), conditionWords[save.Condition])
}

// showingSaves fills a sheet now, and again whenever the folder has been read.
func (u *UI) showingSaves(s *sheet, fill func()) *sheet {
	s.fill = fill
	s.revision = u.game.ListSaves().Revision
	fill()
	return s
}

func (u *UI) keepUpToDate(s *sheet) {
	if s.fill == nil || s.revision == u.game.ListSaves().Revision {
		return
	}
	s.widgets = nil
	s.shown = nil
	u.showingSaves(s, s.fill)
	s.focus = max(min(s.focus, s.stops()-1), 0)
}

// saveList is a list whose rows end in a cross, which deletes.
type saveList struct {
	list
	remove func(item int)
}

func onCross(row render.Rect, x float32) bool { return x >= row.X+row.W-row.H }

func (l *saveList) draw(c *canvas, r render.Rect, row int, focused bool) {
	cross := render.Rect{X: r.X + r.W - r.H, Y: r.Y, W: r.H, H: r.H}
	r.W -= r.H + c.px(4)
	l.list.draw(c, r, row, focused)
	c.centred(c.kit.Strong, cross, c.line().s("×"), c.face(cross, false))
}

func (u *UI) savesPage() *sheet {
	return u.pageOfSaves("Load", func() []store.Entry { return u.game.ListSaves().Entries })
}

func (u *UI) ownSavesPage() *sheet { return u.pageOfSaves("This game's saves", u.game.OwnSaves) }

func (u *UI) pageOfSaves(title string, find func() []store.Entry) *sheet {
	s := &sheet{title: title, width: 620}
	return u.showingSaves(s, func() {
		saves := find()
		s.addLabel(text("Saves, newest first: ").int(len(saves)).s(". ").howToDelete(u.device))
		s.add(&saveList{
			list: list{
				count:  len(saves),
				word:   func(t text, i int) text { return t.save(saves[i]) },
				choose: func(i int) { u.emit(load(saves[i])) },
			},
			remove: func(i int) { u.askToDelete(saves[i]) },
		})
		s.addButton("Back", func() { u.screens.remove(s) })
	})
}

func (u *UI) askToDelete(save store.Entry) {
	s := &sheet{title: "Delete this save?", width: 460}
	s.escape = func() { u.screens.remove(s) }
	s.addLabel(text(nil).save(save))
	s.addButton("Keep it", s.escape)
	s.addButton("Delete it for good", func() {
		s.escape()
		u.emit(command.Command{Verb: command.Delete, Text: save.Path})
	})
	u.pushPage(s)
}

func (u *UI) deathScreen(score bool) *sheet {
	w := u.game.World()
	s := &sheet{title: "You have died", width: 360, wary: newWariness()}
	return u.showingSaves(s, func() {
		s.addLabel(text(nil).date(w.Tick()).s(", at ").clock(w.Tick()))
		u.addWaysBack(s, u.game.OwnSaves())
		s.addButton("Start this world again", u.does(command.Command{Verb: command.New, N: w.Map().Seed(), Given: true}))
		if !u.inCampaign() {
			s.addButton("New world", u.does(verb(command.New)))
			return
		}
		s.addButton("New campaign", u.does(verb(command.NewCampaign)))
		if score {
			s.width = 480
			ledger := ledgerOf(w)
			s.addLabel(words().verdict(&ledger, ledger.Ended == w.Tick()))
			addScore(s, w)
			addCharts(s, w, 52)
		}
	})
}

func (u *UI) addWaysBack(s *sheet, own []store.Entry) {
	if len(own) == 0 {
		return
	}
	s.addButton("Load the newest save", u.does(verb(command.Retry)))
	// A person's walk ends on loading, so a save that was made afoot will do.
	safe := slices.IndexFunc(own, func(e store.Entry) bool { return e.Condition == store.Safe || e.Condition == store.Afoot })
	if safe > 0 {
		s.addButton("Load the last safe moment", u.does(load(own[safe])))
	}
	s.addButton("Earlier saves…", u.opens(u.ownSavesPage))
}
