package vk

// #include "scene.h"
import "C"

import (
	"unsafe"

	"tickmarch/render"
)

// The depth buffer's share for all but a backdrop, if there is one, and where that ends, short of the sky.
const (
	foregroundDepth = 0.9
	backdropDepth   = 0.99999
)

// The descriptor sets of the scene's layout.
const (
	imageSet C.uint32_t = iota
	uniformSet
	secondImageSet
	thirdImageSet
)

// stagedScene is a scene whose loose triangles and instances are in the frame's staging memory.
type stagedScene struct {
	solid, sky, glow C.tm_mesh
	hasBackdrop      bool
}

// perPixel reports whether a scene takes the way through the HDR target.
func (d *device) perPixel(scene *render.Scene) bool {
	return d.hdr != nil && scene.Atmosphere.Haze > 0 && !scene.Empty()
}

// listScene finds what each view of a scene draws.
func (d *device) listScene(scene *render.Scene) {
	var shadows shadowCascades
	if d.perPixel(scene) {
		shadows = newCascades(scene, withDefaults(scene.Light).ToSun, d.hdr.features)
	}
	d.drawList.build(scene, shadows, &d.cache)
}

func (d *device) sceneStagingSize(scene *render.Scene) int {
	size := stagedSize[instanceData](d.drawList.total)
	for _, loose := range [...][]render.Vertex3D{scene.Solid, scene.Sky, scene.Glow} {
		size += stagedSize[render.Vertex3D](len(loose))
	}
	return size
}

// stageScene also binds what all the scene's passes share.
func (d *device) stageScene(f *frameData, frame *render.Frame) (stagedScene, error) {
	scene := &frame.Scene
	if err := d.writeUniforms(f, frame); err != nil {
		return stagedScene{}, err
	}
	instances, offset := stage[instanceData](&f.staging, d.drawList.total)
	d.drawList.write(instances)
	C.tm_bind_vertices(f.commands, instanceBinding, f.staging.block.buffer, offset)
	d.bindSet(f, uniformSet, f.uniforms)
	staged := stagedScene{solid: f.stageLoose(scene.Solid), sky: f.stageLoose(scene.Sky), glow: f.stageLoose(scene.Glow)}
	for i := range d.drawList.models {
		staged.hasBackdrop = staged.hasBackdrop || d.drawList.models[i].Backdrop
	}
	return staged, nil
}

func (d *device) writeUniforms(f *frameData, frame *render.Frame) error {
	var u sceneUniforms
	light := withDefaults(frame.Scene.Light)
	u.setForVertices(&frame.Scene, &light, frame.Seconds)
	if d.perPixel(&frame.Scene) {
		u.addForPixels(&frame.Scene, d.hdr.features, &d.drawList.shadows)
	}
	const size = int(unsafe.Sizeof(u))
	room, err := d.allocator.allocate(stagingMemory, size, uniformAlignment, ^C.uint32_t(0))
	if err != nil {
		return err
	}
	d.retire(room)
	*(*sceneUniforms)(unsafe.Pointer(&room.bytes()[0])) = u
	C.tm_point_at_uniforms(d.handle, f.uniforms, room.block.buffer, room.at(), C.VkDeviceSize(size))
	return nil
}

func (f *frameData) stageLoose(vertices []render.Vertex3D) C.tm_mesh {
	if len(vertices) == 0 {
		return C.tm_mesh{}
	}
	room, offset := stage[render.Vertex3D](&f.staging, len(vertices))
	copy(room, vertices)
	return C.tm_mesh{buffer: f.staging.block.buffer, vertices: offset, count: C.uint32_t(len(vertices))}
}

func (d *device) bindSet(f *frameData, slot C.uint32_t, set C.VkDescriptorSet) {
	C.tm_bind_set(f.commands, d.sceneLayout, slot, set)
}

// recordSolids draws all that is lit, within a render pass. It leaves the viewport with the whole depth.
func (d *device) recordSolids(f *frameData, scene *stagedScene, with *scenePipelines, size C.VkExtent2D) {
	d.bindSet(f, imageSet, d.cache.byID[blank.ID()].set)
	if scene.hasBackdrop {
		C.tm_set_depths(f.commands, size, 0, foregroundDepth)
	}
	// What moves is nearest as a rule, so it goes first and hides the most.
	d.drawLoose(f, with[litPass], scene.solid, cameraView)
	d.drawModels(f, with[litPass], with[texturedPass], cameraView, false)
	if scene.hasBackdrop {
		C.tm_set_depths(f.commands, size, foregroundDepth, backdropDepth)
		d.drawModels(f, with[litPass], with[texturedPass], cameraView, true)
		C.tm_set_depths(f.commands, size, 0, 1)
	}
}

func (d *device) recordUnlit(f *frameData, scene *stagedScene, with *scenePipelines, size C.VkExtent2D) {
	d.drawLoose(f, with[skyPass], scene.sky, cameraView)
	if scene.hasBackdrop {
		C.tm_set_depths(f.commands, size, 0, foregroundDepth) // that of the solids, which would otherwise hide glows in front of them
	}
	d.drawLoose(f, with[glowPass], scene.glow, cameraView)
	C.tm_set_depths(f.commands, size, 0, 1)
}

func (d *device) drawLoose(f *frameData, pipeline C.VkPipeline, triangles C.tm_mesh, view int) {
	if triangles.count == 0 {
		return
	}
	f.bindPipeline(pipeline)
	C.tm_push_draw(f.commands, d.sceneLayout, C.tm_draw_constants{cascade: C.int32_t(view - firstShadowView)})
	C.tm_bind_vertices(f.commands, 0, triangles.buffer, triangles.vertices)
	C.vkCmdDraw(f.commands, triangles.count, 1, 0, 0)
	f.draws++
	f.triangles += int(triangles.count / 3)
}

// drawModels draws the backdrops, or all else. With no textured pipeline it leaves textures out.
func (d *device) drawModels(f *frameData, plain, textured C.VkPipeline, view int, backdrops bool) {
	constants := C.tm_draw_constants{cascade: C.int32_t(view - firstShadowView), backdrop: C.int32_t(boolean(backdrops))}
	C.tm_push_draw(f.commands, d.sceneLayout, constants)
	var bound C.VkBuffer
	for i := range d.drawList.models {
		m := &d.drawList.models[i]
		if m.count[view] == 0 || m.Backdrop != backdrops {
			continue
		}
		if constants.sway != C.float(m.Sway) {
			constants.sway = C.float(m.Sway)
			C.tm_push_draw(f.commands, d.sceneLayout, constants)
		}
		parts := m.mesh.parts
		if parts.buffer != bound {
			bound = parts.buffer
			C.tm_bind_block(f.commands, bound)
		}
		firstVertex := C.uint32_t(int(parts.vertices) / vertexSize)
		if textured != nil && m.Texture != nil && m.mesh.hasUVs {
			f.bindPipeline(textured)
			d.bindSet(f, imageSet, d.cache.byID[m.Texture.ID()].set)
			C.tm_bind_vertices(f.commands, 0, parts.buffer, parts.vertices)
			C.tm_bind_vertices(f.commands, uvBinding, parts.buffer, parts.uvs)
			firstVertex = 0
			bound = nil
		} else {
			f.bindPipeline(plain)
		}
		C.tm_draw_from_block(f.commands, parts, firstVertex, C.uint32_t(m.first[view]), C.uint32_t(m.count[view]))
		f.draws++
		f.triangles += int(parts.count/3) * m.count[view]
	}
}
