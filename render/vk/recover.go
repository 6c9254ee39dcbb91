package vk

// #include "shim.h"
import "C"

import (
	"cmp"
	"errors"
	"fmt"
)

// A driver that is resetting needs a moment, so a failed rebuild is tried again
// some frames later, for about three seconds in all at 64 frames a second.
const (
	rebuildAttempts = 6
	rebuildPause    = 32
)

// survive takes note of a fault that can be repaired, and returns any other error.
func (r *Renderer) survive(err error) error {
	switch {
	case errors.Is(err, errOutOfDate):
		r.dropSwapchain()
	case errors.Is(err, errSurfaceLost), errors.Is(err, errDeviceLost):
		r.lost = err
	default:
		return err
	}
	return nil
}

// repair rebuilds what was lost. It may call the Surface, so it runs on the caller's thread only.
func (r *Renderer) repair() error {
	if r.lost == nil {
		return nil
	}
	if r.pause > 0 {
		r.pause--
		return nil
	}
	// Only a frame that is shown clears the count, so a device that is lost again at once runs out too.
	if r.attempts >= rebuildAttempts {
		return fmt.Errorf("the Vulkan device could not be had again after %d attempts: %w", r.attempts, r.lost)
	}
	r.attempts++
	r.dropSwapchain()
	if errors.Is(r.lost, errDeviceLost) || r.attempts > 1 {
		r.dropGPU()
	}
	r.dropSurface()
	if r.lost = r.build(); r.lost != nil {
		r.pause = rebuildPause
	}
	return nil
}

// build makes the surface, and the device unless the one at hand suits it.
func (r *Renderer) build() (err error) {
	if r.config.Surface != nil {
		bits, err := r.config.Surface.CreateSurface(uintptr(C.tm_instance_bits(r.instance.handle)))
		if err != nil {
			return fmt.Errorf("creating the Vulkan surface: %w", err)
		}
		r.surface = C.tm_surface_from_bits(C.uint64_t(bits))
	}
	chosen, err := r.instance.choose(r.config.GPU, r.surface)
	if err != nil {
		return err
	}
	if r.terms, err = r.negotiate(chosen); err != nil {
		return err
	}
	if g := r.gpu; g == nil || g.physical != chosen.physical || g.family != chosen.family || g.format != r.terms.drawFormat {
		r.dropGPU()
		if r.seam.fails(noDevice) {
			return check("creating the device", C.VK_ERROR_INITIALIZATION_FAILED)
		}
		if r.gpu, err = newGPU(chosen, r.terms.drawFormat, r.surface != nil); err != nil {
			return err
		}
	}
	r.statusLock.Lock()
	defer r.statusLock.Unlock()
	r.status.Device, r.status.Driver, r.status.Software = chosen.Name, chosen.Driver, chosen.software()
	r.status.Quality = cmp.Or(r.config.Quality, chosen.suitedQuality())
	r.status.Mode, r.status.Choice, r.status.Offered = r.terms.mode, r.terms.choice, r.terms.offered
	return nil
}

func (r *Renderer) dropGPU() {
	if r.gpu != nil {
		r.gpu.idle()
		r.gpu.run()
		r.gpu = nil
	}
}

func (r *Renderer) dropSurface() {
	if r.surface != nil {
		C.vkDestroySurfaceKHR(r.instance.handle, r.surface, nil)
		r.surface = nil
	}
}
