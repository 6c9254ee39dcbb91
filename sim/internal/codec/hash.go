package codec

import "github.com/cespare/xxhash/v2"

// Part is the hash of one named part of a world.
type Part struct {
	Name string
	Hash uint64
}

// Hasher hashes the sections of a state S. The zero value is ready, and it reuses its memory.
type Hasher[S any] struct {
	codec  Codec
	digest xxhash.Digest
}

// AppendHashes appends the XXH64 of each section that is not omitted.
func (h *Hasher[S]) AppendHashes(parts []Part, sections []Section[S], state *S) []Part {
	for _, section := range sections {
		if section.Omitted(state) {
			continue
		}
		h.digest.Reset()
		h.codec.StartWriting(&h.digest)
		section.Write(&h.codec, state)
		_ = h.codec.Finish() // a digest accepts every write
		parts = append(parts, Part{section.Name, h.digest.Sum64()})
	}
	return parts
}
