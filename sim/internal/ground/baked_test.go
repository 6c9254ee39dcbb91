package ground

import (
	"slices"
	"testing"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
)

func TestBakedGroundAgreesWithThePlainFunctions(t *testing.T) {
	m := country()
	baked, floor := Baked{Map: m}, Floor{Map: m}
	cells := []land.Cell{cell(0, 0), cell(30, 0), cell(45, 4), cell(81, 0), cell(-10, 0), patchOf(land.Mountain)}
	random := fixed.Random(1)
	check := func(near land.Pos, spread int) {
		p := near.Plus(random.Direction().Times(int32(random.Below(spread))))
		alike := baked.Footing(p) == Footing(m, p) && baked.Free(p) == floor.Free(p)
		if !alike || baked.Weight(p) != m.Weight(p.Cell()) {
			t.Fatalf("they differ at %v", p)
		}
	}
	for _, c := range cells {
		for range 3000 {
			check(c.Centre(), 700*tile)
		}
		for _, f := range AppendFixtures(nil, m, c) {
			for range 60 {
				check(f.Pos, 14*tile)
			}
		}
	}
}

func TestAFlowDoesNotDependOnWhatWasAskedBefore(t *testing.T) {
	used := Flow{Ground: &Baked{Map: country()}}
	for i := range int32(40) {
		from, goal := in(cell(0, 0), 266, 30+i%20*4), in(cell(0, 0), 280, 30+i%20*4)
		fresh := Flow{Ground: used.Ground}
		way := used.Toward(from, goal)
		expect.Equal(t, "the way", way, fresh.Toward(from, goal))
		expect.Equal(t, "it leads straight at the wall", way == goal, false)
	}
}

func TestLairsHaveFourLayoutsWithinReachOfTheirFires(t *testing.T) {
	m := *country()
	lair := cell(45, 4)
	var layouts []int
	for m.Seed = range uint64(40) {
		layouts = append(layouts, layoutOf(&m, lair))
		fixtures := AppendFixtures(nil, &m, lair)
		expect.Equal(t, "they fit the room that Walled has", len(fixtures) <= mostInCamp, true)
		for _, f := range fixtures {
			corner := fixed.Vec{X: f.HalfWidth + BodyRadius, Y: f.HalfDepth + BodyRadius}
			expect.Equal(t, "within reach", Camp(lair).To(f.Pos).Len()+corner.Len() <= campReach, true)
		}
	}
	slices.Sort(layouts)
	expect.Slice(t, "layouts", slices.Compact(layouts), 0, 1, 2, 3)
}
