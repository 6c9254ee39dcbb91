package vk

// #include "shim.h"
import "C"

import (
	"image/color"

	"tickmarch/render"
)

// The ways in which images and buffers are used, for barriers between them.
var (
	drawnTo    = C.tm_use{C.VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT, C.VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT, C.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL}
	copiedTo   = C.tm_use{C.VK_PIPELINE_STAGE_TRANSFER_BIT, C.VK_ACCESS_TRANSFER_WRITE_BIT, C.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL}
	copiedFrom = C.tm_use{C.VK_PIPELINE_STAGE_TRANSFER_BIT, C.VK_ACCESS_TRANSFER_READ_BIT, C.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL}
	sampled    = C.tm_use{C.VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT, C.VK_ACCESS_SHADER_READ_BIT, C.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL}
	presented  = C.tm_use{C.VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, 0, C.VK_IMAGE_LAYOUT_PRESENT_SRC_KHR}
	fetched    = C.tm_use{stage: C.VK_PIPELINE_STAGE_VERTEX_INPUT_BIT, access: C.VK_ACCESS_VERTEX_ATTRIBUTE_READ_BIT}
	readByHost = C.tm_use{stage: C.VK_PIPELINE_STAGE_HOST_BIT, access: C.VK_ACCESS_HOST_READ_BIT}
)

// discarded is a use whose contents need not be kept.
func discarded(use C.tm_use) C.tm_use { return C.tm_use{stage: use.stage} }

// record begins the commands of f, and draws the frame on a target.
func (d *device) record(f *frameData, frame *render.Frame, target renderTarget) error {
	d.releaseRetired()
	if err := d.gather(frame); err != nil {
		return err
	}
	painted := d.paintedBatches(frame, target)
	if err := d.reserveStaging(f, frame, painted > 0); err != nil {
		return err
	}
	d.allocator.trim()
	if err := check("beginning a frame", C.tm_begin(f.commands)); err != nil {
		return err
	}
	d.recordUploads(f)

	scene := &frame.Scene
	pass := d.deepPass
	if painted > 0 {
		pass = d.overPass
		d.recordGround(f, frame, painted, target)
	} else if scene.Empty() {
		pass = d.flatPass
	}
	C.tm_begin_pass(f.commands, pass, target.framebuffer, target.size, C.float(frame.Clear.R)/255, C.float(frame.Clear.G)/255, C.float(frame.Clear.B)/255)
	if !scene.Empty() {
		d.recordScene(f, scene, frame.Seconds)
	}
	d.recordLayers(f, frame, painted)
	C.vkCmdEndRenderPass(f.commands)
	return nil
}

// paintedBatches counts the frame's first batches that the ground painter takes.
func (d *device) paintedBatches(frame *render.Frame, target renderTarget) int {
	if d.painter == nil || !target.writable || target.size != extent(frame.Width, frame.Height) || frame.Width*frame.Height > mostPainted {
		return 0
	}
	return groundBatches(frame)
}

func (d *device) reserveStaging(f *frameData, frame *render.Frame, painting bool) error {
	scene := &frame.Scene
	size := d.uploads.bytes + stagedSize[render.Vertex](len(frame.Vertices))
	for _, loose := range [...][]render.Vertex3D{scene.Solid, scene.Sky, scene.Glow} {
		size += stagedSize[render.Vertex3D](len(loose))
	}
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

func (d *device) recordScene(f *frameData, scene *render.Scene, seconds float32) {
	light := scene.Light
	light.Lamp.A = light.Windows
	constants := C.tm_scene_constants{
		seconds: C.float(seconds), sight: C.float(max(light.Sight, 1)), lamp_range: C.float(max(light.LampRange, 1)),
		sun: packed(light.Sun), ambient: packed(light.Ambient), fog: packed(light.Fog), lamp: packed(light.Lamp),
	}
	copyFloats(constants.view_projection[:], scene.ViewProjection[:])
	copyFloats(constants.to_sun[:], light.ToSun[:])
	copyFloats(constants.lamp_at[:], light.LampAt[:])

	// What moves is nearest as a rule, so it goes first and hides the most.
	C.tm_push_scene(f.commands, d.sceneLayout, constants)
	f.bindPipeline(d.scene[litPass])
	f.drawLoose(scene.Solid)
	for _, placed := range scene.Meshes {
		if mesh := d.cache.byID[placed.Mesh.ID()]; mesh.count > 0 {
			moved := constants
			copyFloats(moved.offset[:], placed.Offset[:])
			C.tm_push_scene(f.commands, d.sceneLayout, moved)
			C.tm_bind_vertices(f.commands, mesh.vertices.block.buffer, mesh.vertices.at())
			C.vkCmdDraw(f.commands, C.uint32_t(mesh.count), 1, 0, 0)
		}
	}
	C.tm_push_scene(f.commands, d.sceneLayout, constants)
	f.bindPipeline(d.scene[skyPass])
	f.drawLoose(scene.Sky)
	f.bindPipeline(d.scene[glowPass])
	f.drawLoose(scene.Glow)
}

// recordLayers leaves out the first batches, of a quad each, that have been painted.
func (d *device) recordLayers(f *frameData, frame *render.Frame, painted int) {
	if len(frame.Vertices) == 0 {
		return
	}
	stageVertices(f, frame.Vertices)
	C.tm_push_layer(f.commands, d.layerLayout, C.tm_layer_constants{
		to_clip: [2]C.float{2 / C.float(frame.Width), 2 / C.float(frame.Height)}, seconds: C.float(frame.Seconds),
	})
	C.tm_bind_texture(f.commands, d.layerLayout, d.cache.byID[blank.ID()].set)
	first := 6 * painted
	bound := blank
	batches := frame.Batches[painted:]
	for i, batch := range batches {
		if i == 0 || batch.Effect != batches[i-1].Effect {
			f.bindPipeline(d.layer[batch.Effect])
		}
		if batch.Texture != nil && batch.Texture != bound {
			bound = batch.Texture
			C.tm_bind_texture(f.commands, d.layerLayout, d.cache.byID[bound.ID()].set)
		}
		C.vkCmdDraw(f.commands, C.uint32_t(batch.Count), 1, C.uint32_t(first), 0)
		first += batch.Count
	}
}

func (f *frameData) bindPipeline(pipeline C.VkPipeline) {
	C.vkCmdBindPipeline(f.commands, C.VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline)
}

func (f *frameData) drawLoose(vertices []render.Vertex3D) {
	if len(vertices) > 0 {
		stageVertices(f, vertices)
		C.vkCmdDraw(f.commands, C.uint32_t(len(vertices)), 1, 0, 0)
	}
}

func stageVertices[T render.Vertex | render.Vertex3D](f *frameData, vertices []T) {
	room, offset := stage[T](&f.staging, len(vertices))
	copy(room, vertices)
	C.tm_bind_vertices(f.commands, f.staging.block.buffer, offset)
}

func packed(c color.RGBA) C.uint32_t {
	return C.uint32_t(c.R) | C.uint32_t(c.G)<<8 | C.uint32_t(c.B)<<16 | C.uint32_t(c.A)<<24
}

func copyFloats(dst []C.float, src []float32) {
	for i, value := range src {
		dst[i] = C.float(value)
	}
}
