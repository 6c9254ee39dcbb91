package menu

import (
	"testing"
	"time"

	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
)

func TestAReplayIsRecognisableInAnyScript(t *testing.T) {
	written := store.Stamp(time.Date(2026, 3, 4, 15, 6, 0, 0, time.Local).UnixNano())
	for file, want := range map[string]string{
		"Зима.replay":  "Зима",
		"冬の旅 2.replay": "Recorded on 4 March 2026 at 15:06  ·  … 2",
	} {
		testbed.Equal(t, file, string(replayName(store.ReplayEntry{Path: file, Written: written})), want)
	}
}
