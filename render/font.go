package render

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math/bits"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Font is a typeface at one pixel size. Glyphs are drawn texel for pixel, so
// make a new Font for a new size. It belongs to one goroutine.
type Font struct {
	face           font.Face
	atlas          atlas
	ascii          [utf8.RuneSelf]*glyph // spares most lookups the map
	glyphs         map[rune]*glyph
	ascent, height int
}

type glyph struct {
	page    *Texture
	src     Rect
	offset  image.Point // from the pen on the baseline
	advance float32
}

// NewFont prepares a TrueType or OpenType font, such as goregular.TTF, at a size in pixels.
func NewFont(ttf []byte, pixels float64) (*Font, error) {
	if !(pixels >= 1 && pixels <= 256) {
		return nil, fmt.Errorf("render: a font size of %g is outside 1 to 256 pixels", pixels)
	}
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		return nil, fmt.Errorf("render: reading the font: %w", err)
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: pixels, DPI: 72, Hinting: font.HintingFull})
	if err != nil {
		return nil, fmt.Errorf("render: sizing the font: %w", err)
	}
	metrics := face.Metrics()
	f := &Font{
		face:   face,
		atlas:  atlas{side: min(1<<bits.Len(uint(pixels*12)), 4096)},
		glyphs: map[rune]*glyph{},
		ascent: metrics.Ascent.Ceil(),
		height: metrics.Ascent.Ceil() + metrics.Descent.Ceil(),
	}
	for r := ' '; r <= '~'; r++ {
		f.ascii[r] = f.glyph(r)
	}
	return f, nil
}

// Height is the height of a line in pixels.
func (f *Font) Height() float32 { return float32(f.height) }

// Width is the width of a line of UTF-8 text in pixels.
func (f *Font) Width(text []byte) (width float32) {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		width += f.glyph(r).advance
		text = text[size:]
	}
	return width
}

// Text adds a line of UTF-8 text with its top left corner at x, y, and returns
// the x at which it ends. It takes bytes so that text can be formatted into a
// reused buffer.
func (f *Frame) Text(font *Font, x, y float32, text []byte, c color.RGBA) (end float32) {
	x, y = round(x), round(y)+float32(font.ascent)
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		g := font.glyph(r)
		if g.src.W > 0 {
			f.Blit(Crisp, g.page, g.src, Rect{x + float32(g.offset.X), y + float32(g.offset.Y), g.src.W, g.src.H}, c)
		}
		x += g.advance
		text = text[size:]
	}
	return x
}

func (f *Font) glyph(r rune) *glyph {
	if r < utf8.RuneSelf && f.ascii[r] != nil {
		return f.ascii[r]
	}
	g, known := f.glyphs[r]
	if !known {
		g = f.rasterise(r)
		f.glyphs[r] = g
	}
	return g
}

// rasterise gives a question mark for a rune that the font lacks, or that is larger than a page.
func (f *Font) rasterise(r rune) *glyph {
	bounds, mask, maskAt, advance, ok := f.face.Glyph(fixed.Point26_6{}, r)
	if !ok || max(bounds.Dx(), bounds.Dy()) > f.atlas.side {
		return cmp.Or(f.glyphs['?'], new(glyph))
	}
	page, place := f.atlas.reserve(bounds.Size())
	page.Edit(func(pixels *image.RGBA) {
		draw.DrawMask(pixels, place, image.White, image.Point{}, mask, maskAt, draw.Src)
	})
	return &glyph{page: page, src: rectOf(place), offset: bounds.Min, advance: float32(advance.Round())}
}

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
