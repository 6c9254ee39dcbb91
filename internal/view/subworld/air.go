package subworld

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/weather"
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const (
	// cloudTicks is how long the clouds take to drift once round their pattern.
	cloudTicks = 1024
	// smokeSight is how far off a chimney is seen to smoke, in tiles.
	smokeSight = 260
	maxPlumes  = 24
)

// drawAir adds the light, the sky and the weather, and returns the darkness, from 0 by day to 1 at night.
func (v *Subworld) drawAir(f *render.Frame, w *sim.Reader, e *eye) (night float32) {
	scene := &f.Scene
	share := float32(w.StepsIntoTick()) / clock.StepsPerTickBelow
	sky := weather.At(w.Tick())
	light := weather.DaylightAfter(w.Tick(), share).Under(sky)
	drift := (float32(w.Tick()%cloudTicks) + share) / cloudTicks * render.PatternPeriod
	f.Clear = light.Horizon.Solid()
	scene.Light = render.Light{
		ToSun: light.ToLight(), Sun: light.Direct.Solid(), Ambient: light.Ambient.Solid(), Fog: f.Clear,
		Windows: uint8(255 * light.Night),
	}
	scene.Atmosphere = render.Atmosphere{
		Haze: sky.Haze(), Zenith: light.Zenith.Solid(), Glow: light.Glow.Solid(),
		ToSun: light.ToSun, ToMoon: light.ToSun.Mul(-1),
		MoonPhase: sky.MoonPhase, Stars: light.Night * (1 - sky.Gloom()),
		Clouds: sky.Clouds, CloudShift: mgl32.Vec2{drift, 0}, Wetness: sky.Wetness,
		Wind: sky.Wind, Origin: patternOrigin(e),
	}
	if !v.chunks.lush {
		weather.AddSky((*geom.Triangles)(&scene.Sky), &light, sky, w.Tick())
	}
	scene.Glow = slices.Grow(scene.Glow, 6*v.chunks.precipitation+int(sectors)*maxPlumes*weather.PlumeVertices)
	if v.chunks.lush {
		v.drawSmoke(f, e, light.Ambient.Times(1.15))
	}
	weather.AddPrecipitation(glowOf(scene), sky, &light, patternOrigin(e), f.Seconds, v.chunks.precipitation)
	return light.Night
}

func (v *Subworld) drawSmoke(f *render.Frame, e *eye, c paint.RGB) {
	reach := min(smokeSight, v.chunks.clear)
	var drawn [sectors]int
	for origin := range v.chunks.grid.around(e.pos, reach+chunkRadius) {
		place := v.chunks.grid.at(origin)
		if !place.hasChimneys {
			continue
		}
		for _, chimney := range place.model.props.Chimneys {
			at := chimney.Add(e.offset(origin, 0))
			sector, listed := e.sectorOf(e.faces(at.Vec2(), 16))
			if opacity := models.Growth(at.Len(), reach); opacity > 0 && listed && drawn[sector] < maxPlumes {
				weather.AddPlume(glowOf(&f.Scene), at, chimney.X()+chimney.Z(), f.Seconds, opacity, c)
				drawn[sector]++
			}
		}
	}
}

func glowOf(scene *render.Scene) *geom.Triangles { return (*geom.Triangles)(&scene.Glow) }

// patternOrigin is where the eye stands, in the scene's axes and within the period of the renderer's patterns.
func patternOrigin(e *eye) mgl32.Vec3 {
	const period = render.PatternPeriod * sim.TileUnits
	return mgl32.Vec3{float32(e.pos.X % period), float32(-e.pos.Y % period), float32(e.height)}.Mul(1.0 / sim.TileUnits)
}
