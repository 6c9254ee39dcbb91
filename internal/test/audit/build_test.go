package audit

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
)

func copyFromRoot(t *testing.T, name, folder string) {
	data, err := os.ReadFile(filepath.Join(root, name))
	testbed.Must(t, err)
	testbed.Must(t, os.WriteFile(filepath.Join(folder, name), data, 0o666))
}

// outside copies an example into a module of its own, which imports this one as docs/PACING.md says.
func outside(t *testing.T, example string) (folder string) {
	checkout, err := filepath.Abs(root)
	testbed.Must(t, err)
	folder = t.TempDir()
	testbed.Must(t, os.CopyFS(folder, os.DirFS(filepath.Join(root, "examples", example))))
	copyFromRoot(t, "go.sum", folder)
	testbed.Output(t, folder, nil, "go", "mod", "init", "mygame")
	testbed.Output(t, folder, nil, "go", "mod", "edit", "-require=tickmarch@v0.0.0", "-replace=tickmarch="+checkout)
	return folder
}

func TestPacingBuildsElsewhereWithoutCgo(t *testing.T) {
	folder := outside(t, "beat")
	const more = "package main\n\nimport _ \"tickmarch/pacing/fixedstep\"\n"
	testbed.Must(t, os.WriteFile(filepath.Join(folder, "more.go"), []byte(more), 0o666))
	for _, system := range []string{"linux", "darwin", "windows"} {
		env := []string{"CGO_ENABLED=0", "GOOS=" + system}
		args := []string{"build", "-mod=mod", "-o", system}
		if system != runtime.GOOS {
			// It is never run, and no other build shares its standard library, so cheap flags save time.
			args = append(args, "-gcflags=all=-N -l -dwarf=false")
		}
		testbed.Output(t, folder, env, "go", args...)
	}
	out := testbed.Output(t, folder, []string{"CGO_ENABLED=0"}, "go", "run", ".")
	const steps = "normal 64 steps\n1.5x   96 steps\nrest   1913 steps\n"
	if !strings.HasPrefix(out, steps) || !strings.Contains(out, " 0 early") {
		t.Errorf("it printed %q", out)
	}
}

func TestACopyOfBounceRunsElsewhere(t *testing.T) {
	testbed.Desktop(t)
	folder := outside(t, "bounce")
	testbed.Output(t, folder, nil, "go", "run", "-mod=mod", ".", "-frames", "20", "-validate", "-screenshot", "b.png")
	if !testbed.Exists(filepath.Join(folder, "b.png")) {
		t.Error("it drew no picture")
	}
}

func TestDoublingTheStaminaPriceBreaksTheBuild(t *testing.T) {
	folder := t.TempDir()
	testbed.Must(t, os.CopyFS(filepath.Join(folder, "sim"), os.DirFS(filepath.Join(root, "sim"))))
	copyFromRoot(t, "go.mod", folder)
	copyFromRoot(t, "go.sum", folder)
	testbed.Output(t, folder, nil, "go", "build", "./sim/internal/travel")

	laws := filepath.Join(folder, "sim/internal/travel/travel.go")
	source, err := os.ReadFile(laws)
	testbed.Must(t, err)
	doubled := strings.Replace(string(source), "staminaPerWeight = 2", "staminaPerWeight = 4", 1)
	testbed.Must(t, os.WriteFile(laws, []byte(doubled), 0o666))
	out, err := exec.Command("go", "build", "-C", folder, "./sim/internal/travel").CombinedOutput()
	if err == nil || !strings.Contains(string(out), "overflows") {
		t.Errorf("the build gave %v: %s", err, out)
	}
}
