package timing_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tickmarch/internal/test/testbed"
	"tickmarch/internal/timing"
	"tickmarch/render"
)

func TestTheTraceHasTheGPUsPassesAndThePresentsAndNamesALoad(t *testing.T) {
	path := filepath.Join(t.TempDir(), "trace.json")
	var m timing.Meter
	var log render.PresentLog
	testbed.Must(t, m.StartTraced(path, nil, func() error { return nil }))
	for turn := range time.Duration(3) {
		start := turn * 20 * ms
		m.BeginTurn(start)
		if turn == 0 {
			m.ExcludeTurn("load")
		}
		m.FinishStepping(start+ms, timing.Work{})
		log.Add(render.Present{InputAt: start + ms, Begun: start + 2*ms, Presented: start + 8*ms, Due: start + 9*ms})
		passes := render.PassTimes{Shadows: ms, Layers: 2 * ms}
		m.FinishDrawing(start+3*ms, render.Status{Quality: render.High, Presents: log, GPU: passes})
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
			Tid      int
			Ts, Dur  float64
			Args     struct {
				args
				Name  string
				Input float64 `json:"input_us"`
				Due   float64 `json:"due_us"`
			}
		}
	}
	data, err := os.ReadFile(path)
	testbed.Must(t, err)
	testbed.Must(t, json.Unmarshal(data, &trace))
	var names, presents []string
	var turns []args
	for _, event := range trace.TraceEvents {
		if a := event.Args; event.Tid == 2 {
			presents = append(presents, fmt.Sprint(event.Name, a.Name, " ", event.Ts, event.Dur, a.Input, a.Due))
		} else if event.Name == "turn" {
			turns = append(turns, a.args)
		} else if event.Ph == "X" {
			names = append(names, event.Name)
		}
	}
	testbed.Equal(t, "the track of presents", strings.Join(presents, "; "), "thread_namepresents 0 0 0 0; "+
		"present 2000 6000 1000 9000; present 22000 6000 21000 29000; present 42000 6000 41000 49000")
	want := []string{"load", "render", "wait", "sim", "render", "save", "sim", "render"}
	if !slices.Equal(names, want) {
		t.Errorf("the phases are %v, want %v", names, want)
	}
	if want := (args{"load", "high", 7000, 1000, 2000}); turns[0] != want || turns[2].Excused != "" {
		t.Errorf("the turns are %+v", turns)
	}
}
