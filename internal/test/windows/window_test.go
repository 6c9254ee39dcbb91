//go:build wine

package windows

import (
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tickmarch/internal/app"
	"tickmarch/internal/art/icons"
	"tickmarch/internal/test/testbed"
)

// reporting is a script that lets the test watch for longer than any test lasts.
var reporting = strings.Repeat("turns 8; report;", 4000)

func (m *machine) expectPicture(name string, width, height int) {
	m.t.Helper()
	file, err := os.Open(filepath.Join(m.folder, name))
	testbed.Must(m.t, err)
	defer file.Close()
	picture, err := png.DecodeConfig(file)
	testbed.Must(m.t, err)
	if picture.Width != width || picture.Height != height {
		m.t.Errorf("the picture is %dx%d, not %dx%d", picture.Width, picture.Height, width, height)
	}
}

func TestAWindowTakesMailboxAndChangesNoHash(t *testing.T) {
	m := boot(t)
	const script = "turns 32; enter; turns 32; report"
	got := m.game(script+"; screenshot shot.png", "--seed", "7", "--size", "320x200").lastReport()
	want := m.linux(script, "--headless", "--seed", "7").lastReport()
	if got.PresentMode != "MAILBOX" || got.Hash != want.Hash {
		t.Errorf("the window ended with %+v, and Linux with %+v", got, want)
	}
	m.expectPicture("shot.png", 320, 200)
}

func TestAt200PercentThePictureHasTwiceThePixels(t *testing.T) {
	setDPI := func(dpi string) {
		t.Run("set "+dpi, func(t *testing.T) { // it takes effect at the next boot
			const key = `HKCU\Control Panel\Desktop`
			boot(t).wine("reg", "add", key, "/v", "LogPixels", "/t", "REG_DWORD", "/d", dpi, "/f").ends(0)
		})
	}
	setDPI("192")
	defer setDPI("96")
	t.Run("play", func(t *testing.T) {
		m := boot(t)
		m.game("turns 8; screenshot shot.png", "--seed", "7", "--size", "320x200").ends(0)
		m.expectPicture("shot.png", 640, 400)
	})
}

// Wine has no validation layer of its own, but the host's sees what Wine passes on.
func TestTheSmokeScenesPassWithValidationClean(t *testing.T) {
	m := boot(t)
	names := m.linux("", "smoke", "--list")
	names.ends(0)
	m.env = []string{"VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation", "VK_LOADER_DEBUG=layer"}
	smoke := m.game("", "smoke")
	smoke.ends(0)
	scenes := len(strings.Fields(names.printed()))
	expectWords(t, smoke.printed(), "\n"+strconv.Itoa(scenes)+" passed, 0 failed, 0 skipped")
	if !strings.Contains(smoke.said(), `Insert instance layer "VK_LAYER_KHRONOS_validation"`) {
		t.Error("the host's validation layer was not loaded")
	}
	if strings.Contains(smoke.printed()+smoke.said(), "Validation Error") {
		t.Errorf("validation found faults:\n%s", smoke.printed())
	}
}

func TestPlayingWithRealKeysAndMouse(t *testing.T) {
	m := boot(t)
	game := m.game(reporting, "--seed", "7", "--size", "640x360", "--data-dir", "data")
	game.awaitTurns(1)
	window := m.focus("Tickmarch")
	game.awaitTurns(16)
	after := func(commands string, holds func(app.Report) bool) app.Report {
		t.Helper()
		m.xdotool(commands)
		return game.await("the effect of "+commands, holds)
	}
	after("key space", func(r app.Report) bool { return slices.Equal(r.Paused, []string{"player"}) })
	after("mousemove --window "+window+" 384 180 click 1", func(r app.Report) bool { return r.Player.Route > 0 })
	after("key space", func(r app.Report) bool { return len(r.Paused) == 0 && r.Player.Route == 0 })
	below := after("key F5 Return", func(r app.Report) bool { return r.Scene == "subworld" })
	after("keydown w", func(r app.Report) bool { return r.Player.X != below.Player.X || r.Player.Y != below.Player.Y })
	after("keyup w key F9", func(r app.Report) bool { return r.Scene == "map" })
	after("key Escape", func(r app.Report) bool { return r.Scene == "menu" })
	m.xdotool("key Up Return") // Quit, which cuts the script short
	game.ends(1)
}

func TestTheWindowsIconIsTheEmblem(t *testing.T) {
	m := boot(t)
	m.game(reporting, "--seed", "7", "--size", "320x200").awaitTurns(1)
	icon := testbed.Output(t, "", nil, "xprop", "-id", m.focus("Tickmarch"), "-notype", "32c", "_NET_WM_ICON")
	field := icons.Emblem(256).RGBAAt(128, 205)
	argb := uint32(field.A)<<24 | uint32(field.R)<<16 | uint32(field.G)<<8 | uint32(field.B)
	if field.A != 255 || !strings.Contains(icon, " "+strconv.FormatUint(uint64(argb), 10)+",") {
		t.Errorf("the shield's colour %v is not in the icon: %.200s", field, icon)
	}
}
