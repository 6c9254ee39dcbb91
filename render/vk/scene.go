package vk

// #include "scene.h"
import "C"

import (
	"slices"
	"unsafe"

	"tickmarch/render"
	"tickmarch/render/internal/cull"
)

// The depth buffer's share for all but a backdrop, if there is one, and where that ends, short of the sky.
const (
	foregroundDepth = 0.9
	backdropDepth   = 0.99999
)

// scenePass matches the constants of mesh.glsl.
type scenePass int

const (
	litPass scenePass = iota
	texturedPass
	skyPass
	glowPass
	posedPass
	scenePassCount
)

type scenePipelines [scenePassCount]C.VkPipeline

func scenePipeline(shader string, pass scenePass, layout C.VkPipelineLayout, within C.VkRenderPass) pipelineDesc {
	solid := pass != skyPass && pass != glowPass
	return pipelineDesc{
		vertex: shader, fragment: shader, constants: []int{int(pass)}, layout: layout, pass: within,
		input: meshInput(pass == texturedPass),
		blend: pass == glowPass, testDepth: true, writeDepth: solid, cull: solid,
	}
}

// looseTriangles are those that a frame brings with it.
type looseTriangles struct {
	where    C.VkDescriptorBufferInfo
	vertices int
}

// sceneRenderer draws the meshes and triangles of a scene, with whatever pipelines it is given.
type sceneRenderer struct {
	device    *device
	resources *resources
	layout    C.VkPipelineLayout
	vertexLit scenePipelines
	placer    instancePlacer

	list       cull.List
	meshes     []*resource // for each of the list's models
	geometries []cull.Geometry
	batches    cull.Batches

	bones       *resource // nil without a crowd
	commands    C.VkDescriptorBufferInfo
	sky, glow   looseTriangles
	hasBackdrop bool
}

func (s *sceneRenderer) describePipelines(descs pipelineDescs, within C.VkRenderPass) {
	for pass := range scenePassCount {
		descs[&s.vertexLit[pass]] = scenePipeline("vertex_lit", pass, s.layout, within)
	}
	descs[&s.vertexLit[texturedPass]] = scenePipeline("vertex_lit_textured", texturedPass, s.layout, within)
	descs[&s.placer.pipeline] = pipelineDesc{compute: "place", layout: s.placer.layout}
}

// prepare finds what each view draws, and returns how much staging memory that needs.
func (s *sceneRenderer) prepare(scene *render.Scene, features render.Features) (size int, err error) {
	var shadows cull.Cascades
	if features.PerPixel {
		shadows = cull.NewCascades(scene, withDefaults(scene.Light).ToSun, features)
	}
	s.list.TestAll = s.device.software() && !features.PerPixel // where vertices are much of its work
	s.list.Build(scene, shadows)
	s.list.AddCrowd(&scene.Crowd, features)
	if err := s.findBones(&scene.Crowd); err != nil {
		return 0, err
	}
	if err := s.findGeometries(); err != nil {
		return 0, err
	}
	s.batches.Build(s.list.Models, s.geometries)
	size, err = s.placer.prepare(&s.list, scene)
	size += stagedSize[sceneUniforms](1) + stagedSize[cull.Command](len(s.batches.Commands))
	size += stagedSize[render.Vertex3D](len(scene.Sky)) + stagedSize[render.Vertex3D](len(scene.Glow))
	return size, err
}

func (s *sceneRenderer) findBones(crowd *render.Crowd) (err error) {
	s.bones = nil
	if len(crowd.Figures) > 0 {
		s.bones, err = s.resources.useCast(crowd.Cast)
	}
	return err
}

func (s *sceneRenderer) findGeometries() error {
	s.meshes = slices.Grow(s.meshes[:0], cap(s.list.Models))
	s.geometries = slices.Grow(s.geometries[:0], cap(s.list.Models))
	s.hasBackdrop = false
	for i := range s.list.Models {
		model := &s.list.Models[i]
		mesh, err := s.resources.useMesh(model.Mesh)
		if err != nil {
			return err
		}
		g := mesh.geometry
		g.Backdrop = model.Backdrop
		g.Posed = model.Posed
		g.Textured = model.Texture != nil && mesh.uvsAt != 0
		if g.Textured {
			g.FirstVertex = 0 // it is bound at its own start, since the UVs are indexed alike
			if err := s.resources.useTexture(model.Texture); err != nil {
				return err
			}
		}
		s.meshes = append(s.meshes, mesh)
		s.geometries = append(s.geometries, g)
		s.hasBackdrop = s.hasBackdrop || model.Backdrop
	}
	return nil
}

