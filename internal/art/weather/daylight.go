package weather

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/sim/clock"
)

// Daylight is the light at one instant.
type Daylight struct {
	ToSun           mgl32.Vec3 // x east, y north, z up; the moon stands opposite
	Night           float32    // from 0 by day to 1
	Zenith, Horizon paint.RGB
	Glow            paint.RGB // of the sky around the sun
	Direct, Ambient paint.RGB
	mapTint         paint.RGB
}

// lights gives the colours at several heights of the sun.
var lights = [...]struct {
	height                                       float32
	zenith, horizon, glow, direct, ambient, tint uint32
}{
	{-1, 0x060b20, 0x1a2848, 0x1a2848, 0x2c3a5c, 0x3a4870, 0x6478b8},
	{-0.26, 0x060b20, 0x1a2848, 0x1a2848, 0x2c3a5c, 0x3a4870, 0x6478b8},
	{-0.08, 0x232c5e, 0x6b5878, 0xc8644a, 0x000000, 0x68648c, 0x9484b4},
	{0.04, 0x44609e, 0xd9a088, 0xffa04c, 0xa85c28, 0x988ca0, 0xfcc4a8},
	{0.24, 0x4a82cc, 0xd2d4d0, 0xffe2b0, 0x8c6c40, 0xb4b8c4, 0xffefd6},
	{0.5, 0x3f7fd6, 0xbcd8ec, 0xe4eef4, 0x645a40, 0xc0c4cc, 0xffffff},
	{1.01, 0x3f7fd6, 0xbcd8ec, 0xe4eef4, 0x645a40, 0xc0c4cc, 0xffffff},
}

// DaylightAt follows the clock: the sun rises at 06:00 in the east and sets at 18:00.
func DaylightAt(t clock.Tick) Daylight { return DaylightAfter(t, 0) }

// DaylightAfter is the light a share of a tick later, so that shadows below creep and do not step.
func DaylightAfter(t clock.Tick, share float32) Daylight {
	sin, cos := mathf.SinCos(2 * math.Pi * (float32(t%clock.TicksPerDay) + share) / clock.TicksPerDay)
	toSun := mgl32.Vec3{sin, cos * 0.5, -cos * 0.866}
	next := 1
	for lights[next].height < toSun.Z() {
		next++
	}
	a, b := lights[next-1], lights[next]
	mix := func(from, to uint32) paint.RGB {
		return paint.Hex(from).Mix(paint.Hex(to), (toSun.Z()-a.height)/(b.height-a.height))
	}
	return Daylight{
		ToSun: toSun, Night: mathf.Ramp(0.06, -0.2, toSun.Z()),
		Zenith: mix(a.zenith, b.zenith), Horizon: mix(a.horizon, b.horizon), Glow: mix(a.glow, b.glow),
		Direct: mix(a.direct, b.direct), Ambient: mix(a.ambient, b.ambient), mapTint: mix(a.tint, b.tint),
	}
}

// ToLight points at the sun, or at the moon once the sun's light has gone.
func (d Daylight) ToLight() mgl32.Vec3 {
	if d.ToSun.Z() < lights[2].height {
		return d.ToSun.Mul(-1)
	}
	return d.ToSun
}

// MapTint is the colour to draw map tiles with. Night also takes some of their saturation.
func (d Daylight) MapTint() color.RGBA {
	tint := d.mapTint.Solid()
	tint.A = paint.Byte(1 - d.Night*0.45)
	return tint
}
