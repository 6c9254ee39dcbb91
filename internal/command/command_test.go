package command_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tickmarch/internal/command"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func TestLinesAsPeopleTypeThem(t *testing.T) {
	for line, want := range map[string]command.Command{
		"  # only a comment":       {},
		"SimSpeed 4x":              {Verb: command.SimSpeed, Speed: 4000, Given: true},
		"simspeed\t1,5 # brisk":    {Verb: command.SimSpeed, Speed: 1500, Given: true},
		"simspeed .01":             {Verb: command.SimSpeed, Speed: 10, Given: true},
		"goto\u00a012,  034":       {Verb: command.Goto, X: 12, Y: 34, Given: true},
		"walk -1 +0.5":             {Verb: command.Walk, X: -1000, Y: 500, Given: true},
		"step":                     {Verb: command.Step},
		"new 18446744073709551615": {Verb: command.New, N: 1<<64 - 1, Given: true},
		"rest 6.05":                {Verb: command.Rest, N: 365, Given: true},
		"camp 24:00":               {Verb: command.Camp, Given: true},
		"Buy ALL":                  {Verb: command.Buy, All: true, Given: true},
		"acquire sword":            {Verb: command.Acquire, X: int32(sim.SwordGear), Given: true},
		"battle 16384":             {Verb: command.Battle, X: 16384},
		"battle 2 0":               {Verb: command.Battle, X: 2, Given: true},
		"choose 2":                 {Verb: command.Choose, N: 2, Given: true},
		"choose Flee":              {Verb: command.Choose, Text: "flee", Given: true},
		"decisions ask":            {Verb: command.Decisions, X: 1, Given: true},
		"dismiss":                  {Verb: command.Dismiss},
		"CAST Ward":                {Verb: command.Cast, X: int32(sim.CastWard), Given: true},
		"set sp 110":               {Verb: command.Set, Op: sim.SetStamina, X: int32(sim.FullStamina), Given: true},
		"save My Game #2.sav ":     {Verb: command.Save, Text: "My Game #2.sav"},
		`load "Игра 1.sav"`:        {Verb: command.Load, Text: "Игра 1.sav"},
	} {
		if got, err := command.Parse(line); err != nil || got != want {
			t.Errorf("%q: got %+v, %v; want %+v", line, got, err, want)
		}
	}
}

func TestAMistakeNamesItsFileLineAndCause(t *testing.T) {
	for line, cause := range map[string]string{
		"dance":                      `no command "dance"`,
		"simspeed 129":               "outside 0.01 to 128",
		"simspeed nan":               "not a number",
		"simspeed 1.0005":            "three decimal places",
		"goto 1024 0":                "outside 0 to 1023",
		"goto 5":                     `written "goto X Y"`,
		"turns -1":                   "not a whole number",
		"turns 99999999999999999999": "outside",
		"set hp 101":                 "outside 0 to 100",
		"set xp 1":                   "no bar",
		"cast swing":                 "no spell",
		"save":                       "name of a file",
		"wake now":                   `written "wake"`,
		"rest now":                   "not a time of day",
		"rest 24:01":                 "outside 00:00 to 24:00",
		"camp 6:60":                  "outside",
		"buy":                        `written "buy N [GOOD]"`,
		"sell -1":                    "not a whole number",
		"accept 0":                   "outside 1",
		"battle":                     `written "battle N [SEED]"`,
		"battle 2 3 4":               `written "battle N [SEED]"`,
		"battle 1":                   "outside 2 to 16384",
		"battle 2 x":                 "not a whole number",
		"choose 0":                   "outside 1",
		"decisions never":            "neither ask nor auto",
		"order retreat":              "no order",
		"acquire horse":              "no gear",
	} {
		_, err := command.ReadScript("s.txt", strings.NewReader("report\r\n\r\n"+line))
		testbed.Fails(t, err, "s.txt:3: ", cause)
	}
	_, err := command.ReadScript("s.txt", strings.NewReader(strings.Repeat("\n", 16<<20+1)))
	testbed.Fails(t, err, "s.txt", "16 MiB")
}

