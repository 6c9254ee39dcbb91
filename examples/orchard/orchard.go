package main

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

// orchard is made of cones alone: thin ones are trunks, and a flat one is the ground.
type orchard struct {
	leaves, wood, soil render.Model
	crowns, trunks     []render.Instance
}

func cone(material render.Material, c color.RGBA) (*render.Mesh, error) {
	const sides = 12
	tip := render.Vertex3D{Position: mgl32.Vec3{0, 0, 1}, Normal: [3]int8{0, 0, 127}, Material: material, Color: c}
	g := render.Geometry{Vertices: []render.Vertex3D{tip}}
	for i := range uint32(sides) {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		g.Vertices = append(g.Vertices, render.Vertex3D{
			Position: mgl32.Vec3{float32(cos), float32(sin), 0}, Normal: [3]int8{int8(90 * cos), int8(90 * sin), 90},
			Material: material, Color: c,
		})
		g.Indices = append(g.Indices, 0, 1+i, 1+(i+1)%sides)
	}
	mesh := render.NewMesh(sides)
	return mesh, mesh.SetGeometry(g)
}

func standing(x, y, z, radius, height float32) render.Instance {
	return render.Instance{Transform: mgl32.Translate3D(x, y, z).Mul4(mgl32.Scale3D(radius, radius, height))}
}

func plant() (o *orchard, err error) {
	o = &orchard{leaves: render.Model{Sway: 1}}
	for _, part := range []struct {
		model    *render.Model
		material render.Material
		color    color.RGBA
	}{
		{&o.leaves, render.Foliage, color.RGBA{60, 130, 70, 255}},
		{&o.wood, render.Matte, color.RGBA{110, 80, 55, 255}},
		{&o.soil, render.Soil, color.RGBA{125, 165, 85, 255}},
	} {
		part.model.Mesh, err = cone(part.material, part.color)
		if err != nil {
			return nil, err
		}
	}
	for i := range 400 {
		x, y := float32(i%20)*30-285, float32(i/20)*30-285
		o.trunks = append(o.trunks, standing(x, y, 0, 1.5, 20))
		o.crowns = append(o.crowns, standing(x, y, 7, 8, 18+float32(i*7%10)))
	}
	return o, nil
}

func (o *orchard) draw(f *render.Frame, seconds float32) {
	eye := mgl32.Vec3{0, 0, 9}
	ahead := mgl32.Rotate3DZ(0.3 + seconds/20).Mul3x1(mgl32.Vec3{1, 0, 0})
	toSun := mgl32.Rotate3DZ(-seconds / 8).Mul3x1(mgl32.Vec3{0, 0.8, 0.6})
	f.Seconds = float32(math.Mod(float64(seconds), 64))
	f.Clear = color.RGBA{190, 215, 235, 255}

	// The camera stands at the origin, so the world is moved by the opposite of its place.
	s := &f.Scene
	look := mgl32.LookAtV(mgl32.Vec3{}, ahead, mgl32.Vec3{0, 0, 1})
	s.ViewProjection = mgl32.Perspective(1, float32(f.Width)/float32(f.Height), 0.5, 5000).Mul4(look)
	s.Light = render.Light{ToSun: toSun, Fog: f.Clear} // with no colours, it is a plain daylight
	s.Atmosphere = render.Atmosphere{
		Haze: 900, Zenith: color.RGBA{60, 125, 215, 255}, Glow: f.Clear, ToSun: toSun, Clouds: 0.3, Wind: 1,
		Origin: eye,
	}
	s.Add(o.leaves, eye.Mul(-1), o.crowns...)
	s.Add(o.wood, eye.Mul(-1), o.trunks...)
	s.Add(o.soil, eye.Mul(-1), standing(0, 0, 0, 4000, 0.01))
}
