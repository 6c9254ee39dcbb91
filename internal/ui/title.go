package ui

import (
	"strings"

	"tickmarch/internal/command"
	"tickmarch/internal/store"
)

// ShowTitle opens the title screen, unless it is open. Only another world closes it.
func (u *UI) ShowTitle() {
	if u.screens.has(titleLayer) {
		return
	}
	s := &sheet{title: "Tickmarch", width: 380, grand: true, escape: func() {}}
	u.screens.push(titleLayer, u.showingSaves(s, func() { u.fillTitle(s) }))
	u.game.RefreshSaves()
}

func (u *UI) fillTitle(s *sheet) {
	s.addLabel(text("One year, one cart, and a town to feed"))
	if len(u.game.ListSaves().Entries) > 0 {
		s.addButton("Continue", u.does(verb(command.Continue)))
	}
	s.addButton("New campaign", u.does(verb(command.NewCampaign)))
	s.addButton("Sandbox…", u.openSandboxPage)
	s.addButton("Load…", u.opens(u.savesPage))
	s.addButton("Replays…", u.opens(u.replaysPage))
	s.addButton("Options", u.opens(u.optionsPage))
	s.addButton("Quit", u.does(verb(command.Quit)))
}

func (u *UI) drawTitle(s *Status) {
	c := &u.canvas
	u.screens.draw(c)
	if u.settings.HUD {
		drawHUD(c, s)
	}
	if u.settings.HUD && len(c.panels) == 0 { // there was no room for it
		c.tag(c.kit.Strong, c.pad, c.pad, 0, down, c.line().s(string(s.Loop.Renderer.Mode)), gold)
	}
	u.drawPadLegend(s)
	if !u.ConsoleOpen() {
		u.notices.draw(c)
	}
}

func (u *UI) replaysPage() *sheet {
	s := &sheet{title: "Replays", width: 520}
	u.game.RefreshSaves()
	return u.showingSaves(s, func() {
		replays := u.game.ListSaves().Replays
		names := make([]string, len(replays))
		for i, r := range replays {
			names[i] = replayName(r)
		}
		s.addLabel(text("Each game that you play for half a minute is recorded, and the newest 20 are kept."))
		if len(replays) == 0 {
			s.addLabel(text("There is none yet."))
		}
		s.add(&list{
			count:  len(replays),
			word:   func(t text, i int) text { return t.s(names[i]) },
			choose: func(i int) { u.emit(command.Command{Verb: command.Watch, Text: replays[i].Path}) },
		})
		s.addButton("Back", func() { u.screens.remove(s) })
	})
}

// replayName words a name that the game gave, and leaves any other as it is.
func replayName(r store.ReplayEntry) string {
	mode, seed, day, named := r.About()
	if !named {
		return r.Name()
	}
	return strings.ToUpper(mode[:1]) + mode[1:] + "  ·  world " + seed + "  ·  to day " + day
}
