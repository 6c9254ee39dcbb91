package command_test

import (
	"runtime"
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/userfile"
)

func memoryNow() (stats runtime.MemStats) {
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats
}

func TestAScriptHoldsLittleMoreThanItsText(t *testing.T) {
	const lines = 1 << 20
	text := strings.Repeat("hud\n", lines)
	before := memoryNow().HeapAlloc
	script, err := command.ReadScript("s", strings.NewReader(text))
	testbed.Must(t, err)
	last := 0
	for c := range script.Commands {
		last = c.Line
		if c.Line%(lines/2) != 1 {
			continue
		}
		if held := memoryNow().HeapAlloc; held > before+2*uint64(len(text)) {
			t.Errorf("on line %d a script of %d bytes holds %d", c.Line, len(text), held-before)
		}
	}
	if last != lines {
		t.Errorf("it ends on line %d", last)
	}
}

func TestReadingTheLargestScriptAllocatesAFewTimesItsSize(t *testing.T) {
	text := strings.Repeat("hud\r\n", command.MaxScriptBytes/5)
	before := memoryNow().TotalAlloc
	_, err := userfile.ReadText(strings.NewReader(text), command.MaxScriptBytes)
	testbed.Must(t, err)
	if allocated := memoryNow().TotalAlloc - before; allocated > 8*uint64(len(text)) {
		t.Errorf("%d bytes took %d", len(text), allocated)
	}
}
