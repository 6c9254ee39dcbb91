//go:build soak

package e2e

import (
	"testing"

	"tickmarch/internal/test/testbed"
)

func TestSoakTheGameOutlivesWhateverTheSoundServerDoes(t *testing.T) {
	testbed.Desktop(t)
	server := testbed.PulseAudio(t)
	g := startSaved(t, t.TempDir(), reporting, "--size", "160x100")
	plug := func() (unplug func()) {
		t.Helper()
		g.afterTurns(200) // it looks for a device meanwhile
		unplug = server.Plug()
		server.AwaitSound(func() {})
		return unplug
	}
	plug()()
	plug()
	server.Kill()
	g.afterTurns(8)
	server.Start()
	plug()
	server.Freeze()
	g.afterTurns(32)
	testbed.Equal(t, "the log", g.log.String(), noDeviceNotice)
	g.endsAsIfUndisturbed()
}
