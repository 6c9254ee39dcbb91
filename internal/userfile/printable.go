package userfile

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Printable replaces what a terminal would act on with escapes, such as \n and \u001b.
// Those are JSON's too, so a JSON string stays one. Letters of every script stay as they are.
func Printable(text string) string {
	var out strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&out, `\x%02x`, text[0])
		case r == '\n' || r == '\r' || r == '\t':
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) || reordersText(r):
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
		text = text[size:]
	}
	return out.String()
}

// reordersText is false for the marks that ordinary right-to-left names hold, since those reach no further.
func reordersText(r rune) bool { return 0x202a <= r && r <= 0x202e || 0x2066 <= r && r <= 0x2069 }

// indentedLists are how the renderer's errors name devices.
var indentedLists = strings.NewReplacer(":\n  ", ": ", "\n  ", "; ")

// InOneLine puts semicolons between errors that were joined. It leaves a newline that is part of a name.
func InOneLine(err error) string {
	var causes []error
	switch wrapper := err.(type) {
	case interface{ Unwrap() error }:
		causes = []error{wrapper.Unwrap()}
	case interface{ Unwrap() []error }:
		causes = wrapper.Unwrap()
	}
	var line strings.Builder
	rest := err.Error()
	for _, cause := range causes {
		if cause == nil {
			continue
		}
		if before, after, found := strings.Cut(rest, cause.Error()); found {
			if before == "\n" {
				before = "; "
			}
			line.WriteString(before + InOneLine(cause))
			rest = after
		}
	}
	return line.String() + indentedLists.Replace(rest)
}
