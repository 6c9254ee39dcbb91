// Package testbed is what tests share: worlds, programs and desktops of their own.
package testbed

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Equal checks a value, and names it if it is wrong.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %#v, want %#v", what, got, want)
	}
}

// Fails checks that there is an error, and that it has each of the words.
func Fails(t testing.TB, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got the error %v; want one with %q", err, word)
			return
		}
	}
}

// Need skips a test whose program is not installed, except under make test, which installs them all.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("TICKMARCH_NO_SKIP") != "" {
			t.Fatal(err)
		} else if err != nil {
			t.Skipf("%s is not installed; make test installs it", program)
		}
	}
}

// Output runs a program in a folder, with more environment, and returns what it printed.
func Output(t testing.TB, folder string, env []string, program string, args ...string) string {
	t.Helper()
	var log bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir = folder
	cmd.Stderr = &log
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s%s", program, strings.Join(args, " "), err, out, &log)
	}
	return strings.TrimSpace(string(out))
}

// Patience only keeps a broken test from hanging. Nothing is asserted about speed.
const Patience = 2 * time.Minute

// Await waits for something that another process does.
func Await(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
