package timing_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"tickmarch/internal/test/testbed"
	"tickmarch/internal/timing"
	"tickmarch/render"
)

func TestTheTraceHasTheGPUsPassesAndNamesALoad(t *testing.T) {
	path := filepath.Join(t.TempDir(), "trace.json")
	var m timing.Meter
	testbed.Must(t, m.StartTraced(path, nil, func() error { return nil }))
	for turn := range time.Duration(3) {
		start := turn * 20 * ms
		m.BeginTurn(start)
		if turn == 0 {
			m.ExcludeTurn("load")
		}
		m.FinishStepping(start+ms, timing.Work{})
		m.FinishComposing(start + 2*ms)
		passes := render.PassTimes{Shadows: ms, Layers: 2 * ms}
		m.FinishDrawing(start+3*ms, render.Status{Quality: render.High, Latency: 5 * ms, GPU: passes})
		if turn == 1 {
			m.ExcludeTurn("save")
		}
	}
	testbed.Must(t, m.Close())

	type args struct {
		Excused, Quality string
		Latency          float64 `json:"latency_us"`
		Shadows          float64 `json:"gpu_shadows_us"`
		Layers           float64 `json:"gpu_layers_us"`
	}
	var trace struct {
		TraceEvents []struct {
			Name, Ph string
			Args     args
		}
	}
	data, err := os.ReadFile(path)
	testbed.Must(t, err)
	testbed.Must(t, json.Unmarshal(data, &trace))
	var names []string
	var turns []args
	for _, event := range trace.TraceEvents {
		if event.Name == "turn" {
			turns = append(turns, event.Args)
		} else if event.Ph == "X" {
			names = append(names, event.Name)
		}
	}
	want := []string{"load", "render", "wait", "sim", "render", "save", "sim", "render"}
	if !slices.Equal(names, want) {
		t.Errorf("the phases are %v, want %v", names, want)
	}
	if want := (args{"load", "high", 7000, 1000, 2000}); turns[0] != want || turns[2].Excused != "" {
		t.Errorf("the turns are %+v", turns)
	}
}
