package config_test

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"tickmarch/internal/config"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
)

var (
	hudOff  = config.Entry{Name: "hud", Value: "false"}
	fifo    = config.Entry{Name: "present", Value: `"fifo"`}
	restOnR = config.Entry{Table: "keys", Name: "rest", Value: `["R"]`}
)

func fileWith(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "settings.toml")
	testbed.Must(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func expectFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("the file holds %q, and not %q: %v", got, want, err)
	}
}

func TestAChangeIsWrittenInTheWayOfTheFile(t *testing.T) {
	for _, c := range []struct {
		change        config.Entry
		before, after string
	}{
		{hudOff, "", "hud = false\n"},
		{hudOff, "  HUD=true # mine\nsmooth = true", "  HUD=false # mine\nsmooth = true"},
		{hudOff, "hud = false\n", "hud = false\n"},
		{hudOff, "smooth = true", "smooth = true\nhud = false"},
		{
			hudOff,
			"# hud = true  # why\r\n# smooth = false\r\n",
			"# hud = true  # why\r\nhud = false\r\n# smooth = false\r\n",
		},
		{
			hudOff,
			"# me\n\n# mine\n[keys]\n# hud = [\"F3\"]\n",
			"# me\n\nhud = false\n# mine\n[keys]\n# hud = [\"F3\"]\n",
		},
		{hudOff, "\ufeff[keys]\rhud = 'F4'\r\x1a", "\ufeffhud = false\r[keys]\rhud = 'F4'\r\x1a"},
		{hudOff, "gpu = '''\n# hud = true\n'''\n", "gpu = '''\n# hud = true\n'''\nhud = false\n"},
		{fifo, "present\u00a0=\u00a0'auto' # é", "present\u00a0=\u00a0'fifo' # é"},
		{restOnR, "hud = true", "hud = true\n[keys]\nrest = [\"R\"]"},
		{restOnR, "[Keys] # mine\nREST = \"Z\"\n", "[Keys] # mine\nREST = \"R\"\n"},
		{restOnR, "[keys] # mine\n\n# end", "[keys] # mine\nrest = [\"R\"]\n\n# end"},
		{restOnR, "keys.halt = []\nhud = true\n", "keys.halt = []\nkeys.rest = [\"R\"]\nhud = true\n"},
		{restOnR, "keys = { halt = [] } # c\n", "keys = { halt = [], rest = [\"R\"] } # c\n"},
		{restOnR, "keys = {}", "keys = {rest = [\"R\"]}"},
		{restOnR, "keys = {rest = [], halt = []}", "keys = {rest = [\"R\"], halt = []}"},
		{restOnR, "[keys]\nup = [\n \"I\", # a\n]\n", "[keys]\nup = [\n \"I\", # a\n]\nrest = [\"R\"]\n"},
		{restOnR, "[keys]\nrest = [\n \"I\", # é\n # b\n \"U\"\n] # c\n", "[keys]\nrest = [\"R\"  # é\n  # b\n] # c\n"},
		{restOnR, "[keys]\nrest = \"B\"\n", "[keys]\nrest = \"R\"\nmarket = []\n"}, // the market had given B up
	} {
		path := fileWith(t, c.before)
		testbed.Must(t, config.Write(path, []config.Entry{c.change}))
		expectFile(t, path, c.after)
	}
}

func TestAFileWithAMistakeOrWithoutLeaveIsNeverWritten(t *testing.T) {
	path := fileWith(t, "\nsise = 1\n")
	testbed.Fails(t, config.Write(path, []config.Entry{hudOff}), "settings.toml", "line 2", "no such setting")
	expectFile(t, path, "\nsise = 1\n")

	path = fileWith(t, "# mine\n")
	testbed.Must(t, os.Chmod(path, 0o444))
	testbed.Fails(t, config.Write(path, []config.Entry{hudOff}), "read-only")
	expectFile(t, path, "# mine\n")

	full := strings.Repeat("#", 1<<20)
	path = fileWith(t, full)
	testbed.Fails(t, config.Write(path, []config.Entry{hudOff}), "1 MiB")
	expectFile(t, path, full)
}

func TestAKeyThatTheFileHasSinceTakenHoldsBackOnlyTheKeys(t *testing.T) {
	path := fileWith(t, "[keys]\nhalt = \"R\"\n")
	testbed.Fails(t, config.Write(path, []config.Entry{restOnR, hudOff}), "R is bound to both")
	expectFile(t, path, "hud = false\n[keys]\nhalt = \"R\"\n")
}

func TestAMissingFileStartsAsTheTemplateAndADeviceKeepsNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "settings.toml")
	testbed.Must(t, config.Write(path, []config.Entry{hudOff}))
	if text, _ := os.ReadFile(path); !strings.Contains(string(text), "# hud = true\nhud = false\n") {
		t.Errorf("it holds %s", text)
	}
	testbed.Must(t, config.Write(os.DevNull, []config.Entry{hudOff}))
}

