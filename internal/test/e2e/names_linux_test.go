package e2e

import (
	"strings"
	"testing"
)

func TestNoControlCharacterOfANameReachesTheTerminal(t *testing.T) {
	const name, shown = "игра\x1b[2J\n\a", `игра\u001b[2J\n\u0007`
	for _, args := range [][]string{
		{"replay", "--headless", name},
		{"timedemo", "--offscreen", name + ".replay"},
		{"--headless", "--turns", "1", "--load", name},
		{"--headless", "--turns", "1", "--trace", name + "/a.json"},
		{"--headless", "--script", name},
		{"--" + name},
	} {
		g := start(t, t.TempDir(), "", args...)
		if g.Wait() == nil || !g.saidOnly(shown) || strings.ContainsAny(g.log.String(), "\x1b\a") {
			t.Errorf("%q said %q", args, &g.log)
		}
	}
}
