package ui

import (
	"math"

	"tickmarch/internal/art"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/session"
	"tickmarch/render"
)

// DrawProgress draws the picture that shows while a world is being made or loaded.
func (u *UI) DrawProgress(f *render.Frame, kit *art.Kit, p session.Progress) {
	c := &u.canvas
	c.begin(f, kit)
	f.Clear = panelColor.Solid()
	c.centred(kit.Title, render.Rect{Y: c.height/2 - c.px(60), W: c.width, H: c.px(40)}, c.line().s("Tickmarch"), gold)
	bar := render.Rect{X: c.width/2 - c.px(150), Y: c.height / 2, W: c.px(300), H: c.px(6)}
	c.bar(bar, float32(max(p.Percent, 0))/100, paint.Gold)
	if p.Percent < 0 { // a piece goes to and fro, which promises nothing
		bar.X += bar.W * 0.4 * (1 + float32(math.Sin(float64(f.Seconds)*math.Pi)))
		bar.W *= 0.2
		f.Fill(bar, gold)
	}
	c.centred(kit.Body, render.Rect{Y: c.height/2 + c.px(14), W: c.width, H: c.px(24)}, c.line().s(p.Stage), faint)
}
