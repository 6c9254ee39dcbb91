package idmap

import (
	"testing"

	"pgregory.net/rapid"
)

func TestItBehavesAsAMapAlsoWhenIDsShareASlot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var got Map[int]
		want := map[uint64]int{}
		ids := rapid.SampledFrom([]uint64{1, 2, 1 + slots, 1 + 2*slots, slots})
		t.Repeat(map[string]func(*rapid.T){
			"put": func(t *rapid.T) {
				id, value := ids.Draw(t, "id"), rapid.Int().Draw(t, "value")
				got.Put(id, value)
				want[id] = value
			},
			"delete": func(t *rapid.T) {
				id := ids.Draw(t, "id")
				got.Delete(id)
				delete(want, id)
			},
			"clear": func(*rapid.T) {
				got.Clear()
				clear(want)
			},
			"get": func(t *rapid.T) {
				if id := ids.Draw(t, "id"); got.Get(id) != want[id] || got.Len() != len(want) {
					t.Fatalf("%d gives %d among %d, in place of %v", id, got.Get(id), got.Len(), want)
				}
			},
		})
	})
}
