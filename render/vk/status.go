package vk

// #include "shim.h"
import "C"

import (
	"sync"
	"time"
	"unsafe"

	"tickmarch/render"
	"tickmarch/render/internal/present"
)

// statusBoard is the backend's part of the status, which one thread writes while the other reads.
type statusBoard struct {
	mu sync.Mutex
	render.Status
	log *C.tm_log // of validation, until it is closed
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

func (b *statusBoard) noteDevice(gpu *physicalDevice, skipped []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.Device = gpu.Name
	b.Driver = gpu.Driver
	b.Software = gpu.software()
	b.Skipped = skipped
}

func (b *statusBoard) notePresentation(surface *surfaceConfig, pace present.Pace) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.Mode = surface.mode
	b.Choice = surface.choice
	b.Offered = surface.offered
	b.Smooth = pace == present.Smooth
	b.HoldingRate = pace.HoldsRate()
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

func (b *statusBoard) noteWork(e *engine, waited time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.Quality = e.levels.inForce
	b.Allocations = len(e.memory.blocks)
	b.MeshBytes = e.memory.bytesFor(meshMemory)
	b.MemoryBytes = e.memory.bytes()
	b.MemoryBudget = e.memory.budget
	b.GPU = e.frames.passTimes
	b.Draws = e.frames.work.draws
	b.Triangles = e.frames.work.triangles
	b.Waited = waited
}
