package render_test

import (
	"image"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"tickmarch/render"
)

// spot is where a glyph lies in the atlas.
type spot struct {
	page  *render.Texture
	place image.Rectangle
}

func spotOf(font *render.Font, r rune) spot {
	f := newFrame()
	f.Text(font, 10, 10, []byte(string(r)), white)
	page := f.Batches[0].Texture
	side, _ := page.Size()
	texel := func(v render.Vertex) image.Point { return image.Pt(int(v.U*float32(side)), int(v.V*float32(side))) }
	return spot{page, image.Rectangle{Min: texel(f.Vertices[0]), Max: texel(f.Vertices[2])}}
}

func TestEveryLetterOfTheFontGetsRoomOfItsOwnAndKeepsIt(t *testing.T) {
	for _, pixels := range []float64{9, 10, 21} {
		font, err := render.NewFont(gomono.TTF, pixels)
		if err != nil {
			t.Fatal(err)
		}
		spots := map[rune]spot{}
		for _, run := range [][2]rune{{'!', '~'}, {'À', 'ſ'}, {'α', 'ω'}, {'Ѐ', 'џ'}} {
			for r := run[0]; r <= run[1]; r++ {
				spots[r] = spotOf(font, r)
			}
		}
		for r, own := range spots {
			if spotOf(font, r) != own {
				t.Errorf("at %g pixels %c has moved", pixels, r)
			}
			for other, theirs := range spots {
				if other != r && theirs.page == own.page && theirs.place.Overlaps(own.place) {
					t.Fatalf("at %g pixels %c lies on %c", pixels, r, other)
				}
			}
		}
		if spotOf(font, '語') != spots['?'] {
			t.Error("a letter that the font lacks is no question mark")
		}
	}
}
