package present

import (
	"errors"
	"fmt"
	"slices"

	"tickmarch/render"
)

// ErrNotOffered means that the user chose a mode that is not offered. It is no reason to try another device.
var ErrNotOffered = errors.New("leave the present mode on auto")

// Wish is how a program would like its frames presented.
type Wish struct {
	Mode             render.PresentMode // "" leaves the choice to Choose
	IfOffered        bool               // a Mode that the surface lacks counts as ""
	HoldRate, Smooth bool
}

// Choose picks one of the modes that a surface offers. Every surface offers FIFO.
func (w Wish) Choose(offered []render.PresentMode) (render.PresentMode, render.Choice, error) {
	forced := w.Mode
	if w.IfOffered && !slices.Contains(offered, forced) {
		forced = ""
	}
	switch {
	case forced == "" && w.Smooth:
		return render.FIFO, render.Preferred, nil
	case forced == "" && slices.Contains(offered, render.Mailbox):
		return render.Mailbox, render.Preferred, nil
	case forced == "":
		return render.FIFO, render.Fallback, nil
	case slices.Contains(offered, forced):
		return forced, render.Forced, nil
	}
	return "", "", fmt.Errorf("the Vulkan surface does not offer %s, only %v; %w", forced, offered, ErrNotOffered)
}

// Pace says how the caller and the presenter wait for each other.
type Pace int

// The paces.
const (
	// Queued has the caller wait until its last frame was taken. The display never blocks.
	Queued Pace = iota
	// Coupled has the caller wait until its frame is presented, which is how FIFO sets the pace.
	Coupled
	// Dropping never has the caller wait: a frame that a newer one overtakes is dropped.
	Dropping
	// Smooth never has the caller wait, and draws a picture for each refresh between its frames.
	Smooth
)

// Pace is the pace that results in a mode.
func (w Wish) Pace(mode render.PresentMode) Pace {
	switch {
	case mode != render.FIFO:
		return Queued
	case w.Smooth:
		return Smooth
	case w.HoldRate:
		return Dropping
	}
	return Coupled
}

// HoldsRate reports whether frames are dropped so that FIFO does not slow the caller.
func (p Pace) HoldsRate() bool { return p == Dropping || p == Smooth }
