package vk

// #include "shim.h"
import "C"

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A driver that is resetting needs a moment, so a failed rebuild is tried again
// some frames later, for about three seconds in all at 64 frames a second.
const (
	rebuildAttempts = 6
	rebuildPause    = 32
	// loyalAttempts are on the same device, so that a moment's fault does not move the game to a lesser one.
	loyalAttempts = 4
)

// survive takes note of a fault that can be repaired, and returns any other error.
func (r *Renderer) survive(err error) error {
	_, fromDriver := errors.AsType[result](err)
	switch {
	case errors.Is(err, errOutOfDate):
		if r.chain != nil {
			r.chain.stale = true
		}
	case errors.Is(err, errSurfaceLost), errors.Is(err, errDeviceLost), fromDriver && !r.proven && r.surface != nil:
		r.lost = err
	default:
		return err
	}
	return nil
}

// repair rebuilds what was lost. It may call the Surface, so it runs on the caller's thread only.
func (r *Renderer) repair() error {
	if r.lost == nil || r.failed != nil {
		return r.failed
	}
	if r.pause > 0 {
		r.pause--
		return nil
	}
	// Only a frame that is shown clears the count, so a device that is lost again at once runs out too.
	if r.attempts >= rebuildAttempts {
		r.failed = fmt.Errorf("the Vulkan device could not be had again after %d attempts: %w", r.attempts, r.lost)
		return r.failed
	}
	r.attempts++
	r.dropSwapchain()
	if errors.Is(r.lost, errDeviceLost) || r.attempts > 1 {
		r.dropDevice()
	}
	r.dropSurface()
	r.lost = r.build()
	if r.lost != nil {
		r.pause = rebuildPause
	}
	return nil
}

// candidates lists the devices to try, in order.
func (r *Renderer) candidates() ([]physicalDevice, error) {
	gpus, err := r.instance.devicesNamed(r.config.GPU)
	last := slices.IndexFunc(gpus, func(gpu physicalDevice) bool { return gpu.physical == r.lastUsed })
	switch {
	case last < 0:
		return gpus, err
	case r.attempts <= loyalAttempts:
		return gpus[last : last+1], nil
	}
	return slices.Concat(gpus[:last], gpus[last+1:], gpus[last:last+1]), nil
}

// build takes the first device that gets as far as a swapchain.
func (r *Renderer) build() error {
	gpus, err := r.candidates()
	if err != nil {
		return err
	}
	var reasons []string
	for _, gpu := range gpus {
		// A failed swapchain can leave its surface unfit for the next device.
		if err := r.createSurface(); err != nil {
			return err
		}
		err := r.use(gpu)
		if err == nil {
			r.adopt(reasons)
			return nil
		}
		r.dropDevice()
		r.dropSurface()
		if errors.Is(err, errModeNotOffered) {
			return err
		}
		reasons = append(reasons, gpu.Name+": "+err.Error())
	}
	return fmt.Errorf("no Vulkan device that was tried can draw here; update its driver, or name another with --gpu:\n  %s", strings.Join(reasons, "\n  "))
}

func (r *Renderer) createSurface() error {
	if r.config.Surface == nil {
		return nil
	}
	bits, err := r.config.Surface.CreateSurface(uintptr(C.tm_instance_bits(r.instance.handle)))
	if err != nil {
		return fmt.Errorf("creating the Vulkan surface: %w", err)
	}
	r.surface = C.tm_surface_from_bits(C.uint64_t(bits))
	return nil
}

// use makes a swapchain on the GPU, and first a device unless the one at hand suits.
func (r *Renderer) use(gpu physicalDevice) (err error) {
	if err := gpu.chooseQueue(r.surface); err != nil {
		return err
	}
	r.surfaceConfig, err = r.negotiate(gpu)
	if err != nil {
		return err
	}
	config := deviceConfig{
		format: r.surfaceConfig.drawFormat, status: &r.status,
		presents: r.surface != nil, dryRun: r.config.DryRun,
	}
	if d := r.device; d == nil || d.physical != gpu.physical || d.family != gpu.family || d.deviceConfig != config {
		r.dropDevice()
		if r.faults.fails(noDevice) {
			return check("creating the device", C.VK_ERROR_INITIALIZATION_FAILED)
		}
		r.device, err = newDevice(gpu, config, &r.faults)
		if err != nil {
			return err
		}
	}
	if err := r.ensureSwapchain(); !errors.Is(err, errOutOfDate) {
		return err
	}
	return nil
}

// adopt makes the device that was just built the one in force.
func (r *Renderer) adopt(skipped []string) {
	r.proven = r.proven && r.lastUsed == r.device.physical
	r.lastUsed = r.device.physical
	r.maxSide = r.device.maxSide
	r.status.noteDevice(r.device, skipped)
	r.status.notePresentation(r.surfaceConfig, &r.config)
}

func (r *Renderer) dropDevice() {
	if r.device != nil {
		r.dropSwapchain()
		r.device.waitIdle()
		r.device.flush()
		r.device = nil
	}
}

func (r *Renderer) dropSurface() {
	if r.surface != nil {
		C.vkDestroySurfaceKHR(r.instance.handle, r.surface, nil)
		r.surface = nil
	}
}
