package art

import "tickmarch/sim"

// parapetLine is the distance in tiles from the road's middle, just past where a body can stand on a bridge.
const parapetLine = 21

func onBridge(corners [3]*groundCorner) bool {
	return corners[0].Bridge || corners[1].Bridge || corners[2].Bridge
}

// addParapet adds the piece of a bridge's wall that crosses a triangle of ground, if any does.
func (c *ChunkModeller) addParapet(corners [3]*groundCorner) {
	if !onBridge(corners) {
		return
	}
	ends := make([]vec, 0, 2)
	for i, from := range corners {
		if to := corners[(i+1)%len(corners)]; from.fromRoad < parapetLine != (to.fromRoad < parapetLine) {
			ends = append(ends, from.mix(to.groundPoint, (parapetLine-from.fromRoad)/(to.fromRoad-from.fromRoad)).at)
		}
	}
	if len(ends) < 2 {
		return
	}
	// The two triangles of a quad give a long piece and a short one, which alternate as wall and pier.
	way := ends[1].Sub(ends[0]).Vec2()
	thickness, top := float32(0.6), float32(5)
	color := ashlar
	if way.Len() < sim.LatticeTiles/2 {
		thickness, top = 1, 6.2
		color = ashlar.Times(0.85)
	}
	place := axesAt(vec{ends[0][0], ends[0][1], 0}).turned(atan2(way[1], way[0])).stretched(max(way.Len(), 0.1), thickness, top)
	c.heap.put(parapetMesh, place, color.Mix(snowWhite, c.snow*0.35))
}
