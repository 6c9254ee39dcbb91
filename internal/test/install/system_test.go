//go:build unix

package install

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
)

// system is a machine with Go and nothing else, whose programs only note how they were called.
type system struct {
	t    *testing.T
	root string
	env  []string
}

func newSystem(t *testing.T, kernel string, programs ...string) *system {
	s := &system{t: t, root: t.TempDir()}
	s.program("uname", "echo "+kernel)
	s.program("id", "echo 0")
	for _, name := range append(programs, "go", "sudo") {
		s.program(name, `echo "`+name+` $*" >>"$TICKMARCH_SYSROOT/calls"`)
	}
	for _, name := range []string{"sh", "cat", "tr", "readlink"} {
		path, err := exec.LookPath(name)
		testbed.Must(t, err)
		testbed.Must(t, os.Symlink(path, filepath.Join(s.root, "bin", name)))
	}
	return s
}

func (s *system) file(name, text string) {
	path := filepath.Join(s.root, name)
	testbed.Must(s.t, os.MkdirAll(filepath.Dir(path), 0o777))
	testbed.Must(s.t, os.WriteFile(path, []byte(text+"\n"), 0o777))
}

func (s *system) program(name, body string) { s.file("bin/"+name, "#!/bin/sh\n"+body) }

// canBuild gives the system all that the compiler needs.
func (s *system) canBuild() {
	s.program("cc", "")
	s.program("pkg-config", `[ "$2" = sdl2 ]`)
	s.file("usr/include/vulkan/vulkan.h", "")
}

type pciDevice struct{ class, vendor, driver string }

func (s *system) plugIn(slot string, d pciDevice) {
	folder := "sys/bus/pci/devices/" + slot
	s.file(folder+"/class", d.class)
	s.file(folder+"/vendor", d.vendor)
	testbed.Must(s.t, os.Symlink("../../drivers/"+d.driver, filepath.Join(s.root, folder, "driver")))
}

type outcome struct {
	calls, said string
	failed      bool
}

func (s *system) install(purpose, answer string) outcome {
	// Reading it also tells go test that a cached result depends on it.
	script, err := os.ReadFile("../../../scripts/install.sh")
	testbed.Must(s.t, err)
	cmd := exec.Command("sh", "-c", string(script), "install.sh", purpose)
	cmd.Env = append(s.env, "PATH="+filepath.Join(s.root, "bin"), "TICKMARCH_SYSROOT="+s.root)
	cmd.Stdin = strings.NewReader(answer)
	said, err := cmd.CombinedOutput()
	calls, _ := os.ReadFile(filepath.Join(s.root, "calls")) // missing if nothing was called
	return outcome{calls: strings.TrimSpace(string(calls)), said: string(said), failed: err != nil}
}

func (s *system) expectCalls(purpose, want string) {
	s.t.Helper()
	if got := s.install(purpose, ""); got.failed || got.calls != want {
		s.t.Errorf("installing for %s gave %+v; want the calls %q", purpose, got, want)
	}
}

func (s *system) expectRefusal(purpose, words string) {
	s.t.Helper()
	if got := s.install(purpose, ""); !got.failed || got.calls != "" || !strings.Contains(got.said, words) {
		s.t.Errorf("installing for %s gave %+v; want a refusal with %q", purpose, got, words)
	}
}
