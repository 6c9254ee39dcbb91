package subworld

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/figures"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
)

const (
	// lampSight is how far off a door's lantern or a fire lights anything.
	lampSight = 240
	// fixedLamps is how many of those shine. The rest are left to the player's lantern and bolts.
	fixedLamps = render.MaxLamps - 4
)

// lamps chooses the lights of a frame.
type lamps struct {
	// nearest has one lamp more than can shine. The others fade out towards its distance, so that none pops off.
	nearest [fixedLamps + 1]render.Lamp
	count   int
}

// begin lights the player's lantern. It hangs ahead of the sword, which would otherwise outshine all else.
func (l *lamps) begin(scene *render.Scene, e *eye, night float32) {
	l.count = 0
	lantern := render.Lamp{At: e.ahead.Mul(3.5).Vec3(1.5), Color: paint.Hex(0xffcc78).Light(night * 0.56), Range: 64}
	lantern.Held = true
	shineAlone(scene, lantern)
	scene.Lamps = slices.Grow(scene.Lamps, render.MaxLamps)
	if night > 0 {
		scene.Lamps = append(scene.Lamps, lantern)
	}
}

// shineAlone sets the only lamp that the low quality level has.
func shineAlone(scene *render.Scene, lamp render.Lamp) {
	scene.Light.Lamp = lamp.Color
	scene.Light.LampAt = lamp.At
	scene.Light.LampRange = lamp.Range
	scene.Light.LampHeld = lamp.Held
}

// preferToLantern gives low's one lamp to a nearby fire. The lantern dims before the fire brightens, so nothing jumps.
func preferToLantern(scene *render.Scene, fire render.Lamp) {
	const handOver, fade = 150, 40
	nearness := mgl32.Clamp((handOver-fire.At.Len())/fade, -1, 1)
	if nearness < 0 {
		scene.Light.Lamp = dimmed(scene.Light.Lamp, -nearness)
		return
	}
	fire.Color = dimmed(fire.Color, nearness)
	shineAlone(scene, fire)
}

func dimmed(light color.RGBA, share float32) color.RGBA {
	return paint.Bytes(light).Light(share / 255)
}

func (l *lamps) addBolt(scene *render.Scene, bolt render.Lamp) {
	shineAlone(scene, bolt)
	if len(scene.Lamps) < render.MaxLamps-fixedLamps {
		scene.Lamps = append(scene.Lamps, bolt)
	}
}

// offer keeps a fixed lamp if it is among the nearest.
func (l *lamps) offer(lamp render.Lamp) {
	compare := func(other render.Lamp, far float32) int { return cmp.Compare(other.At.LenSqr(), far) }
	at, _ := slices.BinarySearchFunc(l.nearest[:l.count], lamp.At.LenSqr(), compare)
	if at == len(l.nearest) {
		return
	}
	l.count = min(l.count+1, len(l.nearest))
	copy(l.nearest[at+1:l.count], l.nearest[at:])
	l.nearest[at] = lamp
}

// finish adds the fixed lamps. Those behind the player count too, so that turning round changes no light.
func (l *lamps) finish(scene *render.Scene, c *chunks, e *eye, night float32) {
	if night > 0 && c.lush {
		l.offerDoors(c, e, night)
	}
	limit := float32(lampSight)
	if l.count > fixedLamps {
		limit = min(limit, l.nearest[fixedLamps].At.Len())
	}
	for _, lamp := range l.nearest[:min(l.count, fixedLamps)] {
		if fade := mgl32.Clamp(4*(1-lamp.At.Len()/limit), 0, 1); fade > 0 {
			lamp.Color = dimmed(lamp.Color, fade)
			scene.Lamps = append(scene.Lamps, lamp)
		}
	}
}

func (l *lamps) offerDoors(c *chunks, e *eye, night float32) {
	glow := paint.Hex(0xffb458).Light(night)
	for origin := range c.grid.around(e.pos, lampSight+chunkRadius) {
		model := c.grid.at(origin).model
		if model == nil {
			continue
		}
		for _, at := range model.props.Lamps {
			l.offer(render.Lamp{At: at.Add(e.offset(origin, 0)), Color: glow, Range: 36})
		}
	}
}

// fireSight is how far off a lair's fire is seen, in tiles.
const fireSight = 480

// drawFire adds the fire of a lair. Lairs lie so far apart that at most one is in sight.
func (v *Subworld) drawFire(scene *render.Scene, w *sim.Reader, e *eye, night float32) {
	fire, found := v.chunks.fireNear(e)
	size := models.Growth(fire.Vec2().Len(), min(v.figureReach(), fireSight))
	if !found || size < 0.02 {
		return
	}
	s := figures.Placement{ID: fireID, Feet: fire, Size: 1.3 * size, LOD: v.chunks.figureLOD()}
	v.poser.AddFire(scene, s, w.Steps())
	heart := fire.Add(mgl32.Vec3{0, 0, 4})
	flame := paint.Hex(0xff8c38)
	glowOf(scene).Spark(heart, min((4+4*night)*size, heart.Len()/3), 10, flame.Light(0.3), flame.Light(0))
	if night == 0 {
		return
	}
	light := flame.Light(night * 0.85 * figures.Flicker(w.Steps(), 0))
	lamp := render.Lamp{At: heart.Add(mgl32.Vec3{0, 0, 4}), Color: light, Range: 90}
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
