package render

import (
	"fmt"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render/internal/impostor"
)

// mostStills is how many poses of a clip are painted.
const mostStills = 3

func (c *Cast) paintImpostors(puppets []Puppet) error {
	stills := 0
	for i := range puppets {
		for _, clip := range puppets[i].Clips {
			if puppets[i].Impostor {
				stills += min(len(clip), mostStills)
			}
		}
	}
	if stills > impostor.MaxStills {
		return fmt.Errorf("render: the impostors need %d stills, and a cast holds %d", stills, impostor.MaxStills)
	}
	if stills == 0 {
		return nil
	}
	atlas := impostor.NewAtlas(stills)
	for i := range puppets {
		if puppets[i].Impostor {
			c.puppets[i].paint(atlas, puppets[i].Clips)
		}
	}
	c.impostors = Model{Mesh: impostorSquare(atlas.PictureSize()), Texture: NewTexture(atlas.Image), Shadowless: true}
	return nil
}

// paint takes the first pose of each clip, its last, and those evenly between, from the coarsest mesh.
func (p *CastPuppet) paint(atlas *impostor.Atlas, clips []Clip) {
	g, _ := p.Models[PuppetLODs-1].Mesh.AppendTo(Geometry{})
	triangles := make([]impostor.Triangle, len(g.Indices)/3)
	for i, clip := range clips {
		stills := min(len(clip), mostStills)
		for still := range stills {
			pose := clip[still*(len(clip)-1)/max(stills-1, 1)]
			for corner, index := range g.Indices {
				v, t := &g.Vertices[index], &triangles[corner/3]
				t.Corners[corner%3] = pose[v.Color.A&^lowerBit].Mul4x1(v.Position.Vec4(1)).Vec3()
				t.Color = v.Color
			}
			p.Clips[i].Stills = append(p.Clips[i].Stills, atlas.Paint(triangles))
		}
	}
}

// impostorSquare has normals that lean up and outwards, so that it takes the light much as a body does.
func impostorSquare(size mgl32.Vec2) *Mesh {
	g := Geometry{Indices: []uint32{0, 1, 2, 0, 2, 3}}
	for _, corner := range [...]mgl32.Vec2{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
		x, z := corner.Elem()
		g.Vertices = append(g.Vertices, Vertex3D{
			Position: mgl32.Vec3{x, 0, z}, Normal: [3]int8{int8(60*x - 30), int8(25*z - 120), int8(70 * z)},
			Color: color.RGBA{255, 255, 255, 255},
		})
		g.UVs = append(g.UVs, mgl32.Vec2{x * size.X(), (1 - z) * size.Y()})
	}
	return meshOf(g)
}
