// Package weather derives daylight and weather from the tick, and builds the sky, rain, snow and smoke.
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

// Weather is that of the whole world at one instant. All but the wind runs from 0 to 1.
type Weather struct {
	Clouds, Rain, Snow float32
	Wetness            float32
	Wind               float32 // 1 is a breeze
	MoonPhase          float32 // 0.5 is full
}

const (
	frontTicks = clock.TicksPerDay / 4 // between one state of the weather and the next
	moonTicks  = 16 * clock.TicksPerDay
)

// foulness runs from 0 for a clear sky to 1 for a downpour. The first day is fair.
func foulness(t clock.Tick) float32 {
	of := func(front clock.Tick) float32 {
		if front <= clock.TicksPerDay/frontTicks {
			return 0.3
		}
		d := mathf.DiceAt(int(front), 0, 12)
		return d.Roll()
	}
	return mathf.Lerp(of(t/frontTicks), of(t/frontTicks+1), mathf.Ramp(0, frontTicks, float32(t%frontTicks)))
}

func precipitation(t clock.Tick) float32 { return mathf.Ramp(0.76, 0.9, foulness(t)) }

// At follows from the tick alone.
func At(t clock.Tick) Weather {
	foul := foulness(t)
	w := Weather{
		Clouds:    0.16 + 0.45*foul + 0.36*mathf.Ramp(0.6, 0.85, foul),
		Wind:      0.7 + 1.5*foul*foul,
		MoonPhase: float32((t%moonTicks+moonTicks*7/16)%moonTicks) / moonTicks,
	}
	if t.Season() == clock.Winter {
		w.Snow = precipitation(t)
		return w
	}
	w.Rain = precipitation(t)
	const drying = 8 // samples, a quarter of an hour apart
	for i := range clock.Tick(drying) {
		w.Wetness = max(w.Wetness, precipitation(t-min(t, i*clock.TicksPerDay/96))*(1-float32(i)/drying))
	}
	return w
}

// Gloom is how far the clouds have shut out the sun.
func (w Weather) Gloom() float32 { return mathf.Ramp(0.55, 0.95, w.Clouds) }

// Haze is the distance over which the air hides most of a thing.
func (w Weather) Haze() float32 { return mathf.Lerp(3000, 700, max(w.Rain, w.Snow, w.Gloom()*0.3)) }

func greyed(c paint.RGB, share, brightness float32) paint.RGB {
	grey := (0.3*c.R + 0.6*c.G + 0.1*c.B) * brightness
	return c.Mix(paint.RGB{R: grey * 0.95, G: grey, B: grey * 1.08}, share)
}

// Under is the light as the weather and the moon's phase leave it.
func (d Daylight) Under(w Weather) Daylight {
	gloom := w.Gloom()
	_, waning := mathf.SinCos(w.MoonPhase * 2 * math.Pi)
	d.Direct = d.Direct.Times((1 - 0.8*gloom) * (1 - d.Night*0.25*(1+waning)))
	d.Ambient = greyed(d.Ambient, gloom*0.5, 0.92)
	d.Horizon = greyed(d.Horizon, gloom*0.9, 0.8)
	d.Zenith = greyed(d.Zenith, gloom*0.9, 1)
	d.Glow = d.Glow.Mix(d.Horizon, gloom*0.85)
	return d
}

// Rain and snow fill a box that repeats across the world.
// They fall through it a whole number of times in the 64 seconds of the animation clock, so the loop is seamless.
const (
	fallBox   = 32
	rainSpeed = 70
	snowSpeed = 5
)

// AddPrecipitation adds up to so many drops or flakes around a camera that stands at an origin in the world.
func AddPrecipitation(t *geom.Triangles, w Weather, light *Daylight, origin mgl32.Vec3, seconds float32, most int) {
	d := mathf.DiceAt(0, 0, 13)
	pale := light.Ambient.Times(1.3).Mix(paint.White, 0.2)
	wrap := func(v float32) float32 { return v - fallBox*float32(mathf.Floor(v/fallBox+0.5)) }
	for range int(max(w.Rain, w.Snow) * float32(most)) {
		at := vec{d.Roll(), d.Roll(), d.Roll()}.Mul(fallBox).Sub(origin)
		if w.Snow > 0 {
			sin, cos := mathf.SinCos((seconds/4 + d.Roll()) * 2 * math.Pi)
			at = at.Add(vec{sin*0.5 + 2*seconds, cos * 0.5, -snowSpeed * seconds})
		} else {
			at = at.Add(vec{rainSpeed / 7 * seconds, 0, -rainSpeed * seconds})
		}
		at = vec{wrap(at[0]), wrap(at[1]), wrap(at[2])}
		distance := at.Len()
		opacity := mathf.Ramp(fallBox/2, fallBox/3, distance) * mathf.Ramp(1.5, 3, distance)
		if opacity == 0 {
			continue
		}
		right := vec{at[1], -at[0], 0}.Mul(1 / (at.Vec2().Len() + 0.01))
		if w.Snow > 0 {
			addKite(t, at, right.Mul(0.06), right.Cross(at).Mul(0.06/distance), pale, opacity*0.9)
		} else {
			addKite(t, at, right.Mul(0.008+distance*0.0012), vec{-0.08, 0, 0.56}, pale, opacity*0.35)
		}
	}
}

func addKite(t *geom.Triangles, centre, right, up vec, c paint.RGB, opacity float32) {
	corner := func(at vec) render.Vertex3D { return render.Vertex3D{Position: at, Color: c.WithAlpha(opacity)} }
	band(t, corner(centre.Add(right)), corner(centre.Add(up)), corner(centre.Sub(right)), corner(centre.Sub(up)))
}

// PlumeVertices is how many AddPlume adds.
const PlumeVertices = plumePuffs * plumeSides * 3

const plumePuffs, plumeSides = 6, 7

// AddPlume adds the smoke of a chimney. A puff lasts eight seconds, and the seed puts plumes out of step.
func AddPlume(t *geom.Triangles, chimney mgl32.Vec3, seed, seconds, opacity float32, c paint.RGB) {
	for puff := range plumePuffs {
		age := seconds/8 + seed + float32(puff)/plumePuffs
		age -= float32(mathf.Floor(age))
		curl, _ := mathf.SinCos(age*7 + seed)
		at := chimney.Add(vec{9 * age * age, curl * age, 15 * age})
		t.Spark(at, 1.3+4*age, plumeSides, c.WithAlpha(opacity*0.85*mathf.Ramp(0, 0.1, age)*(1-age)), c.WithAlpha(0))
	}
}
