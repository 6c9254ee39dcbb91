package main

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"tickmarch/internal/config"
	"tickmarch/internal/test/testbed"
)

func parseWith(t *testing.T, settings, args string) (*options, error) {
	path := filepath.Join(t.TempDir(), "settings.toml")
	testbed.Must(t, os.WriteFile(path, []byte(settings), 0o666))
	return parseArguments(append(strings.Fields(args), "--config", path))
}

func TestEachFlagOverridesItsSettingAndNoOther(t *testing.T) {
	const file = `size = '100x100'
fullscreen = true
gpu = 'a'
quality = 'low'
present = 'fifo'
hold_rate = true
parties = 1
data_dir = 'a'`
	for flag, change := range map[string]func(*config.Settings){
		"--size 200x300":     func(s *config.Settings) { s.Size = config.Size{Width: 200, Height: 300} },
		"--fullscreen=false": func(s *config.Settings) { s.Fullscreen = false },
		"--gpu b":            func(s *config.Settings) { s.GPU = "b" },
		"--quality auto":     func(s *config.Settings) { s.Quality = "" },
		"--present auto":     func(s *config.Settings) { s.Present = "" },
		"--hold-rate=0":      func(s *config.Settings) { s.HoldRate = false },
		"--parties 2":        func(s *config.Settings) { s.Parties = 2 },
		"--data-dir b":       func(s *config.Settings) { s.DataDir = "b" },
	} {
		want, err := parseWith(t, file, "")
		testbed.Must(t, err)
		got, err := parseWith(t, file, flag)
		testbed.Must(t, err)
		before := want.settings
		change(&want.settings)
		if !reflect.DeepEqual(got.settings, want.settings) || reflect.DeepEqual(got.settings, before) {
			t.Errorf("%s turned %+v into %+v", flag, before, got.settings)
		}
	}
}

func TestAReplayTakesEverySettingsFlagButThoseOfANewWorld(t *testing.T) {
	const flags = "--size 64x64 --fullscreen --gpu a --quality low --present fifo --hold-rate --data-dir a"
	_, err := parseWith(t, "", "replay a "+flags)
	testbed.Must(t, err)
	_, err = parseWith(t, "", "replay a --parties 1")
	testbed.Fails(t, err, "--parties does not go with")
	_, err = parseWith(t, "", "--hud")
	testbed.Fails(t, err, "unknown flag")
}
