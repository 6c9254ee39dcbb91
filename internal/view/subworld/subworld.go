// Package subworld draws the 3D subworld through the player's eyes.
package subworld

import (
	"tickmarch/internal/art"
	"tickmarch/internal/art/figures"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/terrain"
	"tickmarch/internal/art/theme"
	"tickmarch/render"
	"tickmarch/sim"
)

// Subworld is the view through the player's eyes. It keeps the meshes around the player, and who is near.
type Subworld struct {
	worldMap *sim.Map
	chunks   *chunks
	horizon  *horizon
	poser    *figures.Poser
	nearby   nearbyParties
	lamps    lamps

	// These are refilled for each frame.
	bodies  []sim.BodyInfo
	bolts   []sim.BoltInfo
	arrows  []sim.ArrowInfo
	threats []Threat
	name    []byte
}

// New returns a view of the subworld, which must be closed.
func New() *Subworld {
	v := newStopped()
	go v.chunks.builder.Run()
	go v.horizon.builder.Run()
	go figures.Cast() // The first frame waits for it, so it is begun beside the making of the world.
	return v
}

// newStopped starts no goroutine, so that a test can step the workers.
func newStopped() *Subworld {
	return &Subworld{
		chunks: newChunks(), horizon: newHorizon(), poser: figures.NewPoser(models.SharedLibrary()),
		bodies: make([]sim.BodyInfo, 0, skirmish), bolts: make([]sim.BoltInfo, 0, 16),
		arrows: make([]sim.ArrowInfo, 0, maxThreats), threats: make([]Threat, 0, maxThreats),
		name: make([]byte, 0, 32),
	}
}

// Close stops the building of meshes.
func (v *Subworld) Close() {
	v.chunks.builder.Close()
	v.horizon.builder.Close()
}

// Incomplete reports whether a chunk within sight was missing in the last frame.
func (v *Subworld) Incomplete() bool { return !v.chunks.whole() }

// Building reports whether Await would have to wait.
func (v *Subworld) Building() bool { return v.chunks.builder.Busy() || v.horizon.builder.Busy() }

// Await waits for every mesh that has been ordered.
func (v *Subworld) Await() {
	v.chunks.builder.Finish(v.chunks.accept)
	v.horizon.builder.Finish(v.horizon.accept)
}

// Show prepares for a world.
func (v *Subworld) Show(w *sim.Reader) {
	if v.worldMap != w.Map() {
		v.worldMap = w.Map()
		v.chunks.reset(v.worldMap)
	}
	v.nearby.forget()
}

// Update begins every frame, whether or not it shows the subworld. If complete is set, it waits for missing meshes.
func (v *Subworld) Update(w *sim.Reader, quality render.Quality, complete bool) {
	v.chunks.begin(rangesFor(quality), theme.LookAt(w.Tick()))
	if !w.Below() {
		v.chunks.releaseAll()
		v.nearby.forget()
		return
	}
	v.chunks.marketsOpen = w.Tick().Hour() >= sim.Dawn && w.Tick().Hour() < sim.Dusk
	v.chunks.setSkyline(w.Skyline())
	player := w.Player().Pos
	if complete {
		v.chunks.complete(player)
	} else {
		v.chunks.follow(player)
	}
	plan := terrain.HorizonPlan{Middle: player, Look: v.chunks.look, Sight: v.chunks.sight, Lush: v.chunks.lush}
	v.horizon.follow(v.worldMap, plan, complete)
	v.nearby.update(w, complete)
}

// Keep holds the chunks and the cast on the device during a frame that shows something else.
// The cast's poses and impostors are 10 MiB, which would hold up the frame in which the first figure appears.
func (v *Subworld) Keep(scene *render.Scene) {
	v.chunks.spareAll(scene)
	scene.Crowd.Cast = figures.Cast()
}

// Draw adds the subworld to a frame. One that is to be blended lists what is all round, and the renderer culls it.
func (v *Subworld) Draw(f *render.Frame, w *sim.Reader, kit *art.Kit, eyes Eyes, blended bool) {
	avatar := w.Avatar()
	scene := &f.Scene
	e := newEye(f, w, &avatar, v.chunks.sight, eyes)
	e.turnsLate = blended
	scene.ViewProjection = e.project
	scene.Yaw, scene.Pitch = e.yaw, e.pitch
	night := v.drawAir(f, w, &e)
	v.lamps.begin(scene, &e, night)
	v.chunks.place(scene, &e)
	v.horizon.place(scene, &e, !v.chunks.whole())
	if !w.Dead() {
		v.drawSword(scene, &avatar, &e, night)
	}
	v.drawBodies(f, w, &e, kit)
	bodies := len(scene.Crowd.Figures)
	if baggage, present := w.Baggage(); present {
		v.drawBaggage(scene, &baggage, &e)
	}
	v.drawLadders(scene, w, &e)
	v.drawTownsfolk(f, w, &e, kit)
	v.drawParties(scene, w, &e)
	v.drawFire(scene, w, &e, night)
	v.drawBolts(scene, w, &e)
	v.drawArrows(scene, w, &e)
	if blended {
		sortFigures(scene.Crowd.Figures[bodies:])
	}
	v.findThreats(w, &e)
	v.lamps.finish(scene, v.chunks, &e, night)
}
