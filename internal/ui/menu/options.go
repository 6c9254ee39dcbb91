package menu

import (
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
)

// Options builds the pages that change the settings.
type Options struct {
	Screens  *screen.Stack
	Settings *config.Settings
	Keys     *text.Keys
	Display  Display
	Notify   func(session.Notice)
}

func optionsPage(title string, rows ...widget.Widget) *widget.Sheet {
	s := &widget.Sheet{Title: title, Width: 560}
	s.Add(rows...)
	s.AddBack()
	return s
}

func option(name, help string) widget.Option { return widget.Option{Name: name, Help: help} }

func (o *Options) link(name, help string, page func() *widget.Sheet) *widget.Link {
	return &widget.Link{Option: option(name, help), Open: func() { page().Open(o.Screens) }}
}

func toggle(name, help string, value *bool) *widget.Toggle {
	return &widget.Toggle{Option: option(name, help), Value: value}
}

func slider(name, help string, scale widget.Scale) *widget.Slider {
	return &widget.Slider{Option: option(name, help), Scale: scale}
}

func (o *Options) page() *widget.Sheet {
	return optionsPage("Options",
		o.link("Display", "The window, the quality and how frames are shown.", o.displayPage),
		o.link("View", "Field of view, head bob, the interface's size and the debug HUD.", o.viewPage),
		o.link("Controls", "The mouse, the gamepad, the keys, and pausing when you are away.", o.controlsPage),
		o.link("Sound", "Mute and the volumes.", o.soundPage),
		o.link("Reset to defaults", "Puts every option back, but not the keys.", o.resetPage),
	)
}

func (o *Options) viewPage() *widget.Sheet {
	set := o.Settings
	angle := widget.Linear(&set.FieldOfView, 45, 90, 1, "°")
	return optionsPage("View",
		slider("Field of view", "How much you see below, from the top of the picture to the bottom.", angle),
		toggle("Head bob", "Your eyes rise and fall as you walk below.", &set.HeadBob),
		o.interfaceSizePicker(),
		toggle("Debug HUD", "Shows a line with the present mode and the rate.", &set.HUD),
	)
}

func (o *Options) controlsPage() *widget.Sheet {
	set := o.Settings
	factor := func(value *float64) widget.Scale { return widget.Logarithmic(value, 0.05, 20) }
	deadZone := widget.Linear(&set.PadDeadZone, 0, 50, 1, "%")
	return optionsPage("Controls",
		o.link("Keys", "Which key, mouse button or pad button does what.", o.keysPage),
		slider("Mouse sensitivity", "How far you turn below as the mouse moves.", factor(&set.MouseSensitivity)),
		toggle("Invert the mouse", "Pushing it away looks down.", &set.InvertMouse),
		slider("Pad sensitivity", "How fast a gamepad's stick turns you.", factor(&set.PadSensitivity)),
		slider("Pad dead zone", "How far a stick moves before it counts. Raise it if you drift.", deadZone),
		toggle("Invert the pad", "Pushing the right stick up looks down.", &set.InvertPad),
		toggle("Pause when away", "The world waits while you are in another window.", &set.PauseWhenAway),
		toggle("Fighting lessons", "Your next fight stops to teach the block and the parry.", &set.Lessons),
	)
}

func (o *Options) soundPage() *widget.Sheet {
	volumes := &o.Settings.Volumes
	percent := func(value *int) widget.Scale { return widget.Linear(value, 0, 100, 5, "%") }
	return optionsPage("Sound",
		toggle("Mute", "No sound at all.", &o.Settings.Mute),
		slider("Volume", "All sound. The three below are shares of it.", percent(&volumes.Master)),
		slider("Effects", "Steps, blows, spells and coin.", percent(&volumes.Effects)),
		slider("Ambience", "Wind, water, birds and crickets.", percent(&volumes.Ambience)),
		slider("Interface", "Buttons and notices.", percent(&volumes.Interface)),
	)
}

func (o *Options) resetPage() *widget.Sheet {
	s := &widget.Sheet{Title: "Reset to defaults", Width: 400}
	s.AddLabel(text.Of("Every option goes back to how the game came. Your keys and saves stay."))
	s.AddClosing("Reset", o.Settings.ResetOptions)
	s.AddBack()
	s.Focus = 1 // on the harmless answer
	return s
}
