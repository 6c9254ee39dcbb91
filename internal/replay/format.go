// Package replay records a game as it is played, and plays it back.
// docs/FORMATS.md describes the format.
package replay

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"

	"tickmarch/internal/store"
	"tickmarch/sim"
)

// Version is that of the format that is written. All earlier ones are read.
const Version = 1

const (
	magic = store.ReplayMagic
	// MaxBytes is the size past which a replay is refused unread.
	MaxBytes = 2 << 30
	// maxGap bounds the steps between two records, so that no small file can ask for endless work.
	maxGap = 1 << 16
)

// kind is what a record holds. The values are stored.
type kind uint8

const (
	rulesRecord      kind = 1 // the rules' version; always first
	seedRecord       kind = 2 // a new world begins
	saveRecord       kind = 3 // a loaded world begins
	commandRecord    kind = 4 // a command that the world accepted
	checkpointRecord kind = 5 // the hash of each part of the world
	snapshotRecord   kind = 6 // a save, with the map only if none since the world began had it
	markRecord       kind = 7 // nothing but its step
	endRecord        kind = 8
)

// A record is its kind, step and length, a checksum of those, its payload, and a checksum of that.
type record struct {
	kind    kind
	step    uint64 // counted from the start of the recording, across worlds
	payload []byte
}

const (
	headerSize = len(magic) + 4 // of the file
	headSize   = 1 + 8 + 4
	sumSize    = 4
	endSize    = headSize + 2*sumSize // of the record that ends a replay
)

var order = binary.LittleEndian

func (r record) appendTo(b []byte) []byte {
	start := len(b)
	b = order.AppendUint32(order.AppendUint64(append(b, byte(r.kind)), r.step), uint32(len(r.payload)))
	b = order.AppendUint32(b, crc32.ChecksumIEEE(b[start:]))
	return order.AppendUint32(append(b, r.payload...), crc32.ChecksumIEEE(r.payload))
}

const commandSize = 1 + 3*4

func appendCommand(b []byte, c sim.Command) []byte {
	b = append(b, byte(c.Op))
	for _, n := range [3]int32{c.X, c.Y, c.Z} {
		b = order.AppendUint32(b, uint32(n))
	}
	for _, cell := range c.Route {
		b = order.AppendUint32(b, uint32(cell))
	}
	return b
}

func readCommand(b []byte) sim.Command {
	word := func(at int) int32 { return int32(order.Uint32(b[at:])) }
	c := sim.Command{Op: sim.Op(b[0]), X: word(1), Y: word(5), Z: word(9)}
	for b = b[commandSize:]; len(b) > 0; b = b[4:] {
		c.Route = append(c.Route, sim.Cell(order.Uint32(b)))
	}
	return c
}

func appendHashes(b []byte, parts []sim.Part) []byte {
	for _, part := range parts {
		b = order.AppendUint64(b, part.Hash)
	}
	return b
}

// maxPayload is the size of the longest command. Only a save may be longer.
const maxPayload = commandSize + 4*sim.MaxRoute

// fits reports whether a payload of this size can be read as its kind.
func (k kind) fits(size int64) bool {
	switch k {
	case rulesRecord:
		return size == 4
	case seedRecord:
		return size == 8+4
	case commandRecord:
		return size >= commandSize && size <= maxPayload && (size-commandSize)%4 == 0
	case checkpointRecord:
		return size > 0 && size <= maxPayload && size%8 == 0
	case saveRecord, snapshotRecord:
		return size <= store.MaxBytes
	case markRecord, endRecord:
		return size <= maxPayload
	}
	return false
}

func (k kind) beginsWorld() bool { return k == seedRecord || k == saveRecord }

func (k kind) malformed() error { return fmt.Errorf("a record of kind %d is malformed", k) }
