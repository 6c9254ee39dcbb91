package ui

import (
	"cmp"
	"slices"

	"tickmarch/internal/art"
	"tickmarch/internal/config"
	"tickmarch/render"
)

// Display is what the options need to know of the renderer and the screen.
type Display interface {
	Status() render.Status
	// Room is the largest window that fits, or zero if that is unknown.
	Room() (width, height int)
}

// UseDisplay is to be called before the options are opened.
func (u *UI) UseDisplay(d Display) { u.display = d }

var (
	windowSizes = [][2]int{
		{640, 360}, {960, 540}, {1024, 768}, {1280, 720}, {1280, 800}, {1366, 768}, {1600, 900},
		{1920, 1080}, {1920, 1200}, {2560, 1080}, {2560, 1440}, {3200, 1800}, {3440, 1440}, {3840, 2160},
	}
	interfaceSizes = []int{50, 75, 90, 100, 110, 125, 150, 175, 200}
	qualityNames   = map[render.Quality]string{render.AutoQuality: "Auto", render.Low: "Low", render.Medium: "Medium", render.High: "High"}
)

func (u *UI) displayPage() *sheet {
	set := u.settings
	holdRate := newToggle("Hold rate", "Under FIFO, keeps 64 ticks a second by dropping frames.", &set.HoldRate)
	holdRate.remark = u.needsFIFO(&set.HoldRate)
	smooth := newToggle("Smooth", "Draws for each refresh of the display, between two turns.", &set.Smooth)
	smooth.remark = u.needsFIFO(&set.Smooth)
	s := &sheet{title: "Display", width: optionsWidth}
	s.add(
		u.sizePicker(),
		newToggle("Full screen", "Fills the screen, at the desktop's own size.", &set.Fullscreen),
		u.qualityPicker(),
		u.presentPicker(),
		holdRate,
		smooth,
	)
	return s
}

func (u *UI) needsFIFO(on *bool) func(*canvas, text) text {
	return func(_ *canvas, t text) text {
		if *on && u.display.Status().Mode != render.FIFO {
			return t.s(" (needs FIFO)")
		}
		return t
	}
}

// including adds a value that the file or a flag gave, so that it can be stepped from, and back to.
func including[T comparable](values []T, value T, compare func(a, b T) int) []T {
	return slices.Compact(slices.SortedFunc(slices.Values(append(slices.Clone(values), value)), compare))
}

func (u *UI) sizePicker() *picker[config.Size] {
	width, height := u.display.Room()
	var sizes []config.Size
	for _, size := range windowSizes {
		if width == 0 || size[0] <= width && size[1] <= height {
			sizes = append(sizes, config.Size{Width: size[0], Height: size[1]})
		}
	}
	remark := func(_ *canvas, t text) text {
		if u.settings.Fullscreen {
			return t.s(" (after full screen)")
		}
		if size := u.settings.Size; width > 0 && (size.Width > width || size.Height > height) {
			return t.s(" (cut to fit)")
		}
		return t
	}
	return &picker[config.Size]{
		option: option{name: "Window size", help: "The sizes that fit this screen.", remark: remark},
		ui:     u, value: &u.settings.Size,
		values: including(sizes, u.settings.Size, func(a, b config.Size) int { return cmp.Or(a.Width-b.Width, a.Height-b.Height) }),
		word:   func(t text, size config.Size) text { return t.int(size.Width).s("×").int(size.Height) },
	}
}

func (u *UI) qualityPicker() *picker[config.Quality] {
	remark := func(_ *canvas, t text) text {
		if u.settings.Quality != "" {
			return t
		}
		return t.s(" (", string(u.display.Status().Quality), ")")
	}
	return &picker[config.Quality]{
		option: option{name: "Quality", help: "Sight, light and shadow. Auto steps down if drawing is too slow.", remark: remark},
		ui:     u, value: &u.settings.Quality,
		values: []config.Quality{"", config.Quality(render.Low), config.Quality(render.Medium), config.Quality(render.High)},
		word:   func(t text, q config.Quality) text { return t.s(qualityNames[render.Quality(q)]) },
	}
}

func (u *UI) presentPicker() *picker[config.Present] {
	modes := []config.Present{""}
	for _, mode := range []render.PresentMode{render.Mailbox, render.FIFO} {
		if slices.Contains(u.display.Status().Offered, mode) {
			modes = append(modes, config.Present(mode))
		}
	}
	remark := func(_ *canvas, t text) text {
		if mode := u.display.Status().Mode; mode != render.PresentMode(u.settings.Present) {
			return t.s(" (", string(mode), ")")
		}
		return t
	}
	return &picker[config.Present]{
		option: option{name: "Present mode", help: "MAILBOX never waits for the display. FIFO does, and can slow the world.", remark: remark},
		ui:     u, value: &u.settings.Present, values: modes,
		word: func(t text, mode config.Present) text { return t.s(cmp.Or(string(mode), "Auto")) },
	}
}

func (u *UI) interfaceSizePicker() *picker[int] {
	remark := func(c *canvas, t text) text {
		if fits := int(100*c.kit.Scale/art.KitScale(c.frame.Width, c.frame.Height) + 0.5); fits != u.settings.InterfaceSize {
			return t.s(" (").int(fits).s("% in this window)")
		}
		return t
	}
	return &picker[int]{
		option: option{name: "Interface size", help: "Text, panels and the map's marks, as far as the window allows.", remark: remark},
		ui:     u, value: &u.settings.InterfaceSize,
		values: including(interfaceSizes, u.settings.InterfaceSize, cmp.Compare),
		word:   func(t text, percent int) text { return t.int(percent).s("%") },
	}
}
