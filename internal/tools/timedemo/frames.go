package timedemo

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"tickmarch/internal/store"
	"tickmarch/render"
)

const frameColumns = store.FramesMagic +
	"cpu_ms,gpu_shadows_ms,gpu_scene_ms,gpu_effects_ms,gpu_layers_ms,draws,triangles,device_mib,paused"

// frameTable is the file of --frames. A nil one writes nothing.
type frameTable struct {
	path  string
	file  io.WriteCloser
	begun bool
}

// openFrameTable leaves an earlier file as it is until a demo has ended.
func openFrameTable(path string, inUse []store.Use, stop <-chan struct{}) (*frameTable, error) {
	if path == "" {
		return nil, nil
	}
	t := &frameTable{path: path}
	err := store.CheckOutput(path, store.FramesFormat, inUse...)
	if err == nil {
		t.file, err = store.OpenStream(path, store.FramesFormat, stop)
	}
	return t, t.failure(err)
}

func (t *frameTable) add(demo string, samples []sample) error {
	if t == nil {
		return nil
	}
	rows := csv.NewWriter(t.file) // it keeps the first error, for the end
	if !t.begun {
		t.begun = true
		_ = rows.Write(strings.Split(frameColumns, ","))
	}
	for i, s := range samples {
		_ = rows.Write(append([]string{demo, strconv.Itoa(i + 1)}, s.cells()...))
	}
	rows.Flush()
	return t.failure(rows.Error())
}

// cells leaves the device's times empty if it did not report them.
func (s *sample) cells() []string {
	ms := func(d time.Duration) string { return strconv.FormatFloat(d.Seconds()*1000, 'f', 4, 64) }
	gpu := func(d time.Duration) string {
		if s.gpu == (render.PassTimes{}) {
			return ""
		}
		return ms(d)
	}
	return []string{
		ms(s.frame), ms(s.cpu), gpu(s.gpu.Shadows), gpu(s.gpu.Scene), gpu(s.gpu.Effects), gpu(s.gpu.Layers),
		strconv.Itoa(s.draws), strconv.Itoa(s.triangles), strconv.Itoa(mebibytes(s.memoryBytes)),
		strconv.FormatBool(s.paused),
	}
}

func (t *frameTable) close() error {
	if t == nil {
		return nil
	}
	return t.failure(t.file.Close())
}

func (t *frameTable) failure(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write the frames to %s: %w", t.path, store.Cause(err))
}
