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

func TestAnEmptyFileGivesTheManualsDefaults(t *testing.T) {
	got, err := read(t, "")
	want := config.Settings{
		Size: config.Size{Width: 1280, Height: 720}, Parties: 850, HoldRate: true, HUD: true,
		MouseSensitivity: 1, Lessons: true, Keys: got.Keys,
		FieldOfView: 62, InterfaceSize: 100, HeadBob: true, PadSensitivity: 1, PadDeadZone: 18, PauseWhenAway: true,
		Volumes: config.Volumes{Master: 80, Effects: 100, Ambience: 100, Interface: 100},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestTheTemplateHasEverySettingAndOnlyAsAComment(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.toml")
	testbed.Must(t, config.CreateTemplate(path))
	template, err := os.ReadFile(path)
	testbed.Must(t, err)
	settings, _, _ := strings.Cut(string(template), "[keys]")
	fields := reflect.TypeFor[config.Settings]().NumField() - 1 + 3 // less the keys; the volumes are four
	if strings.Count(settings, " = ") != fields || regexp.MustCompile(`(?m)^\w`).Match(template) {
		t.Errorf("for %d settings it says:\n%s", fields, template)
	}
}

func TestEachSettingSetsItsOwnFieldAlone(t *testing.T) {
	for line, change := range map[string]func(*config.Settings){
		`size = "64x16384"`:        func(s *config.Settings) { s.Size = config.Size{Width: 64, Height: 16384} },
		`fullscreen = true`:        func(s *config.Settings) { s.Fullscreen = true },
		`present = "mailbox"`:      func(s *config.Settings) { s.Present = "MAILBOX" },
		`hold_rate = false`:        func(s *config.Settings) { s.HoldRate = false },
		`gpu = "x"`:                func(s *config.Settings) { s.GPU = "x" },
		`quality = "medium"`:       func(s *config.Settings) { s.Quality = "medium" },
		`parties = 0`:              func(s *config.Settings) { s.Parties = 0 },
		`parties = 4194304`:        func(s *config.Settings) { s.Parties = 4_194_304 },
		`data_dir = "x"`:           func(s *config.Settings) { s.DataDir = "x" },
		`hud = false`:              func(s *config.Settings) { s.HUD = false },
		`mouse_sensitivity = 0.05`: func(s *config.Settings) { s.MouseSensitivity = 0.05 },
		`mouse_sensitivity = 20`:   func(s *config.Settings) { s.MouseSensitivity = 20 },
		`invert_mouse = true`:      func(s *config.Settings) { s.InvertMouse = true },
	} {
		want := config.Defaults()
		change(&want)
		if got, err := read(t, line); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gave %+v, %v", line, got, err)
		}
	}
}

func TestAValueJustPastItsRangeOrOfAnotherKindIsAMistake(t *testing.T) {
	for line, cause := range map[string]string{
		`size = "63x64"`:            "64 to 16384",
		`size = "64x16385"`:         "64 to 16384",
		`parties = -1`:              "0 to 4194304",
		`parties = 4194305`:         "0 to 4194304",
		`mouse_sensitivity = 0.049`: "0.05 to 20",
		`mouse_sensitivity = 20.01`: "0.05 to 20",
		`quality = "ultra"`:         "medium or high",
		`hud = "true"`:              "without quotes",
		`gpu = 3`:                   "in quotes",
	} {
		_, err := read(t, line)
		testbed.Fails(t, err, "settings.toml:1: ", cause)
	}
}

func TestASettingsFileMayBeExactly1MiB(t *testing.T) {
	_, err := read(t, strings.Repeat("#", 1<<20))
	testbed.Must(t, err)
}

func TestAnActionTakesAKeyAListOrNone(t *testing.T) {
	got, err := read(t, "[keys]\nrest = \"R\"\nup = [\"I\", \"Up\"]\nhalt = []")
	testbed.Must(t, err)
	for action, want := range map[config.Action][]platform.Key{
		config.Rest: {platform.KeyR},
		config.Up:   {platform.KeyI, platform.KeyUp},
		config.Halt: nil,
	} {
		if !reflect.DeepEqual(got.Keys.Keys(action), want) {
			t.Errorf("%s has %v", action, got.Keys.Keys(action))
		}
	}
}

func TestOneKeyMayDoTwoThingsOnlyInDifferentWorlds(t *testing.T) {
	_, err := read(t, "[keys]\nrest = \"J\"\njump = \"J\"")
	testbed.Must(t, err)
	_, err = read(t, "[keys]\nbolt = \"J\"\njump = \"J\"")
	testbed.Fails(t, err, "settings.toml:3: ", "both jump and bolt")
}
