package vk

import (
	"cmp"
	"errors"
	"image"

	"tickmarch/render"
)

var errRebuilding = errors.New("the Vulkan device is being rebuilt; try again")

// Capture draws the frame, waits for it, and returns its pixels.
func (r *Renderer) Capture(frame *render.Frame) (*image.RGBA, error) {
	picture, err := r.captureOnce(frame)
	if err == errRebuilding {
		return r.captureOnce(frame)
	}
	return picture, err
}

func (r *Renderer) captureOnce(frame *render.Frame) (*image.RGBA, error) {
	p := r.presenter
	stuck := p != nil && r.open && !p.Rest()
	if err := r.prepare(frame); err != nil {
		return nil, err
	}
	if p == nil {
		return r.backend.capture(frame)
	}
	// The job may outlive this call, so it has a frame and results of its own.
	var own render.Frame
	own.CopyFrom(frame)
	var picture *image.RGBA
	err := errors.New("vk: the capture panicked")
	if stuck || !p.Do(func() { picture, err = r.backend.capture(&own) }) {
		return r.captureElsewhere(frame)
	}
	return picture, err
}

// captureElsewhere is for when the driver will not give this renderer's queue back.
func (r *Renderer) captureElsewhere(frame *render.Frame) (*image.RGBA, error) {
	other, err := New(Config{
		Width: frame.Width, Height: frame.Height, GPU: r.backend.lastUsed.UUID, Quality: r.Status().Quality,
		PipelineCache: r.backend.config.PipelineCache,
	})
	if err != nil {
		return nil, err
	}
	defer other.Close()
	return other.Capture(frame)
}

// capture reads the very image that is presented where it can, and otherwise draws aside.
func (b *backend) capture(frame *render.Frame) (picture *image.RGBA, err error) {
	if !b.Troubled() {
		picture, err = b.capturePresented(frame)
		b.survive(err)
	}
	if !b.Troubled() && (picture == nil || err != nil) {
		picture, err = b.engine.drawAside(frame)
		if _, fromDriver := errors.AsType[result](err); fromDriver { // what the frame was to upload may be missing
			b.survive(err)
		}
	}
	b.publish()
	if b.Troubled() {
		return nil, cmp.Or(b.failed, errRebuilding)
	}
	return picture, err
}

func (b *backend) capturePresented(frame *render.Frame) (*image.RGBA, error) {
	if err := b.engine.reachQuality(); err != nil {
		return nil, err
	}
	chain, err := b.fitSwapchain()
	if err != nil || chain == nil || !chain.readable || chain.drawable != extent(b.config.size()) {
		return nil, err
	}
	back, err := b.engine.newReadback(chain.size)
	if err != nil {
		return nil, err
	}
	_, drawing := b.drawOn(chain, givenFrame{frame}, back)
	picture, err := b.engine.collect(back)
	return picture, cmp.Or(drawing, err)
}
