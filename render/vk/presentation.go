package vk

import (
	"errors"

	"tickmarch/render"
	"tickmarch/render/internal/present"
)

var errDisplayBusy = errors.New("the display is taking no frames just now")

// SetPresentation changes what [Config] calls Present, HoldRate and Smooth, from the next frame on.
// After an error they are as they were. Without a display it does nothing.
func (r *Renderer) SetPresentation(mode render.PresentMode, holdRate, smooth bool) error {
	p, b := r.presenter, r.backend
	switch {
	case !r.open:
		return errClosed
	case p == nil:
		return nil
	case !p.Rest():
		return errDisplayBusy
	case b.Troubled():
		return errRebuilding
	}
	// The job may outlive this call, if the driver holds it. The change is then made when that returns.
	failure := make(chan error, 1)
	p.Do(func() {
		failure <- b.changePresentation(present.Wish{Mode: mode, HoldRate: holdRate, Smooth: smooth})
		p.SetPace(b.pace())
	})
	select {
	case err := <-failure:
		return err
	default:
		return nil
	}
}

func (b *backend) pace() present.Pace {
	if b.config.Inline {
		return present.Queued
	}
	return b.wish.Pace(b.output.config.mode)
}

// changePresentation runs on the presenter.
func (b *backend) changePresentation(wish present.Wish) error {
	config := &b.output.config
	mode, choice, err := wish.Choose(config.offered)
	if err != nil {
		return err
	}
	if err := b.switchMode(mode); err != nil {
		return err
	}
	config.choice = choice
	b.wish = wish
	b.status.notePresentation(config, b.pace())
	return nil
}

// switchMode makes the swapchain now, so that a failure is this change's and not the next frame's.
func (b *backend) switchMode(mode render.PresentMode) error {
	o := b.output
	old := o.config.mode
	o.config.mode = mode
	if mode == old || o.chain == nil || o.chain.handle == nil {
		return nil
	}
	o.chain.unusable = true
	_, err := b.fitSwapchain()
	if err == nil || errors.Is(err, errOutOfDate) {
		return nil
	}
	o.config.mode = old
	b.lost = err
	return err
}
