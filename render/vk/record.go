package vk

// #include "shim.h"
import "C"

import "tickmarch/render"

// The ways in which images and buffers are used, for barriers between them.
var (
	drawnTo    = C.tm_use{C.VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT, C.VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT, C.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL}
	copiedTo   = C.tm_use{C.VK_PIPELINE_STAGE_TRANSFER_BIT, C.VK_ACCESS_TRANSFER_WRITE_BIT, C.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL}
	copiedFrom = C.tm_use{C.VK_PIPELINE_STAGE_TRANSFER_BIT, C.VK_ACCESS_TRANSFER_READ_BIT, C.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL}
	sampled    = C.tm_use{C.VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT, C.VK_ACCESS_SHADER_READ_BIT, C.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL}
	presented  = C.tm_use{C.VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, 0, C.VK_IMAGE_LAYOUT_PRESENT_SRC_KHR}
	fetched    = C.tm_use{stage: C.VK_PIPELINE_STAGE_VERTEX_INPUT_BIT, access: C.VK_ACCESS_VERTEX_ATTRIBUTE_READ_BIT | C.VK_ACCESS_INDEX_READ_BIT}
	readByHost = C.tm_use{stage: C.VK_PIPELINE_STAGE_HOST_BIT, access: C.VK_ACCESS_HOST_READ_BIT}
)

// discarded is a use whose contents need not be kept.
func discarded(use C.tm_use) C.tm_use { return C.tm_use{stage: use.stage} }

// record begins the commands of f, and draws the frame on a target.
func (d *device) record(f *frameData, frame *render.Frame, target renderTarget) error {
	defer d.drawList.reset()
	painted, err := d.prepare(f, frame, target)
	if err != nil {
		return err
	}
	if err := f.begin(); err != nil {
		return err
	}
	f.beginTiming(d.painter == nil) // a stamp costs a software device a visit to every tile, which low cannot spare
	d.recordUploads(f)
	if frame.Scene.Empty() {
		d.beginFlatPicture(f, frame, painted, target)
	} else if err := d.beginDeepPicture(f, frame, target); err != nil {
		return err
	}
	d.recordLayers(f, frame, painted)
	C.vkCmdEndRenderPass(f.commands)
	f.stampAfter(layersDrawn)
	return nil
}

// prepare finds memory for all that the frame needs, and counts the batches that the ground painter takes.
func (d *device) prepare(f *frameData, frame *render.Frame, target renderTarget) (painted int, err error) {
	d.readTimestamps(&f.timestamps)
	d.releaseRetired()
	if err := d.followQuality(); err != nil {
		return 0, err
	}
	if d.perPixel(&frame.Scene) {
		if err := d.ensureHDRTargets(target.size); err != nil {
			return 0, err
		}
	}
	if err := d.gather(frame); err != nil {
		return 0, err
	}
	d.listScene(&frame.Scene)
	painted = d.paintedBatches(frame, target)
	err = d.reserveStaging(f, frame, painted > 0)
	d.allocator.trim()
	return painted, err
}

func (d *device) beginFlatPicture(f *frameData, frame *render.Frame, painted int, target renderTarget) {
	f.stampBefore(layersDrawn)
	if painted == 0 {
		f.beginPicture(d.flatPass, frame, target)
		return
	}
	d.recordGround(f, frame, painted, target)
	f.beginPicture(d.overPass, frame, target)
}

// beginDeepPicture draws the scene: straight into the picture if it is lit for each vertex.
func (d *device) beginDeepPicture(f *frameData, frame *render.Frame, target renderTarget) error {
	scene, err := d.stageScene(f, frame)
	if err != nil {
		return err
	}
	if d.perPixel(&frame.Scene) {
		d.recordHDR(f, &scene)
		f.stampBefore(layersDrawn)
		f.beginPicture(d.flatPass, frame, target)
		d.recordToneMap(f)
		return nil
	}
	f.stampBefore(layersDrawn)
	f.beginPicture(d.deepPass, frame, target)
	d.recordSolids(f, &scene, &d.vertexLit, target.size)
	d.recordUnlit(f, &scene, &d.vertexLit, target.size)
	return nil
}

func (f *frameData) beginPicture(pass C.VkRenderPass, frame *render.Frame, target renderTarget) {
	background := shares(frame.Clear)
	C.tm_begin_pass(f.commands, pass, target.framebuffer, target.size, C.float(background[0]), C.float(background[1]), C.float(background[2]))
}

// paintedBatches counts the frame's first batches that the ground painter takes.
func (d *device) paintedBatches(frame *render.Frame, target renderTarget) int {
	if d.painter == nil || !target.writable || target.size != extent(frame.Width, frame.Height) || frame.Width*frame.Height > mostPainted {
		return 0
	}
	return groundBatches(frame)
}

func (d *device) reserveStaging(f *frameData, frame *render.Frame, painting bool) error {
	size := d.uploads.bytes + layerStagingSize(frame) + d.sceneStagingSize(&frame.Scene)
	if painting {
		size += stagedSize[uint32](frame.Width * frame.Height)
	}
	room, err := d.allocator.allocateBuffer(stagingMemory, size)
	if err != nil {
		return err
	}
	f.staging = staging{allocation: room}
	d.retire(room)
	return nil
}

func (d *device) recordGround(f *frameData, frame *render.Frame, batches int, target renderTarget) {
	picture, offset := stage[uint32](&f.staging, frame.Width*frame.Height)
	d.painter.paint(picture, frame, batches)
	lastUse := C.tm_use{stage: drawnTo.stage | copiedFrom.stage, access: drawnTo.access}
	blended := drawnTo
	blended.access |= C.VK_ACCESS_COLOR_ATTACHMENT_READ_BIT
	C.tm_transition(f.commands, target.image, lastUse, copiedTo)
	C.tm_upload_image(f.commands, f.staging.block.buffer, offset, target.image, target.size)
	C.tm_transition(f.commands, target.image, copiedTo, blended)
}
