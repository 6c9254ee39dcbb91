// Package mapview draws the map from above, and finds what is under the pointer.
package mapview

import (
	"tickmarch/internal/art"
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/theme"
	"tickmarch/internal/art/weather"
	"tickmarch/render"
	"tickmarch/sim"
)

// These IDs identify what moves on the map.
const (
	playerPin = iota + 1
	firstPartyPin
)

// Map is the view of the map. It keeps the camera, the baked tiles, and what the last frame showed.
type Map struct {
	Camera Camera

	worldMap *sim.Map
	tiles    *tiles
	plane    planeTracker
	lit      []litSettlement
	labels   labels
	marks    marks
	legs     []sim.Forecast

	parties      []sim.PartyInfo // those drawn one by one in the last frame
	seen         seenCrowd
	figureSide   float32 // of the parties in the last frame, or 0 if they were not figures
	playerFacing sim.Vec
}

// New returns a view of the map, which must be closed.
func New() *Map {
	v := &Map{tiles: newTiles(), parties: make([]sim.PartyInfo, 0, maxWithMargin)}
	v.legs = make([]sim.Forecast, 0, sim.MapSide)
	v.labels.list = make([]label, 0, 256)
	go v.tiles.baker.Run()
	return v
}

// Close stops the baking of tiles.
func (v *Map) Close() { v.tiles.baker.Close() }

// Incomplete reports whether the last frame lacked a tile.
func (v *Map) Incomplete() bool { return v.tiles.baker.Pending() > 0 }

// Building reports whether Await would have to wait.
func (v *Map) Building() bool { return v.tiles.baker.Busy() }

// Await waits for every tile that has been ordered.
func (v *Map) Await() { v.tiles.baker.Finish(tileOrder.done) }

// Route is the player's route as of the last frame.
func (v *Map) Route() []sim.Forecast { return v.legs }

// Show prepares for a world, and points the camera at its player.
func (v *Map) Show(w *sim.Reader) {
	if v.worldMap != w.Map() {
		v.worldMap = w.Map()
		v.tiles.reset(v.worldMap, theme.LookAt(w.Tick()))
		v.lit = make([]litSettlement, v.worldMap.Settlements())
	}
	v.seen.forget()
	v.playerFacing = sim.Vec{}
	v.Camera.Follow()
}

// Update begins every frame, whether or not it shows the map. The camera follows the player to where they are shown.
// If complete is set, the frame waits for missing tiles.
func (v *Map) Update(f *render.Frame, w *sim.Reader, kit *art.Kit, player sim.Pos, complete bool) {
	v.parties = v.parties[:0]
	v.figureSide = 0
	v.legs = w.AppendForecasts(v.legs[:0], nil)
	v.marks.gather(w)
	v.tiles.begin(theme.LookAt(w.Tick()), complete)
	v.Camera.fitZoom(kit.Scale)
	v.Camera.update(f, player, complete)
}

// Draw adds the map and the preview of a march to a frame. If the frame is to be blended with the last,
// it reports whether the camera has moved too far for that.
func (v *Map) Draw(f *render.Frame, w *sim.Reader, kit *art.Kit, preview []sim.Forecast, m Motion) (jumped bool) {
	ground := render.Rect{W: float32(f.Width), H: float32(f.Height)}
	if !v.tiles.complete { // a screenshot is not among the frames that are blended
		jumped = v.plane.follow(f, &v.Camera, m, &ground)
	}
	v.Camera.margin = f.Plane.Margin
	v.takeCensus(w)
	light := weather.DaylightAt(w.Tick())
	v.drawGround(f, ground, light.MapTint())
	v.drawLamps(f, kit, light.Night)
	if w.Mode() == sim.Campaign {
		v.drawStages(f, kit, preview, previewStyle)
		v.drawStages(f, kit, v.March(), marchStyle)
	} else {
		v.drawRoute(f, w, kit)
	}
	v.drawParties(f, w, kit)
	v.drawLabels(f, w, kit)
	v.drawMarks(f, kit)
	x, y := v.Camera.Pixel(w.Player().Pos)
	f.Pin(playerPin, x, y)
	kit.Icon(f, icons.Glow, x, y, kit.Px(64), paint.Gold.Light(0.25+0.3*light.Night))
	v.drawPlayer(f, w, kit, x, y)
	v.drawCamp(f, kit, x, y)
	return jumped
}
