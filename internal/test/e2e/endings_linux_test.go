package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tickmarch/internal/replay"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
)

const endless = "report; turns 4000000000; save never.sav"

// startCommand is start for a process whose program or standard files are the test's own choice.
func startCommand(t *testing.T, cmd *exec.Cmd) *game {
	g := &game{Cmd: cmd, t: t}
	g.Dir = t.TempDir()
	g.Env = append(os.Environ(), "XDG_CONFIG_HOME="+g.Dir, "XDG_DATA_HOME="+g.Dir)
	if g.Stdout == nil {
		g.Stdout = &g.out
	}
	if g.Stderr == nil {
		g.Stderr = &g.log
	}
	testbed.Start(t, cmd)
	return g
}

func pipe(t *testing.T) (in, out *os.File) {
	in, out, err := os.Pipe()
	testbed.Must(t, err)
	t.Cleanup(func() {
		in.Close()
		out.Close()
	})
	return in, out
}

func scripted(t *testing.T, script string) *exec.Cmd {
	cmd := exec.Command(binary, "--headless", "--load", savedWorld(t), "--script", "-")
	cmd.Stdin = strings.NewReader(strings.ReplaceAll(script, ";", "\n"))
	return cmd
}

func personsGame(t *testing.T) []string {
	return []string{"--offscreen", "--size", "64x64", "--load", savedWorld(t), "--record", "game.replay"}
}

// awaitPlay returns once the recording has passed a step.
func (g *game) awaitPlay(step uint64) {
	g.t.Helper()
	testbed.Await(g.t, "the game to be played", func() bool {
		recording, err := replay.Open(filepath.Join(g.Dir, "game.replay"))
		return err == nil && recording.Length() > step
	})
}

func (g *game) awaitFirstReport() {
	g.t.Helper()
	testbed.Await(g.t, "a report", func() bool { return len(g.reports()) > 0 })
}

// savedItsEnd compares the furthest save with the end of the recording.
func (g *game) savedItsEnd() {
	g.t.Helper()
	end := start(g.t, g.Dir, "", "replay", "game.replay", "--headless").ends(0)[0]
	for _, save := range store.Folder(filepath.Join(g.Dir, "tickmarch")).List(true) {
		if uint64(save.Tick) == end.Tick {
			return
		}
	}
	g.t.Errorf("no save is of tick %d", end.Tick)
}

func TestAHangUpOrAQuitSignalSavesHoweverManyFollow(t *testing.T) {
	testbed.NoDisplay(t)
	games := map[os.Signal]*game{
		syscall.SIGHUP:  start(t, t.TempDir(), "", personsGame(t)...),
		syscall.SIGQUIT: start(t, t.TempDir(), "", personsGame(t)...),
	}
	for first, g := range games {
		g.awaitPlay(0)
		testbed.Must(t, g.Process.Signal(first))
		go func() {
			for g.Process.Signal(os.Interrupt) == nil && g.Process.Signal(first) == nil {
				continue
			}
		}()
		g.ends(0)
		g.savedItsEnd()
	}
}

func TestUnderNohupAHangUpEndsNothing(t *testing.T) {
	cmd := exec.Command("nohup", binary, "--headless", "--load", savedWorld(t), "--script", "-")
	cmd.Stdin = strings.NewReader(strings.ReplaceAll(endless, ";", "\n"))
	g := startCommand(t, cmd)
	g.awaitFirstReport()
	testbed.Must(t, g.Process.Signal(syscall.SIGHUP))
	testbed.Must(t, g.Process.Signal(syscall.SIGTERM))
	g.ends(143)
}

func TestAPersonsGameSavesWhenItsOutputIsClosed(t *testing.T) {
	testbed.Need(t, "xdotool")
	testbed.Desktop(t)
	in, out := pipe(t)
	testbed.Must(t, in.Close())
	cmd := exec.Command(binary, personsGame(t)[1:]...)
	cmd.Stdout = out
	cmd.Stderr = out
	w := window{game: startCommand(t, cmd)}
	w.id = w.xdotool(onceVisible)
	w.awaitPlay(0)
	w.xdotool("windowfocus --sync GAME key grave")
	w.awaitPlay(256)
	w.xdotool("key r e p o r t Return")
	w.ends(0)
	w.savedItsEnd()
}

