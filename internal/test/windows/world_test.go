//go:build wine

package windows

import (
	"path/filepath"
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
)

// journey passes through both worlds, and ends below.
const journey = "turns 2000; enter; walk 1 0; turns 200; leave; turns 500; enter; walk 0 1; turns 50;"

type player func(script string, args ...string) *process

func TestTheHashIsLinuxs(t *testing.T) {
	m := boot(t)
	for _, seed := range []string{"7", "18446744073709551615"} {
		got := m.game(journey+"report", "--headless", "--seed", seed).lastReport()
		want := m.linux(journey+"report", "--headless", "--seed", seed).lastReport()
		if got.Hash != want.Hash || got.Scene != "subworld" {
			t.Errorf("seed %s ends with %+v on Windows, and %+v on Linux", seed, got, want)
		}
	}
}

func TestSavesAndReplaysCrossBothWays(t *testing.T) {
	m := boot(t)
	for name, c := range map[string]struct{ from, to player }{
		"für-Linux":   {m.game, m.linux},
		"für-Windows": {m.linux, m.game},
	} {
		const onward = "turns 300; report"
		script := journey + "save " + name + ".sav;" + onward
		want := c.from(script, "--headless", "--seed", "7", "--record", name+".replay").lastReport()
		got := c.to(onward, "--headless", "--load", name+".sav").lastReport()
		if got.Hash != want.Hash {
			t.Errorf("%s.sav led to %+v, not to %+v", name, got, want)
		}
		c.to("", "replay", name+".replay", "--headless").ends(0)
	}
}

func TestThePackagesWithWindowsCodePassTheirOwnTests(t *testing.T) {
	m := boot(t)
	for _, pkg := range strings.Fields(testbed.Output(t, root, nil, "go", "list", "./pacing/...", "./internal/store")) {
		exe := filepath.Join(m.folder, filepath.Base(pkg)+".test.exe")
		forWindows := []string{"GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=0"}
		testbed.Output(t, root, forWindows, "go", "test", "-c", "-trimpath", "-o", exe, pkg)
		cmd := m.command("wine", exe, "-test.v")
		cmd.Dir = filepath.Join(root, strings.TrimPrefix(pkg, "tickmarch/"))
		tests := start(t, cmd)
		tests.ends(0)
		expectWords(t, tests.printed(), "--- PASS: ")
	}
}
