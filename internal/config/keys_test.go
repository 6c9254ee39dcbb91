package config_test

import (
	"slices"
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

func TestEscapeOpensTheMenuWhateverTheFileSays(t *testing.T) {
	for file, pause := range map[string][]platform.Key{
		"menu = []":                             {platform.KeyP},
		"menu = 'F10'\npause = 'Escape'":        {platform.KeyP},
		"pause = ['Escape', 'O']":               {platform.KeyO},
		"menu = 'P'\npause = 'Escape'":          {},
		"menu = []\nrest = 'Esc'\njump = 'Esc'": {platform.KeyP},
	} {
		got, err := read(t, "[keys]\n"+file)
		testbed.Must(t, err)
		for _, b := range got.Keys {
			if slices.Contains(b.Keys, platform.KeyEscape) != (b.Action == config.Menu) {
				t.Errorf("%q gives %s %v", file, b.Action, b.Keys)
			}
		}
		if keys := got.Keys.Keys(config.Pause); !slices.Equal(keys, pause) {
			t.Errorf("%q gives pause %v", file, keys)
		}
	}
}

func TestTheMenuKeepsEscapeWhenItIsGivenAnotherKey(t *testing.T) {
	keys := config.Defaults().Keys
	keys.Bind(config.Menu, platform.KeyF10)
	if got := keys.Keys(config.Menu); !slices.Equal(got, []platform.Key{platform.KeyF10, platform.KeyEscape}) {
		t.Errorf("the menu has %v", got)
	}
}

func TestTheFileTakesEachKeysLabel(t *testing.T) {
	for key, want := range map[platform.Key]string{
		platform.RightButton.Key(): "Right click", platform.KeyLeftShift: "Left Shift", 93: "Keypad 5",
		platform.KeyF12: "F12", platform.KeyEscape: "Esc", platform.KeyUp: "Up arrow",
	} {
		testbed.Equal(t, key.String(), config.KeyLabel(key), want)
	}
	for key := platform.KeyA; key != 0; key++ {
		got, err := read(t, "[keys]\njump = '"+config.KeyLabel(key)+"'")
		testbed.Must(t, err)
		if key != config.MenuKey && got.Keys.Action(key, config.Below) != config.Jump {
			t.Errorf("%q is not read as %v", config.KeyLabel(key), key)
		}
	}
}
