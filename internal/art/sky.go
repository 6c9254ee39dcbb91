package art

import (
	"math"

	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// skyRadius only has to lie beyond the near plane, since the sky is drawn behind everything.
const skyRadius = 100

func skyward(azimuth, elevation float32) vec {
	sinA, cosA := SinCos(azimuth)
	sinE, cosE := SinCos(elevation)
	return vec{cosA * cosE, sinA * cosE, sinE}.Mul(skyRadius)
}

// skyColor is the fog's colour at the horizon, so that far ground melts into it.
func (d *Daylight) skyColor(at vec) RGB {
	up := at[2] / skyRadius
	sunward := ramp(0.3, 1, at.Dot(d.ToSun)/skyRadius)
	return d.Horizon.Mix(d.Zenith, ramp(-0.25, 0.75, up)*ramp(0, 0.1, up)).Mix(d.Glow, sunward*sunward*ramp(0, 0.08, up)*ramp(0.7, 0.05, up)*0.85)
}

func (t *Triangles) band(a, b, c, d render.Vertex3D) { *t = append(*t, a, b, c, a, c, d) }

// AddSky adds, from back to front, the dome, the stars, sun and moon, clouds, and the hills of the map around.
func (t *Triangles) AddSky(d *Daylight, now clock.Tick, worldMap *sim.Map, from sim.Pos) {
	const sides = 20
	elevations := [...]float32{0, 0.09, 0.3, 0.75, math.Pi / 2}
	corner := func(side, ring int) render.Vertex3D {
		at := skyward(float32(side)*2*math.Pi/sides, elevations[ring])
		return render.Vertex3D{Position: at, Color: d.skyColor(at).Solid()}
	}
	for ring := range len(elevations) - 1 {
		for side := range sides {
			t.band(corner(side, ring), corner(side+1, ring), corner(side+1, ring+1), corner(side, ring+1))
		}
	}
	t.addLights(d)
	t.addClouds(d, now)
	t.addHills(d, worldMap, from)
}

func (t *Triangles) addLights(d *Daylight) {
	stars := diceAt(0, 0, 6)
	for i := 0; i < 260 && d.Night > 0.2; i++ {
		at := skyward(stars.roll()*2*math.Pi, 0.1+stars.roll()*stars.between(0.5, 1.4))
		c := d.skyColor(at).Mix(White, d.Night*stars.between(0.3, 1)).Solid()
		t.Spark(at, stars.between(0.14, 0.3), 3, c, c)
	}
	sun, moon := d.ToSun.Mul(skyRadius), d.ToSun.Mul(-skyRadius)
	if sun[2] > -6 {
		t.Spark(sun, 5, 20, Hex(0xfffdf0).Solid(), d.Glow.Mix(Hex(0xfff6d8), 0.6).Solid())
	}
	if moon[2] > -5 {
		t.Spark(moon, 4, 20, Hex(0xf2f4f8).Solid(), Hex(0xd5dcea).Solid())
		crater := Hex(0xc0c8da).Solid()
		t.Spark(moon.Add(vec{1, 0.6, 1}), 0.9, 8, crater, crater)
		t.Spark(moon.Add(vec{-1.2, -0.9, -0.8}), 0.6, 8, crater, crater)
	}
}

func (t *Triangles) addClouds(d *Daylight, now clock.Tick) {
	clouds := diceAt(0, 0, 7)
	drift := float32(now%clock.TicksPerDay) / clock.TicksPerDay * 2 * math.Pi
	for range 16 {
		azimuth := clouds.roll()*2*math.Pi + drift
		elevation := clouds.between(0.12, 0.42)
		size := clouds.between(4, 8)
		base := skyward(azimuth, elevation)
		along := skyward(azimuth+math.Pi/2, 0).Mul(size / skyRadius)
		top := d.skyColor(base).Mix(White.Mix(d.Glow, 0.45), 0.9-0.8*d.Night)
		up := along.Cross(base).Normalize().Mul(-1)
		under := top.Mix(d.skyColor(base), 0.45).Solid()
		for puff := float32(-1); puff <= 1; puff++ {
			centre := base.Add(along.Mul(puff * 0.9))
			width := 1 - 0.3*puff*puff
			height := size * width * clouds.between(0.4, 0.6)
			last := render.Vertex3D{Position: centre.Add(along.Mul(width)), Color: under}
			for i := 1; i <= 6; i++ {
				sin, cos := SinCos(float32(i) * math.Pi / 6)
				next := render.Vertex3D{Position: centre.Add(along.Mul(cos * width)).Add(up.Mul(sin * height)), Color: top.Mix(d.skyColor(base), 0.45*(1-sin)).Solid()}
				*t = append(*t, render.Vertex3D{Position: centre, Color: under}, last, next)
				last = next
			}
		}
	}
}

// addHills draws two ranges, as high in each direction as the map is there, standing in the fog.
func (t *Triangles) addHills(d *Daylight, worldMap *sim.Map, from sim.Pos) {
	const sides = 72
	for _, cells := range [2]float32{9, 3} {
		crest := d.Horizon.Mix(d.Zenith.Mix(d.Ambient, 0.5).Times(0.75), 0.18+0.6/cells).Solid()
		var lastFoot, lastTop render.Vertex3D
		for side := range sides + 1 {
			azimuth := float32(side%sides) * 2 * math.Pi / sides
			way := skyward(azimuth, 0).Mul(cells * sim.CellUnits / skyRadius)
			rise := loftiness(worldMap, from.Plus(sim.Vec{X: int32(way[0]), Y: -int32(way[1])}))
			rise *= 1 + 0.35*noise(float32(side%sides)*0.7, cells) + 0.3*noise(float32(side%sides)/4, cells+7)
			foot := render.Vertex3D{Position: skyward(azimuth, -0.01), Color: d.Horizon.Solid()}
			top := render.Vertex3D{Position: skyward(azimuth, rise*(0.7+cells/24)), Color: crest}
			if side > 0 {
				t.band(lastFoot, foot, top, lastTop)
			}
			lastFoot, lastTop = foot, top
		}
	}
}

// loftiness is how high the land at a point stands in the sky, in radians. It changes smoothly as the point moves.
func loftiness(worldMap *sim.Map, p sim.Pos) float32 {
	of := func(dx, dy int) float32 {
		switch worldMap.At(p.Cell().Offset(dx, dy)).Terrain {
		case sim.Sea:
			return 0
		case sim.Mountain:
			return 0.24
		}
		return 0.075
	}
	x, y := float32(p.X%sim.CellUnits)/sim.CellUnits, float32(p.Y%sim.CellUnits)/sim.CellUnits
	return lerp(lerp(of(0, 0), of(1, 0), x), lerp(of(0, 1), of(1, 1), x), y)
}
