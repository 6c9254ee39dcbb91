package maptile

import "tickmarch/sim"

// Size is a settlement's people, in steps coarse enough that its tiles are seldom baked again.
type Size uint8

// sizeSteps are the people that each size above the least takes.
var sizeSteps = [...]int{100, 180, 260, 350, 600, 1100, 1500, 1900, 2600}

// SizeOf is the size of a settlement of so many people.
func SizeOf(people int) (size Size) {
	for int(size) < len(sizeSteps) && people >= sizeSteps[size] {
		size++
	}
	return size
}

// Census is the size of every settlement. It is an array, so that a copy can go to another goroutine.
type Census [1 << 12]Size

// buildingScale is the least scale at which a settlement is more than a dot.
const buildingScale = 4

// DetailScale is the least scale that shows all of a settlement's buildings. Below it, a few large ones are drawn.
const DetailScale = 12

// Footprint is the ground that a settlement is drawn on.
type Footprint struct {
	cells float32 // its radius
	dot   float32 // its radius from afar, in pixels
}

// FootprintOf is that of a settlement at a size. None reaches the water, which is at least 2.5 cells away.
func FootprintOf(worldMap *sim.Map, settlement int, size Size) Footprint {
	f := Footprint{cells: 0.9 + 0.135*float32(size), dot: 2.5}
	if _, cell := worldMap.Settlement(settlement); worldMap.At(cell).Terrain == sim.Town {
		f.cells = max(f.cells, 1.5)
		f.dot = 3.6
	}
	if settlement == worldMap.Capital() {
		f.cells = min(f.cells+0.55, 2.4)
		f.dot = 4.6
	}
	return f
}

// Radius is in pixels, at a scale.
func (f Footprint) Radius(scale float32) float32 {
	if scale < buildingScale {
		return f.dot
	}
	return f.cells * settlementUnit(scale)
}

// settlementUnit is the pixels to a cell of a plan. From afar a settlement is larger than life, to stay legible.
func settlementUnit(scale float32) float32 { return max(scale, min(scale+4, DetailScale)) }
