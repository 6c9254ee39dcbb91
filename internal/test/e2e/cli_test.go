package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tickmarch/internal/replay"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
)

// The scenes are the same offscreen, so one of each world is enough there.
func TestSmoke(t *testing.T) {
	for name, args := range map[string][]string{
		"in a window": {"smoke", "--validate"},
		"offscreen":   {"smoke", "--validate", "--offscreen", "hud_mode", "subworld_fight"},
	} {
		t.Run(name, func(t *testing.T) {
			testbed.Desktop(t)
			g := start(t, t.TempDir(), "", args...)
			defer func() { t.Log(&g.out) }()
			g.ends(0)
			if !strings.Contains(g.out.String(), "ok   subworld_fight") {
				t.Error("the scenes did not run")
			}
		})
	}
}

func TestAMistakeGetsOneClearLineAndItsStatus(t *testing.T) {
	testbed.NoDisplay(t)
	folder := t.TempDir()
	for name, text := range map[string]string{"bad.txt": "report\nfly", "bad.toml": "\nsize = 3", "junk": "junk"} {
		testbed.Must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666))
	}
	check := func(args, words string, status int) {
		g := start(t, folder, "", strings.Fields(args)...)
		g.ends(status)
		if !g.saidOnly(words) {
			t.Errorf("game %s printed %q and %q; want %q", args, &g.out, &g.log, words)
		}
	}
	for args, words := range map[string]string{
		"--fly":                        "--help",
		"--size 10x10":                 "64 to 16384",
		"--parties 4194305":            "4194304",
		"--present vsync":              "fifo",
		"--seed -1":                    "whole number",
		"--headless":                   "--script or --turns",
		"dance":                        "subcommand",
		"replay":                       "FILE",
		"smoke fog":                    "daylight",
		"--headless --script bad.txt":  "bad.txt:2: ",
		"--headless --script none.txt": "none.txt",
		"--config bad.toml":            "bad.toml:2: size",
		"--load junk --record junk":    "overwritten",
	} {
		check(args, words, 2)
	}
	for args, words := range map[string]string{
		"--turns 1":                "--offscreen",
		"--load junk":              "junk: it is not a Tickmarch save",
		"replay junk --headless":   "junk: it is not a Tickmarch replay",
		"--continue":               "no save",
		"--offscreen --gpu abacus": "abacus",
	} {
		check(args, words, 1)
	}
	t.Setenv("VK_ICD_FILENAMES", filepath.Join(folder, "none.json"))
	check("--offscreen --turns 1", "Vulkan", 1)
}

func TestFlagsOverrideTheSettingsFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "tickmarch", "settings.toml")
	testbed.Must(t, os.Mkdir(filepath.Dir(path), 0o777))
	testbed.Must(t, os.WriteFile(path, []byte("parties = 12\nsize = \"200x100\""), 0o666))
	report := start(t, folder, "report; screenshot shot.png", "--offscreen", "--parties", "34").ends(0)[0]
	if report.Parties != 34 || !whole(readPicture(t, filepath.Join(folder, "shot.png")), 200, 100) {
		t.Errorf("there are %d parties, or the picture is not 200x100", report.Parties)
	}
}

func TestTheSameScriptGivesTheSameWorldHoweverItIsShown(t *testing.T) {
	testbed.Desktop(t)
	const script = "goto 640 244; simspeed 8; turns 40; enter; walk 1 1; jump; cast bolt; turns 30; report"
	folder := t.TempDir()
	want := start(t, folder, script, "--headless", "--seed", "7", "--record", "game.replay").ends(0)[0].Hash
	for _, args := range []string{
		"--offscreen", "--present fifo", "--present fifo --hold-rate=false", "--present auto",
	} {
		flags := strings.Fields(args + " --size 320x200 --validate")
		if got := startSaved(t, folder, script, flags...).ends(0)[0].Hash; got != want {
			t.Errorf("%s ends on %s, and headless on %s", args, got, want)
		}
	}
	if got := start(t, folder, "", "replay", "game.replay", "--headless").ends(0)[0].Hash; got != want {
		t.Errorf("the replay ends on %s, and not on %s", got, want)
	}
}

// awaitSteps returns once a recording reaches past its first step.
func awaitSteps(t *testing.T, path string) {
	t.Helper()
	testbed.Await(t, "some steps", func() bool {
		recording, err := replay.Open(path)
		return err == nil && recording.Length() > 0
	})
}

func TestASignalAutosavesAndContinueGoesOnFromThere(t *testing.T) {
	folder := t.TempDir()
	saves := store.Folder(filepath.Join(folder, "tickmarch"))
	var last store.Entry
	for i, c := range []struct {
		signal os.Signal
		flag   string
	}{{os.Interrupt, "--load=" + savedWorld(t)}, {syscall.SIGTERM, "--continue"}} {
		recording := filepath.Join(folder, fmt.Sprint(i))
		g := start(t, folder, "", "--offscreen", "--size", "320x200", "--record", recording, c.flag)
		awaitSteps(t, recording)
		testbed.Must(t, g.Process.Signal(c.signal))
		g.ends(0)
		list := saves.List(true)
		if len(list) != i+1 || list[0].Kind != store.Autosave || list[0].Seed != 7 {
			t.Fatalf("after %v the saves are %+v", c.signal, list)
		}
		if i > 0 && (list[0].Game != last.Game || list[0].Tick <= last.Tick) {
			t.Fatalf("after %v the newest save is %+v, which does not follow %+v", c.signal, list[0], last)
		}
		last = list[0]
	}
}

func TestAKillInTheMiddleOfSavingLeavesASaveAndAReplay(t *testing.T) {
	folder := t.TempDir()
	script := strings.Repeat("turns 300; save game.sav; report;", 10_000)
	g := start(t, folder, script, "--headless", "--seed", "7", "--record", "game.replay")
	g.afterTurns(3000)
	testbed.Must(t, g.Process.Kill())
	g.ends(-1)
	for _, args := range []string{"--load game.sav --turns 0", "replay game.replay"} {
		if got := start(t, folder, "", strings.Fields(args+" --headless")...).ends(0)[0]; got.Steps < 2000 {
			t.Errorf("%s reaches step %d", args, got.Steps)
		}
	}
}

func TestDoctorNamesTheModeAndTheTimer(t *testing.T) {
	testbed.Desktop(t)
	g := start(t, t.TempDir(), "", "doctor")
	g.ends(0)
	for _, words := range []string{"0 early", "driver", "present modes", "refresh rate", "The game will use"} {
		if !strings.Contains(g.out.String(), words) {
			t.Errorf("%q is missing from %s", words, &g.out)
		}
	}
}
