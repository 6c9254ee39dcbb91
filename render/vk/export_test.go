package vk

// Fault is one that can be injected.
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
	NoSwapchain = noSwapchain
)

// Quirks describes an unusual driver.
type Quirks struct {
	Images          int
	OnlySRGB        bool
	FullMemoryTypes uint32
	Faults          map[Fault]int
	Block           func(call string) // acquire, submit or present
}

// NewUnusual is New on such a driver.
func NewUnusual(config Config, q Quirks) (*Renderer, error) {
	faults := faultInjector{images: q.Images, hideUNORM: q.OnlySRGB, fullMemoryTypes: q.FullMemoryTypes}
	for f, times := range q.Faults {
		faults.pending[f] = times
	}
	if q.Block != nil {
		faults.block = func(call displayCall) { q.Block(string(call)) }
	}
	return newRenderer(config, faults)
}

// Settle waits for the frames that were handed over.
func (r *Renderer) Settle() {
	for r.presenter != nil && !r.presenter.await((*presenter).idle, closePatience) {
	}
}

// Inject makes a fault strike so many times from now on, and returns how many were still to come.
func (r *Renderer) Inject(f Fault, times int) (left int) {
	r.Settle()
	left = r.faults.pending[f]
	r.faults.pending[f] = times
	return left
}

// Insides is what only this package can see.
type Insides struct {
	Images                  int
	SRGB, Replaced, Painter bool
	Resources, Uploaded     int // the latter in bytes, by the last frame
	Bytes                   int
	MemoryTypes             uint32
}

// Insides describes the swapchain and the device.
func (r *Renderer) Insides() Insides {
	r.Settle()
	d := r.device
	in := Insides{
		Images: len(r.chain.images), SRGB: r.surfaceConfig.srgb(), Replaced: r.chain.replaces, Painter: d.painter != nil,
		Resources: len(d.cache.byID), Uploaded: d.uploads.bytes,
	}
	for _, b := range d.allocator.blocks {
		in.Bytes += b.size
		in.MemoryTypes |= 1 << b.memoryType
	}
	return in
}

// Hidden reports whether Draw has stopped waiting for the display.
func (r *Renderer) Hidden() bool {
	r.presenter.mu.Lock()
	defer r.presenter.mu.Unlock()
	return r.presenter.hidden
}
