package ui

import (
	"fmt"

	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/platform"
	"tickmarch/render"
)

var keyGroups = [...]struct {
	where             config.Where
	title, mouse, pad string
}{
	{config.Everywhere, "Everywhere", "Alt+Enter is full screen too.", "No binding changes what the pad does on screens like this."},
	{config.OnMap, "On the map", "Click to march, drag to pan, and turn the wheel to zoom.", "The left stick points, and the right one pans."},
	{config.Below, "Below", "Move the mouse to look.", "The left stick walks, and the right one looks."},
}

func (u *UI) keysPage() *sheet {
	s := &sheet{title: "Keys", width: 560}
	for _, group := range keyGroups {
		s.add(&label{text: text(group.title), heading: true})
		s.addLabel(text(u.device.either(group.mouse, group.pad)))
		for _, b := range u.settings.Keys {
			if b.Where == group.where {
				s.add(u.keyField(b))
			}
		}
	}
	s.addButton("Reset to the defaults…", u.askToResetKeys)
	return s
}

func (u *UI) askToResetKeys() {
	s := &sheet{title: "Reset every key and button?", width: 460}
	s.escape = func() { u.screens.remove(s) }
	s.addButton("Keep mine", s.escape)
	s.addButton("Reset them", func() {
		s.escape()
		u.settings.Keys.Reset()
	})
	u.pushPage(s)
}

// keyField shows an action's keys and its button on the pad. Once pressed it takes the next key or button for itself.
type keyField struct {
	oneRow
	ui *UI
	// usual is the action's default. One that has lost what it has there is marked.
	usual     config.Binding
	listening bool
}

func (u *UI) keyField(b config.Binding) *keyField {
	defaults := config.Defaults().Keys
	b.Keys = defaults.Keys(b.Action)
	b.Button = defaults.Button(b.Action)
	return &keyField{ui: u, usual: b}
}

// listeningField is the top screen's, or nil.
func (u *UI) listeningField() *keyField {
	s := u.topSheet()
	if s == nil {
		return nil
	}
	focused, _ := s.focused()
	if field, ok := focused.(*keyField); ok && field.listening {
		return field
	}
	return nil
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
	// Escape gives up, except that the menu can have it back.
	if k.usual.Takes(key) && (key != platform.KeyEscape || k.usual.Action == config.Menu) {
		k.tell(key.String(), "key", k.ui.settings.Keys.Bind(k.usual.Action, key))
	}
	return true
}

// hear is listen for a pad. The menu's button gives up.
func (k *keyField) hear(button platform.PadButton) {
	u := k.ui
	k.listening = false
	switch {
	case k.usual.TakesButton(button):
		k.tell(u.device.label(button), "button", u.settings.Keys.BindButton(k.usual.Action, button))
	case button != config.MenuButton:
		u.Notify(session.Notice{Text: fmt.Sprintf("On a pad the menu is always %s.", u.device.label(config.MenuButton)), Tone: session.Warning})
	}
}

func (k *keyField) tell(name, kind string, robbed []config.Binding) {
	for _, b := range robbed {
		k.ui.Notify(session.Notice{Text: fmt.Sprintf("%s is no longer the %s for %q.", name, kind, b.Does), Tone: session.Warning})
	}
}

func (k *keyField) draw(c *canvas, r render.Rect, _ int, focused bool) {
	if k.listening {
		drawSetting(c, r, k.usual.Does, c.line().s("Press a key or a button…"), focused)
		return
	}
	bindings := k.ui.settings.Keys
	tint := c.face(r, focused)
	r = inset(r, c.pad, 0)
	column := func(share float32, value text, lost bool, missing string) {
		box := render.Rect{Y: r.Y, W: whole(r.W * share), H: r.H}
		r.W -= box.W
		box.X = r.X + r.W
		if len(value) > 0 || !lost {
			c.write(c.kit.Strong, box, 1, value, tint)
			return
		}
		value = c.line().s(missing)
		width := min(c.kit.Strong.Width(value)+c.pad, box.W)
		box = render.Rect{X: box.X + box.W - width, Y: box.Y + c.px(2), W: width, H: box.H - 2*c.px(2)}
		c.frame.Fill(box, alarm)
		c.centred(c.kit.Strong, box, value, panelColor.Solid())
	}
	column(0.2, c.line().s(k.ui.device.label(bindings.Button(k.usual.Action))), k.usual.Button != 0, "no button")
	column(0.48, c.line().keys(bindings.Keys(k.usual.Action)), len(k.usual.Keys) > 0, "no key")
	c.write(c.kit.Body, r, 0, c.line().s(k.usual.Does), tint)
}
