package maptile

import (
	"image"
	"testing"

	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/theme"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func (p *plan) count(kind pieceKind) (n int) {
	for _, piece := range p.standing() {
		if piece.kind == kind {
			n++
		}
	}
	return n
}

func TestSettlementsDifferAndBuildForTheirLand(t *testing.T) {
	w := testbed.World(t)
	firsts := map[piece]bool{}
	seen := map[[2]int]bool{}
	var p plan
	for i := range w.Map().Settlements() {
		p.layOut(w.Map(), i, SizeOf(w.Town(i).People), 16)
		if p.count(housePiece) < 2 || firsts[p.pieces[0]] || p.nPieces == len(p.pieces) {
			t.Fatalf("settlement %d has %d houses in %d pieces, or is like another", i, p.count(housePiece), p.nPieces)
		}
		firsts[p.pieces[0]] = true
		seen[[2]int{int(p.Climate), int(p.Defence)}] = true
		for _, piece := range p.standing() {
			if piece.kind != towerPiece && p.fromRoad(piece.at) < 0.12 {
				t.Errorf("settlement %d has a piece of kind %d on a road", i, piece.kind)
			}
		}
	}
	for _, want := range [][2]int{
		{int(theme.Temperate), int(sim.StoneWall)}, {int(theme.Wooded), int(sim.Palisade)},
		{int(theme.Arid), int(sim.Undefended)}, {int(theme.Frozen), int(sim.Undefended)},
	} {
		if !seen[want] {
			t.Errorf("no settlement has climate and defence %v", want)
		}
	}
}

func TestMorePeopleMakeALargerSettlement(t *testing.T) {
	worldMap := testbed.World(t).Map()
	var small, large plan
	for i := range 20 {
		small.layOut(worldMap, i, SizeOf(150), 16)
		large.layOut(worldMap, i, SizeOf(2000), 16)
		grown := large.radius > small.radius && large.count(housePiece) > small.count(housePiece)
		if !grown || large.Style != small.Style {
			t.Errorf("settlement %d does not grow in its own style", i)
		}
	}
}

func TestTheCapitalIsWalledAndHasAKeep(t *testing.T) {
	w := testbed.World(t)
	capital := w.Map().Capital()
	if _, cell := w.Map().Settlement(capital); cell != w.Player().Pos.Cell() {
		t.Fatal("the player does not start in the capital")
	}
	var p plan
	p.layOut(w.Map(), capital, SizeOf(w.Town(capital).People), 16)
	if p.Defence != sim.StoneWall || p.count(keepPiece) != 1 || p.radius < 2 {
		t.Errorf("it has defence %d, %d keeps and a radius of %v", p.Defence, p.count(keepPiece), p.radius)
	}
}

func TestASettlementIsPaintedOnItsFootprint(t *testing.T) {
	w := testbed.World(t)
	const half = 64
	palette := theme.Look(10).Palette()
	var p plan
	for i := range 60 {
		scale := [...]float32{4, 8, 16}[i%3]
		size := SizeOf(w.Town(i).People)
		p.layOut(w.Map(), i, size, scale)
		canvas := image.NewRGBA(image.Rect(0, 0, 2*half, 2*half))
		b := paint.Brush{Canvas: canvas, Origin: pt(half, half), Unit: settlementUnit(scale), Alpha: 1}
		builder{&p, &palette, 0}.paintYard(b)
		builder{&p, &palette, 0}.paintPieces(b)
		radius := FootprintOf(w.Map(), i, size).Radius(scale)
		var painted, within, farthest float32
		for n := range 4 * half * half {
			if out := (pt(float32(n%(2*half)-half), float32(n/(2*half)-half))).Len(); b.Canvas.Pix[4*n+3] > 127 {
				painted++
				farthest = max(farthest, out)
				if out < radius+2 {
					within++
				}
			}
		}
		if within < 0.85*painted || farthest < 0.7*radius {
			t.Errorf("settlement %d has %v of %v pixels within its radius of %v, and reaches %v",
				i, within, painted, radius, farthest)
		}
	}
}

func TestPaintingATileAllocatesNothing(t *testing.T) {
	worldMap := testbed.World(t).Map()
	painter, census := NewPainter(), new(Census)
	_, cell := worldMap.Settlement(worldMap.Capital())
	tile := Tile{4, cell.X() / 64, cell.Y() / 64}
	if !tile.Shows(cell) || tile.Shows(cell.Offset(sim.MapSide/2, 0)) {
		t.Error("the tile does not know which settlements it shows")
	}
	if n := testing.AllocsPerRun(2, func() { painter.Paint(worldMap, census, tile, 0) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
