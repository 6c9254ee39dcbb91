//go:build wine

package windows

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
)

// Without these Wine offers to download .NET and a browser, and adds to the desktop's menus.
const overrides = "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=d"

func prefix() string { return filepath.Join(home, "prefix") }

func wineCommand(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), "HOME="+home, "WINEPREFIX="+prefix(), "WINEDEBUG=-all", "LC_ALL=C.UTF-8", overrides,
		// Wine would hand these on to the game, to which they mean nothing good on Windows.
		"SDL_VIDEODRIVER=", "XDG_DATA_HOME=", "XDG_CONFIG_HOME=")
	return cmd
}

// dosPath is what a Windows program calls a file.
func dosPath(path string) string { return "Z:" + strings.ReplaceAll(path, "/", `\`) }

// machine is a running Windows with a desktop of its own.
type machine struct {
	t      *testing.T
	folder string   // where its programs start
	env    []string // more for them
}

func boot(t *testing.T) *machine {
	testbed.ManagedDesktop(t)
	testbed.Must(t, wineCommand("wineserver", "--persistent").Run())
	t.Cleanup(func() {
		_ = wineCommand("wineserver", "--kill").Run() // only this prefix's programs
		_ = wineCommand("wineserver", "--wait").Run()
	})
	m := &machine{t: t, folder: t.TempDir()}
	m.wine("cmd", "/c", "exit").ends(0) // the first program starts Windows's services
	return m
}

func (m *machine) command(program string, args ...string) *exec.Cmd {
	cmd := wineCommand(program, args...)
	cmd.Dir = m.folder
	cmd.Env = append(cmd.Env, m.env...)
	return cmd
}

func (m *machine) wine(args ...string) *process { return start(m.t, m.command("wine", args...)) }

// game starts game.exe, with a script whose commands are separated by semicolons, unless that is empty.
func (m *machine) game(script string, args ...string) *process {
	return m.wine(append([]string{gameExe}, m.withScript(script, args)...)...)
}

// linux starts the Linux game in the same folder.
func (m *machine) linux(script string, args ...string) *process {
	cmd := exec.Command(linuxGame, m.withScript(script, args)...)
	cmd.Dir = m.folder
	cmd.Env = append(os.Environ(), "XDG_CONFIG_HOME="+m.folder, "XDG_DATA_HOME="+m.folder)
	return start(m.t, cmd)
}

// withScript ends the lines as Notepad does.
func (m *machine) withScript(script string, args []string) []string {
	if script == "" {
		return args
	}
	file, err := os.CreateTemp(m.folder, "script")
	testbed.Must(m.t, err)
	defer file.Close()
	_, err = file.WriteString(strings.ReplaceAll(script, ";", "\r\n"))
	testbed.Must(m.t, err)
	return append(args, "--script", filepath.Base(file.Name()))
}

func (m *machine) removeVulkan() { m.env = append(m.env, overrides+";vulkan-1=d") }

// windows lists what is on the desktop, as lines of "class: text".
func (m *machine) windows() string {
	lister := m.wine(helper("listwindows"))
	lister.ends(0)
	return lister.printed()
}

func (m *machine) xdotool(commands string) string {
	m.t.Helper()
	return testbed.Output(m.t, "", nil, "xdotool", strings.Fields(commands)...)
}

// focus waits for the X11 window with a title, gives it the keyboard, and returns its ID.
func (m *machine) focus(title string) (id string) {
	m.t.Helper()
	testbed.Await(m.t, "the window "+title, func() bool {
		out, err := exec.Command("xdotool", "search", "--onlyvisible", "--limit", "1", "--name", "^"+title+"$").Output()
		id = strings.TrimSpace(string(out))
		return err == nil
	})
	m.xdotool("windowactivate --sync " + id)
	return id
}
