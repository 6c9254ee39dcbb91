package app

import (
	"io"
	"math/rand/v2"
	"time"

	"tickmarch/pacing"
	"tickmarch/platform"
	"tickmarch/sim"
)

// fillInBlanks gives each missing part a twin that does nothing, so that the turn has no special cases.
func (a *App) fillInBlanks() {
	if a.Window == nil {
		a.Window = noWindow{}
	}
	if a.Beat == nil {
		a.Beat = noBeat{}
	}
	if a.Now == nil {
		a.Now = func() time.Duration { return 0 }
	}
	if a.Out == nil {
		a.Out = io.Discard
	}
	if a.Log == nil {
		a.Log = io.Discard
	}
	if a.NewSeed == nil {
		a.NewSeed = RandomSeed
	}
	if a.Generate == nil {
		a.Generate = sim.New
	}
}

// RandomSeed is short enough to read out to a friend.
func RandomSeed() uint64 { return rand.Uint64N(1_000_000_000) }

type noWindow struct{}

func (noWindow) Poll() []platform.Event  { return nil }
func (noWindow) RefreshRate() int        { return 0 }
func (noWindow) ToggleFullscreen() error { return refuse("there is no window") }
func (noWindow) SetTextInput(bool)       {}
func (noWindow) CaptureMouse(bool)       {}

type noBeat struct{}

func (noBeat) Wait() time.Duration { return 0 }
func (noBeat) Stats() pacing.Stats { return pacing.Stats{} }
func (noBeat) ResetStats()         {}

func (a *App) paced() bool { return a.Beat != Beat(noBeat{}) }
