//go:build wine

package windows

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tickmarch/internal/app"
	"tickmarch/internal/test/testbed"
)

// process prints to files. Wine's services would inherit a pipe, and hold it open.
type process struct {
	t        *testing.T
	cmd      *exec.Cmd
	out, log *os.File
	done     chan struct{}
}

func start(t *testing.T, cmd *exec.Cmd) *process {
	folder := t.TempDir()
	create := func(name string) *os.File {
		file, err := os.Create(filepath.Join(folder, name))
		testbed.Must(t, err)
		t.Cleanup(func() { file.Close() })
		return file
	}
	p := &process{t: t, cmd: cmd, out: create("out"), log: create("log"), done: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = p.out, p.log
	testbed.Must(t, cmd.Start())
	go func() {
		_ = cmd.Wait() // ends reads the status
		close(p.done)
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // it may have ended
		<-p.done
		if said := p.said(); t.Failed() && said != "" {
			t.Logf("%v said: %s", cmd.Args, said)
		}
	})
	return p
}

func (p *process) read(file *os.File) string {
	text, err := os.ReadFile(file.Name())
	testbed.Must(p.t, err)
	return string(text)
}

func (p *process) printed() string { return p.read(p.out) }
func (p *process) said() string    { return p.read(p.log) }

func (p *process) reports() (reports []app.Report) {
	for line := range strings.Lines(p.printed()) {
		var r app.Report
		if json.Unmarshal([]byte(line), &r) == nil {
			reports = append(reports, r)
		}
	}
	return reports
}

func (p *process) ends(status int) {
	p.t.Helper()
	select {
	case <-p.done:
	case <-time.After(3 * testbed.Patience):
		p.t.Fatalf("%v does not end", p.cmd.Args)
	}
	if got := p.cmd.ProcessState.ExitCode(); got != status {
		p.t.Fatalf("%v ended with status %d, not %d, and printed:\n%s", p.cmd.Args, got, status, p.printed())
	}
}

// lastReport waits for a good end.
func (p *process) lastReport() app.Report {
	p.t.Helper()
	p.ends(0)
	reports := p.reports()
	if len(reports) == 0 {
		p.t.Fatalf("%v printed no report, but %q", p.cmd.Args, p.printed())
	}
	return reports[len(reports)-1]
}

// await returns the first report, from now on, that satisfies a condition.
func (p *process) await(what string, holds func(app.Report) bool) (found app.Report) {
	p.t.Helper()
	next := len(p.reports())
	testbed.Await(p.t, what, func() bool {
		for reports := p.reports(); next < len(reports); next++ {
			found = reports[next]
			if holds(found) {
				return true
			}
		}
		return false
	})
	return found
}

func (p *process) awaitTurns(turns uint64) {
	p.t.Helper()
	first := p.await("a report", func(app.Report) bool { return true })
	p.await("more turns", func(r app.Report) bool { return r.Turns >= first.Turns+turns })
}

func expectWords(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%q is not in:\n%s", word, text)
		}
	}
}
