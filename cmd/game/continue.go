package main

import (
	"errors"
	"fmt"

	"tickmarch/internal/session"
	"tickmarch/internal/store"
)

// findNewest loads the save that --continue means.
func (o *options) findNewest(c *session.Config) (err error) {
	c.Load, c.PassedOver, err = store.LoadFirst(c.Folder.List(c.Live))
	switch {
	case err == nil:
		o.load = c.Load.Entry.Path
		return nil
	case c.Live:
		err = fmt.Errorf("%w in %s; start a game without --continue", err, c.Folder)
	default:
		err = fmt.Errorf("%w in %s, and scripted runs do not read autosaves", err, c.Folder)
	}
	return errors.Join(append(c.PassedOver, err)...)
}
