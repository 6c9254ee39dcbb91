package timedemo

import (
	"testing"
	"time"

	"tickmarch/render"
)

func TestTheLowsAreTheRatesOfTheSlowestFramesAndTheRestAreMedians(t *testing.T) {
	samples := make([]sample, 1000)
	for i := range samples {
		samples[i] = sample{frame: time.Millisecond, cpu: 500 * time.Microsecond, draws: 100, memoryBytes: 1 << 20}
	}
	samples[500] = sample{frame: 91 * time.Millisecond, cpu: time.Second, draws: 9000, memoryBytes: 3 << 20}
	r := summarise(samples)
	if r.FPS != (FPS{Mean: 917.4, Low1: 100, Low01: 10.99}) || r.FrameMS != (Percentiles{1, 1}) {
		t.Errorf("the rates are %+v, and the times %+v", r.FPS, r.FrameMS)
	}
	if r.CPUMS != 0.5 || r.Draws != 100 || r.DeviceMiB != 3 || r.SegmentsMS[4] != 1 || r.SegmentsMS[5] != 1.9 {
		t.Errorf("%+v", r)
	}
}

func TestTheDevicesTimesAreNullOnlyIfItNeverTells(t *testing.T) {
	samples := make([]sample, 3)
	if got := summarise(samples).GPUMS; got != nil {
		t.Errorf("a silent device took %+v", got)
	}
	samples[2].gpu = render.PassTimes{Scene: 2 * time.Millisecond, Layers: time.Millisecond}
	if got := summarise(samples).GPUMS; got == nil || *got != (Passes{Scene: 2, Layers: 1}) {
		t.Errorf("a device that told once took %+v", got)
	}
}

func TestTheDisplayIsBlamedOnlyUnderFIFONearItsRate(t *testing.T) {
	for _, c := range []struct {
		mode    render.PresentMode
		fps     float64
		refresh int
		want    bool
	}{
		{render.FIFO, 143, 144, true}, {render.FIFO, 59, 0, true},
		{render.FIFO, 59, 144, false}, {render.Immediate, 144, 144, false},
	} {
		if displayLimited(&Result{PresentMode: c.mode, FPS: FPS{Mean: c.fps}}, c.refresh) != c.want {
			t.Errorf("wrong for %+v", c)
		}
	}
}
