package art

import (
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

// glyphs is the letters of the basic plane that one font has. All the Go fonts have the same.
var glyphs = sync.OnceValue(func() map[rune]bool {
	has := map[rune]bool{}
	font, err := sfnt.Parse(goregular.TTF)
	var buffer sfnt.Buffer
	for r := rune(0); err == nil && r <= 0xffff; r++ {
		if index, _ := font.GlyphIndex(&buffer, r); index != 0 {
			has[r] = true
		}
	}
	return has
})

// HasGlyph reports whether a kit's fonts can draw a letter. They have Latin, Greek and Cyrillic.
func HasGlyph(r rune) bool { return !unicode.IsControl(r) && (r < utf8.RuneSelf || glyphs()[r]) }
