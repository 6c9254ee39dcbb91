package maptile

import (
	"fmt"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func TestEachLevelOfEachWorkChangesHomesPictureAsItRisesAndWhenItIsDone(t *testing.T) {
	const scale = 32
	w := testbed.Campaign(t)
	var census Census
	census[w.Map().Capital()] = SizeOf(w.Town(w.Map().Capital()).People)
	home, cells := w.Player().Pos.Cell(), int(Side/scale)
	painter := NewPainter()
	picture := func(s sim.Skyline) (pixels string) {
		painter.Skyline = s
		for y := (home.Y() - 2) / cells; y <= (home.Y()+2)/cells; y++ {
			for x := (home.X() - 2) / cells; x <= (home.X()+2)/cells; x++ {
				pixels += string(painter.Paint(w.Map(), &census, Tile{scale, x, y}, 0).Pix)
			}
		}
		return pixels
	}
	for _, work := range w.AppendWorks(nil) {
		s := w.Skyline()
		seen := map[string]bool{picture(s): true}
		for level := range work.Top {
			s.Rising[work.Kind] = true
			seen[picture(s)] = true
			s = s.Finished()
			seen[picture(s)] = true
			testbed.Equal(t, fmt.Sprint("the pictures of the ", work.Kind, " to level ", level+1), len(seen), 2*level+3)
		}
	}
}
