//go:build wine

package windows

import (
	"bytes"
	"debug/pe"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
)

func openExe(t *testing.T) *pe.File {
	exe, err := pe.Open(gameExe)
	testbed.Must(t, err)
	t.Cleanup(func() { exe.Close() })
	return exe
}

func TestTheProgramImportsOnlyWhatEveryWindowsHas(t *testing.T) {
	const builtIn = "advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32 version winmm"
	system := strings.Fields(builtIn)
	symbols, err := openExe(t).ImportedSymbols()
	testbed.Must(t, err)
	if len(symbols) == 0 {
		t.Fatal("no imports were found")
	}
	for _, symbol := range symbols {
		_, library, _ := strings.Cut(strings.ToLower(symbol), ":")
		if !slices.Contains(system, strings.TrimSuffix(library, ".dll")) {
			t.Errorf("it imports %s", symbol)
		}
	}
}

// Wine never stretches a window, so only the manifest shows that Windows would not.
func TestTheManifestClaimsEachMonitorsScale(t *testing.T) {
	section := openExe(t).Section(".rsrc")
	if section == nil {
		t.Fatal("it has no resources")
	}
	resources, err := section.Data()
	testbed.Must(t, err)
	if !bytes.Contains(resources, []byte(">PerMonitorV2")) {
		t.Error("it has no manifest with PerMonitorV2")
	}
}

func TestSDLIsCurrentAndKeepsSoundAndPads(t *testing.T) {
	exe, err := os.ReadFile(gameExe)
	testbed.Must(t, err)
	for part, mark := range map[string]string{
		"SDL 2.32":         `SDL-(release-)?2\.32\.`,
		"WASAPI":           `WASAPI can't`,
		"the disk's audio": `SDL_DISKAUDIOFILE`,
		"XInput":           `XInput Controller`,
		"HIDAPI":           `SDL_JOYSTICK_HIDAPI_PS5`,
		"virtual pads":     `Virtual Controller`,
	} {
		if !regexp.MustCompile(mark).Match(exe) {
			t.Errorf("there is no sign of %s", part)
		}
	}
}

func TestTheZipHasTheManualAndTheLicences(t *testing.T) {
	if !testbed.Exists(filepath.Join(unpacked, "docs", "WINDOWS.md")) {
		t.Error("it has no manual")
	}
	licences, err := os.ReadFile(filepath.Join(unpacked, "THIRD-PARTY.txt"))
	testbed.Must(t, err)
	expectWords(t, string(licences), "== SDL2", "== The MinGW-w64 runtime")
	expectWords(t, string(licences), "== github.com/veandco/go-sdl2", "== golang.org/x/sys")
}
