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

func TestAnImageThatCannotBeHeldGivesAnEmptyTexture(t *testing.T) {
	for name, src := range map[string]image.Image{
		"nil": nil, "endless": image.White, "inverted": &image.Gray{Rect: image.Rectangle{Min: image.Pt(4, 4)}},
		"overflowing": image.Rect(math.MinInt, 0, math.MaxInt, 1), "huge": image.Rect(0, 0, 1<<14+1, 1<<14),
	} {
		if w, h := render.NewTexture(src).Size(); w != 0 || h != 0 {
			t.Errorf("the %s image gave %dx%d", name, w, h)
		}
	}
}

func TestAnEditWithNothingToPaintOrPaintOnChangesNothing(t *testing.T) {
	var zero render.Texture
	zero.Edit(func(*image.RGBA) { t.Error("the zero texture was painted") })
	made := render.NewTexture(image.Rect(0, 0, 2, 2))
	made.Edit(nil)
	if zero.CopyTo(make([]byte, 4)) != 0 || made.CopyTo(nil) != 1 {
		t.Errorf("the revisions are %d and %d", zero.Revision(), made.Revision())
	}
}

func TestAMeshOfAnySizeHoldsATriangle(t *testing.T) {
	for _, triangles := range []int{math.MinInt, -1, 0, 1 << 40, math.MaxInt} {
		mesh := render.NewMesh(triangles)
		mesh.Set(make([]render.Vertex3D, 3))
		if mesh.Len() != 3 {
			t.Errorf("a mesh for %d holds %d vertices", triangles, mesh.Len())
		}
	}
	var zero render.Mesh
	zero.Set(make([]render.Vertex3D, 3))
	if zero.Len() != 0 {
		t.Error("the zero mesh has room")
	}
}

func TestAMissingFontDrawsNothing(t *testing.T) {
	for _, font := range []*render.Font{nil, {}} {
		f := newFrame()
		end := f.Text(font, 7, 0, []byte("text"), white)
		if end != 7 || len(f.Vertices) > 0 || font.Width([]byte("text")) != 0 || font.Height() != 0 {
			t.Errorf("it drew %d vertices, up to %g", len(f.Vertices), end)
		}
	}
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

func TestCopyingItselfKeepsAFrameAndCopyingNilEmptiesIt(t *testing.T) {
	f := newFrame()
	f.Fill(render.Rect{W: 5, H: 5}, white)
	f.CopyFrom(f)
	kept := len(f.Vertices)
	f.CopyFrom(nil)
	if kept != 6 || len(f.Vertices) != 0 || f.Width != 0 {
		t.Errorf("it kept %d vertices, and then %d", kept, len(f.Vertices))
	}
}
