package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"tickmarch/internal/app"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

var binary string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "tickmarch-e2e-")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	binary = filepath.Join(folder, "game")
	build := exec.Command("go", "build", "-ldflags=-w", "-o", binary, "tickmarch/cmd/game")
	if out, err := build.CombinedOutput(); err != nil {
		log.Fatalf("%v: %s", err, out)
	}
	m.Run()
}

// savedWorld is a save of the test world, which a game loads sooner than it would generate it.
func savedWorld(t *testing.T) (path string) {
	path = filepath.Join(filepath.Dir(binary), "world.sav")
	if !testbed.Exists(path) {
		var snapshot sim.Snapshot
		testbed.World(t).CopyTo(&snapshot)
		data, err := new(store.Encoder).Encode(&snapshot, 0)
		testbed.Must(t, err)
		testbed.Must(t, store.WriteFile(path, data))
	}
	return path
}

// output can be read while a process writes it.
type output struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

// game is a process. Its working folder holds its settings and data too.
type game struct {
	*exec.Cmd
	t        *testing.T
	out, log output
}

// start gives the game a script whose commands are separated by semicolons, unless that is empty.
func start(t *testing.T, folder, script string, args ...string) *game {
	if script != "" {
		args = append(args, "--script", "-")
	}
	ctx, cancel := context.WithTimeout(t.Context(), 3*testbed.Patience)
	t.Cleanup(cancel)
	g := &game{Cmd: exec.CommandContext(ctx, binary, args...), t: t}
	g.Dir = folder
	g.Env = append(os.Environ(), "XDG_CONFIG_HOME="+folder, "XDG_DATA_HOME="+folder)
	g.Stdin = strings.NewReader(strings.ReplaceAll(script, ";", "\n"))
	g.Stdout = &g.out
	g.Stderr = &g.log
	testbed.Start(t, g.Cmd)
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("%v said: %s", args, &g.log)
		}
	})
	return g
}

// startSaved starts a game in the test world.
func startSaved(t *testing.T, folder, script string, args ...string) *game {
	return start(t, folder, script, append(args, "--load", savedWorld(t))...)
}

// saidOnly reports whether all that the game printed is one line of log, with the words in it.
func (g *game) saidOnly(words string) bool {
	said := g.log.String()
	return g.out.String() == "" && strings.Count(said, "\n") == 1 && strings.Contains(said, words)
}

func (g *game) reports() (reports []app.Report) {
	for lines := json.NewDecoder(strings.NewReader(g.out.String())); lines.More(); {
		var r app.Report
		if lines.Decode(&r) != nil { // it is still being written
			break
		}
		reports = append(reports, r)
	}
	return reports
}

func (g *game) ends(status int) []app.Report {
	g.t.Helper()
	if err := g.Wait(); g.ProcessState.ExitCode() != status {
		g.t.Fatalf("%v ended with %v, and not with status %d", g.Args[1:], err, status)
	}
	return g.reports()
}

// await returns the first report, from now on, that satisfies a condition.
func (g *game) await(what string, holds func(app.Report) bool) (found app.Report) {
	g.t.Helper()
	next := len(g.reports())
	testbed.Await(g.t, what, func() bool {
		for reports := g.reports(); next < len(reports); next++ {
			found = reports[next]
			if holds(found) {
				return true
			}
		}
		return false
	})
	return found
}

// afterTurns returns a report that is at least so many turns later than the next.
func (g *game) afterTurns(turns uint64) app.Report {
	g.t.Helper()
	first := g.await("a report", func(app.Report) bool { return true })
	return g.await(fmt.Sprint(turns, " turns"), func(r app.Report) bool { return r.Turns >= first.Turns+turns })
}

// reporting is a script that lets the test watch for longer than any test lasts.
var reporting = strings.Repeat("turns 8; report;", 4000)

// endsAsIfUndisturbed interrupts the game, and compares its last report with a headless run's.
func (g *game) endsAsIfUndisturbed() {
	g.t.Helper()
	testbed.Must(g.t, g.Process.Signal(os.Interrupt))
	reports := g.ends(130)
	last := reports[len(reports)-1]
	want := start(g.t, g.Dir, "", "--headless", "--load", savedWorld(g.t), "--turns", fmt.Sprint(last.Turns)).ends(0)[0]
	if last.Hash != want.Hash || last.Steps != last.Turns {
		g.t.Errorf("the game ended with %+v, and headless with %+v", last, want)
	}
}

func readPicture(t *testing.T, path string) image.Image {
	t.Helper()
	file, err := os.Open(path)
	testbed.Must(t, err)
	defer file.Close()
	picture, err := png.Decode(file)
	testbed.Must(t, err)
	return picture
}

// whole reports whether a picture has a size, and is drawn on all along its right and bottom edges.
func whole(picture image.Image, width, height int) bool {
	black := func(x, y int) bool { r, g, b, _ := picture.At(x, y).RGBA(); return r+g+b == 0 }
	for i := range max(width, height) {
		if black(min(i, width-1), height-1) || black(width-1, min(i, height-1)) {
			return false
		}
	}
	return picture.Bounds().Size() == image.Pt(width, height)
}

func (g *game) printed(phrases ...string) {
	g.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(g.out.String(), phrase) {
			g.t.Errorf("%q is missing from %s", phrase, &g.out)
		}
	}
}
