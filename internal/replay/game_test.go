package replay

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"tickmarch/internal/test/bots/fighter"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

// game is a world that is played and recorded.
type game struct {
	*sim.World
	recorder *Recorder
	file     bytes.Buffer
}

func newGame(t testing.TB) *game { return recorded(testbed.World(t)) }

func recorded(w *sim.World) *game {
	g := &game{World: w}
	g.recorder = NewRecorder(&g.file, Exact)
	g.recorder.Begin(nil, &g.World.Reader, true)
	return g
}

func (g *game) apply(c sim.Command) error {
	err := g.Apply(c)
	if err == nil {
		g.recorder.Command(c)
	}
	return err
}

// do ignores a refusal.
func (g *game) do(c sim.Command) { _ = g.apply(c) }

func (g *game) run(steps int) {
	for range steps {
		g.Step()
		g.recorder.Stepped(&g.World.Reader)
	}
}

func (g *game) finish(t testing.TB) []byte {
	testbed.Must(t, g.recorder.Close(&g.World.Reader))
	return g.file.Bytes()
}

// adventure rests, marches at bandits until they spring their ambush, and beats them.
func adventure(t testing.TB) *game {
	g := newGame(t)
	g.do(sim.Command{Op: sim.SetStamina})
	for !g.Below() && g.Steps() < 1<<17 {
		if at, found := testbed.NearestLurker(&g.World.Reader); found && g.Rested() {
			g.do(sim.Command{Op: sim.March, Route: g.Map().Route(g.Player().Pos.Cell(), at)})
		}
		g.run(64)
	}
	fighter.Fight(g.World, fighter.Skilled, g.apply, func() { g.run(1) })
	if !g.Below() || g.Dead() {
		t.Fatal("there was no fight, or it was lost")
	}
	g.do(sim.Command{Op: sim.Leave})
	g.run(2 * snapshotSteps)
	return g
}

func TestEveryProcessorLivesTheSameGame(t *testing.T) {
	g := adventure(t)
	sandbox := filepath.Join(t.TempDir(), "game.replay")
	testbed.Must(t, os.WriteFile(sandbox, g.finish(t), 0o666))
	for _, c := range []struct{ arch, level, threads string }{
		{"amd64", "v1", "1"},
		{"amd64", "v1", "2"},
		{"amd64", "v3", "2"},
		{"arm64", "", "2"},
	} {
		t.Run(c.arch+c.level+" on "+c.threads+" threads", func(t *testing.T) {
			program := filepath.Join(t.TempDir(), "verify.exe")
			env := []string{"CGO_ENABLED=0", "GOARCH=" + c.arch, "GOAMD64=" + c.level, "GOMAXPROCS=" + c.threads}
			call := []string{program}
			if c.arch != runtime.GOARCH {
				if runtime.GOOS != "linux" {
					t.Skip("qemu-user runs only on Linux")
				}
				emulators := map[string]string{"arm64": "qemu-aarch64", "amd64": "qemu-x86_64"}
				call = append([]string{emulators[c.arch]}, call...)
				testbed.Need(t, call[0])
			}
			build := []string{"build", "-ldflags=-s -w", "-o", program}
			if c.arch != runtime.GOARCH || c.level == "v3" {
				// No other build shares these packages, so they can be compiled with cheaper flags.
				build = append(build, "-gcflags=all=-dwarf=false")
			}
			testbed.Output(t, "", env, "go", append(build, "./verify")...)
			for file, hash := range map[string]uint64{sandbox: g.Hash(), campaignReplay: campaignHash} {
				got := testbed.Output(t, "", env, call[0], append(call[1:], file)...)
				if got != fmt.Sprintf("%016x", hash) {
					t.Errorf("%s ends on %s, and not on %016x", file, got, hash)
				}
			}
		})
	}
}
