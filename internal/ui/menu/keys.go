package menu

import (
	"fmt"

	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/platform"
)

var keyGroups = [...]struct {
	where             config.Where
	title, mouse, pad string
}{
	{config.Everywhere, "Everywhere", "Esc is always the menu, and Alt+Enter is full screen too.",
		"No binding changes what the pad does on screens like this."},
	{config.OnMap, "On the map", "Click to march, drag to pan, and turn the wheel to zoom.",
		"The left stick points, and the right one pans."},
	{config.Below, "Below", "Move the mouse to look.", "The left stick walks, and the right one looks."},
}

func (o *Options) keysPage() *widget.Sheet {
	s := &widget.Sheet{Title: "Keys", Width: 560}
	for _, group := range keyGroups {
		s.Add(&widget.Label{Phrase: text.Of(group.title).In(text.Gold), Centred: true, Strong: true})
		s.AddLabel(text.Of(o.Keys.Either(group.mouse, group.pad)))
		for _, b := range config.Defaults().Keys {
			if b.Where == group.where {
				s.Add(&keyField{options: o, usual: b})
			}
		}
	}
	s.AddButton("Reset to the defaults…", func() {
		reset := func() { o.Settings.Keys.Reset() }
		widget.Confirm("Reset every key and button?", nil, "Keep mine", "Reset them", reset).Open(o.Screens)
	})
	s.AddBack()
	return s
}

// keyField shows an action's keys and its button on the pad. Once pressed, it binds the next key or button.
type keyField struct {
	widget.OneStop
	options   *Options
	usual     config.Binding // the default; an action that has lost the key or button that it has there is marked
	capturing bool
}

func (k *keyField) RowHeight(c *canvas.Canvas) float32 { return c.Strong.Height() + c.Pad }
func (k *keyField) Press(int)                          { k.capturing = true }
func (k *keyField) Capturing() bool                    { return k.capturing }

// Capture ignores the second half of the double click or double tap that pressed the field.
func (k *keyField) Capture(e platform.Event) {
	switch {
	case e.Repeat:
	case e.Kind == platform.FocusLost:
		k.capturing = false
	case e.Kind == platform.KeyPress:
		k.bindKey(e.Key)
	case e.Kind == platform.MousePress && (e.Button != platform.LeftButton || e.Clicks <= 1):
		k.bindKey(e.Button.Key())
	case e.Kind == platform.PadPress && (e.PadButton != platform.PadA || !k.options.Screens.JustPressed()):
		k.bindButton(e.PadButton)
	}
}

// bindKey gives up at a key that the action cannot have, such as the menu's.
func (k *keyField) bindKey(key platform.Key) {
	k.capturing = false
	if k.usual.Takes(key) {
		for _, lost := range k.options.Settings.Keys.Bind(k.usual.Action, key) {
			k.warn(fmt.Sprintf("%s is no longer the key for %q.", config.KeyLabel(key), lost.Does))
		}
	}
}

// bindButton gives up at the menu's button.
func (k *keyField) bindButton(button platform.PadButton) {
	o := k.options
	k.capturing = false
	if k.usual.TakesButton(button) {
		for _, lost := range o.Settings.Keys.BindButton(k.usual.Action, button) {
			k.warn(fmt.Sprintf("%s is no longer the button for %q.", o.Keys.Label(button), lost.Does))
		}
	} else if button != config.MenuButton {
		k.warn(fmt.Sprintf("On a pad the menu is always %s.", o.Keys.Label(config.MenuButton)))
	}
}

func (k *keyField) warn(words string) {
	k.options.Notify(session.Notice{Text: words, Tone: session.Warning})
}

func (k *keyField) Draw(c *canvas.Canvas, r canvas.Rect, _ int, focused bool) {
	if k.capturing {
		widget.DrawField(c, r, k.usual.Does, c.Line("Press a key or a button…"), focused)
		return
	}
	bound, tint := k.options.Settings.Keys, c.Face(r, focused)
	r = r.Inset(c.Pad, 0)
	column := func(share float32, value text.Line, hasDefault bool, missing string) {
		box := r.CutRight(canvas.Whole(r.W*share), 0)
		if len(value) > 0 || !hasDefault {
			c.Right(c.Strong, box, value, tint)
			return
		}
		value = c.Line(missing)
		box = box.Right(min(c.Strong.Width(value)+c.Pad, box.W)).Inset(0, c.Px(2))
		c.Fill(box, text.Alarm)
		c.Centre(c.Strong, box, value, canvas.PanelColor.Solid())
	}
	column(0.2, c.Line(k.options.Keys.Label(bound.Button(k.usual.Action))), k.usual.Button != 0, "no button")
	names, comma := c.Line(), ""
	for _, key := range bound.Keys(k.usual.Action) {
		names, comma = names.S(comma, config.KeyLabel(key)), ", "
	}
	column(0.48, names, len(k.usual.Keys) > 0, "no key")
	c.Left(c.Body, r, c.Line(k.usual.Does), tint)
}
