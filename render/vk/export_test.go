package vk

// Fault is a fault of the seam.
type Fault = fault

// The faults.
const (
	OutOfDate   = outOfDate
	Suboptimal  = suboptimal
	SurfaceLost = surfaceLost
	DeviceLost  = deviceLost
	Starved     = starved
	ZeroExtent  = zeroExtent
	NoDevice    = noDevice
)

// NewUnusual is New on a driver that returns so many images, and perhaps offers only sRGB.
func NewUnusual(config Config, images int, srgb bool) (*Renderer, error) {
	return newRenderer(config, seam{images: images, hideUNORM: srgb})
}

// Inject makes a fault strike so many times from now on, and returns how many were still to come.
func (r *Renderer) Inject(f Fault, times int) (left int) {
	r.deviceLock.Lock()
	defer r.deviceLock.Unlock()
	left, r.seam.pending[f] = r.seam.pending[f], times
	return left
}

// Chain describes the swapchain.
func (r *Renderer) Chain() (images int, srgb bool) {
	r.deviceLock.Lock()
	defer r.deviceLock.Unlock()
	return len(r.chain.images), r.terms.srgb()
}
