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
	NoMemory    = noMemory
)

// Quirks describes an unusual driver.
type Quirks struct {
	Images                       int
	OnlySRGB                     bool
	NoMultiDraw, NoPresentFences bool
	FullMemoryTypes              uint32
	HeapBytes, RefusedSamples    int
	Discrete                     bool
	Faults                       map[Fault]int
	Block                        func(call string) // acquire, submit, present or compile
}

// NewUnusual is New on such a driver.
func NewUnusual(config Config, q Quirks) (*Renderer, error) {
	faults := faultInjector{
		images: q.Images, hideUNORM: q.OnlySRGB, hideMultiDraw: q.NoMultiDraw, hidePresentFences: q.NoPresentFences,
		fullMemoryTypes: q.FullMemoryTypes, heapBytes: q.HeapBytes, refusedSamples: q.RefusedSamples,
		discrete: q.Discrete,
	}
	for f, times := range q.Faults {
		faults.pending[f] = times
	}
	if q.Block != nil {
		faults.block = func(call slowCall) { q.Block(string(call)) }
	}
	return newRenderer(config, faults)
}

// Settle waits for the frames that were handed over.
func (r *Renderer) Settle() {
	for r.presenter != nil && !r.presenter.Drain() {
	}
}

// Inject makes a fault strike so many times from now on, and returns how many were still to come.
func (r *Renderer) Inject(f Fault, times int) (left int) {
	r.Settle()
	left = r.backend.faults.pending[f]
	r.backend.faults.pending[f] = times
	return left
}

// Insides is what only this package can see.
type Insides struct {
	Images, Retired          int
	Swapchain                *swapchain
	SRGB, Replaced, Painter  bool
	PresentFences, WarmCache bool
	Resources                int
	Uploaded, FreshInstances int // the former in bytes, and both by the last frame
	MemoryTypes              uint32
}

// Insides describes the swapchain and the device.
func (r *Renderer) Insides() Insides {
	r.Settle()
	e, o := r.backend.engine, r.backend.output
	in := Insides{
		Images: len(o.chain.images), Retired: len(o.retired), Swapchain: o.chain,
		SRGB: o.config.srgb(), Replaced: o.chain.replaces, Painter: e.paintsGround(),
		PresentFences: e.device.presentFences,
		WarmCache:     e.compiler.warm,
		Resources:     e.resources.cache.byID.Len(),
		Uploaded:      e.resources.uploadBytes, FreshInstances: len(e.scene.list.Store.Fresh),
	}
	for _, b := range e.memory.blocks {
		in.MemoryTypes |= 1 << b.memoryType
	}
	return in
}

// Hidden reports whether Draw has stopped waiting for the display.
func (r *Renderer) Hidden() bool { return r.presenter.Report().Hidden }

// Matches reports whether Config.GPU allows a device that has this place in the list.
func (d Device) Matches(want string, index int) bool { return d.matches(want, index) }
