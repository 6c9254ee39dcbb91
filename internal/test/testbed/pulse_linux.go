package testbed

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"testing"
)

// PulseServer is a PulseAudio server of the test's own.
type PulseServer struct {
	t      testing.TB
	folder string
	cmd    *exec.Cmd
}

// PulseAudio has SDL play on a new server, which has no output yet.
func PulseAudio(t testing.TB) *PulseServer {
	t.Helper()
	_, missing := exec.LookPath("pulseaudio")
	if _, err := exec.LookPath("pipewire-pulse"); err == nil && missing != nil {
		t.Skip("PulseAudio cannot be installed beside PipeWire's server")
	}
	Need(t, "pulseaudio", "pactl", "parec")
	folder, err := os.MkdirTemp("", "pulse") // a socket's path must be short
	Must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(folder, "socket"))
	t.Setenv("PULSE_COOKIE", filepath.Join(folder, "cookie"))
	t.Setenv("SDL_AUDIODRIVER", "pulseaudio")
	p := &PulseServer{t: t, folder: folder}
	p.Start()
	return p
}

// Start starts the server again after Kill, with no output.
func (p *PulseServer) Start() {
	p.cmd = exec.Command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
		"--disable-shm=yes", "-L", "module-native-protocol-unix auth-anonymous=1 socket="+p.folder+"/socket")
	p.cmd.Env = []string{"HOME=" + p.folder, "XDG_RUNTIME_DIR=" + p.folder, "DBUS_SESSION_BUS_ADDRESS=disabled:"}
	Start(p.t, p.cmd)
	Await(p.t, "the sound server", func() bool { return exec.Command("pactl", "info").Run() == nil })
}

// Kill ends the server without a word to its clients.
func (p *PulseServer) Kill() {
	Must(p.t, p.cmd.Process.Kill())
	_ = p.cmd.Wait() // it reports the kill
}

// Freeze stops the server from answering, for the rest of the test.
func (p *PulseServer) Freeze() {
	Must(p.t, p.cmd.Process.Signal(syscall.SIGSTOP))
	p.t.Cleanup(p.Kill)
}

// Plug adds an output. Without rewinds it takes up a new stream within 50 ms, and not two seconds.
func (p *PulseServer) Plug() (unplug func()) {
	module := Output(p.t, p.folder, nil, "pactl", "load-module", "module-null-sink", "norewinds=1")
	return func() { Output(p.t, p.folder, nil, "pactl", "unload-module", module) }
}

// AwaitSound keeps calling meanwhile until the default output plays something other than silence.
func (p *PulseServer) AwaitSound(meanwhile func()) {
	p.t.Helper()
	record := exec.Command("parec", "--device=@DEFAULT_MONITOR@", "--latency-msec=50")
	played, err := record.StdoutPipe()
	Must(p.t, err)
	Start(p.t, record)
	var heard atomic.Bool
	go func() {
		for in := bufio.NewReader(played); !heard.Load(); {
			sample, err := in.ReadByte()
			if err != nil {
				return
			}
			heard.Store(sample != 0)
		}
	}()
	Await(p.t, "sound", func() bool { meanwhile(); return heard.Load() })
	Must(p.t, record.Process.Kill())
}
