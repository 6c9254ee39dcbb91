package input_test

import (
	"testing"

	"tickmarch/internal/input"
	"tickmarch/platform"
)

func TestEachMoveOfADragCountsFromTheLast(t *testing.T) {
	var p input.Pointer
	p.Press(platform.Event{Button: platform.LeftButton})
	p.Move(platform.Event{X: 30, Y: 10}, 5)
	if dx, dy, dragged := p.Move(platform.Event{X: 31, Y: 8}, 5); dx != 1 || dy != -2 || !dragged {
		t.Errorf("the second move is %v, %v", dx, dy)
	}
}

func TestASlowDragOnADenseScreenKeepsUpWithThePointer(t *testing.T) {
	var p input.Pointer
	p.Press(platform.Event{Button: platform.LeftButton})
	total := 0
	for units := range 101 {
		dx, _, _ := p.Move(platform.Event{X: 1.5 * float32(units)}, 5)
		total += int(dx)
	}
	if total != 150 {
		t.Errorf("the map moved by %d pixels", total)
	}
}
