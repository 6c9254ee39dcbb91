package vk

// #include "shim.h"
import "C"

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

// readback brings one drawn image to the CPU.
type readback struct {
	allocation
	size     C.VkExtent2D
	recorded bool
}

func (e *engine) newReadback(size C.VkExtent2D) (*readback, error) {
	back := &readback{size: size}
	return back, e.withMemory(func() (err error) {
		back.allocation, err = e.memory.allocateBuffer(readbackMemory, pixelBytes(size))
		return err
	})
}

// record copies an image that is ready to be copied from.
func (b *readback) record(f *frameData, from C.VkImage) {
	C.tm_barrier(f.commands, copiedTo, copiedTo) // the memory may have served the last capture
	C.tm_download_image(f.commands, from, b.block.buffer, b.at(), b.size)
	C.tm_barrier(f.commands, copiedTo, readByHost)
	b.recorded = true
}

// collect frees the readback once its frame is done, and returns the picture, or nil if none was recorded.
func (e *engine) collect(b *readback) (*image.RGBA, error) {
	defer b.release()
	if err := e.frames.drain(); err != nil || !b.recorded {
		return nil, err
	}
	out := image.NewRGBA(image.Rect(0, 0, int(b.size.width), int(b.size.height)))
	copy(out.Pix, b.block.mapped[b.Offset:b.End()]) // the one read of mapped memory, which is cached if it can be
	for i := 0; i < len(out.Pix); i += bytesPerPixel {
		if e.bgra() {
			out.Pix[i], out.Pix[i+2] = out.Pix[i+2], out.Pix[i]
		}
		out.Pix[i+3] = 255
	}
	return out, nil
}

// drawAside draws a frame on a target of its own, and returns the picture.
func (e *engine) drawAside(frame *render.Frame) (*image.RGBA, error) {
	if frame.Width < 1 || frame.Height < 1 {
		return nil, errors.New("a frame with no area cannot be captured")
	}
	var temporary deletionQueue
	defer temporary.flush()
	var target renderTarget
	if err := e.withMemory(func() (err error) {
		defer temporary.flushOnError(&err)
		target, err = e.passes.newOffscreenTarget(&temporary, extent(frame.Width, frame.Height))
		return err
	}); err != nil {
		return nil, err
	}
	back, err := e.newReadback(target.size)
	if err != nil {
		return nil, err
	}
	drawing := e.drawOffscreen(frame, target, back)
	picture, err := e.collect(back)
	return picture, cmp.Or(drawing, err)
}

// warmUp compiles the wanted level, and draws with every pipeline once.
// Some drivers compile on first use, which would otherwise stall a turn in mid-game.
func (e *engine) warmUp() error {
	if err := e.reachQuality(); err != nil {
		return err
	}
	var frame render.Frame
	frame.Reset(4, 4)
	whole := render.Rect{W: 4, H: 4}
	texture := render.NewTexture(image.NewRGBA(image.Rect(0, 0, 256, 256)))
	for effect := range effects {
		frame.Blit(render.Effect(effect), texture, whole, whole, frame.Clear)
	}
	triangle := []render.Vertex3D{{}, {Position: [3]float32{1, 0, 0}}, {Position: [3]float32{0, 1, 0}}}
	mesh := render.NewMesh(1)
	mesh.Set(triangle)
	frame.Scene = render.Scene{Meshes: []render.Placed{{Mesh: mesh}}, Sky: triangle, Glow: triangle}
	frame.Scene.ViewProjection = [16]float32{0: 1, 5: 1, 10: 1, 11: 1, 15: 1} // with a direction, it has shadows
	_, err := e.drawAside(&frame)
	return err
}
