package ui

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
