package canvas

import (
	"slices"
	"testing"

	"tickmarch/internal/art"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/ui/text"
	"tickmarch/render"
)

func newCanvas(t *testing.T) *Canvas {
	kit, err := art.NewKit(1)
	testbed.Must(t, err)
	c := New()
	c.Begin(&render.Frame{Width: 200, Height: 100}, kit)
	return c
}

func TestAPanelSlidesPastOthersAndIsLeftOutUnderAScreenOrOffTheFrame(t *testing.T) {
	c := newCanvas(t)
	c.Screens = append(c.Screens, Rect{150, 0, 50, 100})
	for _, step := range []struct {
		box    Rect
		way    Slide
		y      float32
		placed bool
	}{
		{Rect{0, 40, 50, 20}, Down, 40, true},
		{Rect{0, 40, 50, 20}, Down, 64, true},
		{Rect{0, 70, 50, 20}, Up, 16, true},
		{Rect{0, 40, 50, 20}, Down, 88, false},
		{Rect{120, 0, 50, 20}, Down, 0, false},
	} {
		box := step.box
		if placed := c.Place(&box, step.way); placed != step.placed || box.Y != step.y {
			t.Errorf("%+v: it is at %v, and placed: %t", step, box, placed)
		}
	}
}

func TestTextWrapsAtNewlinesAtSpacesAndInsideALongWord(t *testing.T) {
	font := newCanvas(t).Mono
	var lines []string
	for rest := text.Of("ab\ncdefg hi jklmnopqrstu"); len(rest) > 0; {
		var line text.Line
		line, rest = Wrap(font, rest, font.Width(text.Of("12345678")))
		lines = append(lines, string(line))
	}
	if !slices.Equal(lines, []string{"ab", "cdefg hi", "jklmnopq", "rstu"}) {
		t.Errorf("the lines are %q", lines)
	}
}
