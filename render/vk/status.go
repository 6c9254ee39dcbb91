package vk

// #include "shim.h"
import "C"

import (
	"cmp"
	"sync"
	"time"
	"unsafe"

	"tickmarch/render"
)

// statusBoard is the status, which both threads write.
type statusBoard struct {
	mu sync.Mutex
	render.Status
	log           *C.tm_log      // of validation, until it is closed
	asked, suited render.Quality // of the caller, and to the device
}

func (b *statusBoard) read() render.Status {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.log != nil {
		b.ValidationMessages = int(C.tm_messages(b.log))
	}
	return b.Status
}

func (b *statusBoard) closeLog() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.ValidationMessages = int(C.tm_messages(b.log))
	C.free(unsafe.Pointer(b.log))
	b.log = nil
}

func (b *statusBoard) noteDevice(d *device, skipped []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.Device = d.Name
	b.Driver = d.Driver
	b.Software = d.software()
	b.suited = d.suitedQuality()
	b.Quality = cmp.Or(b.asked, b.suited)
	b.Skipped = skipped
}

func (b *statusBoard) notePresentation(surface surfaceConfig, config *Config) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.Mode = surface.mode
	b.Choice = surface.choice
	b.Offered = surface.offered
	b.Smooth = config.Smooth && surface.mode == render.FIFO
	b.HoldingRate = b.Smooth || config.HoldRate && surface.mode == render.FIFO
}

func (b *statusBoard) askQuality(quality render.Quality) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.asked = quality
	b.Quality = cmp.Or(b.asked, b.suited)
}

func (b *statusBoard) qualityOn(gpu *physicalDevice) render.Quality {
	b.mu.Lock()
	defer b.mu.Unlock()
	return cmp.Or(b.asked, gpu.suitedQuality())
}

func (b *statusBoard) countFrame(shown bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if shown {
		b.Presented++
	} else {
		b.Dropped++
	}
}

func (b *statusBoard) noteWork(d *device) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.Allocations = len(d.allocator.blocks)
	b.MeshBytes = d.allocator.bytesFor(meshMemory)
	b.GPU = d.passTimes
	b.Draws = d.draws
	b.Triangles = d.triangles
	b.Waited = d.waited
	b.MemoryBytes = 0
	for usage := range memoryUsages {
		b.MemoryBytes += d.allocator.bytesFor(memoryUsage(usage))
	}
}

// noteBackground leaves out the frames that the caller waits for: their time is its own.
func (b *statusBoard) noteBackground(took time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.Background = took
	if callerWaits(b.Status) {
		b.Background = 0
	}
}

func (b *statusBoard) noteLatency(latency time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.Latency = latency
}

func (b *statusBoard) noteBlocked(blocked time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.Blocked = blocked
}

func (b *statusBoard) noteAbandoned() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.Abandoned = true
}

// callerWaits reports whether Draw waits until its frame is presented, which is how FIFO sets the pace.
func callerWaits(s render.Status) bool { return s.Mode == render.FIFO && !s.HoldingRate }
