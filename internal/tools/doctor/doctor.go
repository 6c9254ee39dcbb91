// Package doctor describes the machine, and what it means for the world's rate.
package doctor

import (
	"encoding/json"
	"errors"
	"io"
	"runtime"

	"tickmarch/pacing"
	"tickmarch/platform/sdl"
	"tickmarch/render"
	"tickmarch/render/vk"
	"tickmarch/sim/clock"
)

// Options says what to examine, and how to print it.
type Options struct {
	GPU       string
	Offscreen bool // leave the display alone
	JSON      bool
	Commit    string // of this build
}

// Report is what --json prints. Other programs rely on its fields: add to them, and never rename one.
type Report struct {
	Commit   string   `json:"commit"`
	Platform string   `json:"platform"`
	Cores    int      `json:"cores"`
	Timer    Timer    `json:"timer"`
	Devices  []Device `json:"devices"`
	// Device is the one that the game would draw on, and Quality what auto means there. Both are "" if it cannot draw.
	Device  string         `json:"device"`
	Quality render.Quality `json:"quality"`
	Display *Display       `json:"display"`
	Error   string         `json:"error,omitempty"`
}

// Timer is how well a second of the beat was kept.
type Timer struct {
	Rate    float64 `json:"rate"`
	Early   int64   `json:"early"`
	LateP50 float64 `json:"late_p50_us"`
	LateMax float64 `json:"late_max_us"`
}

// Device is a Vulkan device.
type Device struct {
	Index     int    `json:"index"`
	UUID      string `json:"uuid"`
	Name      string `json:"name"`
	Kind      string `json:"kind"`
	Driver    string `json:"driver"`
	API       string `json:"api"`
	MemoryMiB int    `json:"memory_mib"`
}

// Display is what a window is offered.
type Display struct {
	PresentModes []render.PresentMode `json:"present_modes"`
	PresentMode  render.PresentMode   `json:"present_mode"`
	RefreshHz    int                  `json:"refresh_hz"` // 0 if it is not reported
	Density      float64              `json:"pixel_density"`
}

// Run prints its findings. It fails only if the game could not draw at all, and then still prints what it has found.
func Run(out io.Writer, o Options) error {
	r := Report{
		Commit: o.Commit, Platform: runtime.GOOS + "/" + runtime.GOARCH, Cores: runtime.NumCPU(), Devices: []Device{},
	}
	if !o.JSON {
		return r.examine(out, o)
	}
	err := r.examine(io.Discard, o)
	if err != nil {
		r.Error = err.Error()
	}
	return errors.Join(err, json.NewEncoder(out).Encode(r))
}

// examine prints each finding at once, since a broken driver may hang in the next call.
func (r *Report) examine(prose io.Writer, o Options) error {
	stats, err := timeTheBeat()
	if err != nil {
		return err
	}
	r.Timer = Timer{stats.Rate, stats.Early, float64(stats.LateP50) / 1000, float64(stats.LateMax) / 1000}
	describeTimer(prose, stats)

	devices, err := vk.Devices()
	for i, d := range devices {
		r.Devices = append(r.Devices, Device{i, d.UUID, d.Name, d.Kind, d.Driver, d.API, d.Memory >> 20})
	}
	describeDevices(prose, r.Devices)
	if err != nil {
		return err
	}

	var status render.Status
	if !o.Offscreen {
		r.Display, status, err = tryWindow(o.GPU)
	}
	if o.Offscreen || errors.Is(err, sdl.ErrNoDisplay) {
		status, err = tryRenderer(vk.Config{Width: 64, Height: 64, GPU: o.GPU})
	}
	if err != nil {
		return err
	}
	r.Device = status.Device
	r.Quality = status.Quality
	describeDisplay(prose, r.Display, status)
	return nil
}

func timeTheBeat() (pacing.Stats, error) {
	beat, err := pacing.NewBeat(clock.StepsPerSecond, pacing.WithLockedThread())
	if err != nil {
		return pacing.Stats{}, err
	}
	for range clock.StepsPerSecond + 1 {
		beat.Wait()
	}
	return beat.Stats(), beat.Close()
}

func tryWindow(gpu string) (*Display, render.Status, error) {
	window, err := sdl.Open(sdl.Config{Title: "Tickmarch doctor", Width: 320, Height: 180})
	if err != nil {
		return nil, render.Status{}, err
	}
	defer window.Close()
	status, err := tryRenderer(vk.Config{Surface: window, GPU: gpu})
	if err != nil {
		return nil, status, err
	}
	return &Display{status.Offered, status.Mode, window.RefreshRate(), float64(window.Density())}, status, nil
}

func tryRenderer(config vk.Config) (render.Status, error) {
	renderer, err := vk.New(config)
	if err != nil {
		return render.Status{}, err
	}
	defer renderer.Close()
	return renderer.Status(), nil
}
