package mapview

import (
	"testing"

	"tickmarch/internal/art/maptile"
)

// steppedTiles has a baker that waits to be stepped, and paints nothing.
func steppedTiles() *tiles {
	t := newTiles()
	t.baker.Do = func(tileOrder) {}
	t.reserve(1, 1)
	t.begin(0, false)
	return t
}

func TestATileIsShownOnceBakedAndUntilItsNextSeasonIs(t *testing.T) {
	cache := steppedTiles()
	name := maptile.Tile{Scale: 2, X: 1}
	first, again := cache.get(name), cache.get(name)
	if first != nil || again != nil || cache.baker.Pending() != 1 {
		t.Fatalf("a tile was shown unbaked, or ordered %d times", cache.baker.Pending())
	}
	cache.baker.Step(1)
	cache.begin(0, false)
	if cache.get(name) == nil || cache.baker.Pending() != 0 {
		t.Fatal("a baked tile was not shown, or was ordered again")
	}
	cache.begin(1, false)
	if cache.get(name) == nil || cache.baker.Pending() != 1 {
		t.Error("a tile out of season was not shown, or not ordered")
	}
}

func TestTheTileUnusedForLongestMakesRoom(t *testing.T) {
	cache := steppedTiles()
	kept, stale := maptile.Tile{Scale: 2}, maptile.Tile{Scale: 3}
	cache.get(kept)
	cache.get(stale)
	for x := range len(cache.cache) - 1 {
		cache.baker.Step(maxTileOrders)
		cache.begin(0, false)
		cache.get(kept)
		cache.get(maptile.Tile{Scale: 96, X: x})
	}
	if cache.peek(kept) == nil || cache.peek(stale) != nil {
		t.Error("another tile made room than the one unused for longest")
	}
}