// begin stages and binds what all the scene's passes share.
func (s *sceneRenderer) begin(f *frameData, frame *render.Frame, features render.Features) {
	scene := &frame.Scene
	s.placer.record(f, &s.list, scene)
	var uniforms [1]sceneUniforms
	uniforms[0].setForVertices(frame)
	if features.PerPixel {
		uniforms[0].addForPixels(scene, features, s.list.Shadows())
	}
	staged := stage(&f.staging, uniforms[:])
	bones := staged // every shader names them, and without a crowd none reads them
	if s.bones != nil {
		bones = s.bones.memory.whole()
	}
	C.tm_point_at_scene(s.device.handle, f.uniforms, staged, bones)
	s.bindSet(f, uniformSet, f.uniforms)
	s.commands = stage(&f.staging, s.batches.Commands)
	s.sky = looseTriangles{stage(&f.staging, scene.Sky), len(scene.Sky)}
	s.glow = looseTriangles{stage(&f.staging, scene.Glow), len(scene.Glow)}
}

func (s *sceneRenderer) bindSet(f *frameData, slot C.uint32_t, set C.VkDescriptorSet) {
	C.tm_bind_set(f.commands, s.layout, slot, set)
}

// recordCasters draws into a cascade's shadow map.
func (s *sceneRenderer) recordCasters(f *frameData, rigid, posed C.VkPipeline, cascade int) {
	if cascade >= s.list.Shadows().Count {
		return
	}
	C.tm_push_draw(f.commands, s.layout, C.tm_draw_constants{cascade: C.int32_t(cascade)})
	for _, batch := range s.batches.Views[cull.FirstShadowView+cascade] {
		if batch.Posed {
			s.drawBatch(f, posed, batch)
		} else {
			s.drawBatch(f, rigid, batch)
		}
	}
}

// recordSolids draws all that is lit, within a render pass. It leaves the viewport with the whole depth.
func (s *sceneRenderer) recordSolids(f *frameData, with *scenePipelines, size C.VkExtent2D) {
	s.bindSet(f, imageSet, s.resources.setOf(blank))
	if s.hasBackdrop {
		C.tm_set_depths(f.commands, size, 0, foregroundDepth)
	}
	C.tm_push_draw(f.commands, s.layout, C.tm_draw_constants{})
	s.drawModels(f, with, false)
	if s.hasBackdrop {
		C.tm_set_depths(f.commands, size, foregroundDepth, backdropDepth)
		C.tm_push_draw(f.commands, s.layout, C.tm_draw_constants{backdrop: 1})
		s.drawModels(f, with, true)
		C.tm_push_draw(f.commands, s.layout, C.tm_draw_constants{})
		C.tm_set_depths(f.commands, size, 0, 1)
	}
}

func (s *sceneRenderer) recordUnlit(f *frameData, with *scenePipelines, size C.VkExtent2D) {
	s.sky.draw(f, with[skyPass])
	if s.hasBackdrop {
		// Glows share the depths of the solids, which would otherwise hide those in front of them.
		C.tm_set_depths(f.commands, size, 0, foregroundDepth)
	}
	s.glow.draw(f, with[glowPass])
	C.tm_set_depths(f.commands, size, 0, 1)
}

func (t looseTriangles) draw(f *frameData, pipeline C.VkPipeline) {
	if t.vertices > 0 {
		f.bindVertices(0, t.where)
		f.draw(pipeline, imageBinding{}, 0, t.vertices)
	}
}

// drawModels draws the camera's backdrops, or all else.
func (s *sceneRenderer) drawModels(f *frameData, with *scenePipelines, backdrops bool) {
	for _, batch := range s.batches.Views[cull.CameraView] {
		switch mesh := s.meshes[batch.Model]; {
		case batch.Backdrop != backdrops:
		case batch.Textured:
			s.bindSet(f, imageSet, s.resources.setOf(s.list.Models[batch.Model].Texture))
			C.tm_bind_vertices(f.commands, uvBinding, mesh.memory.block.buffer, mesh.uvsAt)
			s.drawBatch(f, with[texturedPass], batch)
		case batch.Posed:
			s.drawBatch(f, with[posedPass], batch)
		default:
			s.drawBatch(f, with[litPass], batch)
		}
	}
}

// drawBatch makes one call if the device can, and otherwise one for each command.
func (s *sceneRenderer) drawBatch(f *frameData, pipeline C.VkPipeline, batch cull.Batch) {
	memory := s.meshes[batch.Model].memory
	var verticesAt C.VkDeviceSize
	if batch.Textured {
		verticesAt = memory.at()
	}
	f.bindPipeline(pipeline)
	C.tm_bind_geometry(f.commands, memory.block.buffer, verticesAt)
	indexed, count := C.int(boolean(batch.Indexed)), C.uint32_t(batch.Count)
	f.work.triangles += batch.Triangles
	if s.device.multiDraw && batch.Count <= s.device.maxDrawCount {
		offset := s.commands.offset + C.VkDeviceSize(sizeOf[cull.Command](batch.First))
		C.tm_draw_indirect(f.commands, indexed, s.commands.buffer, offset, count)
		f.work.draws++
		return
	}
	C.tm_draw_each(f.commands, indexed, (*C.tm_command)(unsafe.Pointer(&s.batches.Commands[batch.First])), count)
	f.work.draws += batch.Count
}
