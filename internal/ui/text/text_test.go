package text

import (
	"testing"

	"tickmarch/internal/config"
	"tickmarch/platform"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

func TestAHintNamesWhatIsBoundNowOnTheDeviceInUse(t *testing.T) {
	bindings := config.Defaults().Keys
	keys := &Keys{Bindings: &bindings}
	want := func(words string) {
		t.Helper()
		if got := Of().Hint(keys, "%k or %k, 100%", config.Market, config.Jobs); string(got) != words {
			t.Errorf("got %q, want %q", got, words)
		}
	}
	want("B or J, 100%")
	bindings.Bind(config.Market, platform.KeyJ)
	want("No key is set for “jobs”")
	keys.Device = Device{Pad: true, Family: platform.PlayStationPad}
	want("Square or D-pad ←, 100%")
}

func TestAHintForAnActionWithNoKeyStillMakesSense(t *testing.T) {
	bindings := config.Defaults().Keys
	keys := &Keys{Bindings: &bindings}
	bindings.Bind(config.Market, platform.KeyJ)
	for format, want := range map[string]string{
		"Work (%k), and block with %k.": "Work, and block with Right click.",
		"Go. %k lists work. %k blocks.": "Go. No key is set for “jobs”. Right click blocks.",
		"Go. Use %k and %k.":            "Go. No key is set for “jobs”.",
	} {
		if got := string(Of().Hint(keys, format, config.Jobs, config.Block)); got != want {
			t.Errorf("%q reads %q", format, got)
		}
	}
}

func TestAMessageInPlainWordsNamesNoFile(t *testing.T) {
	for whole, want := range map[string]string{
		"Saved /home/ann/My Games/a b.PNG":                      "Saved the screenshot",
		`cannot write C:\Users\Ann Lee\a.sav: it is full`:       "Cannot write the save: it is full",
		"cannot write /mnt/x/notes.txt: permission denied":      "Cannot write the file: the system does not allow it",
		"cannot take the screenshot a.png: it is dark":          "Cannot take the screenshot: it is dark",
		"/home/ann/моя игра.replay is cut off: it plays on":     "The replay is cut off: it plays on",
		`cannot open "/a/b\n.replay": no space left on device`:  "Cannot open the replay: the disk is full",
		"there is no save in /home/ann/.local/share/tickmarch":  "There is no save in the folder",
		"Loaded games/a.sav at 1/2 speed, 3 / 4. It is Spring.": "Loaded the save at 1/2 speed, 3 / 4. It is Spring.",
		"“a” is wrong": "“a” is wrong",
	} {
		if got := Plainly(whole); got != want {
			t.Errorf("%q is shown as %q", whole, got)
		}
	}
}

func TestNoScriptIsShownAsQuestionMarks(t *testing.T) {
	for _, c := range []struct{ words, legibly, abridged string }{
		{"Зимни\u0438\u0306 путь, Χειμώνας", "Зимний путь, Χειμώνας", "Зимний путь, Χειμώνας"},
		{"冬の 2\a", "‹51ac›‹306e› 2‹7›", "… 2…"},
	} {
		abridged, whole := Abridge(c.words)
		got := string(Of().Legibly(c.words))
		if got != c.legibly || string(abridged) != c.abridged || whole != (got == c.abridged) {
			t.Errorf("%q is %q, and abridged %q (whole: %t)", c.words, got, abridged, whole)
		}
	}
}

func TestAnInstantIsToldFromToday(t *testing.T) {
	const noon, day = clock.TicksPerDay / 2, clock.TicksPerDay
	for want, got := range map[string]Line{
		"12:00":             Of().When(noon, 0),
		"12:00 tomorrow":    Of().When(day+noon, 0),
		"12:00 on 3 Spring": Of().When(2*day+noon, 0),
		"12:00 +2 d":        Of().ShortWhen(2*day+noon, 0),
		"24:00":             Of().Deadline(day, noon),
		"0 min":             Of().Until(0, noon),
		"seen today":        Of().Age(sim.Quote{At: noon}, clock.Tick(noon).Day()),
		"heard yesterday":   Of().Age(sim.Quote{At: noon, Heard: true}, clock.Tick(day).Day()),
	} {
		if string(got) != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
