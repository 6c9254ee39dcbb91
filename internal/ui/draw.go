package ui

import (
	"math"

	"tickmarch/internal/art"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/ui/board"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/hud"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/platform"
	"tickmarch/render"
)

// Draw adds the interface to a frame. What is drawn first has the first claim to room.
func (u *UI) Draw(f *render.Frame, kit *art.Kit, s *hud.Status) {
	c := u.canvas
	c.Begin(f, kit)
	s.Overview, s.Covered = u.OverviewOpen(), !u.Clear()
	hud.DrawVignette(c, s)
	u.screens.Draw(c)
	u.panels.DrawLesson(&u.teacher)
	u.panels.DrawFixed(s, u.DebugLevel())
	if u.keys.Pad {
		u.drawScreenLegend()
	}
	if _, onBoard := u.screens.Top().(*board.Board); onBoard && len(c.Screens) > 0 {
		u.notices.DrawUnder(c, c.Screens[0])
		u.panels.DrawStepOver(c.Screens[0], &u.guide)
	} else if !onBoard && !u.ConsoleOpen() {
		u.notices.Draw(c)
	}
	u.panels.DrawFloating(s, &u.guide)
	if u.keys.Pad && u.TakesCursor() && c.PointerX >= 0 {
		hud.DrawCursor(c)
	}
}

// drawScreenLegend says what a pad's buttons do on the top screen.
func (u *UI) drawScreenLegend() {
	c, label := u.canvas, u.keys.Label
	t := c.Line(label(platform.PadA), " chooses")
	switch top := u.screens.Top().(type) {
	case *board.Board:
		t = t.S(text.Dot, label(platform.PadB), " goes back", text.Dot, "the right stick scrolls")
	case *widget.Sheet:
		if top.Capturer() != nil {
			t = c.Line(label(config.MenuButton), " leaves it as it is")
		} else if u.screens.Len() > 1 || u.ModalState().Menu || u.screens.Has(screen.News) {
			// The title, death and a decision have nothing to go back to.
			t = t.S(text.Dot, label(platform.PadB), " goes back")
		}
	default:
		return
	}
	c.Tag(c.Body, c.W/2, c.H-c.Body.Height()-c.Pad-c.Px(2), 0.5, canvas.Up, t.In(text.Faint))
}

// DrawProgress draws the picture that shows during a long task.
func (u *UI) DrawProgress(f *render.Frame, kit *art.Kit, p session.Progress) {
	c := u.canvas
	c.Begin(f, kit)
	f.Clear = canvas.PanelColor.Solid()
	c.Centre(c.Title, canvas.Rect{Y: c.H/2 - c.Px(60), W: c.W, H: c.Px(40)}, c.Line("Tickmarch"), text.Gold)
	bar := canvas.Rect{X: c.W/2 - c.Px(150), Y: c.H / 2, W: c.Px(300), H: c.Px(6)}
	c.Bar(bar, float32(p.Percent)/100, paint.Gold)
	if p.Percent < 0 { // the progress is unknown, so a piece goes to and fro
		bar.X += bar.W * 0.4 * (1 + float32(math.Sin(float64(f.Seconds)*math.Pi)))
		c.Fill(bar.Left(bar.W*0.2), text.Gold)
	}
	c.Centre(c.Body, canvas.Rect{Y: c.H/2 + c.Px(14), W: c.W, H: c.Px(24)}, c.Line(p.Stage), text.Faint)
	if p.Cancellable {
		hint := c.Line(u.keys.Either("Esc", u.keys.Label(platform.PadB)), " cancels")
		c.Centre(c.Body, canvas.Rect{Y: c.H/2 + c.Px(44), W: c.W, H: c.Px(24)}, hint, text.Faint)
	}
}