func TestSavingKeepsALinkAndTheMode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links take a privilege, and there are no modes")
	}
	target := fileWith(t, "")
	testbed.Must(t, os.Chmod(target, 0o660))
	for _, target := range []string{target, filepath.Join(t.TempDir(), "missing.toml")} {
		link := filepath.Join(t.TempDir(), "link.toml")
		testbed.Must(t, os.Symlink(target, link))
		testbed.Must(t, config.Write(link, []config.Entry{hudOff}))
		if got, err := config.Read(target); err != nil || got.HUD {
			t.Errorf("the link's target has %+v, %v", got, err)
		}
	}
	if info, _ := os.Stat(target); info.Mode().Perm() != 0o660 {
		t.Errorf("the mode is %v", info.Mode())
	}
}

// anyFile is a file without a mistake, as lines, in any of the ways to write the keys.
func anyFile(t *rapid.T) []string {
	some := func(label string, lines ...string) []string {
		return rapid.SliceOfDistinct(rapid.SampledFrom(lines), rapid.ID).Draw(t, label)
	}
	lines := some("top",
		"", "# café", "# hud = true", "#volume=3",
		"HUD = true # a", "\t\"hold-rate\"\u00a0= true", "size='800x600'#b", "gpu = \"\"\"\n[keys]\n\"\"\"",
		"volume = 7",
	)
	pairs := some("keys", "rest = 'B'", "up = [ # c\n \"I\", # d\n \"Up\",\n]", "Halt = []", "bolt = 4")
	switch rapid.IntRange(0, 3).Draw(t, "form") {
	case 0:
		return slices.Concat(lines, []string{"[ keys ] # e", "# jump = []"}, pairs)
	case 1:
		return append(lines, "keys = {"+strings.Join(pairs, ", ")+"} # f")
	case 2:
		for _, pair := range pairs {
			lines = append(lines, "keys . "+pair)
		}
	}
	return lines
}

func changeAnything(t *rapid.T, s *config.Settings) {
	for range rapid.IntRange(1, 5).Draw(t, "changes") {
		rapid.SampledFrom([]func(){
			func() { s.HUD = !s.HUD },
			func() { s.HoldRate = !s.HoldRate },
			func() { s.Size.Width = rapid.IntRange(64, 16384).Draw(t, "width") },
			func() { s.Volumes.Master = rapid.IntRange(0, 100).Draw(t, "volume") },
			func() { s.MouseSensitivity = rapid.Float64Range(0.05, 20).Draw(t, "sensitivity") },
			func() {
				actions := rapid.SampledFrom([]config.Action{config.Rest, config.Jump, config.Market, config.HUD})
				buttons := rapid.SampledFrom([]platform.PadButton{platform.PadA, platform.PadX, platform.PadLB})
				s.Keys.BindButton(actions.Draw(t, "action"), buttons.Draw(t, "button"))
			},
			func() { s.DataDir = rapid.String().Draw(t, "text") },
			func() {
				actions := []config.Action{config.Rest, config.Up, config.Jump, config.Market, config.HUD}
				keys := []platform.Key{platform.KeyB, platform.KeyI, platform.KeyR, platform.KeyW}
				s.Keys.Bind(rapid.SampledFrom(actions).Draw(t, "action"), rapid.SampledFrom(keys).Draw(t, "key"))
			},
		}).Draw(t, "change")()
	}
}

func TestAnyFileReadsBackAsChangedWithItsCommentsAndEncoding(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.toml")
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	}
	rapid.Check(t, func(r *rapid.T) {
		end := rapid.SampledFrom([]string{"\n", "\r\n", "\r", "\r\r\n"}).Draw(r, "line end")
		code := rapid.SampledFrom(encodings).Draw(r, "encoding")
		text := "# first\n" + strings.Join(anyFile(r), "\n") + rapid.SampledFrom([]string{"", "\n"}).Draw(r, "last")
		data, err := code.NewEncoder().String(strings.ReplaceAll(text, "\n", end))
		testbed.Must(t, err)
		testbed.Must(t, os.WriteFile(path, []byte(data), 0o666))
		s, err := config.Read(path)
		testbed.Must(t, err)
		before := s.Entries()
		changeAnything(r, &s)
		if err := config.Write(path, config.Changes(before, s.Entries())); err != nil {
			r.Fatal(err)
		}
		if got, err := config.Read(path); err != nil || !slices.Equal(got.Entries(), s.Entries()) {
			r.Fatalf("it reads back with %v: %v", config.Changes(s.Entries(), got.Entries()), err)
		}
		written, _ := os.ReadFile(path)
		after, _ := code.NewDecoder().String(string(written))
		if strings.ContainsAny(strings.ReplaceAll(after, end, ""), "\r\n") {
			r.Fatalf("the line ends are mixed in %q", after)
		}
		for line := range strings.SplitSeq(text, "\n") {
			if _, comment, _ := strings.Cut(line, "#"); comment != "" && !strings.Contains(after+end, "#"+comment+end) {
				r.Fatalf("%q is gone from %q", comment, after)
			}
		}
	})
}
