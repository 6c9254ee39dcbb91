package sound

import (
	"math"
	"slices"

	"tickmarch/sim"
)

// bus is a group of sounds with one volume.
type bus uint8

const (
	effectsBus bus = iota
	ambienceBus
	interfaceBus
	busCount
)

const (
	maxVoices   = 24
	bodyVoices  = 10  // of those, the most that other bodies have
	blockFrames = 256 // gains move in straight lines across a block
	fadeFrames  = Rate / 25
)

// stereo is a frame, or a gain for each side.
type stereo struct{ left, right float32 }

// panned keeps the power even, from -1 on the left to 1, and is 1 on each side in the middle.
func panned(gain, pan float32) stereo { return stereo{gain * sqrt(1-pan), gain * sqrt(1+pan)} }

// toward moves a value by no more than a step.
func toward(value, goal, step float32) float32 { return min(max(goal, value-step), value+step) }

// source is where a sound comes from.
type source struct {
	pos   sim.Pos
	reach float32 // the distance at which it is half as strong, in the units of a Pos; 0 is at the listener
	pan   float32 // of one that has no place
}

// voice is one sound that is playing.
type voice struct {
	clip      []float32 // nil when it is free
	at, speed uint64    // in 2^-32 frames
	bus       bus
	source    source
	gain      float32
	now, goal stereo
	clarity   float32 // 1 lets all through, and less muffles it
	muffled   float32
	fading    bool
}

func (v *voice) framesLeft() int {
	if v.clip == nil {
		return 0
	}
	return int((uint64(len(v.clip)-1)<<32 - v.at + v.speed - 1) / v.speed)
}

func (v *voice) addTo(out []stereo) {
	gain := v.now
	if v.fading {
		v.now = stereo{gain.left * 0.6, gain.right * 0.6}
	} else {
		v.now = stereo{(gain.left + v.goal.left) / 2, (gain.right + v.goal.right) / 2}
	}
	slope := stereo{(v.now.left - gain.left) / float32(len(out)), (v.now.right - gain.right) / float32(len(out))}
	left := v.framesLeft()
	clip, at := v.clip, v.at
	x, kept := v.muffled, 1-v.clarity
	for i := range out[:min(len(out), left)] {
		pair := clip[at>>32:][:2]
		x = x*kept + v.clarity*(pair[0]+(pair[1]-pair[0])*float32(int32(uint32(at)>>8))*(1.0/(1<<24)))
		at += v.speed
		gain.left += slope.left
		gain.right += slope.right
		out[i].left += x * gain.left
		out[i].right += x * gain.right
	}
	v.at = at
	v.muffled = x
	if left <= len(out) || v.fading && v.now.left+v.now.right < 0.001 {
		v.clip = nil
	}
}

// mixer sums the voices and the beds.
type mixer struct {
	voices  [maxVoices]voice
	beds    [bedCount]bed
	gains   [busCount]float32
	goals   [busCount]float32
	limiter limiter
	buses   [busCount][blockFrames]stereo
	sum     [blockFrames]stereo
}

func (v *voice) ofABody() bool { return v.bus == effectsBus && v.source.reach > 0 }

// strength is roughly how loud the rest of a sound is.
func (v *voice) strength() float32 {
	return (v.goal.left + v.goal.right) * (1 - float32(v.at>>32)/float32(max(len(v.clip), 1)))
}

// voiceFor returns the voice that a new sound takes, or nil if it is dropped. Once other bodies have all their
// voices, one of theirs takes only the weakest, and only if it is much stronger. So no crowd silences the player.
func (m *mixer) voiceFor(next *voice) *voice {
	var weakest *voice
	taken := 0
	for i := range m.voices {
		if v := &m.voices[i]; v.clip != nil && v.ofABody() {
			taken++
			if weakest == nil || v.strength() < weakest.strength() {
				weakest = v
			}
		}
	}
	switch {
	case !next.ofABody() || taken < bodyVoices:
		return m.freeVoice(next.bus)
	case next.strength() > 2*weakest.strength():
		return weakest
	}
	return nil
}

// freeVoice returns a free voice, or else steals the one nearest to its end, which is the quietest.
// An ambient sound is dropped if only the last eight voices are free.
func (m *mixer) freeVoice(b bus) *voice {
	var best *voice
	least := math.MaxInt
	free := 0
	for i := range m.voices {
		v := &m.voices[i]
		if v.clip == nil {
			free++
		}
		if left := v.framesLeft(); left < least {
			best = v
			least = left
		}
	}
	if b == ambienceBus && free <= 8 {
		return nil
	}
	return best
}

func (m *mixer) mix(samples []int16) {
	for block := range slices.Chunk(samples, 2*blockFrames) {
		m.mixBlock(block)
	}
}

func (m *mixer) mixBlock(samples []int16) {
	frames := len(samples) / 2
	clear(m.buses[:])
	for i := range m.voices {
		if v := &m.voices[i]; v.clip != nil {
			v.addTo(m.buses[v.bus][:frames])
		}
	}
	for i := range m.beds {
		m.beds[i].addTo(m.buses[ambienceBus][:frames], &bedRecipes[i])
	}
	sum := m.sum[:frames]
	clear(sum)
	for b, gain := range m.gains {
		m.gains[b] = toward(gain, m.goals[b], float32(frames)/fadeFrames)
		slope := (m.gains[b] - gain) / float32(frames)
		for i, x := range m.buses[b][:frames] {
			gain += slope
			sum[i].left += x.left * gain
			sum[i].right += x.right * gain
		}
	}
	m.limiter.write(samples, sum)
}

// limiter passes samples below its knee unchanged, and compresses the rest to stay under its ceiling.
type limiter struct{ peak float32 }

const (
	knee    = 0.6
	ceiling = 0.89 // -1 dB
	release = 1 - 1/(0.15*Rate)
)

func (l *limiter) write(samples []int16, frames []stereo) {
	peak := l.peak
	for i, x := range frames {
		peak *= release
		level := max(math.Float32bits(abs(x.left)), math.Float32bits(abs(x.right)))
		if math.Float32frombits(level) > peak {
			peak = math.Float32frombits(level) // positive floats order as their bits do, which compare faster
		}
		gain := float32(math.MaxInt16)
		if over := peak - knee; over > 0 {
			gain *= (knee + (ceiling-knee)*over/(over+ceiling-knee)) / peak
		}
		samples[2*i] = int16(x.left * gain)
		samples[2*i+1] = int16(x.right * gain)
	}
	l.peak = max(peak, denormalGuard)
}
