package app

import (
	"image"
	"time"

	"tickmarch/internal/art"
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/ui"
	"tickmarch/internal/view"
	"tickmarch/render"
	"tickmarch/sim"
)

// ripplePeriod is that of the shaders' animation. Wrapping there keeps a float32 exact however long the game runs.
const ripplePeriod = 64 * time.Second

// screen is all that a headless game lacks.
type screen struct {
	view   *view.View
	kit    *art.Kit
	frame  render.Frame
	status ui.Status
	size   config.Size // the last that could be seen
}

func newScreen(size config.Size) *screen {
	return &screen{view: view.New(), size: size}
}

// beginFrame reports whether the frame could be seen.
func (a *App) beginFrame() (visible bool, err error) {
	s := a.screen
	width, height := a.Renderer.Size()
	if visible = width > 0 && height > 0; visible {
		s.size = config.Size{Width: width, Height: height}
	}
	s.frame.Reset(s.size.Width, s.size.Height)
	s.frame.Seconds = float32((a.Now() % ripplePeriod).Seconds())
	if scale := art.KitScale(s.size.Width, s.size.Height); s.kit == nil || s.kit.Scale != scale {
		s.kit, err = art.NewKit(scale)
	}
	return visible, err
}

func (a *App) draw() error {
	if a.screen == nil {
		return nil
	}
	visible, err := a.beginFrame()
	if err != nil || !visible {
		return err
	}
	a.compose(false)
	err = a.Renderer.Draw(&a.screen.frame)
	a.meter.finishDrawing(a.Now(), a.Renderer.Status())
	return err
}

// Capture draws the present state, with nothing left unbaked, and returns the picture.
func (a *App) Capture() (*image.RGBA, error) {
	if _, err := a.beginFrame(); err != nil {
		return nil, err
	}
	a.compose(true)
	return a.Renderer.Capture(&a.screen.frame)
}

func (a *App) compose(complete bool) {
	s := a.screen
	s.view.Draw(&s.frame, a.world, view.Options{Kit: s.kit, Quality: a.Renderer.Status().Quality, Overview: a.scene.overview, Complete: complete})
	a.updateStatus()
	a.ui.Draw(&s.frame, s.kit, &s.status)
}

// drawProgress shows a world being made. It is no turn, so a script's frames are only those of its turns.
func (a *App) drawProgress(stage string, percent int) {
	if a.screen == nil || !a.Live {
		return
	}
	if visible, err := a.beginFrame(); visible && err == nil {
		a.ui.DrawProgress(&a.screen.frame, a.screen.kit, stage, percent)
		_ = a.Renderer.Draw(&a.screen.frame) // a renderer that has failed says so again on the next turn
	}
}

func (a *App) updateStatus() {
	w, s := a.world, &a.screen.status
	*s = ui.Status{
		Seed: w.Map().Seed(), Tick: w.Tick(), Below: w.Below(), Dead: w.Dead(), Player: w.Player(), Avatar: w.Avatar(),
		Menu: a.scene.menu, Overview: a.scene.overview, Paused: a.situation().Paused, Speed: a.door.Speed(), Resting: a.door.Resting(),
		Keys: a.Settings.Keys, Saves: a.files.saves, ContinueFrom: a.files.continueFrom, SaveTo: a.files.saveTo, HUD: a.scene.hud,
		Loop: ui.Loop{Renderer: a.Renderer.Status(), Refresh: a.Window.RefreshRate(), Steps: a.meter.turn.steps, Buyer: a.meter.turn.buyer, History: a.meter.history},
	}
	if a.meter.turn.steps == 0 {
		s.Loop.Buyer = a.door.Buyer()
	}
	if s.Underfoot = w.Map().At(s.Player.Pos.Cell()); s.Underfoot.Terrain.Settled() {
		s.Place = settlementName(w.Map(), s.Player.Pos.Cell())
	}
	if legs := a.screen.view.Route(); len(legs) > 0 {
		s.Route = ui.Route{Marching: true, End: legs[len(legs)-1]}
		s.Route.X, s.Route.Y = a.screen.view.Camera.Pixel(s.Route.End.Cell.Centre())
	}
	if player := a.viewer.player; player != nil {
		s.Replay = ui.Replay{Watching: true, Position: player.Position(), Length: player.Length()}
	}
	if !s.Below && !s.Overview && a.ui.PointerX >= 0 {
		s.Hover = a.hover(a.ui.PointerX, a.ui.PointerY)
	}
}

func settlementName(chart *sim.Map, cell sim.Cell) string {
	for i := range chart.Settlements() {
		if name, at := chart.Settlement(i); at == cell {
			return name
		}
	}
	return ""
}

func (a *App) hover(x, y float32) (h ui.Hover) {
	chart, v := a.world.Map(), a.screen.view
	if h.Party, h.IsParty = v.PartyAt(x, y, a.screen.kit.Px(12)); h.IsParty {
		if h.Party.Home >= 0 {
			h.Name, _ = chart.Settlement(h.Party.Home)
			h.Bound, _ = chart.Settlement(h.Party.Bound)
		}
	} else if i, ok := v.SettlementAt(x, y); ok {
		name, cell := chart.Settlement(i)
		h = ui.Hover{IsSettlement: true, Name: name, Terrain: chart.At(cell).Terrain, Town: a.world.Town(i)}
	}
	return h
}

func (a *App) follow() {
	if a.screen != nil {
		a.screen.view.Camera.Follow()
	}
}

func (a *App) moveCamera(c command.Command) {
	switch {
	case a.screen == nil:
	case c.Verb == command.Zoom:
		a.screen.view.Camera.SetZoom(int(c.N) - 1)
	case c.Given:
		a.screen.view.Camera.LookAt(sim.CellAt(int(c.X), int(c.Y)).Centre())
	default:
		a.follow()
	}
}

// PixelOf is where a point of the map was drawn in the last frame.
func (a *App) PixelOf(p sim.Pos) (x, y float32) { return a.screen.view.Camera.Pixel(p) }
