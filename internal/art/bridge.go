package art

import (
	"math"
	"slices"

	"tickmarch/sim"
)

// parapetLine is the distance from the road's middle, just past where a body can stand on a bridge.
const parapetLine = 21 * sim.TileUnits

// addParapet adds the piece of a bridge's wall that crosses a triangle of ground, if any does.
func (c *chunk) addParapet(corners []*groundCorner) {
	if !slices.ContainsFunc(corners, func(corner *groundCorner) bool { return corner.Bridge }) {
		return
	}
	ends := make([]vec, 0, 2)
	for i, from := range corners {
		if to := corners[(i+1)%len(corners)]; from.FromRoad < parapetLine != (to.FromRoad < parapetLine) {
			ends = append(ends, from.at.Add(to.at.Sub(from.at).Mul(float32(parapetLine-from.FromRoad)/float32(to.FromRoad-from.FromRoad))))
		}
	}
	if len(ends) < 2 {
		return
	}
	// The two triangles of a quad give a long piece and a short one, which alternate as wall and pier.
	way := ends[1].Sub(ends[0]).Vec2()
	thickness := float32(0.6)
	top := float32(5.6)
	shade := float32(1.15)
	if way.Len() < sim.LatticeTiles/2 {
		thickness = 1
		top = 6.8
		shade = 1
	}
	s := sculptAt(c.out, vec{ends[0][0], ends[0][1], 0}).turned(float32(math.Atan2(float64(way[1]), float64(way[0]))))
	s.box(vec{0, -thickness, -1}, vec{way.Len(), thickness, top}, stone.Times(shade).Mix(snowWhite, c.snow*0.35))
}
