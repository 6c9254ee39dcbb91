package sound

// The beds.
const (
	windBed = iota
	rainBed
	riverBed
	surfBed
	roarBed
	clatterBed
	bedCount
)

// bedRecipe is a band of noise whose level drifts at random. It is generated as it plays, so it never loops.
type bedRecipe struct {
	name              string
	db                float32 // at the top of a swell
	lull              float32 // the share of that which is left at the bottom
	lowHz, highHz, q  float32 // the pitch follows the swell
	shortest, longest float32 // seconds from a lull to a swell
}

var bedRecipes = [bedCount]bedRecipe{
	windBed:  {name: "wind", db: -35, lull: 0.4, lowHz: 240, highHz: 620, q: 1.1, shortest: 1.5, longest: 5},
	rainBed:  {name: "rain", db: -39, lull: 0.8, lowHz: 2300, highHz: 2900, q: 0.45, shortest: 2, longest: 6},
	riverBed: {name: "river", db: -39, lull: 0.7, lowHz: 750, highHz: 1250, q: 0.8, shortest: 0.08, longest: 0.35},
	surfBed:  {name: "surf", db: -35, lull: 0.15, lowHz: 380, highHz: 1150, q: 0.45, shortest: 2.2, longest: 4.2},

	roarBed:    {name: "roar", db: -27, lull: 0.6, lowHz: 420, highHz: 680, q: 2, shortest: 0.4, longest: 1.6},
	clatterBed: {name: "clatter", db: -33, lull: 0.25, lowHz: 1500, highHz: 2700, q: 3, shortest: 0.02, longest: 0.08},
}

// bedFade is the fade time of a bed in seconds. It also smooths the weather during fast-forward.
const bedFade = 2

type bed struct {
	level, pan   float32 // that are asked for
	eased        stereo
	gain         stereo
	dice         dice
	bands, roofs [2]filter

	from, to float32 // of the swell
	progress float32
	frames   float32 // that it takes
}

// swell advances the bed's envelope, and returns it, between 0 and 1.
func (b *bed) swell(frames int, r *bedRecipe) float32 {
	b.progress += float32(frames)
	if b.progress >= b.frames {
		b.progress = 0
		b.frames = b.dice.between(r.shortest, r.longest) * Rate
		b.from = b.to
		b.to = b.dice.between(0, 0.45)
		if b.from < 0.5 {
			b.to = 1 - b.to
		}
	}
	t := b.progress / b.frames
	return b.from + (b.to-b.from)*t*t*(3-2*t)
}

func (b *bed) addTo(out []stereo, r *bedRecipe) {
	goal := panned(b.level, b.pan)
	step := float32(len(out)) / (bedFade * Rate)
	b.eased = stereo{toward(b.eased.left, goal.left, step), toward(b.eased.right, goal.right, step)}
	if b.eased == (stereo{}) && b.gain == (stereo{}) {
		return
	}
	swell := b.swell(len(out), r)
	hz := r.lowHz + (r.highHz-r.lowHz)*swell
	for side := range b.bands {
		b.bands[side].tune(hz, r.q)
		b.roofs[side].tune(2.5*hz, 0.7)
	}
	// The filters pass noise of about this RMS, so dividing by it gives the recipe's decibels.
	passed := sqrt(0.75 * r.q * hz / Rate)
	level := decibels(r.db) / passed * (r.lull + (1-r.lull)*swell)
	gain := b.gain
	b.gain = stereo{b.eased.left * level, b.eased.right * level}
	slope := stereo{(b.gain.left - gain.left) / float32(len(out)), (b.gain.right - gain.right) / float32(len(out))}
	for i := range out {
		left, _ := b.bands[0].pass(b.dice.swing())
		right, _ := b.bands[1].pass(b.dice.swing())
		_, left = b.roofs[0].pass(left)
		_, right = b.roofs[1].pass(right)
		gain.left += slope.left
		gain.right += slope.right
		out[i].left += left * gain.left
		out[i].right += right * gain.right
	}
}
