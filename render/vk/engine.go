package vk

// #include "shim.h"
import "C"

import (
	"errors"

	"tickmarch/render"
	"tickmarch/render/internal/present"
)

// shortageFrames is how long a lack of memory is remembered. A second one in that time lowers the quality,
// since freeing what could be freed was evidently no cure.
const shortageFrames = 256

// engine is a device and all that lives on it, apart from swapchains. It turns a frame into commands.
// When the device is lost, the whole of it is thrown away.
type engine struct {
	deletionQueue
	engineConfig
	device    *device
	memory    *allocator
	sets      *descriptors
	frames    *frameRing
	passes    *picturePasses
	compiler  *compiler
	resources *resources
	layers    layerRenderer
	scene     sceneRenderer
	levels    levels
	hdr       *hdrTargets // nil until a scene needs them

	shortUntil uint64 // the frame up to which the last lack of memory is remembered
}

type engineConfig struct {
	format           C.VkFormat // of what is drawn into; always UNORM
	presents, dryRun bool
	cacheFolder      string
	quality          *qualityWish
	faults           *faultInjector
	watchdog         *present.Watchdog
}

func newEngine(gpu physicalDevice, config engineConfig) (_ *engine, err error) {
	e := &engine{engineConfig: config}
	defer e.flushOnError(&err)
	if err := e.createBasics(gpu); err != nil {
		return nil, err
	}
	if err := e.createRenderers(); err != nil {
		return nil, err
	}
	e.push(e.device.waitIdle)
	if err := e.warmUp(); err != nil {
		return nil, err
	}
	return e, nil
}

func (e *engine) createBasics(gpu physicalDevice) (err error) {
	e.device, err = newDevice(gpu, e.presents, e.faults)
	if err != nil {
		return err
	}
	e.push(e.device.flush)
	e.memory = newAllocator(e.device, e.faults)
	e.push(e.memory.destroy)
	e.sets, err = newDescriptors(e.device)
	if err != nil {
		return err
	}
	e.push(e.sets.flush)
	e.frames, err = newFrameRing(e.sets, e.watchdog, e.dryRun)
	if err != nil {
		return err
	}
	e.push(e.frames.flush)
	e.resources = &resources{memory: e.memory, sets: e.sets, frames: e.frames}
	e.push(e.resources.cache.clear)
	e.passes, err = newPicturePasses(&e.deletionQueue, e.memory, e.format)
	return err
}

func (e *engine) createRenderers() (err error) {
	e.compiler, err = newCompiler(&e.deletionQueue, e.device, e.cacheFolder)
	if err != nil {
		return err
	}
	e.layers = layerRenderer{resources: e.resources, layout: e.sets.layerLayout}
	e.layers.painter.BGRA = e.bgra()
	e.scene = sceneRenderer{
		device: e.device, resources: e.resources, layout: e.sets.sceneLayout,
		placer: instancePlacer{memory: e.memory, frames: e.frames, layout: e.sets.placeLayout},
	}
	e.levels = levels{inForce: render.Low, compiled: map[render.Quality]*hdrPipelines{}}
	e.levels.compile = func(features render.Features) (*hdrPipelines, error) {
		e.faults.blockIn(compileCall)
		if e.faults.refusedSamples == features.Samples {
			return nil, check("creating a pipeline", C.VK_ERROR_INITIALIZATION_FAILED)
		}
		return newHDRPipelines(e.compiler, features, e.sets.sceneLayout, e.passes.deep)
	}
	e.push(e.levels.destroy)
	e.push(e.freeHDRTargets)
	descs := pipelineDescs{}
	e.layers.describePipelines(descs, e.passes.deep)
	e.scene.describePipelines(descs, e.passes.deep)
	return e.compiler.compile(&e.deletionQueue, descs)
}

func (e *engine) bgra() bool { return e.format == C.VK_FORMAT_B8G8R8A8_UNORM }

