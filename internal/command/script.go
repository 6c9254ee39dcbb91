package command

import (
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"tickmarch/internal/userfile"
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
	text, err := userfile.ReadText(from, MaxScriptBytes)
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
