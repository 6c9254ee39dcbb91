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
	want("J or (no key), 100%")
	keys.Device = Device{Pad: true, Family: platform.PlayStationPad}
	want("Square or D-pad ←, 100%")
}

func TestPathsAreCutToTheirFilesNames(t *testing.T) {
	for whole, want := range map[string]string{
		"Saved /home/ann/My Games/a.sav":                  "Saved a.sav",
		`cannot write C:\Users\Ann Lee\a.sav: it is full`: "cannot write a.sav: it is full",
		"Loaded games/a.sav at 1/2 speed, 3 / 4":          "Loaded games/a.sav at 1/2 speed, 3 / 4",
	} {
		if got := WithoutFolders(whole); got != want {
			t.Errorf("%q is shown as %q", whole, got)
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
