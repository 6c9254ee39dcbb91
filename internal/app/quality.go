package app

import (
	"tickmarch/internal/session"
	"tickmarch/render"
)

// adaptQuality steps down when drawing is too slow. A script's pictures must not depend on the machine's speed.
func (d *drawnDisplay) adaptQuality() error {
	a := d.app
	status := d.status()
	d.reportLimit(status.Limit)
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

// reportLimit says when the renderer has stepped down by itself. It does so in scripts too, whose pictures change.
func (d *drawnDisplay) reportLimit(limit render.QualityLimit) {
	if limit == d.limit {
		return
	}
	d.limit = limit
	if limit != (render.QualityLimit{}) {
		d.lowered = true
		text := "The quality is now " + string(limit.Quality) + ", because " + string(limit.Cause) + "."
		host{d.app}.Notify(session.Notice{Text: text, Tone: session.Failure})
	}
}