func (e *engine) wantedQuality() render.Quality { return e.quality.on(e.device.suitedQuality()) }

// reachQuality waits until the wanted level is compiled.
func (e *engine) reachQuality() error {
	return e.withMemory(func() error { return e.seekQuality(e.levels.reach) })
}

// seekQuality moves towards the wanted level, and steps down from one that the driver refuses to compile.
func (e *engine) seekQuality(move func(render.Quality) error) error {
	for {
		err := move(e.wantedQuality())
		_, fromDriver := errors.AsType[result](err)
		refused := fromDriver && !outOfMemory(err) && !errors.Is(err, errDeviceLost)
		if !refused {
			return err
		}
		e.quality.lower(e.device.suitedQuality(), render.ShadersRefused)
	}
}

// paintsGround reports whether the CPU draws the map's ground. A GPU at low is still better at that.
func (e *engine) paintsGround() bool { return e.levels.inForce == render.Low && e.device.software() }

// withMemory tries again for as long as something can be done about a lack of memory: first freeing all that can
// be made again, then lowering the quality level by level, and last using the host's memory.
// It must not be called while commands are being recorded.
func (e *engine) withMemory(try func() error) error {
	err := try()
	for tries := 1; outOfMemory(err); tries++ {
		freeingFailed := tries > 1 || e.frames.submitted < e.shortUntil
		if freeingFailed && !e.needLess() && tries > 1 {
			return err
		}
		e.shortUntil = e.frames.submitted + shortageFrames
		if err := e.freeAll(); err != nil {
			return err
		}
		err = try()
	}
	return err
}

// needLess lowers the quality or allows host memory, and reports false if neither is left to try.
func (e *engine) needLess() bool {
	if e.quality.lower(e.device.suitedQuality(), render.OutOfMemory) {
		e.levels.inForce = render.Low // until the lower level is compiled
		return true
	}
	if e.memory.spills {
		return false
	}
	e.memory.spills = true
	return true
}

func (e *engine) freeAll() error {
	if err := e.frames.drain(); err != nil {
		return err
	}
	e.freeHDRTargets()
	e.resources.cache.clear()
	e.scene.placer.freeStore(&e.scene.list)
	e.memory.freeEmpty(func(*block) bool { return true })
	return nil
}

// freeHDRTargets must not be called while a frame is in flight.
func (e *engine) freeHDRTargets() {
	if e.hdr != nil {
		e.hdr.flush()
		e.hdr = nil
	}
}

// record begins the commands of f, and draws the frame on a target. After an error, nothing has been recorded.
func (e *engine) record(f *frameData, frame *render.Frame, target renderTarget) error {
	defer e.scene.list.Release()
	if err := e.withMemory(func() error { return e.prepare(f, frame, target) }); err != nil {
		e.scene.list.Store.Forget()
		return err
	}
	if err := f.begin(); err != nil {
		return err
	}
	// A stamp costs a software device a visit to every tile, which low cannot spare.
	f.timestamps.begin(f.commands, !e.paintsGround())
	e.resources.recordUploads(f)
	if frame.Scene.Empty() {
		e.beginFlatPicture(f, frame, target)
	} else {
		e.beginDeepPicture(f, frame, target)
	}
	e.layers.record(f, frame)
	C.vkCmdEndRenderPass(f.commands)
	f.timestamps.after(layersDrawn)
	return nil
}

// featuresFor is those of the level in force. A frame without a scene needs only those of low.
func (e *engine) featuresFor(scene *render.Scene) render.Features {
	if pipelines := e.levels.pipelines(); pipelines != nil && !scene.Empty() {
		return pipelines.features
	}
	return render.Low.Features()
}

