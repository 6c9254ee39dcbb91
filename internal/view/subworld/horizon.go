package subworld

import (
	"tickmarch/internal/art/terrain"
	"tickmarch/internal/view/worker"
	"tickmarch/render"
	"tickmarch/sim"
)

// horizonModel is the coarse land around one point.
type horizonModel struct {
	terrain.HorizonPlan
	worldMap     *sim.Map // nil until it is first ordered
	under, outer *render.Mesh
}

// horizon keeps the land beyond the chunks, and has a worker model it again as the player moves.
type horizon struct {
	builder *worker.Worker[*horizonModel]
	// models take turns, so that the builder never changes one that a recent frame lists.
	models [3]horizonModel
	shown  int
	age    int // frames since the shown one came
}

func newHorizon() *horizon {
	modeller := terrain.NewHorizonModeller()
	h := &horizon{age: coolingFrames, builder: worker.New(1, func(m *horizonModel) {
		under, outer := modeller.Model(m.worldMap, m.HorizonPlan)
		m.under.Set(under)
		m.outer.Set(outer)
	})}
	for i := range h.models {
		h.models[i].under = render.NewMesh(terrain.HorizonTriangles / 4)
		h.models[i].outer = render.NewMesh(terrain.HorizonTriangles)
	}
	return h
}

func (h *horizon) accept(*horizonModel) {
	h.shown = (h.shown + 1) % len(h.models)
	h.age = 0
}

// follow orders a new model when the shown one is out of date. For a complete frame it waits for that model.
func (h *horizon) follow(worldMap *sim.Map, plan terrain.HorizonPlan, complete bool) {
	const grain = 16 * sim.TileUnits
	plan.Middle = sim.Pos{X: plan.Middle.X &^ (grain - 1), Y: plan.Middle.Y &^ (grain - 1)}
	h.age++
	h.builder.Collect(h.accept)
	if complete {
		h.builder.Finish(h.accept)
	}
	shown := &h.models[h.shown]
	if !complete && shown.Middle.To(plan.Middle).Len() < terrain.HorizonStray*sim.TileUnits {
		plan.Middle = shown.Middle
	}
	if shown.worldMap != worldMap {
		shown.Sight = 0 // another world's land is not shown meanwhile
	}
	if shown.HorizonPlan == plan || !complete && (h.builder.Full() || h.age < coolingFrames) {
		return
	}
	next := &h.models[(h.shown+1)%len(h.models)]
	next.HorizonPlan = plan
	next.worldMap = worldMap
	h.builder.Order(next)
	if complete {
		h.builder.Finish(h.accept)
	}
}

// place leaves out what lies under the chunks unless some are missing, which saves drawing half the picture twice.
func (h *horizon) place(scene *render.Scene, e *eye, missing bool) {
	m := &h.models[h.shown]
	strayed := e.pos.To(m.Middle).Len()
	if m.Sight == 0 || strayed > sim.CellUnits {
		return
	}
	offset := e.offset(m.Middle, 0)
	scene.Add(render.Model{Mesh: m.outer, Backdrop: true, Shadowless: true}, offset)
	if missing || strayed > 2*terrain.HorizonStray*sim.TileUnits {
		scene.Add(render.Model{Mesh: m.under, Backdrop: true, Shadowless: true}, offset)
	}
}
