package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
)

// headless runs a script in the test world.
func headless(t *testing.T, folder, script string) *game {
	return start(t, folder, script, "--headless", "--load", savedWorld(t))
}

func TestTheWholeScriptIsCheckedBeforeAnyOfItRuns(t *testing.T) {
	g := headless(t, t.TempDir(), "report; save a.sav; fly")
	ran := len(g.ends(2)) > 0 || testbed.Exists(filepath.Join(g.Dir, "a.sav"))
	if ran || !strings.HasPrefix(g.log.String(), "stdin:3: ") {
		t.Errorf("it printed %q and %q", &g.out, &g.log)
	}
}

func TestOnlyTurnsLetsTimePass(t *testing.T) {
	const script = "simspeed 4; goto 640 244; save a.sav; enter; jump; report; turns 3; report"
	reports := headless(t, t.TempDir(), script).ends(0)
	if reports[0].Steps != 0 || reports[1].Steps != 3 {
		t.Errorf("the reports are at steps %d and %d", reports[0].Steps, reports[1].Steps)
	}
}

func TestARefusedCommandSaysWhyAndTheScriptGoesOn(t *testing.T) {
	g := headless(t, t.TempDir(), "rest; report")
	if len(g.ends(0)) != 1 || !strings.Contains(g.log.String(), "rested") {
		t.Errorf("it printed %q and %q", &g.out, &g.log)
	}
}

func TestAFileThatCannotBeReadOrWrittenEndsAScriptWithStatus1(t *testing.T) {
	for _, line := range []string{"load missing.sav", "save missing/a.sav"} {
		g := headless(t, t.TempDir(), line+"; report")
		if len(g.ends(1)) > 0 || !strings.Contains(g.log.String(), "missing") {
			t.Errorf("%s printed %q and %q", line, &g.out, &g.log)
		}
	}
}

func TestAScriptWaitsForItsPathSearchesAndItsFiles(t *testing.T) {
	reports := headless(t, t.TempDir(), "goto 660 236; report; save a.sav; halt; load a.sav; report").ends(0)
	if reports[0].Player.Route == 0 || reports[1].Hash != reports[0].Hash {
		t.Errorf("the reports are %+v", reports)
	}
}

func TestAScriptedRunHasGameID0AndNeitherWritesNorContinuesFromAutosaves(t *testing.T) {
	folder := t.TempDir()
	start(t, folder, "turns 5; save a.sav", "--headless", "--seed", "7").ends(0)
	saves := store.Folder(filepath.Join(folder, "tickmarch"))
	loaded, err := store.Load(filepath.Join(folder, "a.sav"))
	testbed.Must(t, err)
	if loaded.Game != 0 || len(saves.List(true)) > 0 {
		t.Errorf("the game's ID is %d, and it left %+v", loaded.Game, saves.List(true))
	}
	autosave := filepath.Join(string(saves), "autosaves", "a.sav")
	testbed.Must(t, os.MkdirAll(filepath.Dir(autosave), 0o777))
	testbed.Must(t, store.WriteFile(autosave, loaded.Data))
	start(t, folder, "report", "--headless", "--continue").ends(1)
}

func TestTheFirstGameWritesTheSettingsFile(t *testing.T) {
	g := start(t, t.TempDir(), "", "--offscreen", "--size", "64x64", "--load", savedWorld(t))
	testbed.Await(t, "the settings", func() bool {
		text, _ := os.ReadFile(filepath.Join(g.Dir, "tickmarch", "settings.toml"))
		return strings.Contains(string(text), `# size = "1280x720"`)
	})
}
