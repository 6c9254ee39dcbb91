package session_test

import (
	"slices"
	"testing"
)

func TestAPreviewIsSearchedForOnceAndMarchesNobody(t *testing.T) {
	r := campaigner(t, false)
	from := r.World().Player().Pos.Cell()
	first, newest := from.Offset(3, 0), from.Offset(5, 0)
	if _, known := r.Preview(first); known {
		t.Fatal("a route is known before its search")
	}
	r.AwaitPreview()
	r.Preview(newest)
	r.AwaitPreview()
	kept, _ := r.Preview(first)
	route, _ := r.Preview(newest)
	if !slices.Equal(route, r.World().Map().Route(from, newest)) || kept == nil || r.Previews() != 2 || r.AwaitPreview() {
		t.Errorf("after %d searches the routes are %v and %v", r.Previews(), kept, route)
	}
	if _, known := r.Preview(from.Offset(4, 0)); known || r.World().Player().RouteLeft != 0 {
		t.Error("a route is known that nobody asked for, or a preview marched")
	}
}

func TestOnlyAMarchThatWasBrokenOffCountsAsHalted(t *testing.T) {
	r := campaigner(t, false)
	r.march()
	marching := r.Halted()
	r.do("turns 9; halt")
	halted := r.Halted()
	r.do("onward; simspeed 128; turns 80")
	if marching || !halted || r.Halted() {
		t.Errorf("halted is %t on the march, %t after a halt and %t at its end", marching, halted, r.Halted())
	}
}
