// Package view turns a world into a frame. It chooses between the map and the subworld, and only reads the world.
package view

import (
	"math"

	"tickmarch/internal/art"
	"tickmarch/internal/view/mapview"
	"tickmarch/internal/view/subworld"
	"tickmarch/render"
	"tickmarch/sim"
)

// The interface and the app use these types of the two views.
type (
	Camera   = mapview.Camera
	Mark     = mapview.Mark
	Eyes     = subworld.Eyes
	Sighting = subworld.Sighting
	Threat   = subworld.Threat
)

// The kinds of Mark.
const (
	HomeMark   = mapview.HomeMark
	LairMark   = mapview.LairMark
	OfferMark  = mapview.OfferMark
	JobMark    = mapview.JobMark
	AttackMark = mapview.AttackMark
	HostMark   = mapview.HostMark
)

// View joins the two views. Questions about the last frame, such as PartyAt and Threats, go straight to them.
type View struct {
	*mapview.Map
	*subworld.Subworld
	shot shot
	slow slowMotion
}

// Options says how to draw a frame.
type Options struct {
	Kit      *art.Kit
	Quality  render.Quality // may change from one frame to the next
	Eyes     Eyes
	Overview bool           // the whole map, in place of the scene
	Complete bool           // wait for missing tiles and meshes, as a screenshot must
	Blended  bool           // pictures will be drawn between the last frame and this one
	Dragging bool           // and the map may be dragged further before they are
	Lag      float32        // the share of a step by which they show the world behind its state
	Preview  []sim.Forecast // a march that the player has not yet ordered
}

// New returns a view, which must be closed.
func New() *View { return &View{Map: mapview.New(), Subworld: subworld.New()} }

// Close stops the baking of tiles and the building of meshes.
func (v *View) Close() {
	v.Map.Close()
	v.Subworld.Close()
}

// Show prepares for a world, and points the camera at its player.
func (v *View) Show(w *sim.Reader) {
	v.Map.Show(w)
	v.Subworld.Show(w)
	v.shot.number++
	v.slow.forget()
}

// Draw adds the world to a frame.
func (v *View) Draw(f *render.Frame, w *sim.Reader, o Options) {
	player := w.Player().Pos
	if !o.Complete {
		player = v.slow.begin(w, o)
	}
	v.Map.Update(f, w, o.Kit, player, o.Complete)
	v.Subworld.Update(w, o.Quality, o.Complete)
	jumped := false
	switch {
	case o.Overview:
		v.Subworld.Keep(&f.Scene)
		v.Map.DrawOverview(f, w, o.Kit)
	case w.Below():
		v.Subworld.Draw(f, w, o.Kit, o.Eyes, o.Blended)
	default:
		v.Subworld.Keep(&f.Scene)
		jumped = v.Map.Draw(f, w, o.Kit, o.Preview, mapview.Motion{Blended: o.Blended, Dragging: o.Dragging})
	}
	f.Unpin()
	if !o.Complete { // a screenshot is not among the frames that are blended
		f.Shot = v.shot.next(w, o.Overview, jumped)
		v.slow.finish(f)
	}
}

// Incomplete reports whether the last frame lacked a tile or a chunk that it would have shown.
func (v *View) Incomplete(w *sim.Reader) bool {
	return v.Map.Incomplete() || w.Below() && v.Subworld.Incomplete()
}

// Building reports whether Await would have to wait.
func (v *View) Building() bool { return v.Map.Building() || v.Subworld.Building() }

// Await waits for all that earlier frames have ordered. If it is called before each
// frame, then what the frames show no longer depends on the speed of the workers.
func (v *View) Await() {
	v.Map.Await()
	v.Subworld.Await()
}

// longestWalk is more than anybody walks in one turn in the subworld, except in a fast-forwarded replay.
const longestWalk = 8 * sim.TileUnits

// shot numbers the runs of frames that may be blended with one another.
type shot struct {
	number          uint64
	below, overview bool
	player          sim.Pos
}

// next returns a frame's number, which is a new one after any jump.
func (s *shot) next(w *sim.Reader, overview, jumped bool) uint64 {
	player := w.Player().Pos
	walk := s.player.To(player)
	jumped = jumped || s.below && math.Hypot(float64(walk.X), float64(walk.Y)) > longestWalk
	if jumped || s.below != w.Below() || s.overview != overview {
		s.number++
	}
	s.below = w.Below()
	s.overview = overview
	s.player = player
	return s.number
}
