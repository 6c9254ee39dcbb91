package config

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"tickmarch/internal/userfile"
)

// Between TOML's double quotes "D:\tickmarch" holds a tab, which no name on Windows can.
var restoreBackslashes = strings.NewReplacer("\b", `\b`, "\t", `\t`, "\n", `\n`, "\f", `\f`, "\r", `\r`, "\x1b", `\e`)

// descriptorFolders hold what a shell pipes in, and are no place for saves.
var descriptorFolders = []string{"/dev", "/dev/fd", "/proc/self/fd"}

// DataDirOfFile is the folder that data_dir means in a settings file. A relative one lies beside that file.
func DataDirOfFile(written, settingsPath string) string {
	if runtime.GOOS == "windows" {
		written = restoreBackslashes.Replace(written)
	}
	meant := userfile.ExpandPath(written)
	if meant == "" {
		return ""
	}
	beside := filepath.Dir(settingsPath)
	rooted := os.IsPathSeparator(meant[0]) || filepath.VolumeName(meant) != ""
	if !rooted && !slices.Contains(descriptorFolders, beside) {
		meant = filepath.Join(beside, meant)
	}
	return literalIfItHasSaves(written, meant)
}

// DataDirOfFlag is the folder that --data-dir means.
func DataDirOfFlag(written string) string {
	return literalIfItHasSaves(written, userfile.ExpandHome(written))
}

// literalIfItHasSaves returns the path as written if saves are there, because an earlier release did not expand it.
func literalIfItHasSaves(written, meant string) string {
	for _, subfolder := range []string{"saves", "autosaves"} {
		if info, err := os.Stat(filepath.Join(written, subfolder)); err == nil && info.IsDir() {
			return written
		}
	}
	return meant
}
