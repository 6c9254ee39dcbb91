package timedemo

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"tickmarch/render"
)

// segments is the number of equal parts of a demo whose times are kept, for an estimate of the noise.
const segments = 10

// Result is a line of --json. Other programs rely on its fields: add to them, and never rename one.
type Result struct {
	Demo      string         `json:"demo"`
	Frames    int            `json:"frames"`
	Hash      string         `json:"hash"`
	Draws     int            `json:"draws"`
	Triangles int            `json:"triangles"`
	Quality   render.Quality `json:"quality"`
	Size      string         `json:"size"`
	Device    string         `json:"device"`
	Driver    string         `json:"driver"`
	Commit    string         `json:"commit"`
	FPS       FPS            `json:"fps"`
	FrameMS   Percentiles    `json:"frame_ms"`
	CPUMS     float64        `json:"cpu_ms"`
	GPUMS     *Passes        `json:"gpu_ms"`
	DeviceMiB int            `json:"device_mib"`

	PresentMode    render.PresentMode `json:"present_mode"`
	DisplayLimited bool               `json:"display_limited"`
	DryRun         bool               `json:"dry_run"`
	Validated      bool               `json:"validated"`
	Allocations    float64            `json:"allocations"`
	PausedFrames   int                `json:"paused_frames"`
	SegmentsMS     []float64          `json:"segments_ms"`
	Comparison     *Comparison        `json:"comparison,omitempty"`
}

// FPS is the rate of all frames, of the slowest 1%, and of the slowest 0.1%.
type FPS struct {
	Mean  float64 `json:"mean"`
	Low1  float64 `json:"low_1"`
	Low01 float64 `json:"low_01"`
}

// Percentiles are of the frames' times.
type Percentiles struct {
	P50 float64 `json:"p50"`
	P99 float64 `json:"p99"`
}

// Passes is the device's own time for each pass.
type Passes struct {
	Shadows float64 `json:"shadows"`
	Scene   float64 `json:"scene"`
	Effects float64 `json:"effects"`
	Layers  float64 `json:"layers"`
}

func (p *Passes) total() float64 { return p.Shadows + p.Scene + p.Effects + p.Layers }

// result describes the demo that has been played.
func (p *player) result(name string) Result {
	status := p.renderer.Status()
	r := summarise(p.samples)
	r.Demo = name
	r.Hash = fmt.Sprintf("%016x", p.game.Hash())
	r.Quality = status.Quality
	r.Size = fmt.Sprintf("%dx%d", p.size.X, p.size.Y)
	r.Device = status.Device
	r.Driver = status.Driver
	r.PresentMode = status.Mode
	r.DisplayLimited = displayLimited(&r, p.game.Window.RefreshRate())
	r.Allocations = rounded(float64(p.allocations) / float64(r.Frames))
	return r
}

// displayLimited takes the lowest usual refresh rate for one that is not reported.
func displayLimited(r *Result, refresh int) bool {
	return r.PresentMode == render.FIFO && r.FPS.Mean > 0.9*float64(cmp.Or(refresh, 60))
}

// summarise needs at least one sample.
func summarise(samples []sample) Result {
	frames := sorted(samples, func(s sample) time.Duration { return s.frame })
	slowest := func(oneIn int) []time.Duration { return frames[len(frames)-max(len(frames)/oneIn, 1):] }
	r := Result{
		Frames:     len(samples),
		Draws:      median(samples, func(s sample) int { return s.draws }),
		Triangles:  median(samples, func(s sample) int { return s.triangles }),
		FPS:        FPS{Mean: rate(frames), Low1: rate(slowest(100)), Low01: rate(slowest(1000))},
		FrameMS:    Percentiles{P50: millis(percentile(frames, 50)), P99: millis(percentile(frames, 99))},
		CPUMS:      millis(median(samples, func(s sample) time.Duration { return s.cpu })),
		GPUMS:      medianPasses(samples),
		SegmentsMS: segmentMeans(samples),
	}
	for _, s := range samples {
		r.DeviceMiB = max(r.DeviceMiB, mebibytes(s.memoryBytes))
		if s.paused {
			r.PausedFrames++
		}
	}
	return r
}

// medianPasses leaves out the frames that the device did not time, and is nil if that is all of them.
func medianPasses(samples []sample) *Passes {
	timed := slices.DeleteFunc(slices.Clone(samples), func(s sample) bool { return s.gpu == render.PassTimes{} })
	if len(timed) == 0 {
		return nil
	}
	return &Passes{
		Shadows: millis(median(timed, func(s sample) time.Duration { return s.gpu.Shadows })),
		Scene:   millis(median(timed, func(s sample) time.Duration { return s.gpu.Scene })),
		Effects: millis(median(timed, func(s sample) time.Duration { return s.gpu.Effects })),
		Layers:  millis(median(timed, func(s sample) time.Duration { return s.gpu.Layers })),
	}
}

// segmentMeans is empty for a demo that is too short to be cut up.
func segmentMeans(samples []sample) []float64 {
	means := []float64{}
	for i := 0; i < segments && len(samples) >= segments; i++ {
		part := samples[i*len(samples)/segments : (i+1)*len(samples)/segments]
		times := sorted(part, func(s sample) time.Duration { return s.frame })
		means = append(means, millis(sum(times)/time.Duration(len(part))))
	}
	return means
}

func sorted[T int | time.Duration](samples []sample, of func(sample) T) []T {
	values := make([]T, len(samples))
	for i, s := range samples {
		values[i] = of(s)
	}
	slices.Sort(values)
	return values
}

func median[T int | time.Duration](samples []sample, of func(sample) T) T {
	return percentile(sorted(samples, of), 50)
}

// percentile is the nearest rank.
func percentile[T int | time.Duration](ascending []T, percent int) T {
	return ascending[(len(ascending)*percent+99)/100-1]
}

func sum[T float64 | time.Duration](values []T) (total T) {
	for _, v := range values {
		total += v
	}
	return total
}

func rate(frames []time.Duration) float64 {
	return rounded(float64(len(frames)) / max(sum(frames), 1).Seconds())
}

func millis(d time.Duration) float64 { return rounded(d.Seconds() * 1000) }

func mebibytes(bytes int) int { return (bytes + 1<<20 - 1) >> 20 }

// rounded keeps four significant digits.
func rounded(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 4, 64), 64) // it reads what it wrote
	return x
}
