package render

import "image"

// atlas packs glyphs in rows on square pages. It grows by a page, so that
// no glyph moves from where a frame that is still to be drawn expects it.
type atlas struct {
	side   int
	page   *Texture    // the one being filled
	pen    image.Point // where the next glyph goes
	bottom int         // of the tallest glyph so far, with a texel to spare
}

func (a *atlas) reserve(size image.Point) (page *Texture, place image.Rectangle) {
	if a.pen.X+size.X > a.side {
		a.pen = image.Pt(0, a.bottom)
	}
	if a.page == nil || a.pen.Y+size.Y > a.side {
		*a = atlas{side: a.side, page: NewTexture(image.NewRGBA(image.Rect(0, 0, a.side, a.side)))}
	}
	place = image.Rectangle{Max: size}.Add(a.pen)
	a.pen.X = place.Max.X + 1
	a.bottom = max(a.bottom, place.Max.Y+1)
	return a.page, place
}
