package config_test

import (
	"reflect"
	"testing"

	"tickmarch/internal/config"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
)

func TestKeysAndButtonsAreSetApart(t *testing.T) {
	got, err := read(t, "[keys]\npause = 'P'\n[pad]\nrest = 'paddle1'\nhalt = ''")
	testbed.Must(t, err)
	keys := got.Keys
	testbed.Equal(t, "the button of pause", keys.Button(config.Pause), platform.PadUp)
	testbed.Equal(t, "the button of rest", keys.Button(config.Rest), platform.PadPaddle1)
	testbed.Equal(t, "the button of halt", keys.Button(config.Halt), 0)
	if keys.Action(platform.KeyZ, config.OnMap) != config.Rest {
		t.Error("rest lost its key")
	}
}

func TestADefaultButtonGivesWayToTheFileOnlyInItsWorld(t *testing.T) {
	got, err := read(t, "pad = {swing = 'A'}")
	testbed.Must(t, err)
	if got.Keys.Button(config.Jump) != 0 || got.Keys.Button(config.March) != platform.PadA {
		t.Errorf("jump has %v and march %v", got.Keys.Button(config.Jump), got.Keys.Button(config.March))
	}
}

func TestNoTwoDefaultButtonsClash(t *testing.T) {
	for _, b := range config.Defaults().Keys {
		if unbound := config.Defaults().Keys.BindButton(b.Action, b.Button); len(unbound) > 0 {
			t.Errorf("%s clashes with %s", b.Action, unbound[0].Action)
		}
	}
}

func TestAMistakeInThePadsTableIsNamed(t *testing.T) {
	for lines, words := range map[string]string{
		"swing = 'A'\njump = 'A'": ":3: pad.jump: A is bound to both swing and jump",
		"fly = 'A'":               "no such action",
		"jump = 'Z'":              `no button "Z"`,
		"jump = ['A']":            "one button in quotes",
		"jump = 'Start'":          "always opens the menu",
		"menu = ''":               "always opens the menu",
	} {
		_, err := read(t, "[pad]\n"+lines)
		testbed.Fails(t, err, words)
	}
}

func TestButtonsAreKeptAndCanBeReset(t *testing.T) {
	path := fileWith(t, "# mine\n[keys]\n")
	settings := config.Defaults()
	rebind := func() { settings.Keys.BindButton(config.Swing, platform.PadA) }
	for _, change := range []func(){rebind, settings.Keys.Reset} {
		writer := config.NewSettingsWriter(path, &settings)
		change()
		testbed.Must(t, writer.Close())
		if got, err := config.Read(path); err != nil || !reflect.DeepEqual(got, settings) {
			swing, jump := got.Keys.Button(config.Swing), got.Keys.Button(config.Jump)
			t.Errorf("swing reads back as %v and jump as %v: %v", swing, jump, err)
		}
	}
	expectFile(t, path, "# mine\n[keys]\n[pad]\nswing = \"RT\"\njump = \"A\"\n")
}
