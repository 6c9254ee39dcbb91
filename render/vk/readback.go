package vk

// #include "shim.h"
import "C"

import (
	"errors"
	"image"

	"tickmarch/render"
)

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
	if drawing != nil {
		return nil, drawing
	}
	return picture, err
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
