package command

import (
	"bytes"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// MaxScriptBytes is the size past which a script is refused.
const MaxScriptBytes = 16 << 20

// Script is a run of commands that have all been checked.
type Script struct {
	Name     string
	Commands iter.Seq[Command]
	// FirstLine is where each verb first stands in a script that was read.
	FirstLine map[Verb]int
}

// NewScript is a script of commands that a program made.
func NewScript(name string, commands ...Command) *Script {
	return &Script{Name: name, Commands: slices.Values(commands)}
}

// ReadScript reads and checks a whole script. A mistake is reported as NAME:LINE: cause.
// It keeps only the text and parses that again as it runs, since a command is many times the size of its line.
func ReadScript(name string, from io.Reader) (*Script, error) {
	text, err := ReadText(from, MaxScriptBytes)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	script := &Script{Name: name, FirstLine: map[Verb]int{}}
	for c, err := range parseLines(text) {
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, c.Line, err)
		}
		if script.FirstLine[c.Verb] == 0 {
			script.FirstLine[c.Verb] = c.Line
		}
	}
	script.Commands = func(yield func(Command) bool) {
		for c := range parseLines(text) {
			if !yield(c) {
				return
			}
		}
	}
	return script, nil
}

// parseLines leaves out blank lines and comments.
func parseLines(text string) iter.Seq2[Command, error] {
	return func(yield func(Command, error) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			c, err := Parse(line)
			c.Line = number
			if (c.Verb != "" || err != nil) && !yield(c, err) {
				return
			}
		}
	}
}

// ReadText reads a file however an editor saved it: UTF-8 or UTF-16, with or
// without a byte-order mark, or Windows-1252, with any kind of line end.
func ReadText(from io.Reader, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(from, int64(limit)+1))
	if err != nil {
		return "", err
	}
	if len(data) > limit {
		return "", fmt.Errorf("it is larger than the limit of %d MiB", limit>>20)
	}
	data, err = encodingOf(data).NewDecoder().Bytes(data)
	if err != nil {
		return "", err
	}
	text := strings.TrimSuffix(string(data), "\x1a") // DOS's end of file
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text), nil
}

func encodingOf(data []byte) encoding.Encoding {
	firstZero := bytes.IndexByte(data, 0)
	wide := firstZero >= 0 && len(data)%2 == 0 && bytes.Count(data, []byte{0}) > len(data)/8
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), wide && firstZero%2 == 1:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), wide:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data), bytes.HasPrefix(data, []byte("\ufeff")):
		return unicode.UTF8BOM
	}
	return charmap.Windows1252
}
