package platform_test

import (
	"strings"
	"testing"

	"tickmarch/platform"
)

func TestEveryKeyIsFoundByItsNameOrHasNone(t *testing.T) {
	for n := range 256 {
		name := platform.Key(n).String()
		key, found := platform.KeyNamed(strings.ToUpper(name))
		if found != (name != "") || found && key != platform.Key(n) {
			t.Errorf("key %d is named %q, which finds %d", n, name, key)
		}
	}
	for _, name := range []string{"\x00", "\xff", strings.Repeat("A", 1<<16)} {
		if key, found := platform.KeyNamed(name); found {
			t.Errorf("%.9q found %v", name, key)
		}
	}
}

func TestEveryKeyAndEightButtonsHaveAName(t *testing.T) {
	for key, name := range map[platform.Key]string{
		3: "", 57: "CapsLock", 70: "PrintScreen", 72: "Pause", 87: "KeypadPlus", 88: "KeypadEnter", 98: "Keypad0",
		99:  "KeypadPeriod",
		100: "IsoBackslash", 104: "F13", 115: "F24", 129: "VolumeDown", 137: "Yen", 200: "Key200", 227: "LeftSuper",
		247: "BrowserBookmarks",
	} {
		if key.String() != name {
			t.Errorf("key %d is %q, and not %q", key, key, name)
		}
	}
	for button, name := range map[platform.Button]string{
		0: "", 1: "MouseLeft", 2: "MouseMiddle", 3: "MouseRight", 4: "Mouse4", 8: "Mouse8", 9: "",
	} {
		if button.Key().String() != name {
			t.Errorf("button %d is %q, and not %q", button, button.Key(), name)
		}
	}
}
