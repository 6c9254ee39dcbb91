package config_test

import (
	"os"
	"path/filepath"
	"testing"

	"tickmarch/internal/config"
	"tickmarch/internal/test/testbed"
)

func TestTheDataFolderIsWhereItWasMeantUnlessAReleaseLeftSavesWhereItWasWritten(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	settings := filepath.Join(t.TempDir(), "settings.toml")
	for written, meant := range map[string]string{
		"games":          filepath.Join(filepath.Dir(settings), "games"),
		"~":              home,
		"~/games":        home + "/games",
		"$HOME/my games": home + "/my games",
	} {
		for _, subfolder := range []string{"saves", "autosaves"} {
			t.Chdir(t.TempDir())
			testbed.Must(t, os.MkdirAll(written, 0o777))
			if got := config.DataDirOfFile(written, settings); got != meant {
				t.Errorf("%s is %s, not %s", written, got, meant)
			}
			testbed.Must(t, os.Mkdir(filepath.Join(written, subfolder), 0o777))
			if config.DataDirOfFile(written, settings) != written || config.DataDirOfFlag(written) != written {
				t.Errorf("the %s in %s were left behind", subfolder, written)
			}
		}
	}
}

func TestNoDataFolderIsTheDefaultAndPipedSettingsHaveNoFolder(t *testing.T) {
	if got := config.DataDirOfFile("", "a/settings.toml"); got != "" {
		t.Errorf("no folder is %s", got)
	}
	if got := config.DataDirOfFile("games", "/dev/fd/63"); got != "games" && os.PathSeparator == '/' {
		t.Errorf("games is %s", got)
	}
}
