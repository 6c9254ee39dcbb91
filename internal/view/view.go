// Package view turns a world into a frame: the map from above, or the subworld
// through the player's eyes. It only reads the world.
package view

import (
	"tickmarch/internal/art"
	"tickmarch/internal/art/figures"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/theme"
	"tickmarch/render"
	"tickmarch/sim"
)

// View holds what is kept between frames: the camera, baked tiles and meshes.
type View struct {
	Camera Camera

	worldMap *sim.Map
	shot     shot
	tiles    *tiles
	chunks   *chunks
	horizon  *horizon
	poser    *figures.Poser
	company  company
	lamps    lamps
	parties  []sim.PartyInfo // those drawn one by one in the last frame
	legs     []sim.Leg
	bodies   []sim.BodyInfo
	bolts    []sim.BoltInfo
	arrows   []sim.ArrowInfo
	threats  []Threat
	labels   []label
	text     []byte
	marks    marks
	seen     seenCrowd

	lit          []litSettlement
	figureSide   float32 // of the parties in the last frame, or 0 if they were not figures
	playerFacing sim.Vec
}

// New returns a view, which must be closed.
func New() *View {
	v := newView()
	go v.tiles.baker.run()
	go v.chunks.builder.run()
	go v.horizon.builder.run()
	return v
}

// newView starts no goroutine, so that a test can step the workers.
func newView() *View {
	return &View{
		tiles: newTiles(), chunks: newChunks(), horizon: newHorizon(), poser: figures.NewPoser(models.SharedLibrary()),
		parties: make([]sim.PartyInfo, 0, mostDots), legs: make([]sim.Leg, 0, sim.MapSide),
		bodies: make([]sim.BodyInfo, 0, mostFigures), bolts: make([]sim.BoltInfo, 0, 16), labels: make([]label, 0, 256),
		arrows: make([]sim.ArrowInfo, 0, mostThreats), threats: make([]Threat, 0, mostThreats),
	}
}

// Close stops the baking of tiles and the building of meshes.
func (v *View) Close() {
	v.tiles.baker.close()
	v.chunks.builder.close()
	v.horizon.builder.close()
}

// Options says how to draw a frame.
type Options struct {
	Kit      *art.Kit
	Quality  render.Quality // may change from one frame to the next
	Eyes     Eyes
	Overview bool // the whole map, in place of the scene
	// Complete bakes and builds whatever is missing before drawing, where a turn would make do. It is for screenshots.
	Complete bool
	Blended  bool // pictures will be drawn between the last frame and this one
	// Preview is a march that the player is thinking of.
	Preview []sim.Forecast
}

// Show makes ready for a world, and points the camera at its player.
func (v *View) Show(w *sim.World) {
	if v.worldMap != w.Map() {
		v.worldMap = w.Map()
		v.tiles.reset(v.worldMap, theme.LookAt(w.Tick()))
		v.chunks.reset(v.worldMap)
		v.lit = make([]litSettlement, v.worldMap.Settlements())
	}
	v.company.forget()
	v.seen.forget()
	v.playerFacing = sim.Vec{}
	v.Camera.Follow()
	v.shot.cut()
}

// Draw adds the world to a frame.
func (v *View) Draw(f *render.Frame, w *sim.World, o Options) {
	v.parties = v.parties[:0]
	v.figureSide = 0
	v.legs = w.AppendRoute(v.legs[:0])
	v.marks.gather(w)
	v.tiles.begin(theme.LookAt(w.Tick()), o.Complete)
	v.Camera.suit(o.Kit.Scale)
	v.Camera.update(f, w.Player().Pos, o.Complete)
	v.updateBelow(w, o)
	v.shot.frame(f, w, &v.Camera, o)
	switch {
	case o.Overview:
		v.chunks.spareAll(&f.Scene)
		v.drawOverview(f, w, o.Kit)
	case w.Below():
		v.drawBelow(f, w, o.Kit, o.Eyes)
	default:
		v.takeCensus(w)
		v.drawMap(f, w, o)
	}
	f.Unpin()
}

// Route is the player's route as of the last frame.
func (v *View) Route() []sim.Leg { return v.legs }
