package ui

const optionsWidth = 560

func (u *UI) optionsPage() *sheet {
	s := &sheet{title: "Options", width: optionsWidth}
	s.add(
		u.link("Display", "The window, the quality and how frames are shown.", u.displayPage),
		u.link("View", "Field of view, head bob, the interface's size and the debug HUD.", u.viewPage),
		u.link("Controls", "The mouse, the gamepad and the keys.", u.controlsPage),
		u.link("Sound", "Mute and the volumes.", u.soundPage),
		u.link("Reset to defaults", "Puts every option back, but not the keys.", u.resetPage),
	)
	return s
}

func (u *UI) link(name, help string, page func() *sheet) *link {
	return &link{option{name: name, help: help}, u.opens(page)}
}

func newToggle(name, help string, value *bool) *toggle {
	return &toggle{option{name: name, help: help}, value}
}

func newSlider(name, help string, s scale) *slider {
	return &slider{option: option{name: name, help: help}, scale: s}
}

func (u *UI) viewPage() *sheet {
	set := u.settings
	s := &sheet{title: "View", width: optionsWidth}
	s.add(
		newSlider("Field of view", "How much you see below, from the top of the picture to the bottom.", evenScale{&set.FieldOfView, 45, 90, 1, "°"}),
		newToggle("Head bob", "Your eyes rise and fall as you walk below.", &set.HeadBob),
		u.interfaceSizePicker(),
		newToggle("Debug HUD", "Shows the present mode, the rates and what each turn takes.", &set.HUD),
	)
	return s
}

func (u *UI) controlsPage() *sheet {
	set := u.settings
	s := &sheet{title: "Controls", width: optionsWidth}
	s.add(
		u.link("Keys", "Which key, mouse button or pad button does what.", u.keysPage),
		newSlider("Mouse sensitivity", "How far you turn below as the mouse moves.", ratioScale{&set.MouseSensitivity, 0.05, 20}),
		newToggle("Invert the mouse", "Pushing it away looks down.", &set.InvertMouse),
		newSlider("Pad sensitivity", "How fast a gamepad's stick turns you.", ratioScale{&set.PadSensitivity, 0.05, 20}),
		newSlider("Pad dead zone", "How far a stick moves before it counts. Raise it if you drift.", evenScale{&set.PadDeadZone, 0, 50, 1, "%"}),
		newToggle("Invert the pad", "Pushing the right stick up looks down.", &set.InvertPad),
	)
	return s
}

func (u *UI) soundPage() *sheet {
	volumes := &u.settings.Volumes
	percent := func(value *int) scale { return evenScale{value, 0, 100, 5, "%"} }
	s := &sheet{title: "Sound", width: optionsWidth}
	s.add(
		newToggle("Mute", "No sound at all.", &u.settings.Mute),
		newSlider("Volume", "All sound. The three below are shares of it.", percent(&volumes.Master)),
		newSlider("Effects", "Steps, blows, spells and coin.", percent(&volumes.Effects)),
		newSlider("Ambience", "Wind, water, birds and crickets.", percent(&volumes.Ambience)),
		newSlider("Interface", "Buttons and notices.", percent(&volumes.Interface)),
	)
	return s
}

// resetPage has its focus on the Back that it is about to be given.
func (u *UI) resetPage() *sheet {
	s := &sheet{title: "Reset to defaults", width: 400, focus: 1}
	s.addLabel(text("Every option goes back to how the game came. Your keys and saves stay."))
	s.addButton("Reset", func() {
		u.settings.ResetOptions()
		s.escape()
	})
	return s
}
