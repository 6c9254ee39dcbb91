package config_test

import (
	"testing"

	"tickmarch/internal/config"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
)

func TestAnyKeyOrButtonCanBeNamedInTheSettings(t *testing.T) {
	for written, key := range map[string]platform.Key{
		"Caps Lock": 57, "Keypad5": 93, "numpad 5": 93, "F13": 104, "IsoBackslash": 100, "Key200": 200,
		"MouseRight":   platform.RightButton.Key(),
		"Middle Mouse": platform.MiddleButton.Key(),
		"mouse5":       platform.Button(5).Key(),
	} {
		got, err := read(t, "[keys]\npause = '"+written+"'")
		testbed.Must(t, err)
		if got.Keys.Action(key, config.Below) != config.Pause {
			t.Errorf("%s is %v", written, got.Keys.Keys(config.Pause))
		}
	}
}

func TestTheLeftButtonIsOnlyForTheActionsBelow(t *testing.T) {
	_, err := read(t, "[keys]\nswing = 'F'\nbolt = 'MouseLeft'")
	testbed.Must(t, err)
	_, err = read(t, "[keys]\nswing = 'MouseLeft'\nbolt = 'MouseLeft'")
	testbed.Fails(t, err, "settings.toml:3: ", "both swing and bolt")
	_, err = read(t, "[keys]\nrest = 'MouseLeft'")
	testbed.Fails(t, err, "settings.toml:2: ", "clicks on the map")
}

func TestALaterActionsDefaultKeyGivesWayToTheFile(t *testing.T) {
	got, err := read(t, "[keys]\nrest = 'B'\njump = 'G'")
	testbed.Must(t, err)
	if got.Keys.Action(platform.KeyB, config.OnMap) != config.Rest || len(got.Keys.Keys(config.Market)) != 0 {
		t.Errorf("the market has %v", got.Keys.Keys(config.Market))
	}
	if got.Keys.Action(platform.KeyG, config.OnMap) != config.Onward {
		t.Error("a key of the other world was given up")
	}
	_, err = read(t, "[keys]\nrest = 'B'\nmarket = 'B'")
	testbed.Fails(t, err, "settings.toml:3: ", "both market and rest")
}
