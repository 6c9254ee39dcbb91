package ui

import (
	"fmt"

	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/platform"
)

const forThisRun = "Changes last until you quit. To keep them, put them in settings.toml."

func (u *UI) optionsPage() *sheet {
	s := &sheet{title: "Options", width: 440}
	s.addLabel(text(forThisRun))
	s.add(
		&toggle{name: "Debug HUD", value: &u.settings.HUD},
		&toggle{name: "Invert the mouse", value: &u.settings.InvertMouse},
		&slider{name: "Mouse sensitivity", value: &u.settings.MouseSensitivity, least: 0.05, most: 20},
	)
	return s
}

var keyGroups = [...]struct {
	where        config.Where
	title, mouse string
}{
	{config.Everywhere, "Everywhere", "Alt+Enter is full screen too."},
	{config.OnMap, "On the map", "Click to march, drag to pan, and turn the wheel to zoom."},
	{config.Below, "Below", "Move the mouse to look."},
}

func (u *UI) keysPage() *sheet {
	s := &sheet{title: "Keys", width: 480}
	s.addLabel(text(forThisRun))
	for _, group := range keyGroups {
		s.add(&label{text: text(group.title), heading: true})
		s.addLabel(text(group.mouse))
		for _, b := range u.settings.Keys {
			if b.Where == group.where {
				s.add(u.keyField(b))
			}
		}
	}
	return s
}

func (u *UI) keyField(b config.Binding) *keyField {
	return &keyField{
		name: b.Does,
		keys: func() []platform.Key { return u.settings.Keys.Keys(b.Action) },
		// Escape gives up, except that the menu can have it back.
		takes: func(key platform.Key) bool {
			return b.Takes(key) && (key != platform.KeyEscape || b.Action == config.Menu)
		},
		bind: func(key platform.Key) {
			for _, robbed := range u.settings.Keys.Bind(b.Action, key) {
				u.Notify(session.Notice{Text: fmt.Sprintf("%v is no longer the key for %q.", key, robbed.Does), Tone: session.Warning})
			}
		},
	}
}
