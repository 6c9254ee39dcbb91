package freelist

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestAFreeListNeverOverlapsAndEndsWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const size = 4096
		free := List{{0, size}}
		var live []Region
		t.Repeat(map[string]func(*rapid.T){
			"take": func(t *rapid.T) {
				want := rapid.IntRange(1, 700).Draw(t, "size")
				alignment := 1 << rapid.IntRange(0, 8).Draw(t, "shift")
				fits := slices.ContainsFunc(free, func(gap Region) bool { return gap.Size >= want+alignment })
				got, ok := free.Take(want, alignment)
				if !ok && fits {
					t.Fatalf("no room for %d in %v", want, free)
				}
				if !ok {
					return
				}
				overlaps := slices.ContainsFunc(live, func(r Region) bool {
					return r.Offset < got.End() && got.Offset < r.End()
				})
				if got.Size != want || got.Offset%alignment != 0 || got.End() > size || overlaps {
					t.Fatalf("got %v beside %v", got, live)
				}
				live = append(live, got)
			},
			"give": func(t *rapid.T) {
				if len(live) > 0 {
					i := rapid.IntRange(0, len(live)-1).Draw(t, "which")
					free.Give(live[i])
					live = slices.Delete(live, i, i+1)
				}
			},
		})
		for _, r := range live {
			free.Give(r)
		}
		if !slices.Equal(free, List{{0, size}}) {
			t.Fatalf("all was given back, and %v is free", free)
		}
	})
}
