package maptile

import (
	"slices"
	"testing"

	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func TestARiverWidensFromItsSpringToItsMouth(t *testing.T) {
	var widest float32
	for _, r := range traceRivers(testbed.World(t).Map()) {
		widest = max(widest, r.width)
		if r.stem == nil && r.width > 0.25 {
			t.Fatalf("the spring at %d is %v cells wide", r.cell, r.width)
		}
		if r.next != nil && r.next.width <= r.width {
			t.Fatalf("the river narrows below %d", r.cell)
		}
	}
	if widest < 0.6 || widest > 1.2 {
		t.Errorf("the widest river is %v cells wide", widest)
	}
}

func TestARiverHasNoGapOrKinkAndKeepsToItsCells(t *testing.T) {
	all := traceRivers(testbed.World(t).Map())
	for _, r := range all {
		r.eachChannel(func(ch channel) {
			if middle, _ := ch.at(0.5); r.next != nil && max(mathf.Abs(middle.X), mathf.Abs(middle.Y)) > 0.56 {
				t.Fatalf("the river at %d strays to %v", r.cell, middle)
			}
			if r.next == nil {
				return
			}
			continued := false
			r.next.eachChannel(func(next channel) {
				leaving, arriving := ch.to.Sub(ch.via), next.via.Sub(next.from)
				meets := next.from.Add(compass[r.flow]).Sub(ch.to).Len() < 1e-4 && next.fromWidth == ch.toWidth
				continued = continued || meets && leaving.Sub(arriving).Len() < 1e-4
			})
			if !continued {
				t.Fatalf("the river breaks below %d", r.cell)
			}
		})
	}
}

func TestARiverRunsSquareUnderABridge(t *testing.T) {
	bridges := 0
	for _, r := range traceRivers(testbed.World(t).Map()) {
		if !r.bridged || r.stem == nil || r.stem.flow != r.flow {
			continue
		}
		bridges++
		across := compass[(r.flow+2)%8]
		if r.bend != (paint.Point{}) || r.above().Dot(across) != 0 || r.below().Dot(across) != 0 {
			t.Errorf("the river is askew at the bridge at %d", r.cell)
		}
	}
	if bridges == 0 {
		t.Error("the map has no bridge")
	}
}

// A distance changes by at most a pixel from one pixel to the next, so any more is a seam.
func TestARiverIsContinuousAcrossTheEdgesOfTilesAndOfTheMap(t *testing.T) {
	const scale, across = 4, 16
	worldMap := testbed.World(t).Map()
	p := NewPainter()
	var census Census
	field := func(x, y int) []float32 {
		p.Paint(worldMap, &census, Tile{scale, x % across, y}, 0)
		return slices.Clone(p.fromRiver)
	}
	for _, x := range []int{9, across - 1} {
		wet := 0
		for y := 2; y < 10; y++ {
			west, east := field(x, y), field(x+1, y)
			for row := range Side {
				a, b := west[row*Side+Side-1], east[row*Side]
				if mathf.Abs(a-b) > 1.3/scale {
					t.Fatalf("east of tile %d, %d the distance to a river jumps from %v to %v", x, y, a, b)
				}
				if a < 0 && b < 0 {
					wet++
				}
			}
		}
		if wet == 0 {
			t.Errorf("no river crosses the east edge of column %d", x)
		}
	}
}

func TestARiverIsPaintedAsWaterAllTheWayIntoTheSea(t *testing.T) {
	const scale = 32
	worldMap := testbed.World(t).Map()
	p := NewPainter()
	mouth := traceRivers(worldMap)[sim.CellAt(631, 229)]
	if mouth == nil || mouth.next != nil {
		t.Fatal("the test world has no mouth there")
	}
	mouth.eachChannel(func(ch channel) {
		for step := range 5 {
			middle, _ := ch.at(float32(step) / 4)
			x, y := mathf.Floor((631.5+middle.X)*scale), mathf.Floor((229.5+middle.Y)*scale)
			c := p.Paint(worldMap, new(Census), Tile{scale, x / Side, y / Side}, 0).RGBAAt(x%Side, y%Side)
			if c.A == 0 || c.R > 110 || c.B < 150 {
				t.Errorf("at %v the water is %v", middle, c)
			}
		}
	})
}
