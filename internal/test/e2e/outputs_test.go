package e2e

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
)

func (g *game) said(phrases ...string) {
	g.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(g.log.String(), phrase) {
			g.t.Errorf("%v did not say %q, but %q", g.Args[1:], phrase, &g.log)
		}
	}
}

func filesIn(t *testing.T, folder string) map[string]string {
	entries, err := os.ReadDir(folder)
	testbed.Must(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		data, _ := os.ReadFile(filepath.Join(folder, entry.Name())) // a folder has none
		files[entry.Name()] = string(data)
	}
	return files
}

// everyKindOfFile returns a folder with one of each.
func everyKindOfFile(t *testing.T) (folder string) {
	testbed.NoDisplay(t)
	folder = t.TempDir()
	const script = "turns 2; save a.sav; save locked.sav; screenshot a.png"
	startSaved(t, folder, script, "--offscreen", "--size", "64x64", "--record", "a.replay", "--trace", "a.json").ends(0)
	in := func(name string) string { return filepath.Join(folder, name) }
	testbed.Must(t, errors.Join(
		os.WriteFile(in("notes.txt"), []byte("buy milk"), 0o666), os.WriteFile(in("empty.toml"), nil, 0o666),
		os.Chmod(in("locked.sav"), 0o444), os.Link(in("a.replay"), in("linked.replay")),
	))
	return folder
}

func TestNoOutputDestroysSomethingElse(t *testing.T) {
	folder := everyKindOfFile(t)
	before := filesIn(t, folder)
	for _, c := range []struct {
		script, args string
		status       int
		words        string
	}{
		{"hud", "--record a.sav", 1, "a.sav: it is a save"},
		{"hud", "--trace a.sav", 1, "a.sav: it is a save"},
		{"hud", "--trace a.replay", 1, "a.replay: it is a replay"},
		{"hud", "--record a.json", 1, "a.json: it is a trace"},
		{"hud", "--record notes.txt", 1, "notes.txt: it is not a replay"},
		{"screenshot a.sav", "--offscreen --size 64x64", 1, "stdin:1: cannot write a.sav: it is a save"},
		{"save a.replay", "", 1, "a.replay: it is a replay"},
		{"save a.png", "", 1, "a.png: it is a PNG picture"},
		{"save notes.txt", "", 1, "notes.txt: it is not a save"},
		{"save locked.sav", "", 1, "locked.sav: it is read-only"},
		{"save ./empty.toml", "--config empty.toml", 1, "empty.toml: it is this run's settings file"},
		{"hud", "--record new --trace ./new", 2, "new: it is this run's trace"},
		{"hud", "replay a.replay --record linked.replay", 2, "linked.replay: it is this run's replay"},
		// These fail before they start.
		{"hud", "--record a.replay --trace missing/a.json", 1, "missing/a.json"},
		{"hud", "--record missing/a.replay --trace a.json", 1, "missing/a.replay"},
		{"hud", "--record missing/a.replay --trace new.json", 1, "missing/a.replay"},
		{"hud", "--record a.replay --trace a.json --load notes.txt", 1, "notes.txt"},
	} {
		args := strings.Fields(c.args)
		if !strings.Contains(c.args, "--offscreen") {
			args = append(args, "--headless")
		}
		if !strings.Contains(c.args, "--load") && !strings.HasPrefix(c.args, "replay") {
			args = append(args, "--load", savedWorld(t))
		}
		g := start(t, folder, c.script, args...)
		g.ends(c.status)
		g.said(c.words)
		if !maps.Equal(filesIn(t, folder), before) {
			t.Fatalf("%s with %s changed a file", c.script, c.args)
		}
	}
}

func TestASaveDoesNotReplaceTheRecordingOrTheTraceUnderWay(t *testing.T) {
	for flag, use := range map[string]string{"--record": "recording", "--trace": "trace"} {
		g := start(t, t.TempDir(), "save out", "--headless", "--load", savedWorld(t), flag, "out")
		g.ends(1)
		g.said("out: it is this run's " + use)
	}
}

func TestEachOutputReplacesItsOwnKindAndTheLoadedSaveToo(t *testing.T) {
	folder := everyKindOfFile(t)
	before := filesIn(t, folder)
	flags := strings.Fields("--offscreen --size 80x64 --load a.sav --record a.replay --trace a.json")
	start(t, folder, "turns 1; save a.sav; screenshot a.png", flags...).ends(0)
	after := filesIn(t, folder)
	for _, name := range []string{"a.sav", "a.png", "a.replay", "a.json"} {
		if after[name] == before[name] {
			t.Errorf("%s was not replaced", name)
		}
	}
	start(t, folder, "", "replay", "a.replay", "--headless").ends(0)
}

func TestSmokeKeepsNoPictureOverAnotherKindOfFile(t *testing.T) {
	testbed.NoDisplay(t)
	folder := t.TempDir()
	start(t, folder, "", "smoke", "--offscreen", "--out", ".", "hud_mode").ends(0)
	for name := range filesIn(t, folder) {
		testbed.Must(t, os.WriteFile(filepath.Join(folder, name), []byte("notes"), 0o666))
	}
	g := start(t, folder, "", "smoke", "--offscreen", "--out", ".", "hud_mode")
	g.ends(1)
	g.printed(".png: it is not a PNG picture")
}

func TestPathsMeanTheSameInFlagsSettingsAndScripts(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	folder := t.TempDir()
	testbed.Must(t, os.WriteFile(filepath.Join(home, "s.toml"), []byte(`data_dir = "my games"`), 0o666))
	const script = `quicksave; save "~/a b.sav"; save $HOME/$NOT_SET`
	startSaved(t, folder, script, "--headless", "--config=~/s.toml", "--record=~/a.replay").ends(0)
	start(t, folder, "quicksave", "--headless", "--load=~/a b.sav", "--data-dir=~/other").ends(0)
	start(t, folder, "", "replay", "~/a.replay", "--headless").ends(0)
	for _, name := range []string{"my games/saves", "$NOT_SET", "other/saves"} {
		if !testbed.Exists(filepath.Join(home, name)) {
			t.Errorf("there is no ~/%s", name)
		}
	}
	if strays := filesIn(t, folder); len(strays) > 0 {
		t.Errorf("%d files went to the working folder", len(strays))
	}
}
