// Package codec runs one description of some state in either direction, so that
// saving, loading and hashing cannot disagree about what the state is.
//
// A description is a function that hands each field to Int, Bool, Slice and so
// on. Fields are little-endian and of their type's width, whatever the memory layout.
package codec

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"unsafe"
)

// ErrNewer means that a section has a name or a version that this build does not know.
var ErrNewer = errors.New("it was written by a newer version of the game")

const chunk = 32 << 10

// Codec either writes fields or reads them. After an error it does nothing.
type Codec struct {
	// Version is that of the current section. A description asks it to leave out
	// fields that an older file lacks.
	Version uint16

	out io.Writer // nil when reading
	buf []byte    // not yet written, or not yet read
	err error
}

// StartWriting turns c into a writer, reusing its buffer.
func (c *Codec) StartWriting(out io.Writer) { *c = Codec{out: out, buf: c.buf[:0]} }

// Finish writes what is left, and returns the first error.
func (c *Codec) Finish() error {
	c.flush()
	return c.err
}

func (c *Codec) flush() {
	if c.err == nil {
		_, c.err = c.out.Write(c.buf)
	}
	c.buf = c.buf[:0]
}

func (c *Codec) fail(err error) {
	if c.err == nil {
		c.err = err
	}
	c.buf = nil
}

type integer interface {
	~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// Int describes an integer.
func Int[T integer](c *Codec, v *T) {
	size := int(unsafe.Sizeof(*v))
	if c.out != nil {
		c.buf = binary.LittleEndian.AppendUint64(c.buf, uint64(*v))[:len(c.buf)+size]
		return
	}
	if len(c.buf) < size {
		c.fail(io.ErrUnexpectedEOF)
		return
	}
	var wide [8]byte
	copy(wide[:], c.buf[:size])
	*v = T(binary.LittleEndian.Uint64(wide[:]))
	c.buf = c.buf[size:]
}

// Bool describes a flag, as one byte.
func Bool(c *Codec, v *bool) {
	var b uint8
	if *v {
		b = 1
	}
	Int(c, &b)
	if c.out == nil {
		*v = b != 0
	}
}

// count describes a length. Reading refuses one above limit, or one whose items
// of at least itemSize bytes the rest of the data could not hold.
func (c *Codec) count(n, limit, itemSize int) int {
	stored := uint32(n)
	Int(c, &stored)
	if c.out != nil {
		return n
	}
	if uint64(stored) > uint64(limit) || uint64(stored)*uint64(itemSize) > uint64(len(c.buf)) {
		c.fail(fmt.Errorf("a list of %d items is past its limit of %d, or the end of the data", stored, limit))
	}
	if c.err != nil {
		return 0
	}
	return int(stored)
}

// Slice describes a list of at most limit items.
func Slice[T any](c *Codec, items *[]T, limit int, describe func(*Codec, *T)) {
	if c.out == nil {
		empty := Codec{out: io.Discard, Version: c.Version}
		describe(&empty, new(T))
		*items = make([]T, c.count(0, limit, len(empty.buf)))
	} else {
		c.count(len(*items), limit, 0)
	}
	for i := range *items {
		describe(c, &(*items)[i])
		if c.out != nil && len(c.buf) >= chunk {
			c.flush()
		}
	}
}

// Bytes is Slice for items of one byte, and is many times faster on a map's million cells.
func Bytes[T ~uint8](c *Codec, items *[]T, limit int) {
	n := c.count(len(*items), limit, 1)
	if c.out == nil {
		*items = make([]T, n)
	}
	raw := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(*items))), n)
	if c.out == nil {
		c.buf = c.buf[copy(raw, c.buf):]
		return
	}
	for part := range slices.Chunk(raw, chunk) {
		c.buf = append(c.buf, part...)
		c.flush()
	}
}

// Array describes a table with its length, so that a later version can add rows. Those are left as they are.
func Array[T any](c *Codec, items []T, describe func(*Codec, *T)) {
	for i := range c.count(len(items), len(items), 0) {
		describe(c, &items[i])
	}
}

// String describes a text of at most limit bytes.
func String(c *Codec, s *string, limit int) {
	n := c.count(len(*s), limit, 1)
	if c.out != nil {
		c.buf = append(c.buf, *s...)
		return
	}
	*s = string(c.buf[:n])
	c.buf = c.buf[n:]
}
