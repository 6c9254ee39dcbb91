package timedemo

import (
	"fmt"
	"math"
	"slices"
)

const (
	// leastNoise allows for what slows a whole run evenly, such as a warmer card. Two runs cannot measure that.
	leastNoise = 0.03
	// studentT is the two-sided 95% point of Student's t, for one degree of freedom less than there are segments.
	studentT = 2.262
)

// Verdict is whether the mean rate has changed by more than the noise.
type Verdict string

// The verdicts.
const (
	Faster      Verdict = "faster"
	Slower      Verdict = "slower"
	WithinNoise Verdict = "within noise"
)

// Comparison is what has changed since an earlier result.
type Comparison struct {
	Verdict Verdict `json:"verdict"`
	// The change is that of the mean rate. The noise is only assumed if a result has no segments.
	ChangePercent float64 `json:"change_percent"`
	NoisePercent  float64 `json:"noise_percent"`
	NoiseMeasured bool    `json:"noise_measured"`
	// Differs names what else is not as it was, and may be the cause.
	Differs []Difference `json:"differs"`
}

// Difference is a field of a Result that is not a measurement, and has changed.
type Difference struct {
	Field string `json:"field"`
	Was   string `json:"was"`
	Now   string `json:"now"`
}

// compare counts the spread of the earlier runs as the noise, if it exceeds the measured noise.
func compare(old, now *Result, spread float64) *Comparison {
	ratio := now.FPS.Mean / old.FPS.Mean
	noise, measured := measureNoise(old.SegmentsMS, now.SegmentsMS)
	noise = max(noise, spread, leastNoise)
	c := &Comparison{
		Verdict: WithinNoise, ChangePercent: rounded(100 * (ratio - 1)), NoisePercent: rounded(100 * noise),
		NoiseMeasured: measured || spread > 0, Differs: differences(old, now),
	}
	switch {
	case ratio > 1+noise:
		c.Verdict = Faster
	case 1/ratio > 1+noise:
		c.Verdict = Slower
	}
	return c
}

// measureNoise gives the 95% confidence interval of the ratio of two runs' times, as a share of that ratio.
// Both runs drew the same frames, so a difference in a segment's share of its run is noise.
func measureNoise(old, now []float64) (noise float64, measured bool) {
	if len(old) != segments || len(now) != segments || min(slices.Min(old), slices.Min(now)) <= 0 {
		return 0, false
	}
	oldMean, nowMean := mean(old), mean(now)
	var squares float64
	for i := range segments {
		residual := now[i]/nowMean - old[i]/oldMean
		squares += residual * residual
	}
	return studentT * math.Sqrt(squares/(segments-1)/segments), true
}

func mean(values []float64) float64 { return sum(values) / float64(len(values)) }

func differences(old, now *Result) []Difference {
	return slices.DeleteFunc([]Difference{
		difference("device", old.Device, now.Device),
		difference("driver", old.Driver, now.Driver),
		difference("quality", old.Quality, now.Quality),
		difference("size", old.Size, now.Size),
		difference("present_mode", old.PresentMode, now.PresentMode),
		difference("dry_run", old.DryRun, now.DryRun),
		difference("validated", old.Validated, now.Validated),
		difference("frames", old.Frames, now.Frames),
		difference("hash", old.Hash, now.Hash),
		difference("draws", old.Draws, now.Draws),
		difference("triangles", old.Triangles, now.Triangles),
		difference("commit", old.Commit, now.Commit),
	}, func(d Difference) bool { return d.Was == d.Now || d.Was == "" })
}

func difference[T comparable](field string, was, now T) Difference {
	return Difference{field, fmt.Sprint(was), fmt.Sprint(now)}
}
