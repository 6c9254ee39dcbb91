package view

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/paint"
	"tickmarch/render"
)

const (
	// lampSight is how far off a door's lantern or a fire lights anything.
	lampSight = 240
	// fixedLamps is how many of those shine. The rest are left to the player's lantern and bolts.
	fixedLamps = render.MaxLamps - 4
)

// lamps chooses the lights of a frame.
type lamps struct {
	// nearest holds one more than shine, nearest first. That one is where the others have faded out, so that none is seen to go.
	nearest [fixedLamps + 1]render.Lamp
	count   int
}

// begin lights the player's lantern. It hangs ahead of the sword, which would otherwise outshine all else.
func (l *lamps) begin(scene *render.Scene, e *eye, night float32) {
	l.count = 0
	lantern := render.Lamp{At: e.ahead.Mul(3.5).Vec3(1.5), Color: paint.Hex(0xffcc78).Light(night * 0.56), Range: 64}
	shineAlone(scene, lantern)
	scene.Lamps = slices.Grow(scene.Lamps, render.MaxLamps)
	if night > 0 {
		scene.Lamps = append(scene.Lamps, lantern)
	}
}

// shineAlone sets the one lamp of a level that has no others.
func shineAlone(scene *render.Scene, lamp render.Lamp) {
	scene.Light.Lamp = lamp.Color
	scene.Light.LampAt = lamp.At
	scene.Light.LampRange = lamp.Range
}

// preferToLantern hands that one lamp over to a fire as the player comes near. The lantern dims before the fire shines, so nothing jumps.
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
	return paint.RGB{R: float32(light.R), G: float32(light.G), B: float32(light.B)}.Light(share / 255)
}

func (l *lamps) addBolt(scene *render.Scene, bolt render.Lamp) {
	shineAlone(scene, bolt)
	if len(scene.Lamps) < render.MaxLamps-fixedLamps {
		scene.Lamps = append(scene.Lamps, bolt)
	}
}

// offer keeps a fixed lamp if it is among the nearest.
func (l *lamps) offer(lamp render.Lamp) {
	at, _ := slices.BinarySearchFunc(l.nearest[:l.count], lamp.At.LenSqr(), func(other render.Lamp, far float32) int { return cmp.Compare(other.At.LenSqr(), far) })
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
