package sound

import (
	"math"
	"slices"
	"sync"
)

// dice is a xorshift generator. It is the sound's own, and never the world's.
type dice uint32

func diceFor(seed int) dice { return dice(uint32(seed+1)*0x9e3779b1 | 1) }

// swing is uniform between -1 and 1, and so also serves as white noise.
func (d *dice) swing() float32 {
	*d ^= *d << 13
	*d ^= *d >> 17
	*d ^= *d << 5
	return float32(int32(*d)) * (1.0 / (1 << 31))
}

func (d *dice) between(low, high float32) float32 { return low + (high-low)*(d.swing()+1)/2 }
func (d *dice) chance(p float32) bool             { return d.between(0, 1) < p }
func (d *dice) below(n int) int                   { return min(int(d.between(0, float32(n))), n-1) }

// around is a factor within a share of 1.
func (d *dice) around(share float32) float32 { return 1 + share*d.swing() }

func decibels(db float32) float32  { return float32(math.Pow(10, float64(db)/20)) }
func sqrt(x float32) float32       { return float32(math.Sqrt(float64(x))) }
func abs(x float32) float32        { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
func sine(cycles float64) float32  { return float32(math.Sin(2 * math.Pi * cycles)) }
func framesIn(seconds float32) int { return int(seconds * Rate) }

// filter is a state-variable filter, which stays stable while its pitch moves.
type filter struct{ a1, a2, a3, s1, s2 float32 }

func (f *filter) tune(hz, q float32) {
	g := float32(math.Tan(math.Pi * float64(hz) / Rate))
	f.a1 = 1 / (1 + g*(g+1/q))
	f.a2 = g * f.a1
	f.a3 = g * f.a2
}

func (f *filter) pass(x float32) (band, low float32) {
	x -= f.s2
	band = f.a1*f.s1 + f.a2*x
	low = f.s2 + f.a2*f.s1 + f.a3*x
	f.s1 = 2*band - f.s1
	f.s2 = 2*low - f.s2
	return band, low
}

// partial is one mode of a timbre, as multiples of its layer's pitch, gain and decay.
type partial struct{ pitch, gain, decay float32 }

// layer is a tone or a band of noise, under an envelope. Times are in seconds, and the decay is to -60 dB.
type layer struct {
	start, attack, decay float32
	hz, endHz            float32
	gain                 float32
	q                    float32 // of noise; 0 is a tone
	grains               float32 // a second, for noise that crackles
	warbleHz, warble     float32
	timbre               []partial
	repeats              int
	every                float32
}

func tone(hz, attack, decay, gain float32) layer {
	return layer{hz: hz, endHz: hz, attack: attack, decay: decay, gain: gain, timbre: pure}
}

func noise(hz, q, attack, decay, gain float32) layer {
	l := tone(hz, attack, decay, gain)
	l.q = q
	return l
}

func (l layer) to(hz float32) layer {
	l.endHz = hz
	return l
}

func (l layer) after(seconds float32) layer {
	l.start = seconds
	return l
}

func (l layer) grainy(perSecond float32) layer {
	l.grains = perSecond
	return l
}

func (l layer) of(timbre []partial) layer {
	l.timbre = timbre
	return l
}

func (l layer) warbling(hz, depth float32) layer {
	l.warbleHz = hz
	l.warble = depth
	return l
}

func (l layer) times(n int, every float32) layer {
	l.repeats = n - 1
	l.every = every
	return l
}

// varied is the layer with one variant's random changes.
func (l layer) varied(d *dice, spread float32) layer {
	pitch := d.around(spread)
	l.hz *= pitch
	l.endHz *= pitch
	l.start *= d.around(2 * spread)
	l.decay *= d.around(2 * spread)
	l.gain *= d.around(2 * spread)
	return l
}

// addTo adds the layer to a clip, which grows to hold it.
func (l layer) addTo(clip []float32, d *dice) []float32 {
	for repeat := range l.repeats + 1 {
		for _, p := range l.timbre {
			mode := l
			mode.hz *= p.pitch
			mode.endHz *= p.pitch
			mode.decay *= p.decay
			from := framesIn(l.start + float32(repeat)*l.every)
			wave := mode.wave(d)
			clip = append(clip, make([]float32, max(from+len(wave)-len(clip), 0))...)
			mode.shape(clip[from:], wave, l.gain*p.gain)
		}
	}
	return clip
}

// wave is the layer without its envelope. It glides while it is loud, and then holds its pitch.
func (l layer) wave(d *dice) []float32 {
	const stretch = 16 // frames for which the pitch holds
	wave := make([]float32, framesIn(l.attack+l.decay))
	var first, second filter
	phase := 0.0
	done := 0
	for part := range slices.Chunk(wave, stretch) {
		seconds := float32(done) / Rate
		done += stretch
		hz := l.hz + (l.endHz-l.hz)*min(seconds/(l.attack+l.decay/2), 1)
		hz *= 1 + l.warble*sine(float64(seconds*l.warbleHz))
		if l.q == 0 {
			for i := range part {
				part[i] = sine(phase)
				phase += float64(hz) / Rate
			}
			continue
		}
		first.tune(hz, l.q)
		second.tune(hz, l.q)
		for i := range part {
			x := d.swing()
			if l.grains > 0 && !d.chance(l.grains/Rate) {
				x *= 0.02
			}
			x, _ = first.pass(x)
			part[i], _ = second.pass(x)
		}
	}
	return wave
}

// shape adds a wave under the envelope, which begins and ends at zero.
func (l layer) shape(clip, wave []float32, gain float32) {
	const floor = 0.001
	gain /= rms(wave)
	attack := framesIn(l.attack)
	fall := float32(math.Pow(floor, 1/float64(len(wave)-attack)))
	level := float32(1)
	for i, x := range wave {
		if i < attack {
			t := float32(i) / float32(attack)
			clip[i] += x * gain * t * t * (3 - 2*t)
			continue
		}
		level *= fall
		clip[i] += x * gain * (level - floor)
	}
}

func rms(wave []float32) float32 {
	sum := 0.0
	for _, x := range wave {
		sum += float64(x * x)
	}
	return float32(math.Sqrt(sum / float64(len(wave))))
}

// finish softens a clip, and sets the RMS of its loudest tenth of a second, as far as its peak allows.
func finish(clip []float32, db float32) {
	const window, highestPeak = Rate / 10, 0.7
	var soften filter
	soften.tune(8000, 0.7)
	var sum, loudest, peak float32
	for i := range clip {
		_, clip[i] = soften.pass(clip[i] + denormalGuard)
		sum += clip[i] * clip[i]
		if i >= window {
			sum -= clip[i-window] * clip[i-window]
		}
		loudest = max(loudest, sum)
		peak = max(peak, abs(clip[i]))
	}
	gain := min(decibels(db)/sqrt(loudest/window), highestPeak/peak)
	for i := range clip {
		clip[i] *= gain
	}
}

// denormalGuard is a tiny offset that keeps a silent filter out of the denormal numbers, which are slow.
const denormalGuard = 1e-12

// bank holds the takes of every sound, in mono.
type bank [soundCount][][]float32

func synthesise() *bank {
	b := new(bank)
	for id := range b {
		r := &recipes[id]
		d := diceFor(id)
		for take := range r.takes {
			layers := r.layers
			if r.compose != nil {
				layers = r.compose(&d, take)
			}
			var clip []float32
			for _, l := range layers {
				clip = l.varied(&d, r.spread).addTo(clip, &d)
			}
			finish(clip, r.db)
			b[id] = append(b[id], slices.Clone(clip))
		}
	}
	return b
}

// sharedBank is the same in every run, so one serves every engine.
var sharedBank = sync.OnceValue(synthesise)
