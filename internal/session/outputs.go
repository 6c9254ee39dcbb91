package session

import (
	"fmt"
	"slices"

	"tickmarch/internal/store"
)

// mayWrite fails if writing to a file that the player named would destroy something else.
// No path stands for a new file in the folder.
func (s *Session) mayWrite(path string, format store.Format) error {
	if path == "" {
		return nil
	}
	s.saves.drain() // the write under way may be to the same file
	inUse := append(slices.Clip(s.config.InUse), store.Use{Path: s.config.Record, As: "recording"})
	if err := store.CheckOutput(path, format, inUse...); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}
