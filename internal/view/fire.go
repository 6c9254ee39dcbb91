package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/figures"
	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
)

// fireSight is how far off a lair's fire is seen, in tiles.
const fireSight = 480

// drawFire adds the fire of a lair. Lairs lie so far apart that at most one is in sight.
func (v *View) drawFire(scene *render.Scene, w *sim.World, e *eye, night float32) {
	fire, found := v.chunks.fireNear(e)
	size := models.Growth(fire.Vec2().Len(), min(v.figureReach(), fireSight))
	if !found || size < 0.02 {
		return
	}
	v.poser.AddFire(scene, figures.Placement{ID: fireID, Feet: fire, Size: 1.3 * size, LOD: v.chunks.figureGrade()}, w.Steps())
	heart := fire.Add(mgl32.Vec3{0, 0, 4})
	flame := paint.Hex(0xff8c38)
	(*geom.Triangles)(&scene.Glow).Spark(heart, min((4+4*night)*size, heart.Len()/3), 10, flame.Light(0.3), flame.Light(0))
	if night == 0 {
		return
	}
	lamp := render.Lamp{At: heart.Add(mgl32.Vec3{0, 0, 4}), Color: flame.Light(night * 0.85 * figures.Flicker(w.Steps(), 0)), Range: 90}
	v.lamps.offer(lamp)
	preferToLantern(scene, lamp)
}

// fireNear looks among the chunks that are built.
func (c *chunks) fireNear(e *eye) (at mgl32.Vec3, found bool) {
	for origin := range c.grid.around(e.pos, min(c.clear, fireSight)+chunkRadius) {
		if place := c.grid.at(origin); place.hasFires {
			return place.model.props.Fires[0].Add(e.offset(origin, 0)), true
		}
	}
	return mgl32.Vec3{}, false
}
