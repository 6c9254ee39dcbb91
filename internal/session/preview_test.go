package session_test

import (
	"slices"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/test/testbed"
)

func TestAPreviewIsSearchedForOnceAndMarchesNobody(t *testing.T) {
	r := campaigner(t, false)
	from := r.World().Player().Pos.Cell()
	first, newest := from.Offset(3, 0), from.Offset(5, 0)
	if _, known := r.Routes().Preview(first); known {
		t.Fatal("a route is known before its search")
	}
	r.Routes().AwaitPreview()
	r.Routes().Preview(newest)
	r.Routes().AwaitPreview()
	kept, _ := r.Routes().Preview(first)
	route, _ := r.Routes().Preview(newest)
	if !slices.Equal(route, r.World().Map().Route(from, newest)) || kept == nil {
		t.Errorf("the routes are %v and %v", kept, route)
	}
	testbed.Equal(t, "the number of searches", r.Routes().Previews(), 2)
	testbed.Equal(t, "whether a search still runs", r.Routes().AwaitPreview(), false)
	if _, known := r.Routes().Preview(from.Offset(4, 0)); known || r.World().Player().RouteLeft != 0 {
		t.Error("a route is known that nobody asked for, or a preview marched")
	}
}

func TestAMarchDoesNotTakeARouteThatWasPreviewedFromAnotherCell(t *testing.T) {
	r := campaigner(t, false)
	goal := r.World().Player().Pos.Cell().Offset(5, 0)
	r.Routes().Preview(goal)
	r.Routes().AwaitPreview()
	r.march()
	r.do("simspeed 128; turns 80")
	r.order(command.Goto, goal)
	testbed.Equal(t, "marching", r.World().Marching(), true)
}

func TestOnlyAMarchThatWasBrokenOffCountsAsHalted(t *testing.T) {
	r := campaigner(t, false)
	r.march()
	marching := r.Routes().Halted()
	r.do("turns 9; halt")
	halted := r.Routes().Halted()
	r.do("onward; simspeed 128; turns 80")
	if marching || !halted || r.Routes().Halted() {
		t.Errorf("halted is %t on the march, %t after a halt and %t at its end", marching, halted, r.Routes().Halted())
	}
}
