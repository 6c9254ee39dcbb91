package vk

import (
	"errors"

	"tickmarch/render"
)

var errDisplayBusy = errors.New("the display is taking no frames just now")

// SetPresentation changes what [Config] calls Present, HoldRate and Smooth, from the next frame on.
// After an error they are as they were. Without a display it does nothing.
func (r *Renderer) SetPresentation(mode render.PresentMode, holdRate, smooth bool) error {
	p := r.presenter
	switch {
	case !r.open:
		return errClosed
	case p == nil:
		return nil
	case !p.rest():
		return errDisplayBusy
	case r.lost != nil || r.failed != nil:
		return errRebuilding
	}
	wanted := Config{Present: mode, HoldRate: holdRate, Smooth: smooth}
	// The job may outlive this call, if the driver holds it. The change is then made when that returns.
	failure := make(chan error, 1)
	p.do(func() { failure <- r.changePresentation(&wanted) })
	select {
	case err := <-failure:
		return err
	default:
		return nil
	}
}

// changePresentation runs on the presenter.
func (r *Renderer) changePresentation(wanted *Config) error {
	mode, choice, err := wanted.chooseMode(r.surfaceConfig.offered)
	if err != nil {
		return err
	}
	if err := r.switchMode(mode); err != nil {
		return err
	}
	r.surfaceConfig.choice = choice
	r.config.Present = wanted.Present
	r.config.HoldRate = wanted.HoldRate
	r.config.Smooth = wanted.Smooth
	r.status.notePresentation(r.surfaceConfig, wanted)
	r.presenter.useReel(r.status.read().Smooth)
	return nil
}

// switchMode makes the swapchain now, so that a failure is this change's and not the next frame's.
func (r *Renderer) switchMode(mode render.PresentMode) error {
	old := r.surfaceConfig.mode
	r.surfaceConfig.mode = mode
	if mode == old || r.chain == nil || r.chain.handle == nil {
		return nil
	}
	r.chain.stale = true
	err := r.ensureSwapchain()
	if err == nil || errors.Is(err, errOutOfDate) {
		return nil
	}
	r.surfaceConfig.mode = old
	r.lost = err // a failed swapchain can leave its surface unfit for the next
	return err
}

// useReel drops a frame that waits, since that lies where the presenter no longer looks.
func (p *presenter) useReel(smooth bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if smooth == (p.reel != nil) {
		return
	}
	p.waiting = false
	p.reel = nil
	if smooth {
		p.reel = new(reel)
	}
}
