package e2e

import (
	"bytes"
	"context"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tickmarch/internal/app"
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/sound"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/pacing"
	"tickmarch/platform/sdl"
	"tickmarch/sim"
)

// captureSound has SDL play into a file.
func captureSound(t *testing.T) (path string) {
	path = filepath.Join(t.TempDir(), "sound.raw")
	t.Setenv("SDL_AUDIODRIVER", "disk")
	t.Setenv("SDL_DISKAUDIOFILE", path)
	return path
}

func readSound(t *testing.T, path string) []int16 {
	data, err := os.ReadFile(path)
	testbed.Must(t, err)
	samples := make([]int16, len(data)/2)
	for i := range samples {
		samples[i] = int16(data[2*i]) | int16(data[2*i+1])<<8
	}
	return samples
}

func peak(samples []int16) (most int) {
	for _, x := range samples {
		most = max(most, int(x), -int(x))
	}
	return most
}

// studio is a game paced by its sound device. A turn lasts until its samples have been played, on any machine.
type studio struct {
	*sdl.Audio
	t      *testing.T
	game   *app.App
	path   string
	sent   []int16
	played int // frames, when this turn began
}

// Queued never says that the device ran dry, which would be the machine's doing and lengthen the queue.
func (s *studio) Queued() (int, bool) {
	frames, open := s.Audio.Queued()
	return max(frames, 1), open
}

func (s *studio) Queue(samples []int16) {
	s.sent = append(s.sent, samples...)
	s.Audio.Queue(samples)
}

func (s *studio) Wait() time.Duration {
	due := min(s.played+sound.Rate/64, len(s.sent)/2)
	testbed.Await(s.t, "a turn of sound", func() bool {
		queued, _ := s.Audio.Queued()
		s.played = len(s.sent)/2 - queued
		return s.played >= due
	})
	return 0
}

func (s *studio) WaitPolling(context.Context, time.Duration, func()) (time.Duration, error) {
	return s.Wait(), nil
}

func (s *studio) Stats() pacing.Stats { return pacing.Stats{} }
func (s *studio) ResetStats()         {}

// newStudio has no ambience, so that all is silent but what a test does.
func newStudio(t *testing.T, w *sim.World) *studio {
	s := &studio{t: t, path: captureSound(t), Audio: sdl.NewAudio(sound.Rate, sound.DeviceFrames)}
	t.Cleanup(func() { s.Close(testbed.Patience) })
	s.Open()
	s.Settle(testbed.Patience)
	c := app.Config{Settings: config.Defaults(), Speaker: s, Beat: s}
	c.Settings.Volumes.Ambience = 0
	generate := func(sim.Config) (*sim.World, error) { return w, nil }
	c.Game = session.Config{Folder: store.Folder(t.TempDir()), Generate: generate}
	w.AppendEvents(nil)
	var err error
	s.game, err = app.New(c)
	testbed.Must(t, err)
	return s
}

func (s *studio) do(commands string) {
	script, err := command.ReadScript("test", strings.NewReader(strings.ReplaceAll(commands, ";", "\n")))
	testbed.Must(s.t, err)
	testbed.Must(s.t, s.game.Run(script))
}

// stop drops what is still queued, and returns what was played.
func (s *studio) stop() []int16 {
	s.Close(testbed.Patience)
	testbed.Must(s.t, s.game.Close())
	return readSound(s.t, s.path)
}

func TestASwingIsHeardWithinThreeTurns(t *testing.T) {
	w := testbed.World(t)
	testbed.Must(t, w.Apply(sim.Command{Op: sim.Enter}))
	s := newStudio(t, w)
	s.do("turns 16")
	if peak(s.sent) != 0 {
		t.Fatal("it was not silent before")
	}
	s.do("attack; turns 1")
	swung := s.played
	s.do("turns 3")
	const audible = 32 // -60 dB
	onset := slices.IndexFunc(s.sent, func(x int16) bool { return x > audible }) / 2
	if onset <= 0 || onset-swung > 3*750 {
		t.Errorf("it began %d frames after its step", onset-swung)
	}
	if got := peak(s.stop()); got <= audible {
		t.Errorf("three turns later the device had played a peak of %d", got)
	}
}

