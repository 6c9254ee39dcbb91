package sdl

import (
	"image"
	"testing"
)

func TestAWindowIsCutDownToTheScreenAndCentredOnIt(t *testing.T) {
	framed := borders{top: 20, left: 1, bottom: 5, right: 1}
	for area, want := range map[image.Rectangle]image.Rectangle{
		image.Rect(0, 0, 1920, 1080):                image.Rect(320, 180, 1600, 900),
		image.Rect(0, 0, 540, 960):                  image.Rect(0, 120, 540, 840),
		image.Rect(-1024, 30, 0, 600):               image.Rect(-1024, 30, 0, 600),
		framed.within(image.Rect(0, 30, 1024, 600)): image.Rect(1, 50, 1023, 595),
	} {
		if got := fit(image.Pt(1280, 720), area); got != want {
			t.Errorf("in %v it lies at %v, and not at %v", area, got, want)
		}
	}
}
