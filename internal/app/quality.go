package app

import (
	"tickmarch/internal/session"
	"tickmarch/render"
)

var lesserQuality = map[render.Quality]render.Quality{render.High: render.Medium, render.Medium: render.Low}

// suitQuality steps down when drawing is too slow. A script's pictures must not depend on the machine's speed.
func (d *drawnDisplay) suitQuality() error {
	a := d.app
	status := d.status()
	lesser, exists := lesserQuality[status.Quality]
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
