package config_test

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"tickmarch/internal/config"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
)

func read(t *testing.T, text string) (config.Settings, error) {
	path := filepath.Join(t.TempDir(), "settings.toml")
	testbed.Must(t, os.WriteFile(path, []byte(text), 0o666))
	testbed.Must(t, config.CreateTemplate(path))
	settings, err := config.Read(path)
	if after, _ := os.ReadFile(path); string(after) != text {
		t.Error("the file was changed")
	}
	return settings, err
}

// Every release adds a file here, and none is ever changed.
func TestSettingsOfReleasesOpenWholeHoweverTheyWereSaved(t *testing.T) {
	data, err := os.ReadFile("testdata/version1.toml")
	testbed.Must(t, err)
	fromWindows := "\ufeff" + strings.ReplaceAll(string(data), "\n", "\r\n")
	fromAWebPage := strings.ReplaceAll(string(data), " ", "\u00a0")
	for _, text := range []string{string(data), fromWindows, fromAWebPage} {
		got, err := read(t, text)
		testbed.Must(t, err)
		want := config.Settings{
			Size: config.Size{Width: 800, Height: 600}, Fullscreen: true, Present: "FIFO", GPU: "llvm", HoldRate: true,
			Parties: 10_000, DataDir: "games", MouseSensitivity: 2.5, InvertMouse: true, Keys: got.Keys,
			FieldOfView: 62, InterfaceSize: 100, HeadBob: true, PadSensitivity: 1, PadDeadZone: 18,
			Volumes: config.Defaults().Volumes, PauseWhenAway: true, Lessons: true,
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v", got)
		}
		for key, action := range map[platform.Key]config.Action{
			platform.KeyR: config.Rest,
			platform.KeyZ: "",
			platform.KeyI: config.Up,
			platform.KeyH: "",
			platform.KeyM: config.Overview,
		} {
			if got.Keys.Action(key, config.OnMap) != action {
				t.Errorf("%v does %q, and not %q", key, got.Keys.Action(key, config.OnMap), action)
			}
		}
	}
}

func TestTheTemplateStatesTheDefaults(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "settings.toml")
	testbed.Must(t, config.CreateTemplate(path))
	template, err := os.ReadFile(path)
	testbed.Must(t, err)
	uncommented := regexp.MustCompile(`(?m)^# `).ReplaceAllString(string(template), "")
	if uncommented == string(template) {
		t.Fatal("the template has no commented setting")
	}
	if got, err := read(t, uncommented); err != nil || !reflect.DeepEqual(got, config.Defaults()) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAMistakeNamesItsLineAndCause(t *testing.T) {
	for text, cause := range map[string]string{
		"\nsize = \"1280x720":            "",
		"\nsize = \"10x10\"":             "64 to 16384",
		"\nsise = 1":                     "no such setting",
		"\nhud = \"yes\"":                "true or false",
		"\nparties = 5000000":            "0 to 4194304",
		"\npresent = \"vsync\"":          "mailbox or fifo",
		"\nmouse_sensitivity = nan":      "0.05 to 20",
		"hud = true\nhud = false":        "already",
		"\n[video]":                      "no table",
		"[keys]\nfly = \"F\"":            "no such action",
		"[keys]\nrest = \"Ж\"":           "no key",
		"keys.up = 'W'\nkeys.rest = 'W'": "both up and rest",
	} {
		_, err := read(t, text)
		testbed.Fails(t, err, "settings.toml:2: ", cause)
	}
	_, err := read(t, strings.Repeat("#", 1<<20+1))
	testbed.Fails(t, err, "1 MiB")
}

func TestAKeyMayBeWrittenAsItsKeycapShowsIt(t *testing.T) {
	const unbound = "[keys]\nmenu = []\nstep = []\nenter = []\nconsole = []\nzoom_in = []\nzoom_out = []\n"
	for written, name := range map[string]string{
		"return": "Enter", "left shift": "LeftShift",
		"`": "Backtick", "-": "Minus", "=": "Equals", ",": "Comma", ".": "Period", "/": "Slash", ";": "Semicolon",
	} {
		got, err := read(t, unbound+"rest = '"+written+"'")
		testbed.Must(t, err)
		if keys := got.Keys.Keys(config.Rest); keys[0].String() != name {
			t.Errorf("%s is %v", written, keys)
		}
	}
}