func TestAScriptThatASignalCutsShortSaysWhereAndEndsWith128AndItsNumber(t *testing.T) {
	for signal, status := range map[syscall.Signal]int{
		syscall.SIGHUP:  129,
		syscall.SIGINT:  130,
		syscall.SIGQUIT: 131,
		syscall.SIGTERM: 143,
	} {
		g := headless(t, t.TempDir(), endless)
		g.awaitFirstReport()
		testbed.Must(t, g.Process.Signal(signal))
		g.ends(status)
		g.said("stdin:2: the script was cut short", signal.String())
	}
}

func TestAScriptWhoseOutputIsClosedFinishesItsRecordingAndEndsWith141(t *testing.T) {
	in, out := pipe(t)
	testbed.Must(t, in.Close())
	cmd := scripted(t, "turns 5; report; turns 5")
	cmd.Args = append(cmd.Args, "--record", "game.replay")
	cmd.Stdout = out
	g := startCommand(t, cmd)
	g.ends(141)
	g.said("stdin:2: ", "broken pipe")
	if recording, err := replay.Open(filepath.Join(g.Dir, "game.replay")); err != nil || recording.Unfinished {
		t.Errorf("the recording has no end: %v", err)
	}
}

func TestAPipeThatNobodyReadsOutlastsNoSignal(t *testing.T) {
	world := savedWorld(t)
	for _, flag := range []string{"--record", "--trace"} {
		for _, opened := range []bool{false, true} {
			t.Run(fmt.Sprint(flag, " opened ", opened), func(t *testing.T) {
				t.Parallel()
				path := filepath.Join(t.TempDir(), "pipe")
				testbed.Must(t, syscall.Mkfifo(path, 0o666))
				if opened {
					reader, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
					testbed.Must(t, err)
					defer reader.Close()
				}
				g := start(t, t.TempDir(), "turns 200;"+endless, "--headless", "--load", world, flag, path)
				g.awaitFirstReport()
				testbed.Must(t, g.Process.Signal(os.Interrupt))
				g.ends(130)
				if !opened {
					g.said(path + ": nothing was reading it")
				}
			})
		}
	}
}

func TestAnUnreadStandardOutputOutlastsNoSignal(t *testing.T) {
	in, out := pipe(t)
	cmd := scripted(t, strings.Repeat("report;", 10_000))
	cmd.Stdout = out
	g := startCommand(t, cmd)
	_, err := bufio.NewReader(in).ReadString('\n')
	testbed.Must(t, err)
	testbed.Await(t, "the pipe to fill", func() bool {
		fd, err := syscall.Open(fmt.Sprintf("/proc/%d/fd/1", g.Process.Pid), syscall.O_WRONLY|syscall.O_NONBLOCK, 0)
		testbed.Must(t, err)
		defer syscall.Close(fd)
		_, err = syscall.Write(fd, make([]byte, 256))
		return err == syscall.EAGAIN
	})
	testbed.Must(t, g.Process.Signal(syscall.SIGTERM))
	g.ends(143)
}

func TestWaitingForAScriptOutlastsNoSignal(t *testing.T) {
	in, out := pipe(t)
	cmd := scripted(t, "")
	cmd.Stdin = in
	g := startCommand(t, cmd)
	_, err := io.WriteString(out, strings.Repeat("\n", 2<<20)) // more than the pipe holds, so the game is reading
	testbed.Must(t, err)
	testbed.Must(t, g.Process.Signal(os.Interrupt))
	g.ends(130)
	g.said("stdin: the script was cut short")
}

func TestARecordingAndATraceGoToStandardOutputOrNowhere(t *testing.T) {
	run := func(record, trace string) []byte {
		g := startSaved(t, t.TempDir(), "turns 300", "--headless", "--record", record, "--trace", trace)
		g.ends(0)
		return []byte(g.out.String())
	}
	recording, err := replay.Read("stdout", run("/dev/stdout", "/dev/null"))
	if err != nil || recording.Unfinished || recording.Length() != 300 {
		t.Errorf("the recording is not whole: %v", err)
	}
	if !json.Valid(run("/dev/null", "/dev/stdout")) {
		t.Error("the trace is not whole")
	}
}