// prepare finds memory for all that the frame needs, so that recording it cannot fail.
func (e *engine) prepare(f *frameData, frame *render.Frame, target renderTarget) error {
	if err := e.seekQuality(e.levels.follow); err != nil {
		return err
	}
	// Only low may draw from the host's memory, so a higher level that is tried again starts afresh.
	if e.memory.spills && e.device.discrete() && e.levels.inForce != render.Low {
		e.memory.spills = false
		if err := e.freeAll(); err != nil {
			return err
		}
	}
	features := e.featuresFor(&frame.Scene)
	if err := e.fitHDRTargets(target.size, features.PerPixel); err != nil {
		return err
	}
	size, err := e.gather(frame, target, features)
	if err != nil {
		return err
	}
	room, err := e.memory.allocateBuffer(stagingMemory, size)
	f.staging = staging{allocation: room}
	e.frames.retire(room)
	e.resources.cache.evict(e.frames.finished)
	e.memory.trim()
	return err
}

// fitHDRTargets frees those of another size or level before it makes new ones, so that both are never held at once.
func (e *engine) fitHDRTargets(size C.VkExtent2D, needed bool) (err error) {
	if e.hdr != nil && (e.hdr.scene.size != size || e.hdr.pipelines != e.levels.pipelines()) {
		if err := e.frames.drain(); err != nil {
			return err
		}
		e.freeHDRTargets()
	}
	if e.hdr == nil && needed {
		e.hdr, err = newHDRTargets(e.levels.pipelines(), e.memory, e.sets, size)
	}
	return err
}

// gather lists what the frame draws and uploads, and returns how much staging memory that takes.
func (e *engine) gather(frame *render.Frame, target renderTarget, features render.Features) (int, error) {
	e.resources.begin()
	if err := e.resources.useTexture(blank); err != nil {
		return 0, err
	}
	mayPaint := e.paintsGround() && target.writable && target.size == extent(frame.Width, frame.Height)
	layers, err := e.layers.prepare(frame, mayPaint)
	if err != nil {
		return 0, err
	}
	scene := 0
	if !frame.Scene.Empty() {
		scene, err = e.scene.prepare(&frame.Scene, features)
		if err != nil {
			return 0, err
		}
	}
	if e.shortUntil == 0 { // Once memory has been short, only a frame with figures sends their cast.
		if err := e.resources.keepCast(frame.Scene.Crowd.Cast); err != nil {
			return 0, err
		}
	}
	err = e.resources.keepSpares(frame.Scene.Spare)
	return layers + scene + e.resources.uploadBytes, err
}

func (e *engine) beginFlatPicture(f *frameData, frame *render.Frame, target renderTarget) {
	f.timestamps.before(layersDrawn)
	if e.layers.painted == 0 {
		target.begin(f, e.passes.flat, frame)
		return
	}
	e.layers.recordGround(f, frame, target)
	target.begin(f, e.passes.over, frame)
}

// beginDeepPicture draws the scene: straight into the picture if it is lit for each vertex.
func (e *engine) beginDeepPicture(f *frameData, frame *render.Frame, target renderTarget) {
	features := e.featuresFor(&frame.Scene)
	e.scene.begin(f, frame, features)
	if features.PerPixel {
		hdr := hdrFrame{f, &e.scene, e.hdr.pipelines, e.hdr}
		hdr.record()
		f.timestamps.before(layersDrawn)
		target.begin(f, e.passes.flat, frame)
		hdr.recordToneMap()
		return
	}
	f.timestamps.before(layersDrawn)
	target.begin(f, e.passes.deep, frame)
	e.scene.recordSolids(f, &e.scene.vertexLit, target.size)
	e.scene.recordUnlit(f, &e.scene.vertexLit, target.size)
}

// drawOffscreen copies the picture to back, unless that is nil.
func (e *engine) drawOffscreen(frame *render.Frame, target renderTarget, back *readback) error {
	f, err := e.frames.next()
	if err != nil {
		return err
	}
	if err := e.record(f, frame, target); err != nil {
		return err
	}
	if back != nil {
		C.tm_transition(f.commands, target.image, drawnTo, copiedFrom)
		back.record(f, target.image)
	}
	return e.frames.submit(f, nil)
}
