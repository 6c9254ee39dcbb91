package input_test

import (
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/input"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
)

func under(modifiers platform.Modifiers, key platform.Key) platform.Event {
	return platform.Event{Kind: platform.KeyPress, Key: key, Modifiers: modifiers}
}

func TestNoKeyActsUnderCtrlAltOrSuperAndEveryKeyUnderShift(t *testing.T) {
	in, settings := newState()
	for _, b := range settings.Keys {
		if len(b.Keys) == 0 {
			continue
		}
		key := b.Keys[0]
		if got := in.Action(under(platform.Shift, key), b.Where); got != b.Action {
			t.Errorf("Shift+%v does %q", key, got)
		}
		modifiers := []platform.Modifiers{platform.Ctrl, platform.Alt, platform.Super, platform.Ctrl | platform.Shift}
		for _, modifier := range modifiers {
			var want config.Action
			if modifier == platform.Alt && key == platform.KeyEnter {
				want = config.Fullscreen
			}
			if got := in.Action(under(modifier, key), b.Where); got != want {
				t.Errorf("%v under %b does %q", key, modifier, got)
			}
		}
	}
	if got := in.Command(under(platform.Alt, platform.KeyLeft), watching); got.Verb != "" {
		t.Errorf("Alt+Left in a replay gave %+v", got)
	}
}

func TestABoundModifierBlocksNothingInItsWorld(t *testing.T) {
	in, settings := newState()
	settings.Keys.Bind(config.Jump, platform.KeyLeftCtrl)
	ctrl := under(platform.Ctrl, platform.KeyLeftCtrl)
	in.Track(ctrl)
	in.Track(under(platform.Ctrl, platform.KeyD))
	below, _ := in.Direction(config.Below)
	above, _ := in.Direction(config.OnMap)
	testbed.Equal(t, "Ctrl's verb", in.Command(ctrl, fighting).Verb, command.Jump)
	testbed.Equal(t, "Ctrl+1's verb", in.Command(under(platform.Ctrl, platform.Key1), fighting).Verb, command.Cast)
	testbed.Equal(t, "the direction below", below, 1)
	testbed.Equal(t, "the direction on the map", above, 0)
	in.Track(release(platform.KeyLeftCtrl))
	in.Track(under(platform.Ctrl, platform.KeyRightCtrl))
	if got := in.Command(under(platform.Ctrl, platform.Key1), fighting); got.Verb != "" {
		t.Errorf("the other Ctrl gave %+v", got)
	}
}

func TestTheDesktopKeepsItsShortcutsWhenAltIsBound(t *testing.T) {
	in, settings := newState()
	settings.Keys.Bind(config.Halt, platform.KeyLeftAlt)
	settings.Keys.Bind(config.Save, platform.KeyF4)
	in.Track(under(platform.Alt, platform.KeyLeftAlt))
	for key, want := range map[platform.Key]command.Verb{
		platform.KeyTab:   "",
		platform.KeyF4:    "",
		platform.KeyEnter: command.Fullscreen,
		platform.KeyZ:     command.Rest,
	} {
		if got := in.Command(under(platform.Alt, key), onMap).Verb; got != want {
			t.Errorf("Alt+%v gave %q", key, got)
		}
	}
}

func TestAModifierNeitherStartsNorStopsNorSticksAWalk(t *testing.T) {
	in, _ := newState()
	repeat := under(platform.Ctrl, platform.KeyD)
	repeat.Repeat = true
	for i, c := range []struct {
		event platform.Event
		right int32
	}{
		{press(platform.KeyD), 1},
		{under(platform.Ctrl, platform.KeyLeftCtrl), 1},
		{repeat, 1},
		{release(platform.KeyD), 0},
		{under(platform.Ctrl, platform.KeyD), 0},
		{release(platform.KeyLeftCtrl), 0},
	} {
		in.Track(c.event)
		if right, _ := in.Direction(config.Below); right != c.right {
			t.Errorf("after event %d the walk is %d", i, right)
		}
	}
}

func TestAShortcutTypesNothingButAltGrDoes(t *testing.T) {
	for _, c := range []struct {
		modifiers platform.Modifiers
		text      rune
		typed     bool
	}{
		{platform.Shift, 'V', true},
		{platform.Ctrl, '1', false},
		{platform.Super, 'v', false},
		{platform.Alt, 'v', false},
		{platform.Alt, 'ł', true},
		{platform.Ctrl | platform.Alt, '@', true},
	} {
		var typist input.TextInputFilter
		typist.Admits(under(c.modifiers, platform.KeyV), true)
		if typist.Admits(platform.Event{Kind: platform.Text, Rune: c.text}, true) != c.typed {
			t.Errorf("%+v went the other way", c)
		}
	}
}