func TestHowAScriptWasSavedMakesNoDifference(t *testing.T) {
	const clean = "turns 5\n\nsave café.sav\nreport\n"
	want, err := command.ReadScript("s", strings.NewReader(clean))
	testbed.Must(t, err)
	saved := []string{
		"\ufeff" + clean,
		strings.ReplaceAll(clean, "\n", "\r\n"),
		strings.ReplaceAll(clean, "\n", "\r"),
		strings.TrimSpace(clean),
		strings.ReplaceAll(clean, "é", "\xe9"),
	}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		for _, mark := range []unicode.BOMPolicy{unicode.UseBOM, unicode.IgnoreBOM} {
			wide, err := unicode.UTF16(order, mark).NewEncoder().String(clean)
			testbed.Must(t, err)
			saved = append(saved, wide)
		}
	}
	for _, text := range saved {
		got, err := command.ReadScript("s", strings.NewReader(text))
		if err != nil || !slices.Equal(slices.Collect(got.Commands), slices.Collect(want.Commands)) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}

func TestTheManualListsEveryCommand(t *testing.T) {
	manual, err := os.ReadFile("../../docs/PLAYING.md")
	testbed.Must(t, err)
	for _, line := range command.Explain("") {
		usage, _, _ := strings.Cut(line, "  ")
		usage = strings.ReplaceAll(usage, "|", `\|`)
		if !strings.Contains(string(manual), "`"+usage+"`") {
			t.Errorf("%s is missing", usage)
		}
	}
}

func FuzzScript(f *testing.F) {
	f.Add("simspeed 1,5x\r\ngoto 1 2 # there\nwalk -1 .5\nset hp 3\ncast bolt")
	f.Add("save \"a b\"\nhelp new\nturns 9\nrest 06:00\nbuy all\nacquire mule")
	f.Add("\xff\xfer\x00e\x00s\x00t\x00")
	f.Fuzz(func(t *testing.T, text string) {
		script, err := command.ReadScript("fuzz", strings.NewReader(text))
		if err != nil {
			if !strings.HasPrefix(err.Error(), "fuzz:") || strings.Contains(err.Error(), "\n") {
				t.Fatalf("the error is %q", err)
			}
			return
		}
		for c := range script.Commands {
			badSpeed := c.Verb == command.SimSpeed && (c.Speed < 10 || c.Speed > 128_000)
			badCell := c.Verb == command.Goto && uint32(c.X|c.Y) > 1023
			badBar := c.Verb == command.Set && (c.X < 0 || c.X > int32(sim.FullStamina))
			if badSpeed || badCell || badBar {
				t.Fatalf("%+v was accepted", c)
			}
		}
	})
}

func TestAScriptMayBeExactly16MiB(t *testing.T) {
	script, err := command.ReadScript("s", strings.NewReader(strings.Repeat(" ", 16<<20-len("quit"))+"quit"))
	testbed.Must(t, err)
	if got := slices.Collect(script.Commands); len(got) != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestAScriptIsOneCommandALineWhateverItsCaseSpacingAndComments(t *testing.T) {
	script, err := command.ReadScript("s", strings.NewReader("# first\n\n\t TURNS   3# why\n \nReport"))
	testbed.Must(t, err)
	got := slices.Collect(script.Commands)
	want := []command.Command{{Verb: command.Turns, N: 3, Given: true, Line: 3}, {Verb: command.Report, Line: 5}}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestEachNumberIsTakenUpToItsLimitAndNoFurther(t *testing.T) {
	for last, past := range map[string]string{
		"zoom 1":          "zoom 0",
		"zoom 14":         "zoom 15",
		"step 1":          "step 0",
		"simspeed 0.01":   "simspeed 0.009",
		"simspeed 128":    "simspeed 128.001",
		"goto 0 1023":     "goto 0 1024",
		"look 1023 0":     "look 1024 0",
		"walk 0 -1000000": "walk 0 -1000000.001",
		"face 1000000 0":  "face 1000001 0",
		"set hp 0":        "set hp -0.001",
		"set hp 100":      "set hp 100.001",
		"set mp 50":       "set mp 50.001",
		"set sp 110":      "set sp 110.001",
	} {
		_, err := command.Parse(last)
		testbed.Must(t, err)
		_, err = command.Parse(past)
		testbed.Fails(t, err, "outside")
	}
}

func TestEachSpellIsCastByItsOwnName(t *testing.T) {
	for _, spell := range []sim.Action{sim.CastBolt, sim.CastHeal, sim.CastWard} {
		if c, err := command.Parse("cast " + spell.String()); err != nil || c.X != int32(spell) {
			t.Errorf("%v gave %+v, %v", spell, c, err)
		}
	}
}

func TestAVerbThatOnlyKeysMakeIsNeitherTypedNorListed(t *testing.T) {
	_, err := command.Parse("steer")
	testbed.Fails(t, err, "no command")
	if listed := slices.Concat(command.Explain("steer"), command.Completions("stee")); listed != nil {
		t.Errorf("it is listed as %q", listed)
	}
}
