package install

import (
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
)

func TestTheArchivesInstallerFillsAndClearsTheApplicationMenu(t *testing.T) {
	archive, home := t.TempDir(), filepath.Join(t.TempDir(), "Ann's 100% $home")
	testbed.Must(t, os.CopyFS(archive, os.DirFS("../../../scripts/linux")))
	testbed.Must(t, os.WriteFile(filepath.Join(archive, "game"), []byte("#!/bin/sh\necho played"), 0o666))
	testbed.Output(t, "", nil, "go", "run", "../../art/ico", filepath.Join(archive, "tickmarch.png"))
	env := []string{"HOME=" + home, "XDG_DATA_HOME="}
	testbed.Output(t, "", env, "sh", filepath.Join(archive, "install.sh"))

	entry := filepath.Join(home, ".local/share/applications/tickmarch.desktop")
	text, err := os.ReadFile(entry)
	testbed.Must(t, err)
	const escapedPath = `/Ann's 100%% \\$home/.local/bin/tickmarch"` + "\n"
	if strings.Count(string(text), "Exec=") != 1 || !strings.HasSuffix(string(text), escapedPath) {
		t.Errorf("the entry is\n%s", text)
	}
	icon, err := os.Open(filepath.Join(home, ".local/share/icons/hicolor/256x256/apps/tickmarch.png"))
	testbed.Must(t, err)
	defer icon.Close()
	if picture, err := png.DecodeConfig(icon); err != nil || picture.Width != 256 {
		t.Errorf("the icon is %+v, %v", picture, err)
	}
	got := testbed.Output(t, "", nil, filepath.Join(home, ".local/bin/tickmarch"))
	if !strings.Contains(got, "played") {
		t.Errorf("the program says %q", got)
	}
	testbed.Output(t, "", env, "sh", filepath.Join(archive, "install.sh"), "--remove")
	if testbed.Exists(entry) {
		t.Error("the entry is still there")
	}
}
