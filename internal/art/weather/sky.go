package weather

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim/clock"
)

type vec = mgl32.Vec3

// skyRadius only has to lie beyond the near plane, since the sky is drawn behind everything.
const skyRadius = 100

func skyward(azimuth, elevation float32) vec {
	sinA, cosA := mathf.SinCos(azimuth)
	sinE, cosE := mathf.SinCos(elevation)
	return vec{cosA * cosE, sinA * cosE, sinE}.Mul(skyRadius)
}

// skyColor is the fog's colour at the horizon, so that far ground melts into it.
func (d *Daylight) skyColor(at vec) paint.RGB {
	up := at[2] / skyRadius
	sunward := mathf.Ramp(0.3, 1, at.Dot(d.ToSun)/skyRadius)
	glow := sunward * sunward * mathf.Ramp(0, 0.08, up) * mathf.Ramp(0.7, 0.05, up) * 0.85
	return d.Horizon.Mix(d.Zenith, mathf.Ramp(-0.25, 0.75, up)*mathf.Ramp(0, 0.1, up)).Mix(d.Glow, glow)
}

func band(t *geom.Triangles, a, b, c, d render.Vertex3D) { *t = append(*t, a, b, c, a, c, d) }

// AddSky adds, from back to front, the dome, the stars, sun and moon, and the clouds.
func AddSky(t *geom.Triangles, d *Daylight, w Weather, now clock.Tick) {
	const sides = 20
	elevations := [...]float32{0, 0.09, 0.3, 0.75, math.Pi / 2}
	corner := func(side, ring int) render.Vertex3D {
		at := skyward(float32(side)*2*math.Pi/sides, elevations[ring])
		return render.Vertex3D{Position: at, Color: d.skyColor(at).Solid()}
	}
	for ring := range len(elevations) - 1 {
		for side := range sides {
			band(t, corner(side, ring), corner(side+1, ring), corner(side+1, ring+1), corner(side, ring+1))
		}
	}
	addLights(t, d, w)
	addClouds(t, d, w, now)
}

func addLights(t *geom.Triangles, d *Daylight, w Weather) {
	clear := 1 - w.Gloom()
	stars := mathf.DiceAt(0, 0, 6)
	for i := 0; i < 260 && d.Night*clear > 0.2; i++ {
		at := skyward(stars.Roll()*2*math.Pi, 0.1+stars.Roll()*stars.Between(0.5, 1.4))
		c := d.skyColor(at).Mix(paint.White, d.Night*clear*stars.Between(0.3, 1)).Solid()
		t.Spark(at, stars.Between(0.14, 0.3), 3, c, c)
	}
	sun, moon := d.ToSun.Mul(skyRadius), d.ToSun.Mul(-skyRadius)
	if sun[2] > -6 {
		sky := d.skyColor(sun)
		rim := d.Glow.Mix(paint.Hex(0xfff6d8), 0.6)
		t.Spark(sun, 5, 20, sky.Mix(paint.Hex(0xfffdf0), clear).Solid(), sky.Mix(rim, clear).Solid())
	}
	if moon[2] > -5 {
		addMoon(t, moon, w.MoonPhase, d.skyColor(moon).Mix(paint.Hex(0xe6ebf4), clear))
	}
}

// addMoon adds the lit part, in strips from the limb to the line where its night begins.
func addMoon(t *geom.Triangles, centre vec, phase float32, c paint.RGB) {
	const radius, strips = 4, 12
	right := centre.Cross(vec{0, 0.001, 1}).Normalize().Mul(radius)
	up := right.Cross(centre).Normalize().Mul(radius)
	if phase > 0.5 {
		right = right.Mul(-1)
	}
	_, dusk := mathf.SinCos(phase * 2 * math.Pi)
	corner := func(strip int, across float32) render.Vertex3D {
		width, height := mathf.SinCos(float32(strip) * math.Pi / strips)
		return render.Vertex3D{Position: centre.Add(right.Mul(width * across)).Add(up.Mul(height)), Color: c.Solid()}
	}
	for strip := range strips {
		band(t, corner(strip, 1), corner(strip, dusk), corner(strip+1, dusk), corner(strip+1, 1))
	}
}

func addClouds(t *geom.Triangles, d *Daylight, w Weather, now clock.Tick) {
	clouds := mathf.DiceAt(0, 0, 7)
	drift := float32(now%clock.TicksPerDay) / clock.TicksPerDay * 2 * math.Pi
	for i := range 18 {
		azimuth := clouds.Roll()*2*math.Pi + drift
		elevation := clouds.Between(0.12, 0.42)
		size := clouds.Between(4, 8) * mathf.Clamp01(w.Clouds*8-float32(i)/9) // they gather one by one
		if size == 0 {
			return
		}
		base := skyward(azimuth, elevation)
		along := skyward(azimuth+math.Pi/2, 0).Mul(size / skyRadius)
		top := d.skyColor(base).Mix(paint.White.Mix(d.Glow, 0.45), (0.9-0.8*d.Night)*(1-0.8*w.Gloom()))
		up := along.Cross(base).Normalize().Mul(-1)
		under := top.Mix(d.skyColor(base), 0.45).Solid()
		for puff := float32(-1); puff <= 1; puff++ {
			centre := base.Add(along.Mul(puff * 0.9))
			width := 1 - 0.3*puff*puff
			height := size * width * clouds.Between(0.4, 0.6)
			last := render.Vertex3D{Position: centre.Add(along.Mul(width)), Color: under}
			for i := 1; i <= 6; i++ {
				sin, cos := mathf.SinCos(float32(i) * math.Pi / 6)
				at := centre.Add(along.Mul(cos * width)).Add(up.Mul(sin * height))
				next := geom.Unlit(at, top.Mix(d.skyColor(base), 0.45*(1-sin)).Solid())
				*t = append(*t, render.Vertex3D{Position: centre, Color: under}, last, next)
				last = next
			}
		}
	}
}
