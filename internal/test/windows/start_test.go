//go:build wine

package windows

import (
	"path/filepath"
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
)

const (
	advice       = "install the current graphics driver"
	consoleClass = "WineConsoleClass:"
	boxTitle     = "Tickmarch has stopped"
)

// doubleClick starts the game as Explorer does, on a new console. The process ends when the game does.
func (m *machine) doubleClick(args ...string) *process {
	return m.wine(append([]string{"start", "/wait", dosPath(gameExe)}, args...)...)
}

// detach starts the game with no console at all, as Explorer does from Windows 11 24H2.
func (m *machine) detach(args ...string) *process {
	m.env = append(m.env, onPath())
	return m.wine(helper("detach"), strings.Join(append([]string{"game.exe"}, args...), " "))
}

// clicks are the two ways in which Explorer starts a console program.
var clicks = map[string]func(*machine, ...string) *process{
	"new console": (*machine).doubleClick,
	"no console":  (*machine).detach,
}

func onPath() string { return "WINEPATH=" + dosPath(filepath.Dir(gameExe)) }

// typed runs a line of cmd.exe in a terminal, and prints what the terminal shows.
func (m *machine) typed(line string) *process {
	shellLine := "stty cols 2000 rows 50; wine cmd /c " + line
	cmd := m.command("script", "--quiet", "--return", "--command", shellLine, "/dev/null")
	cmd.Env = append(cmd.Env, "SHELL=/bin/sh", onPath())
	return start(m.t, cmd)
}

func TestWithoutVulkanAllButPlayingWorks(t *testing.T) {
	m := boot(t)
	m.removeVulkan()
	if r := m.game("", "--headless", "--turns", "10").lastReport(); r.Turns != 10 {
		t.Errorf("a headless run ended with %+v", r)
	}
	help := m.game("", "--help")
	help.ends(0)
	expectWords(t, help.printed(), "game doctor", `\AppData\Local\tickmarch\settings.toml`)

	doctor := m.game("", "doctor")
	doctor.ends(1)
	expectWords(t, doctor.printed()+doctor.said(), "turns a second", "--headless", advice)

	for _, args := range [][]string{nil, {"--offscreen", "--turns", "1"}} {
		play := m.game("", args...)
		play.ends(1) // and so showed no box
		expectWords(t, play.said(), advice, "vulkan-1.dll")
	}
}

func TestADoubleClickLeavesNoConsole(t *testing.T) {
	m := boot(t)
	game := m.doubleClick()
	m.focus("Tickmarch")
	testbed.Await(t, "the game without a console", func() bool {
		windows := m.windows()
		return strings.Contains(windows, "SDL_app: Tickmarch") && !strings.Contains(windows, consoleClass)
	})
	// The window manager can miss the first keys of a new keyboard.
	testbed.Await(t, "Alt+F4 to close the window", func() bool {
		m.xdotool("key alt+F4")
		return !strings.Contains(m.windows(), "SDL_app:")
	})
	game.ends(0)
}

func TestAShellKeepsItsConsole(t *testing.T) {
	m := boot(t)
	m.env = []string{onPath()}
	m.wine("start", "cmd", "/c", "game.exe")
	m.focus("Tickmarch")
	expectWords(t, m.windows(), consoleClass)
}

func TestAfterADoubleClickAnErrorIsInAMessageBox(t *testing.T) {
	for name, click := range clicks {
		t.Run(name, func(t *testing.T) {
			m := boot(t)
			m.removeVulkan()
			game := click(m)
			m.focus(boxTitle)
			expectWords(t, m.windows(), advice)
			m.xdotool("key Return")
			game.ends(1)
		})
	}
}

func TestAfterADoubleClickPrintingIsNoErrorAndHeadlessShowsNoBox(t *testing.T) {
	for name, click := range clicks {
		t.Run(name, func(t *testing.T) {
			m := boot(t)
			click(m, "--headless", "--turns", "1").ends(0)
			click(m, "--headless", "--turns", "1", "--load", "missing.sav").ends(1)
		})
	}
}

func TestATerminalGetsReportsErrorsAndTheStatus(t *testing.T) {
	m := boot(t)
	report := m.typed("game.exe --headless --turns 10")
	report.ends(0)
	expectWords(t, report.printed(), `"turns":10`)

	mistake := m.typed("game.exe --bogus")
	mistake.ends(2) // and so showed no box
	expectWords(t, mistake.printed(), "--bogus")
}
