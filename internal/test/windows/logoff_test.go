//go:build wine

package windows

import (
	"path/filepath"
	"testing"

	"tickmarch/internal/replay"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
)

func TestLoggingOffSaves(t *testing.T) {
	m := boot(t)
	m.linux("save played.sav", "--headless", "--seed", "7").ends(0)
	game := m.game("", "--load", "played.sav", "--size", "320x200", "--data-dir", "data", "--record", "game.replay")
	testbed.Await(t, "the game to be played", func() bool {
		recording, err := replay.Open(filepath.Join(m.folder, "game.replay"))
		return err == nil && recording.Length() > 0
	})
	m.wine("wineboot", "--end-session")
	game.ends(0)
	if saves := store.Folder(filepath.Join(m.folder, "data")).List(true); len(saves) == 0 {
		t.Error("there is no save")
	}
}
