// Package testbed is what tests share: worlds, programs and desktops of their own.
package testbed

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"tickmarch/sim"
)

// Seed is that of the world that tests play in.
const Seed = 7

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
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

var generated = sync.OnceValues(func() (*sim.World, error) { return sim.New(sim.Config{Seed: Seed, Parties: sim.DefaultParties}) })

// World returns a new default world. Only the first has to be generated.
func World(t testing.TB) *sim.World {
	first, err := generated()
	Must(t, err)
	var snapshot sim.Snapshot
	var state bytes.Buffer
	first.CopyTo(&snapshot)
	Must(t, snapshot.Encode(&state))
	w, err := sim.Decode(first.Map(), state.Bytes())
	Must(t, err)
	return w
}

// NearestLurker returns the cell of the nearest bandits who lie in wait, if any can be marched to.
func NearestLurker(w *sim.World) (at sim.Cell, found bool) {
	from := w.Player().Pos
	nearest := int64(0)
	for id := range w.Parties() {
		p := w.Party(id)
		if far := from.To(p.Drawn).Len(); p.Errand == sim.Lurking && w.Map().Connected(from.Cell(), p.Drawn.Cell()) && (!found || far < nearest) {
			at = p.Drawn.Cell()
			found = true
			nearest = far
		}
	}
	return at, found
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
