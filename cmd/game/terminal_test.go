package main

import (
	"fmt"
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
)

func TestATerminalKeepsATablesLinesAndAMessageOnOne(t *testing.T) {
	var screen strings.Builder
	out := terminal{out: &screen}
	fmt.Fprint(out, "a\x1b\nb\n")
	fmt.Fprint(out.messages(), "c\nd\n")
	fmt.Fprint(out, "e")
	testbed.Equal(t, "the screen", screen.String(), "a\\u001b\nb\nc\\nd\ne")
}
