package vk_test

import (
	"image/color"
	"runtime"
	"testing"
	"weak"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/render/vk"
)

const mebibyte = 1 << 20

// wall returns a mesh whose last triangle covers the picture of a litFrame.
func wall(triangles int, c color.RGBA) *render.Mesh {
	vertices := make([]render.Vertex3D, 3*(triangles-1))
	for _, corner := range []mgl32.Vec3{{-1, -1, 0}, {3, -1, 0}, {-1, 3, 0}} {
		vertices = append(vertices, render.Vertex3D{Position: corner, Normal: [3]int8{0, 0, 127}, Color: c})
	}
	mesh := render.NewMesh(triangles)
	mesh.Set(vertices)
	return mesh
}

func litFrame(r *vk.Renderer) *render.Frame {
	frame := blankFrame(r)
	frame.Scene.ViewProjection = mgl32.Ident4()
	frame.Scene.Light = render.Light{Ambient: white}
	return frame
}

func TestThousandsOfMeshesAndTexturesShareAFewAllocations(t *testing.T) {
	r := offscreen(t)
	frame := litFrame(r)
	for range 5000 {
		frame.Scene.Spare = append(frame.Scene.Spare, wall(2, white))
	}
	for i := range 300 { // more than a descriptor pool holds
		cover(frame, plainTexture(4, 4, color.RGBA{uint8(i), 2, 3, 255}))
	}
	for range 8 { // a frame visits a share of the spare ones
		testbed.Must(t, r.Draw(frame))
	}
	if got := middle(t, r, frame); got != (color.RGBA{299 % 256, 2, 3, 255}) {
		t.Errorf("the last texture was drawn as %v", got)
	}
	if status := r.Status(); status.Allocations < 1 || status.Allocations > 4 || r.Insides().Resources < 5300 {
		t.Errorf("%d allocations for %d resources", status.Allocations, r.Insides().Resources)
	}
}

func TestANewTextureAndMeshInEveryFrameKeepMemoryFlat(t *testing.T) {
	r := offscreen(t)
	var first weak.Pointer[render.Texture]
	var earlyBytes, earlyResources int
	for i := range 900 {
		frame := litFrame(r)
		texture := plainTexture(256, 240, white)
		cover(frame, texture)
		frame.Scene.Meshes = []render.Placed{{Mesh: wall(100, white)}}
		testbed.Must(t, r.Draw(frame))
		switch i {
		case 0:
			first = weak.Make(texture)
		case 10:
			runtime.GC()
			if first.Value() != nil {
				t.Error("the renderer keeps a texture's pixels alive")
			}
		case 200:
			earlyBytes, earlyResources = r.Status().MemoryBytes, r.Insides().Resources
		}
	}
	bytes, resources := r.Status().MemoryBytes, r.Insides().Resources
	if bytes > earlyBytes || resources > earlyResources {
		t.Errorf("%d bytes for %d resources grew to %d for %d", earlyBytes, earlyResources, bytes, resources)
	}
}

func TestMeshesGoOnceNoFrameListsThemAndComeBackWhole(t *testing.T) {
	r := offscreen(t)
	frame := litFrame(r)
	red := color.RGBA{255, 0, 0, 255}
	for range 8 {
		frame.Scene.Meshes = append(frame.Scene.Meshes, render.Placed{Mesh: wall(100_000, red)})
	}
	testbed.Must(t, r.Draw(frame))
	before := r.Status().MeshBytes
	for range 200 {
		testbed.Must(t, r.Draw(blankFrame(r)))
	}
	if after := r.Status().MeshBytes; before < 48_000_000 || after > 16*mebibyte {
		t.Errorf("%d bytes for meshes became %d", before, after)
	}
	if got := middle(t, r, frame); got != red {
		t.Errorf("they came back as %v", got)
	}
}

func TestAMeshTakesMemoryByItsVerticesAndMayGrow(t *testing.T) {
	r := offscreen(t)
	mesh := render.NewMesh(1_000_000)
	frame := litFrame(r)
	frame.Scene.Meshes = []render.Placed{{Mesh: mesh}}
	for i, triangles := range []int{1, 5000, 3} {
		c := color.RGBA{uint8(100 * i), 50, 0, 255}
		geometry, _ := wall(triangles, c).AppendTo(render.Geometry{})
		mesh.Set(geometry.Vertices)
		testbed.Must(t, r.Draw(frame))
		if got := middle(t, r, frame); got != c || r.Status().MeshBytes > 16*mebibyte {
			t.Errorf("%d triangles were drawn as %v, from %d bytes", triangles, got, r.Status().MeshBytes)
		}
	}
}

func TestSpareMeshesAreUploadedAFewAFrame(t *testing.T) {
	r := offscreen(t)
	frame := litFrame(r)
	const meshes, each = 100, 60 * 4096
	for range meshes {
		frame.Scene.Spare = append(frame.Scene.Spare, wall(4096, white))
	}
	total := 0
	for range 20 {
		testbed.Must(t, r.Draw(frame))
		uploaded := r.Insides().Uploaded
		if uploaded > 2*mebibyte+each {
			t.Fatalf("a frame uploaded %d bytes", uploaded)
		}
		total += uploaded
	}
	if total != meshes*each {
		t.Errorf("%d bytes were uploaded in all", total)
	}
}

func TestAFullHeapGivesWayToTheNextMemoryType(t *testing.T) {
	testbed.UseDrivers(t, testbed.Mock)
	config := vk.Config{Width: 8, Height: 8}
	used := open(t, config, vk.Quirks{}).Insides().MemoryTypes
	r := open(t, config, vk.Quirks{FullMemoryTypes: used & -used})
	frame := litFrame(r)
	frame.Scene.Meshes = []render.Placed{{Mesh: wall(1, white)}}
	testbed.Must(t, r.Draw(frame))
	if got := r.Insides().MemoryTypes; got == 0 || got&used&-used != 0 {
		t.Errorf("the types %b are in use, of %b before", got, used)
	}
	_, err := vk.NewUnusual(config, vk.Quirks{FullMemoryTypes: ^uint32(0)})
	testbed.Fails(t, err, "VK_ERROR_OUT_OF_DEVICE_MEMORY")
}
