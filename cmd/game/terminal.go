package main

import (
	"io"
	"strings"

	"tickmarch/internal/userfile"
)

// terminal is standard output or error. All that the game prints passes through one,
// so no control character in a file's name or a script reaches the screen.
type terminal struct {
	out io.Writer
	// oneLine is set where each write is one message, so that any newline but its last is part of a name.
	oneLine bool
}

func (t terminal) Write(data []byte) (int, error) {
	text, endsLine := strings.CutSuffix(string(data), "\n")
	lines := []string{text}
	if !t.oneLine {
		lines = strings.Split(text, "\n")
	}
	for i, line := range lines {
		lines[i] = userfile.Printable(line)
	}
	if endsLine {
		lines = append(lines, "")
	}
	if _, err := io.WriteString(t.out, strings.Join(lines, "\n")); err != nil {
		return 0, err
	}
	return len(data), nil
}

// messages is the same terminal, for writes of one line each.
func (t terminal) messages() terminal { return terminal{out: t.out, oneLine: true} }
