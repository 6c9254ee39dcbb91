package render

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
)

// Crowd is any number of figures, which the device poses. A renderer leaves out those that are out of view, and
// chooses each one's level of detail and whether it casts a shadow, by its distance and the [Features].
type Crowd struct {
	Cast *Cast // whose poses and impostors stay on the device, even while there are no figures
	// Figures are blended between frames only as far as they are listed in the rising order of their IDs.
	Figures []Figure
}

// Figure is one of a crowd. One whose Puppet or clips the cast lacks is left out.
type Figure struct {
	ID uint64     // the same from frame to frame
	At mgl32.Vec3 // the puppet's origin, relative to the camera
	// Facing is where the puppet's x axis points, and its length is the figure's size. The y axis stays level.
	Facing mgl32.Vec3
	// Upper poses all but the parts that are Lower, so that legs can walk while arms fight.
	Upper, Lower Cue
	Overlay      color.RGBA // is laid over the puppet's colours
	Puppet       uint16     // its index in the cast
}

// Cue is an instant of one of a puppet's clips.
type Cue struct {
	Clip uint16
	Time uint16 // from the first pose at 0, to the last at 65536
}

// CueAt is the cue that lies a share of the way through a clip, from 0 to 1.
func CueAt(clip uint16, share float32) Cue {
	return Cue{clip, uint16(min(max(int32(share*cueTimes), 0), cueTimes-1))}
}

const cueTimes = 1 << 16

func (c *Crowd) copyFrom(src *Crowd) {
	c.Cast = src.Cast
	if cap(c.Figures) < len(src.Figures) {
		c.Figures = make([]Figure, 0, cap(src.Figures)) // with all the room that its maker expects to need
	}
	c.Figures = append(c.Figures[:0], src.Figures...)
}

// figures walks both lists once, since both are in the order of their IDs.
func (p sceneLerp) figures(from, to []Figure) {
	for i := range to {
		f := &to[i]
		for len(from) > 0 && from[0].ID < f.ID {
			from = from[1:]
		}
		if len(from) == 0 || from[0].ID != f.ID || from[0].Puppet != f.Puppet || !p.near(from[0].At, f.At) {
			f.At = p.still(f.At)
			continue
		}
		earlier := &from[0]
		f.At = p.point(earlier.At, f.At)
		f.Facing = p.direction(earlier.Facing, f.Facing)
		f.Upper = p.cue(earlier.Upper, f.Upper)
		f.Lower = p.cue(earlier.Lower, f.Lower)
	}
}

// cue goes the short way round, for a clip that repeats.
func (r lerp) cue(from, to Cue) Cue {
	if from.Clip == to.Clip {
		to.Time += uint16(int32(float32(int16(from.Time-to.Time)) * float32(r)))
	}
	return to
}
