package journal

import "tickmarch/sim/internal/codec"

// KindSet is a set of kinds of note.
type KindSet [4]uint64

// Add puts a kind in the set.
func (s *KindSet) Add(k Kind) { s[k/64] |= 1 << (k % 64) }

// Has reports whether a kind is in the set.
func (s *KindSet) Has(k Kind) bool { return s[k/64]>>(k%64)&1 == 1 }

// Describe describes the set to a codec.
func (s *KindSet) Describe(c *codec.Codec) {
	for i := range s {
		codec.Int(c, &s[i])
	}
}
