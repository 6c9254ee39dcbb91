package mapview

import (
	"bytes"
	"image"
	"testing"

	"tickmarch/internal/art/maptile"
	"tickmarch/internal/art/sprites"
	"tickmarch/sim"
)

func TestAFigureIsPickedByItsBodyAndAnIconByItsPlace(t *testing.T) {
	for zoom, want := range map[int]bool{defaultZoom: false, ZoomLevels - 1: true} {
		r := newRig(t)
		r.Camera.SetZoom(zoom)
		r.draw()
		r.parties = []sim.PartyInfo{{Kind: sim.Bandits, Drawn: r.Camera.PosAt(100, 100)}}
		r.drawToken(&r.frame, r.kit, &r.parties[0], 0, 100, 100, 20)
		if _, ok := r.PartyAt(100, 70, 12); ok != want {
			t.Errorf("at zoom %d, that a party is picked 30 pixels above its place is %t", zoom, ok)
		}
	}
}

func TestAPartyWalksOnlyWhileItMoves(t *testing.T) {
	west := sim.Vec{X: -9}
	s, ok := partySprite(&sim.PartyInfo{Kind: sim.Lord, Heading: west}, 0)
	if !ok || s.Role != sprites.Lord || !s.Walking || s.Facing != west {
		t.Errorf("a marching lord is %+v", s)
	}
	if s, _ := partySprite(&sim.PartyInfo{Kind: sim.Lord, Camping: true}, 0); s.Walking || !s.Camping {
		t.Errorf("a camping lord is %+v", s)
	}
}

func TestThePlayerFacesAlongTheRouteAndStaysSo(t *testing.T) {
	r := newRig(t)
	r.legs = []sim.Forecast{{Cell: r.world.Player().Pos.Cell().Offset(-1, 0)}}
	if s := r.playerSprite(&r.world.Reader); !s.Walking || s.Facing.X >= 0 || s.Facing.Y != 0 {
		t.Errorf("marching west, the player is %+v", s)
	}
	r.legs = nil
	if s := r.playerSprite(&r.world.Reader); s.Walking || s.Facing.X >= 0 {
		t.Errorf("halted, the player is %+v", s)
	}
}

func TestATileIsBakedAgainWhenItsSettlementChangesSize(t *testing.T) {
	r := newRig(t)
	r.complete = true
	r.draw()
	capital := r.worldMap.Capital()
	_, cell := r.worldMap.Settlement(capital)
	name := maptile.Tile{Scale: 16, X: cell.X() / 16, Y: cell.Y() / 16}
	pixels := func() (pix []byte) {
		r.tiles.get(name).Edit(func(picture *image.RGBA) { pix = bytes.Clone(picture.Pix) })
		return pix
	}
	grown := pixels()
	r.tiles.census[capital] = 0
	r.tiles.outdate(cell)
	if bytes.Equal(pixels(), grown) {
		t.Error("the capital looks the same with nobody in it")
	}
	r.draw()
	if !bytes.Equal(pixels(), grown) {
		t.Error("the tile does not follow the people")
	}
}

func TestAFrameOfFiguresAllocatesNothing(t *testing.T) {
	r := newRig(t)
	r.Camera.SetZoom(ZoomLevels - 3)
	r.complete = true
	r.draw()
	if n := testing.AllocsPerRun(5, r.draw); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestEachKindOfPartyIsAnotherPictureAsADotAndAsATent(t *testing.T) {
	r := newRig(t)
	r.draw()
	pictures := map[[2]float32]bool{}
	note := func() {
		corner := r.frame.Vertices[len(r.frame.Vertices)-1]
		pictures[[2]float32{corner.U, corner.V}] = true
	}
	for _, kind := range []sim.PartyKind{sim.Farmers, sim.Caravan, sim.Lord, sim.Bandits} {
		r.drawDot(&r.frame, r.kit, kind, 100, 100)
		note()
		r.drawToken(&r.frame, r.kit, &sim.PartyInfo{Kind: kind, Camping: true}, 0, 100, 100, 20)
		note()
	}
	if len(pictures) != 8 {
		t.Errorf("four dots and four tents are %d pictures", len(pictures))
	}
}
