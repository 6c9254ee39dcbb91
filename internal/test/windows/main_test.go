//go:build wine

package windows

import (
	"archive/zip"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

const (
	root    = "../../.."
	release = "tickmarch-windows-amd64"
)

// What TestMain makes for all the tests.
var (
	unpacked  string // the zip's folder
	gameExe   string // a copy with no other file beside it
	linuxGame string
	home      string // Wine's, so that it leaves the user's alone
)

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "tickmarch-wine-")
	if err != nil {
		log.Fatal(err)
	}
	unpacked = filepath.Join(folder, release)
	gameExe = filepath.Join(folder, "Spiele für Zoë", "game.exe")
	linuxGame = filepath.Join(folder, "game")
	home = filepath.Join(folder, "home")

	status := 1
	if err := prepare(folder); err != nil {
		log.Print(err)
	} else {
		status = m.Run()
	}
	os.RemoveAll(folder)
	os.Exit(status)
}

// helper is a program compiled from testdata.
func helper(name string) string { return filepath.Join(filepath.Dir(linuxGame), name+".exe") }

func prepare(folder string) error {
	if err := unpack(folder); err != nil {
		return fmt.Errorf("%w; run make test-windows", err)
	}
	const cc = "x86_64-w64-mingw32-gcc"
	for _, cmd := range []*exec.Cmd{
		exec.Command("go", "build", "-o", linuxGame, "tickmarch/cmd/game"),
		exec.Command(cc, "-o", helper("listwindows"), "testdata/listwindows.c"),
		exec.Command(cc, "-o", helper("detach"), "testdata/detach.c"),
		exec.Command("mkdir", home),
		wineCommand("wine", "wineboot", "--init"),
		wineCommand("wineserver", "--wait"),
		exec.Command(cc, "-shared", "testdata/bcryptprimitives.c", "-ladvapi32",
			"-o", filepath.Join(prefix(), "drive_c/windows/system32/bcryptprimitives.dll")),
	} {
		cmd.Env = append(cmd.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=")
		if out, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("%v: %w\n%s", cmd.Args, err, out)
		}
	}
	return nil
}

func unpack(folder string) error {
	archive, err := zip.OpenReader(filepath.Join(root, "dist", release+".zip"))
	if err != nil {
		return err
	}
	defer archive.Close()
	return errors.Join(
		os.CopyFS(folder, archive),
		os.Mkdir(filepath.Dir(gameExe), 0o777),
		os.Link(filepath.Join(unpacked, "game.exe"), gameExe),
	)
}
