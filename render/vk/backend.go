package vk

// #include "shim.h"
import "C"

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"tickmarch/render/internal/present"
)

// A driver that is resetting needs a moment, and so does a desktop that has taken the memory. So a failed
// rebuild is tried again some frames later, for about three seconds in all at 64 frames a second.
const (
	rebuildAttempts = 6
	rebuildPause    = 32
	// loyalAttempts are on the same device, so that a moment's fault does not move the game to a lesser one.
	loyalAttempts = 4
)

// backend is all of a renderer's Vulkan state. It chooses a device, and rebuilds what is lost.
// With a presenter it is that thread's while that is busy, and otherwise the caller's.
type backend struct {
	config   Config
	wish     present.Wish
	quality  qualityWish
	status   statusBoard
	watchdog present.Watchdog
	clock    present.Clock
	schedule *present.Schedule
	faults   faultInjector
	log      *C.tm_log

	instance *instance
	surface  C.VkSurfaceKHR
	engine   *engine
	output   *output
	lastUsed physicalDevice // only the caller's thread changes it

	lost            error // why the surface or the device has to be rebuilt
	failed          error // why drawing cannot go on
	attempts, pause int
	waited          time.Duration // by the frame at hand, for the device or the display
}

func (b *backend) start() (err error) {
	b.log = (*C.tm_log)(C.calloc(1, C.sizeof_tm_log))
	b.status.log = b.log
	var extensions []string
	if b.config.Surface != nil {
		extensions = b.config.Surface.InstanceExtensions()
	}
	var log *C.tm_log
	if b.config.Validate {
		log = b.log
	}
	b.instance, err = newInstance(extensions, log)
	if err != nil {
		return err
	}
	return b.build()
}

// Troubled reports that something was lost or has failed.
func (b *backend) Troubled() bool { return b.lost != nil || b.failed != nil }

// Fail ends the drawing for good.
func (b *backend) Fail(err error) { b.failed = err }

// survive handles a frame's error. Whatever the driver has refused can be tried again.
func (b *backend) survive(err error) {
	_, fromDriver := errors.AsType[result](err)
	switch {
	case errors.Is(err, errOutOfDate):
		if b.output.chain != nil {
			b.output.chain.unusable = true
		}
	case fromDriver:
		b.lost = err
		if outOfMemory(err) && b.attempts > 0 {
			b.pause = rebuildPause
		}
	default:
		b.failed = err
	}
}

// repair rebuilds what was lost. It may call the Surface, so it runs on the caller's thread only.
func (b *backend) repair() error {
	if b.lost == nil || b.failed != nil {
		return b.failed
	}
	if b.pause > 0 {
		b.pause--
		return nil
	}
	// Only a frame that is shown clears the count, so a device that is lost again at once runs out too.
	if b.attempts >= rebuildAttempts {
		b.failed = fmt.Errorf("the Vulkan device could not be had again after %d attempts: %w", b.attempts, b.lost)
		return b.failed
	}
	b.attempts++
	swapchainFailed := errors.Is(b.lost, errNoSwapchain) && !errors.Is(b.lost, errDeviceLost)
	onlySurface := errors.Is(b.lost, errSurfaceLost) || swapchainFailed
	b.dropSurface()
	if !onlySurface || b.attempts > 1 {
		b.dropEngine()
	}
	b.lost = b.build()
	if b.lost != nil {
		b.pause = rebuildPause
	}
	return nil
}

// candidates lists the devices to try, in order.
func (b *backend) candidates() ([]physicalDevice, error) {
	gpus, err := b.instance.devicesLike(b.config.GPU)
	last := slices.IndexFunc(gpus, func(gpu physicalDevice) bool { return gpu.physical == b.lastUsed.physical })
	switch {
	case last < 0:
		return gpus, err
	case b.attempts <= loyalAttempts:
		return gpus[last : last+1], nil
	}
	return slices.Concat(gpus[:last], gpus[last+1:], gpus[last:last+1]), nil
}

// build takes the first device that gets as far as a swapchain.
func (b *backend) build() error {
	gpus, err := b.candidates()
	if err != nil {
		return err
	}
	var reasons []string
	for i, gpu := range gpus {
		if i > 0 || gpu.physical != b.lastUsed.physical {
			b.quality.lift()
		}
		// A failed swapchain can leave its surface unfit for the next device.
		if err := b.createSurface(); err != nil {
			return err
		}
		err := b.use(gpu)
		if err == nil {
			b.lastUsed = gpu
			b.status.noteDevice(&gpu, reasons)
			b.status.notePresentation(&b.output.config, b.pace())
			b.publish()
			return nil
		}
		b.dropSurface()
		b.dropEngine()
		if errors.Is(err, present.ErrNotOffered) {
			return err
		}
		reasons = append(reasons, gpu.Name+": "+err.Error())
	}
	const advice = "no Vulkan device that was tried can draw here; update its driver, or name another with --gpu"
	return fmt.Errorf("%s:\n  %s", advice, strings.Join(reasons, "\n  "))
}

func (b *backend) createSurface() error {
	if b.config.Surface == nil {
		return nil
	}
	bits, err := b.config.Surface.CreateSurface(uintptr(C.tm_instance_bits(b.instance.handle)))
	if err != nil {
		return fmt.Errorf("creating the Vulkan surface: %w", err)
	}
	b.surface = C.tm_surface_from_bits(C.uint64_t(bits))
	return nil
}

// use makes a swapchain on the GPU, and first an engine unless the one at hand suits.
func (b *backend) use(gpu physicalDevice) error {
	if err := gpu.chooseQueue(b.surface); err != nil {
		return err
	}
	agreed, err := b.negotiate(&gpu)
	if err != nil {
		return err
	}
	config := engineConfig{
		format: agreed.drawFormat, presents: b.surface != nil, dryRun: b.config.DryRun,
		cacheFolder: b.config.PipelineCache, quality: &b.quality, faults: &b.faults, watchdog: &b.watchdog,
	}
	e := b.engine
	if e == nil || e.device.physical != gpu.physical || e.device.family != gpu.family || e.engineConfig != config {
		b.dropEngine()
		b.engine, err = newEngine(gpu, config)
		if err != nil {
			return err
		}
	}
	b.output = &output{engine: b.engine, surface: b.surface, config: agreed, log: b.log}
	if _, err := b.fitSwapchain(); !errors.Is(err, errOutOfDate) {
		return err
	}
	return nil
}

// publish brings the status up to date after a frame.
func (b *backend) publish() {
	if b.engine != nil {
		b.status.noteWork(b.engine, b.waited)
	}
}

// dropEngine must be called after dropSurface.
func (b *backend) dropEngine() {
	if b.engine != nil {
		b.engine.flush()
		b.engine = nil
	}
}

func (b *backend) dropSurface() {
	if b.output != nil {
		b.output.destroy()
		b.output = nil
	}
	if b.surface != nil {
		C.vkDestroySurfaceKHR(b.instance.handle, b.surface, nil)
		b.surface = nil
	}
}

func (b *backend) destroy() {
	b.watchdog.Enter()
	b.dropSurface()
	b.watchdog.Leave()
	b.dropEngine() // which may wait for the compiler, and that is no fault of the display
	if b.instance != nil {
		b.instance.flush()
	}
	b.status.closeLog()
	b.clock.Close()
}
