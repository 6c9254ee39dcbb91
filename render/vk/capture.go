package vk

// #include "shim.h"
import "C"

import (
	"errors"
	"image"

	"tickmarch/render"
)

var errRebuilding = errors.New("the Vulkan device is being rebuilt; try again")

// readback brings one drawn image to the CPU.
type readback struct {
	allocation
	size     C.VkExtent2D
	recorded bool
}

func (d *device) newReadback(size C.VkExtent2D) (*readback, error) {
	room, err := d.allocator.allocateBuffer(readbackMemory, pixelBytes(size))
	return &readback{allocation: room, size: size}, err
}

// record copies an image that is ready to be copied from.
func (b *readback) record(f *frameData, from C.VkImage) {
	C.tm_barrier(f.commands, copiedTo, copiedTo) // the memory may have served the last capture
	C.tm_download_image(f.commands, from, b.block.buffer, b.at(), b.size)
	C.tm_barrier(f.commands, copiedTo, readByHost)
	b.recorded = true
}

// collect frees the readback once its frame is done, and returns the picture, or nil if none was recorded.
func (d *device) collect(b *readback) *image.RGBA {
	d.waitIdle()
	defer b.release()
	if !b.recorded {
		return nil
	}
	out := image.NewRGBA(image.Rect(0, 0, int(b.size.width), int(b.size.height)))
	copy(out.Pix, b.bytes())
	for i := 0; i < len(out.Pix); i += 4 {
		if d.format == C.VK_FORMAT_B8G8R8A8_UNORM {
			out.Pix[i], out.Pix[i+2] = out.Pix[i+2], out.Pix[i]
		}
		out.Pix[i+3] = 255
	}
	return out
}

// capture reads the very image that is presented where it can, and otherwise draws aside.
func (r *Renderer) capture(frame *render.Frame) (*image.RGBA, error) {
	if r.lost == nil {
		picture, err := r.capturePresented(frame)
		if err == nil && picture != nil {
			return picture, nil
		}
		r.failed = r.survive(err)
	}
	if r.failed != nil {
		return nil, r.failed
	}
	if r.lost != nil {
		return nil, errRebuilding
	}
	return r.device.drawAside(frame)
}

func (r *Renderer) capturePresented(frame *render.Frame) (*image.RGBA, error) {
	if err := r.ensureSwapchain(); err != nil || r.chain == nil || !r.chain.readable {
		return nil, err
	}
	back, err := r.device.newReadback(r.chain.size)
	if err != nil {
		return nil, err
	}
	if r.chain.handle == nil {
		err = r.device.drawOffscreen(frame, r.chain.images[0].target, back)
	} else {
		_, err = r.drawOnSurface(frame, back)
	}
	return r.device.collect(back), err
}

func (d *device) drawAside(frame *render.Frame) (*image.RGBA, error) {
	if frame.Width < 1 || frame.Height < 1 {
		return nil, errors.New("a frame with no area cannot be captured")
	}
	var temporary deletionQueue
	defer temporary.flush()
	target, err := d.newOffscreenTarget(&temporary, extent(frame.Width, frame.Height))
	if err != nil {
		return nil, err
	}
	back, err := d.newReadback(target.size)
	if err != nil {
		return nil, err
	}
	err = d.drawOffscreen(frame, target, back)
	picture := d.collect(back)
	if err != nil {
		return nil, err
	}
	return picture, nil
}

// captureElsewhere is for when the driver will not give this renderer's queue back.
func (r *Renderer) captureElsewhere(frame *render.Frame) (*image.RGBA, error) {
	status := r.Status()
	other, err := New(Config{Width: frame.Width, Height: frame.Height, GPU: status.Device, Quality: status.Quality})
	if err != nil {
		return nil, err
	}
	defer other.Close()
	return other.Capture(frame)
}

// warmUp draws with every pipeline once. Some drivers compile on first use,
// which would otherwise stall a turn in mid-game.
func (d *device) warmUp() error {
	var frame render.Frame
	frame.Reset(4, 4)
	whole := render.Rect{W: 4, H: 4}
	texture := render.NewTexture(image.NewRGBA(image.Rect(0, 0, 256, 256)))
	for effect := range effects {
		frame.Blit(render.Effect(effect), texture, whole, whole, frame.Clear)
	}
	triangle := []render.Vertex3D{{}, {Position: [3]float32{1, 0, 0}}, {Position: [3]float32{0, 1, 0}}}
	frame.Scene = render.Scene{ViewProjection: [16]float32{0: 1, 5: 1, 10: 1, 15: 1}, Solid: triangle, Sky: triangle, Glow: triangle}
	if _, err := d.drawAside(&frame); err != nil || d.hdr == nil {
		return err
	}
	frame.Scene.Atmosphere.Haze = 1
	frame.Scene.ViewProjection[11] = 1 // with a direction, it has shadows
	_, err := d.drawAside(&frame)
	return err
}
