package menu

import (
	"cmp"
	"slices"

	"tickmarch/internal/art"
	"tickmarch/internal/config"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/render"
	"tickmarch/sim/clock"
)

// Display is what the options need to know of the renderer and the screen.
type Display interface {
	Status() render.Status
	// Room is the largest window that fits, or zero if that is unknown.
	Room() (width, height int)
	// RefreshRate is in Hz, or zero if that is unknown.
	RefreshRate() int
}

var windowSizes = [][2]int{
	{640, 360}, {960, 540}, {1024, 768}, {1280, 720}, {1280, 800}, {1366, 768}, {1600, 900},
	{1920, 1080}, {1920, 1200}, {2560, 1080}, {2560, 1440}, {3200, 1800}, {3440, 1440}, {3840, 2160},
}

func (o *Options) displayPage() *widget.Sheet {
	set := o.Settings
	return optionsPage("Display",
		o.sizePicker(),
		toggle("Full screen", "Fills the screen, at the desktop's own size.", &set.Fullscreen),
		o.qualityPicker(),
		o.presentPicker(),
		o.holdRateToggle(),
		o.smoothToggle(),
	)
}

// remarkIf appends a remark in brackets, if it applies.
func remarkIf(applies bool, t text.Line, remark string) text.Line {
	if applies {
		return t.S(" (", remark, ")")
	}
	return t
}

func (o *Options) holdRateToggle() *widget.Toggle {
	const help = "Skips pictures, so that a slow display does not slow the world."
	option := toggle("Full speed", help, &o.Settings.HoldRate)
	option.Remark = func(_ *canvas.Canvas, t text.Line) text.Line {
		status, hz := o.Display.Status(), o.Display.RefreshRate()
		switch {
		case status.Mode != render.FIFO || status.Smooth || hz >= clock.StepsPerSecond:
			return t.S(" (not needed here)")
		case hz > 0 && !*option.Value:
			return t.S(" (the world runs at ").Float(100*float64(hz)/clock.StepsPerSecond, 0).S("%)")
		}
		return t
	}
	return option
}

func (o *Options) smoothToggle() *widget.Toggle {
	const help = "Ends judder, by drawing for each refresh. It uses more power."
	option := toggle("Smooth motion", help, &o.Settings.Smooth)
	option.Remark = func(_ *canvas.Canvas, t text.Line) text.Line {
		switch hz := o.Display.RefreshRate(); {
		case *option.Value && o.Display.Status().Mode != render.FIFO:
			return t.S(" (needs FIFO)")
		case hz == 0:
			return t
		case hz%clock.StepsPerSecond == 0:
			return t.S(" (not needed here)")
		default:
			return t.S(" (On suits this ").Int(hz).S(" Hz display)")
		}
	}
	return option
}

func picker[T comparable](o *Options, name, help string, value *T, values ...T) *widget.Picker[T] {
	return &widget.Picker[T]{Option: option(name, help), Screens: o.Screens, Value: value, Values: values}
}

// sizePicker lists the size that the file or a flag gave too, so that it can be stepped from, and back to.
func (o *Options) sizePicker() *widget.Picker[config.Size] {
	set := o.Settings
	width, height := o.Display.Room()
	fits := func(s config.Size) bool { return width == 0 || s.Width <= width && s.Height <= height }
	p := picker(o, "Window size", "The sizes that fit this screen.", &set.Size, set.Size)
	for _, sides := range windowSizes {
		if size := (config.Size{Width: sides[0], Height: sides[1]}); fits(size) && size != set.Size {
			p.Values = append(p.Values, size)
		}
	}
	slices.SortFunc(p.Values, func(a, b config.Size) int { return cmp.Or(a.Width-b.Width, a.Height-b.Height) })
	p.Word = func(t text.Line, size config.Size) text.Line { return t.Int(size.Width).S("×").Int(size.Height) }
	p.Remark = func(_ *canvas.Canvas, t text.Line) text.Line {
		t = remarkIf(set.Fullscreen, t, "after full screen")
		return remarkIf(!set.Fullscreen && !fits(set.Size), t, "cut to fit")
	}
	return p
}

func (o *Options) qualityPicker() *widget.Picker[config.Quality] {
	p := picker(o, "Quality", "Sight, light and shadow. Auto steps down if drawing is too slow.", &o.Settings.Quality,
		"", config.Quality(render.Low), config.Quality(render.Medium), config.Quality(render.High))
	p.Word = func(t text.Line, q config.Quality) text.Line { return t.Capital(cmp.Or(string(q), "auto")) }
	p.Remark = func(_ *canvas.Canvas, t text.Line) text.Line {
		return remarkIf(*p.Value == "", t, string(o.Display.Status().Quality))
	}
	return p
}

func (o *Options) presentPicker() *widget.Picker[config.Present] {
	const help = "How pictures reach the display. Auto takes the best way on offer."
	p := picker(o, "Present mode", help, &o.Settings.Present, "")
	for _, mode := range []render.PresentMode{render.Mailbox, render.FIFO} {
		if slices.Contains(o.Display.Status().Offered, mode) {
			p.Values = append(p.Values, config.Present(mode))
		}
	}
	p.Word = func(t text.Line, mode config.Present) text.Line { return t.S(cmp.Or(string(mode), "Auto")) }
	p.Remark = func(_ *canvas.Canvas, t text.Line) text.Line {
		mode := o.Display.Status().Mode
		return remarkIf(mode != render.PresentMode(*p.Value), t, string(mode))
	}
	return p
}

func (o *Options) interfaceSizePicker() *widget.Picker[int] {
	size := &o.Settings.InterfaceSize
	sizes := []int{50, 75, 90, 100, 110, 125, 150, 175, 200, *size}
	slices.Sort(sizes)
	const help = "Text, panels and the map's marks, as far as the window allows."
	p := picker(o, "Interface size", help, size, slices.Compact(sizes)...)
	p.Word = func(t text.Line, percent int) text.Line { return t.Int(percent).S("%") }
	p.Remark = func(c *canvas.Canvas, t text.Line) text.Line {
		if fits := int(100*c.Scale/art.KitScale(c.Frame.Width, c.Frame.Height) + 0.5); fits != *size {
			return t.S(" (").Int(fits).S("% in this window)")
		}
		return t
	}
	return p
}
