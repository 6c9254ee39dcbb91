package marks

import (
	"testing"

	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

var at, cell = testmap.At, testmap.Cell

func TestAMarkEndsAtADawnOrWithTheYear(t *testing.T) {
	s := Spans{List: []Span{Mark{Feud, 2}.From(at(3, 15)), Mark{Kind: Watchdog}.From(at(4, 9))}}
	expect.Slice(t, "the feud", []bool{
		s.Has(Feud, at(3, 15)-1), s.Has(Feud, at(3, 15)), s.Has(Feud, at(5, 6)-1), s.Has(Feud, at(5, 6)),
	}, false, true, true, false)
	expect.Slice(t, "the dog", []bool{s.Has(Watchdog, at(129, 0)-1), s.Has(Watchdog, at(129, 0))}, true, false)
}

func TestMarksChangeThePaceTogetherAndFrostAddsNothingToSnow(t *testing.T) {
	s := Spans{Home: cell(0, 0), List: []Span{
		{Swift, at(1, 0), at(3, 0)}, {Flood, at(2, 0), at(4, 0)}, {Frost, at(96, 0), at(98, 0)},
	}}
	expect.Slice(t, "percent", []int{
		s.SpeedPercent(at(1, 0), cell(0, 0)), s.SpeedPercent(at(2, 0), cell(0, 0)),
		s.SpeedPercent(at(3, 0), cell(12, 0)), s.SpeedPercent(at(3, 0), cell(13, 0)),
		s.SpeedPercent(at(96, 0), cell(0, 0)), s.SpeedPercent(at(97, 0), cell(0, 0)),
	}, 110, 22, 20, 100, 50, 100)
}

func TestEveryMarkHasItsWords(t *testing.T) {
	for kind := None + 1; kind < kindCount; kind++ {
		if kind.String() == "" || kind.End() == "" {
			t.Errorf("mark %d has none", kind)
		}
	}
}
