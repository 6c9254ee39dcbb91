package models

// LadderReach is the height of the wall that a ladder fits.
const LadderReach = 19

// sculptLadder leans along x, from its foot.
func sculptLadder(s sculptor) {
	const lean, top = 5.8, LadderReach + 2
	const half, rungs = 1.6, 9
	for _, y := range [2]float32{-half, half} {
		s.rod(4, vec{0, y, 0}, vec{lean, y, top}, 0.35, 0.35, cutWood)
	}
	for i := range s.count(rungs, rungs, 0) {
		up := (float32(i) + 0.6) / rungs
		s.rod(3, vec{lean * up, -half, top * up}, vec{lean * up, half, top * up}, 0.25, 0.25, logColors[0])
	}
}
