package app

import (
	"tickmarch/internal/session"
	"tickmarch/render"
)

// suitQuality steps down when drawing is too slow. A script's pictures must not depend on the machine's speed.
func (d *drawnDisplay) suitQuality() error {
	a := d.app
	status := d.status()
	d.tellMemoryLimit(status.MemoryLimit)
	lesser, exists := status.Quality.Lower()
	if !exists || !a.Game.Live || render.Quality(a.Settings.Quality) != render.AutoQuality {
		return nil
	}
	if !d.strain.Add(a.meter.LastTurn(), &status, a.Window.RefreshRate()) {
		return nil
	}
	d.lowered = true
	a.ui.Notify(session.Notice{Text: "Drawing was too slow, so the quality is now " + string(lesser) + "."})
	return a.Renderer.SetQuality(lesser)
}

// tellMemoryLimit says when the renderer has stepped down by itself. It does so in scripts too, whose pictures change.
func (d *drawnDisplay) tellMemoryLimit(limit render.Quality) {
	if limit == d.memoryLimit {
		return
	}
	d.memoryLimit = limit
	if limit != render.AutoQuality {
		d.lowered = true
		text := "The graphics card is out of memory, so the quality is now " + string(limit) + "."
		host{d.app}.Notify(session.Notice{Text: text, Tone: session.Failure})
	}
}
