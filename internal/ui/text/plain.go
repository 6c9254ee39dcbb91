package text

import (
	"bytes"
	"cmp"
	"path"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tickmarch/internal/art"
)

const (
	absolute  = `(?:[A-Za-z]:|~)?[/\\]+[^\s/\\][^:;\n]*`
	extension = `\.(?i:sav|replay|png|toml|json)\b`
	fileName  = absolute + extension + `|` + absolute + `|\S+` + extension // only an absolute path can have spaces
)

// files matches the space before a file's name, and then the name.
var files = regexp.MustCompile(`(^|\s)(?:the screenshot )?("?(?:` + fileName + `)"?)`)

var fileKinds = map[string]string{
	".sav": "the save", ".replay": "the replay", ".png": "the screenshot", ".toml": "the settings file",
	"": "the folder",
}

var systemWords = strings.NewReplacer(
	"no space left on device", "the disk is full",
	"disk quota exceeded", "the disk is full",
	"read-only file system", "the disk is read-only",
	"input/output error", "the disk did not answer",
	"permission denied", "the system does not allow it",
	"no such file or directory", "it is not there",
	"not a directory", "a file is in the way of its folder",
)

// Plainly words an error's text for a player: a file goes by its kind, and the system's causes by everyday words.
func Plainly(message string) string {
	message = files.ReplaceAllStringFunc(message, func(match string) string {
		parts := files.FindStringSubmatch(match)
		kind := strings.ToLower(path.Ext(strings.Trim(parts[2], `"`)))
		return parts[1] + cmp.Or(fileKinds[kind], "the file")
	})
	return string(Of().Capital(systemWords.Replace(message)))
}

// Legibly appends words that came from outside the game, in any script.
func (t Line) Legibly(words string) Line {
	for _, r := range norm.NFC.String(words) { // the fonts have accented letters, but no loose accents
		t = t.Letter(r)
	}
	return t
}

// Letter appends one, or its code in angle brackets if the fonts lack it.
func (t Line) Letter(r rune) Line {
	if r == '\n' || art.HasGlyph(r) {
		return utf8.AppendRune(t, r)
	}
	return Line(strconv.AppendInt(t.S("‹"), int64(r), 16)).S("›")
}

// Abridge puts an ellipsis for each run of letters that the fonts lack, and reports whether there was none.
func Abridge(words string) (shown Line, whole bool) {
	whole = true
	for _, r := range norm.NFC.String(words) {
		if art.HasGlyph(r) {
			shown = shown.Letter(r)
			continue
		}
		shown, whole = Line(bytes.TrimSuffix(shown, []byte("…"))).S("…"), false
	}
	return shown, whole
}
