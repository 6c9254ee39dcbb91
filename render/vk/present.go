package vk

// #include "shim.h"
import "C"

import (
	"errors"
	"image"
	"time"

	"tickmarch/render"
)

// How long to wait for a swapchain image. A covered Wayland window may get none
// even under MAILBOX; under FIFO, waiting is how the display sets the pace.
const (
	mailboxPatience = 2 * time.Millisecond
	fifoPatience    = 100 * time.Millisecond
)

// outcome is what became of one frame.
type outcome struct {
	shown   bool
	blocked time.Duration // waiting for the display
}

// draw presents a frame if it can, and copies it to back unless that is nil.
func (r *Renderer) draw(frame *render.Frame, back *readback) (out outcome, err error) {
	if err := r.ensureSwapchain(); err != nil || r.chain == nil {
		return out, err
	}
	g, chain := r.gpu, r.chain
	start := r.config.Now()
	s, err := g.nextSlot()
	if err != nil {
		return out, err
	}
	if chain.handle == nil {
		err := g.drawOffscreen(s, frame, chain.images[0].sheet, back)
		if err == nil && g.software() {
			err = g.await(s)
		}
		return outcome{shown: err == nil}, err
	}
	patience := fifoPatience
	if r.terms.mode != render.FIFO {
		// Only under FIFO can a busy slot be the display's doing.
		patience, start = mailboxPatience, r.config.Now()
	}
	acquired := r.acquire(s, patience)
	out.blocked = r.config.Now() - start
	if acquired.result != C.VK_SUCCESS && acquired.result != C.VK_SUBOPTIMAL_KHR {
		return out, check("acquiring an image", acquired.result)
	}
	target := chain.images[acquired.index]
	if err := g.recordForDisplay(s, frame, target, back); err != nil {
		return out, err
	}
	if err := g.submit(s, s.acquired, target.drawn); err != nil {
		return out, err
	}
	if g.software() { // it would finish drawing inside present, and the display would get the blame
		if err := g.await(s); err != nil {
			return out, err
		}
	}
	start = r.config.Now()
	shown := C.tm_present(g.queue, chain.handle, acquired.index, target.drawn)
	out.blocked += r.config.Now() - start
	out.shown = shown >= 0
	chain.stale = shown == C.VK_SUBOPTIMAL_KHR || acquired.result == C.VK_SUBOPTIMAL_KHR
	return out, check("presenting", shown)
}

func (r *Renderer) acquire(s *slot, patience time.Duration) C.tm_acquired {
	if failure := r.seam.acquireFailure(); failure != C.VK_SUCCESS {
		return C.tm_acquired{result: failure}
	}
	acquired := C.tm_acquire(r.gpu.device, r.chain.handle, C.uint64_t(patience), s.acquired)
	if acquired.result == C.VK_SUCCESS && r.seam.fails(suboptimal) {
		acquired.result = C.VK_SUBOPTIMAL_KHR
	}
	return acquired
}

func (g *gpu) recordForDisplay(s *slot, frame *render.Frame, target chainImage, back *readback) error {
	if err := g.record(s, frame, target.sheet); err != nil {
		return err
	}
	use := drawnTo
	if target.sheet.image != target.image {
		C.tm_transition(s.commands, target.sheet.image, drawnTo, copiedFrom)
		C.tm_transition(s.commands, target.image, discarded(copiedTo), copiedTo)
		C.tm_copy_image(s.commands, target.sheet.image, target.image, target.sheet.size)
		use = copiedTo
	}
	if back != nil {
		C.tm_transition(s.commands, target.image, use, copiedFrom)
		if err := back.record(g, s, target.image, target.sheet.size); err != nil {
			return err
		}
		use = copiedFrom
	}
	C.tm_transition(s.commands, target.image, use, presented)
	return nil
}

func (g *gpu) drawOffscreen(s *slot, frame *render.Frame, on sheet, back *readback) error {
	if err := g.record(s, frame, on); err != nil {
		return err
	}
	if back != nil {
		C.tm_transition(s.commands, on.image, drawnTo, copiedFrom)
		if err := back.record(g, s, on.image, on.size); err != nil {
			return err
		}
	}
	return g.submit(s, nil, nil)
}

// capture reads the very image that is presented where it can, and otherwise draws aside.
func (r *Renderer) capture(frame *render.Frame) (*image.RGBA, error) {
	if r.chain != nil && r.chain.readable {
		var back readback
		_, err := r.draw(frame, &back)
		picture := back.collect(r.gpu)
		if err == nil && picture != nil {
			return picture, nil
		}
		if err := r.survive(err); err != nil {
			return nil, err
		}
		if err := r.repair(); err != nil {
			return nil, err
		}
	}
	if r.gpu == nil || r.lost != nil {
		return nil, errors.New("the Vulkan device is being rebuilt; try again")
	}
	return r.gpu.drawAside(frame)
}

func (g *gpu) drawAside(frame *render.Frame) (*image.RGBA, error) {
	if frame.Width < 1 || frame.Height < 1 {
		return nil, errors.New("a frame with no area cannot be captured")
	}
	var temporary undo
	defer temporary.run()
	on, err := g.newOffscreenSheet(&temporary, extent(frame.Width, frame.Height))
	if err != nil {
		return nil, err
	}
	s, err := g.nextSlot()
	if err != nil {
		return nil, err
	}
	var back readback
	err = g.drawOffscreen(s, frame, on, &back)
	return back.collect(g), err
}

// warmUp draws with every pipeline once. Some drivers compile on first use,
// which would otherwise stall a turn in mid-game.
func (g *gpu) warmUp() error {
	var frame render.Frame
	frame.Reset(4, 4)
	whole := render.Rect{W: 4, H: 4}
	texture := render.NewTexture(image.NewRGBA(image.Rect(0, 0, 256, 256)))
	for effect := range g.layer {
		frame.Blit(render.Effect(effect), texture, whole, whole, frame.Clear)
	}
	triangle := []render.Vertex3D{{}, {Position: [3]float32{1, 0, 0}}, {Position: [3]float32{0, 1, 0}}}
	frame.Scene = render.Scene{ViewProjection: [16]float32{0: 1, 5: 1, 10: 1, 15: 1}, Solid: triangle, Sky: triangle, Glow: triangle}
	_, err := g.drawAside(&frame)
	return err
}
