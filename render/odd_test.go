package render_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"tickmarch/render"
)

var (
	white = color.RGBA{255, 255, 255, 255}
	nan   = float32(math.NaN())
)

func newFrame() *render.Frame {
	f := new(render.Frame)
	f.Reset(100, 50)
	return f
}

func TestABadFontOrSizeIsAnError(t *testing.T) {
	for _, pixels := range []float64{0, -1, 257, math.Inf(1), math.NaN()} {
		if _, err := render.NewFont(goregular.TTF, pixels); err == nil {
			t.Errorf("a size of %g was taken", pixels)
		}
	}
	for _, ttf := range [][]byte{nil, goregular.TTF[:1000]} {
		if _, err := render.NewFont(ttf, 12); err == nil {
			t.Errorf("a font of %d bytes was taken", len(ttf))
		}
	}
}

func TestWhatLiesNowhereIsNotDrawn(t *testing.T) {
	font, err := render.NewFont(goregular.TTF, 12)
	if err != nil {
		t.Fatal(err)
	}
	f := newFrame()
	f.Text(font, nan, 0, []byte("a\xff\U0010ffff"), white)
	for _, r := range []render.Rect{
		{}, {X: nan, W: 5, H: 5}, {W: 5, H: nan}, {W: -5, H: -5}, {X: math.MaxFloat32, W: 5, H: 5},
	} {
		f.Fill(r, white)
		f.Sprite(nil, image.Rectangle{}, r, white)
		if r.Contains(1, 1) {
			t.Errorf("%v contains a point", r)
		}
	}
	if len(f.Vertices)+len(f.Batches) > 0 {
		t.Errorf("it drew %v", f.Vertices)
	}
}

func TestCopyingItselfKeepsAFrame(t *testing.T) {
	f := newFrame()
	f.Fill(render.Rect{W: 5, H: 5}, white)
	f.CopyFrom(f)
	if len(f.Vertices) != 6 {
		t.Errorf("it kept %d vertices", len(f.Vertices))
	}
}
