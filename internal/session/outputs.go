package session

import (
	"fmt"

	"tickmarch/internal/store"
)

// mayWrite fails if writing to a file that the player named would destroy something else.
// An empty path means a new file in the folder, which is always allowed.
func (s *Saves) mayWrite(path string, format store.Format) error {
	if path == "" {
		return nil
	}
	s.drain() // the write under way may be to the same file
	if err := store.CheckOutput(path, format, s.inUse...); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

// WriteScreenshot encodes and writes a picture in the background. With no path it makes a new file in the folder.
func (s *Saves) WriteScreenshot(path string, encode func() ([]byte, error)) error {
	if err := s.mayWrite(path, store.PictureFormat); err != nil {
		return err
	}
	if s.queue.Len() >= maxPending {
		s.drain()
	}
	archive := s.archive
	s.queue.Add(func() error {
		data, err := encode()
		switch {
		case err != nil:
			return err
		case path != "":
			return archive.Write(path, data)
		}
		path, err = archive.WriteNew(store.Screenshots, "tickmarch", ".png", data)
		return err
	}, func(err error) {
		if err == nil {
			s.host.Notify(Notice{Text: "Screenshot taken.", Tone: Receipt, Detail: "Saved " + path})
		}
	})
	return nil
}