// ambushed is a world in which a bandit will wind up within a few steps, and the way to that bandit.
func ambushed(t *testing.T) (*sim.World, sim.Vec) {
	w := testbed.World(t)
	var events []sim.Event
	var before sim.Snapshot
	for range 1 << 17 {
		idle := !w.Below() && w.Player().RouteLeft == 0 && !w.InDanger()
		if at, found := testbed.NearestLurker(&w.Reader); found && idle {
			route := w.Map().Route(w.Player().Pos.Cell(), at)
			_ = w.Apply(sim.Command{Op: sim.March, Route: route}) // it may be there already
		}
		testbed.Must(t, w.Apply(sim.Command{Op: sim.SetStamina, X: int32(sim.FullStamina)}))
		if w.Below() {
			w.CopyTo(&before)
		}
		w.Step()
		events = w.AppendEvents(events[:0])
		if at := slices.IndexFunc(events, func(e sim.Event) bool { return e.Kind == sim.WoundUp }); at >= 0 {
			var state bytes.Buffer
			testbed.Must(t, before.Encode(&state))
			earlier, err := sim.Decode(w.Map(), state.Bytes())
			testbed.Must(t, err)
			return earlier, w.Player().Pos.To(events[at].Pos)
		}
	}
	t.Fatal("nobody attacked")
	return nil, sim.Vec{}
}

func TestAnEnemyOnTheLeftIsLouderOnTheLeft(t *testing.T) {
	for side, turn := range []int32{1, -1} {
		w, way := ambushed(t)
		testbed.Must(t, w.Apply(sim.Command{Op: sim.Face, X: -way.Y * turn, Y: way.X * turn}))
		s := newStudio(t, w)
		s.do("turns 1; pause; turns 24")
		var energy [2]float64
		for i, x := range s.stop() {
			energy[i%2] += float64(x) * float64(x)
		}
		if more := 10 * math.Log10(energy[side]/energy[1-side]); !(more > 6) {
			t.Errorf("one on the %s is %.1f dB louder there", []string{"left", "right"}[side], more)
		}
	}
}

const brawl = "enter; walk 1 0; attack; cast bolt; cast ward; jump; turns 40;" +
	"set hp 50; cast heal; attack; turns 24; report"

func brawlWith(t *testing.T, settings string, args ...string) *game {
	folder := t.TempDir()
	testbed.Must(t, os.WriteFile(filepath.Join(folder, "settings.toml"), []byte(settings), 0o666))
	return startSaved(t, folder, brawl, append(args, "--size", "320x200", "--config", "settings.toml")...)
}

func TestSoundNeitherClipsNorReachesTheWorldAndVolume0IsSilence(t *testing.T) {
	testbed.Desktop(t)
	path := captureSound(t)
	want := brawlWith(t, "", "--mute").ends(0)[0].Hash
	brawlWith(t, "", "--offscreen").ends(0)
	brawlWith(t, "", "--headless").ends(0)
	if testbed.Exists(path) {
		t.Error("--mute, --offscreen or --headless opened a device")
	}
	for settings, peaks := range map[string][2]int{"volume = 100": {300, 29205}, "volume = 0": {0, 0}} {
		hash := brawlWith(t, settings).ends(0)[0].Hash
		samples := readSound(t, path)
		if got := peak(samples); hash != want || len(samples) == 0 || got < peaks[0] || got > peaks[1] {
			t.Errorf("%s: %d samples peak at %d; hash %v, and muted %v", settings, len(samples), got, hash, want)
		}
	}
}

const noDeviceNotice = "No sound device was found. The game plays on, and will use one that is plugged in.\n"

func TestWithNoSoundCardTheGamePlaysOnAndSaysSoInOneLine(t *testing.T) {
	testbed.Desktop(t)
	t.Setenv("SDL_AUDIODRIVER", "alsa")
	t.Setenv("AUDIODEV", "no-such-card")
	g := brawlWith(t, "")
	if r := g.ends(0)[0]; r.Steps != 64 || g.log.String() != noDeviceNotice {
		t.Errorf("it took %d steps, and said %q", r.Steps, &g.log)
	}
}
