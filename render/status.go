package render

import "time"

// PresentMode is how finished frames reach the display.
type PresentMode string

// The present modes, by their Vulkan names.
const (
	NoSwapchain PresentMode = "NONE"
	Mailbox     PresentMode = "MAILBOX"
	FIFO        PresentMode = "FIFO"
	Immediate   PresentMode = "IMMEDIATE" // it tears, and is meant for benchmarks
)

// Choice is why a present mode is in force.
type Choice string

// The reasons for a present mode.
const (
	Preferred Choice = "preferred"
	Fallback  Choice = "fallback"
	Forced    Choice = "forced"
)

// Status is what a renderer tells about itself.
type Status struct {
	Device, Driver string
	Software       bool    // the device is the CPU
	Quality        Quality // the level in force, never AutoQuality
	// Limit is zero unless the renderer has stepped down from the level that was asked for.
	Limit QualityLimit

	Mode    PresentMode
	Choice  Choice
	Offered []PresentMode // read-only

	// Blocked is how long the last Draw kept its caller waiting for the display.
	Blocked time.Duration
	// Background is how long the last frame took on the renderer's own thread, if any, less waiting for FIFO.
	Background time.Duration
	// HoldingRate is set while frames are dropped so that FIFO does not slow the caller.
	HoldingRate bool
	// Smooth is set, with HoldingRate, while a picture is drawn for each refresh between the caller's frames.
	Smooth bool
	// Timing is how frames are timed while HoldingRate is set.
	Timing Timing
	// Refresh is the display's period as it was last measured while HoldingRate was set, or zero.
	Refresh time.Duration
	// Presents is empty offscreen, and for frames that are drawn within Draw.
	Presents PresentLog
	// Presented counts frames handed to the display, Dropped those that never were.
	Presented, Dropped int

	// Allocations counts the live blocks of Vulkan memory, and MeshBytes is the size of those for meshes.
	Allocations, MeshBytes int
	// MemoryBytes is the size of all the blocks. MemoryBudget is how much of the device's own memory the driver
	// offers this program just now, or all of it if the driver does not say.
	MemoryBytes, MemoryBudget int
	// Skipped has a line for each better device that could not be used, with the reason. It is read-only.
	Skipped []string
	// Abandoned is set if the renderer was closed while the driver would not return.
	// The driver may still use the window, so leave that open until the program ends.
	Abandoned bool

	ValidationMessages int

	// GPU is the device's own time for each pass of a recent frame. It is zero for a pass that did not run,
	// if the device cannot tell, and on a software device at Low.
	GPU PassTimes
	// Draws counts the draw calls of the last frame, and Triangles what they drew, in all passes.
	// An indirect call counts once, however many models it draws.
	Draws, Triangles int
	// Waited is how long the last frame waited for the device or the display. The rest of its time was the CPU's.
	Waited time.Duration
}

// QualityLimit is a level that a renderer has stepped down to by itself, and why.
type QualityLimit struct {
	Quality Quality
	Cause   LimitCause
}

// LimitCause says in a player's words what a higher level failed on.
type LimitCause string

// The causes.
const (
	OutOfMemory    LimitCause = "the graphics card is out of memory"
	ShadersRefused LimitCause = "the graphics driver could not compile the shaders"
)

// PassTimes is how long the passes of a frame took.
type PassTimes struct {
	Shadows, Scene time.Duration
	Effects        time.Duration // occlusion and bloom
	Layers         time.Duration // tone mapping and all that is 2D; also the scene, if it is lit for each vertex
}

// Total is the time of all the passes.
func (t PassTimes) Total() time.Duration { return t.Shadows + t.Scene + t.Effects + t.Layers }
