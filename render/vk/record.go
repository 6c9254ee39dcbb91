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

// record begins the slot's commands and draws the frame on a sheet.
func (g *gpu) record(s *slot, frame *render.Frame, on sheet) error {
	uploads, err := g.gather(frame)
	if err != nil {
		return err
	}
	scene := &frame.Scene
	vertices := sizeOf[render.Vertex](len(frame.Vertices)) + sizeOf[render.Vertex3D](len(scene.Solid)+len(scene.Sky)+len(scene.Glow))
	painted := 0 // batches
	if on.paintable && on.size == extent(frame.Width, frame.Height) && frame.Width*frame.Height <= mostPainted {
		painted = groundBatches(frame)
		uploads += aligned(sizeOf[uint32](frame.Width * frame.Height))
	}
	if err := s.stream.restart(g, uploads+vertices+4*streamAlignment); err != nil {
		return err
	}
	if err := check("beginning a frame", C.tm_begin(s.commands)); err != nil {
		return err
	}
	g.upload(s)

	pass := g.deepPass
	if painted > 0 {
		pass = g.overPass
		g.recordGround(s, frame, painted, on)
	} else if scene.Empty() {
		pass = g.flatPass
	}
	C.tm_begin_pass(s.commands, pass, on.framebuffer, on.size, C.float(frame.Clear.R)/255, C.float(frame.Clear.G)/255, C.float(frame.Clear.B)/255)
	if !scene.Empty() {
		g.recordScene(s, scene, frame.Seconds)
	}
	g.recordLayers(s, frame, painted)
	C.vkCmdEndRenderPass(s.commands)
	return nil
}

func (g *gpu) recordGround(s *slot, frame *render.Frame, batches int, on sheet) {
	picture, offset := take[uint32](&s.stream, frame.Width*frame.Height)
	g.painter.bgra = g.format == C.VK_FORMAT_B8G8R8A8_UNORM
	g.painter.paint(picture, frame, batches)
	lastUse, blended := C.tm_use{stage: drawnTo.stage | copiedFrom.stage, access: drawnTo.access}, drawnTo
	blended.access |= C.VK_ACCESS_COLOR_ATTACHMENT_READ_BIT
	C.tm_transition(s.commands, on.image, lastUse, copiedTo)
	C.tm_upload_image(s.commands, s.stream.handle, offset, on.image, on.size)
	C.tm_transition(s.commands, on.image, copiedTo, blended)
}

func (g *gpu) recordScene(s *slot, scene *render.Scene, seconds float32) {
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
	C.tm_push_scene(s.commands, g.sceneLayout, constants)
	s.bindPipeline(g.scene[litPass])
	s.drawLoose(scene.Solid)
	for _, placed := range scene.Meshes {
		if mesh := g.byID[placed.Mesh.ID()]; mesh.count > 0 {
			moved := constants
			copyFloats(moved.offset[:], placed.Offset[:])
			C.tm_push_scene(s.commands, g.sceneLayout, moved)
			C.tm_bind_vertices(s.commands, mesh.vertices.handle, 0)
			C.vkCmdDraw(s.commands, C.uint32_t(mesh.count), 1, 0, 0)
		}
	}
	C.tm_push_scene(s.commands, g.sceneLayout, constants)
	s.bindPipeline(g.scene[skyPass])
	s.drawLoose(scene.Sky)
	s.bindPipeline(g.scene[glowPass])
	s.drawLoose(scene.Glow)
}

// recordLayers leaves out the first batches, of a quad each, that have been painted.
func (g *gpu) recordLayers(s *slot, frame *render.Frame, painted int) {
	if len(frame.Vertices) == 0 {
		return
	}
	streamVertices(s, frame.Vertices)
	C.tm_push_layer(s.commands, g.layerLayout, C.tm_layer_constants{
		to_clip: [2]C.float{2 / C.float(frame.Width), 2 / C.float(frame.Height)}, seconds: C.float(frame.Seconds),
	})
	C.tm_bind_texture(s.commands, g.layerLayout, g.byID[blank.ID()].set)
	first, bound, batches := 6*painted, blank, frame.Batches[painted:]
	for i, batch := range batches {
		if i == 0 || batch.Effect != batches[i-1].Effect {
			s.bindPipeline(g.layer[batch.Effect])
		}
		if batch.Texture != nil && batch.Texture != bound {
			bound = batch.Texture
			C.tm_bind_texture(s.commands, g.layerLayout, g.byID[bound.ID()].set)
		}
		C.vkCmdDraw(s.commands, C.uint32_t(batch.Count), 1, C.uint32_t(first), 0)
		first += batch.Count
	}
}

func (s *slot) bindPipeline(pipeline C.VkPipeline) {
	C.vkCmdBindPipeline(s.commands, C.VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline)
}

func (s *slot) drawLoose(vertices []render.Vertex3D) {
	if len(vertices) > 0 {
		streamVertices(s, vertices)
		C.vkCmdDraw(s.commands, C.uint32_t(len(vertices)), 1, 0, 0)
	}
}

func streamVertices[T render.Vertex | render.Vertex3D](s *slot, vertices []T) {
	room, offset := take[T](&s.stream, len(vertices))
	copy(room, vertices)
	C.tm_bind_vertices(s.commands, s.stream.handle, offset)
}

// submit ends the slot's commands and queues them. The fence is reset only here,
// so a frame that was given up earlier leaves it signalled.
func (g *gpu) submit(s *slot, wait, signal C.VkSemaphore) error {
	g.frames++
	return check("submitting a frame", C.tm_submit(g.device, g.queue, s.commands, wait, signal, s.done))
}

func packed(c color.RGBA) C.uint32_t {
	return C.uint32_t(c.R) | C.uint32_t(c.G)<<8 | C.uint32_t(c.B)<<16 | C.uint32_t(c.A)<<24
}

func copyFloats(dst []C.float, src []float32) {
	for i, f := range src {
		dst[i] = C.float(f)
	}
}
