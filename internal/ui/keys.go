package ui

import (
	"fmt"

	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/platform"
	"tickmarch/render"
)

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

// keyField shows keys. Once pressed it takes the next key or button for itself.
type keyField struct {
	oneRow
	name      string
	keys      func() []platform.Key
	takes     func(platform.Key) bool
	bind      func(platform.Key)
	listening bool
}

func (k *keyField) rowHeight(c *canvas) float32 { return c.kit.Strong.Height() + c.pad }
func (k *keyField) press(int)                   { k.listening = true }

// listen reports whether the field has taken the event. A key that it cannot have gives up, as does losing the focus.
func (k *keyField) listen(e platform.Event) bool {
	if !k.listening {
		return false
	}
	key := e.Key
	switch {
	case e.Kind == platform.FocusLost:
		k.listening = false
		return false
	case e.Kind == platform.MousePress && e.Button == platform.LeftButton && e.Clicks > 1:
		return true // the rest of the double click that pressed the field
	case e.Kind == platform.MousePress:
		key = e.Button.Key()
	case e.Kind != platform.KeyPress || e.Repeat:
		return true
	}
	k.listening = false
	if k.takes(key) {
		k.bind(key)
	}
	return true
}

func (k *keyField) draw(c *canvas, r render.Rect, _ int, focused bool) {
	value := c.line().keys(k.keys())
	if k.listening {
		value = c.line().s("Press a key or a button…")
	}
	drawSetting(c, r, k.name, value, focused)
}
