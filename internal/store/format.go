// Package store keeps worlds in save files, and never leaves a file half written.
// docs/FORMATS.md describes the format.
package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/cespare/xxhash/v2"
	"github.com/klauspost/compress/zstd"

	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Version is that of the format that is written. All earlier ones are read.
const Version = 1

const (
	magic        = "TICKSAVE"
	checksumSize = 8
	window       = 1 << 20

	maxMapBytes   = 32 << 20
	maxStateBytes = 160 << 20
	// MaxBytes is the size past which a save is refused unread.
	MaxBytes = 200 << 20
)

// GameID tells games apart, even those of one seed. It is zero for a scripted one.
type GameID uint64

type header struct {
	Magic      [8]byte
	Version    uint32
	Game       GameID
	Seed       uint64
	Tick       clock.Tick
	Map, State block // an empty Map means that the reader has the map already
}

type block struct{ Packed, Unpacked uint32 }

var (
	headerSize = binary.Size(header{})

	errCutOff   = errors.New("it is cut off")
	errChecksum = errors.New("it is damaged: the checksum does not match")
	errForeign  = errors.New("it is not a Tickmarch save")
)

// Encoder turns snapshots into saves. It packs each map once, and belongs to one goroutine.
type Encoder struct {
	packer   *zstd.Encoder
	worldMap *sim.Map
	mapData  []byte
	mapSize  block
}

// Encode returns a whole save, with no label.
func (e *Encoder) Encode(s *sim.Snapshot, game GameID) ([]byte, error) {
	return e.encode(s, game, nil)
}

func (e *Encoder) encode(s *sim.Snapshot, game GameID, label []byte) (_ []byte, err error) {
	if e.worldMap != s.Map() {
		e.mapData, e.mapSize, err = e.pack(s.Map().Encode)
		if err != nil {
			return nil, err
		}
		e.worldMap = s.Map()
	}
	packedMap := slices.Concat(label, e.mapData)
	return e.assemble(s, header{Game: game, Map: block{uint32(len(packedMap)), e.mapSize.Unpacked}}, packedMap)
}

// EncodeState returns a save without its map, for a replay that holds the map already.
func (e *Encoder) EncodeState(s *sim.Snapshot) ([]byte, error) { return e.assemble(s, header{}, nil) }

func (e *Encoder) assemble(s *sim.Snapshot, h header, packedMap []byte) ([]byte, error) {
	state, size, err := e.pack(s.Encode)
	if err != nil {
		return nil, err
	}
	h.Magic = [8]byte([]byte(magic))
	h.Version = Version
	h.Seed = s.Map().Seed()
	h.Tick = s.Tick()
	h.State = size
	data := make([]byte, 0, headerSize+len(packedMap)+len(state)+checksumSize)
	data, err = binary.Append(data, binary.LittleEndian, h)
	data = append(append(data, packedMap...), state...)
	return binary.LittleEndian.AppendUint64(data, xxhash.Sum64(data)), err
}

type countingWriter struct {
	io.Writer
	count int
}

func (c *countingWriter) Write(p []byte) (int, error) {
	c.count += len(p)
	return c.Writer.Write(p)
}

func (e *Encoder) pack(encode func(io.Writer) error) (_ []byte, _ block, err error) {
	if e.packer == nil {
		// One thread only: the other core is the loop's.
		e.packer, err = zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(window))
		if err != nil {
			return nil, block{}, err
		}
	}
	var packed bytes.Buffer
	e.packer.Reset(&packed)
	unpacked := countingWriter{Writer: e.packer}
	err = errors.Join(encode(&unpacked), e.packer.Close())
	e.packer.Reset(nil)
	return packed.Bytes(), block{uint32(packed.Len()), uint32(unpacked.count)}, err
}

func readHeader(data []byte) (h header, err error) {
	switch {
	case len(data) == 0:
		return h, errors.New("it is empty")
	case !bytes.HasPrefix([]byte(magic), data[:min(len(data), len(magic))]):
		return h, errForeign
	}
	if _, err := binary.Decode(data, binary.LittleEndian, &h); err != nil {
		return h, errCutOff
	}
	if h.Version > Version {
		return h, fmt.Errorf("%w (format %d; this one reads up to %d)", sim.ErrNewer, h.Version, Version)
	}
	return h, nil
}

// HasMap reports whether a save holds its own map.
func HasMap(data []byte) bool {
	h, err := readHeader(data)
	return err == nil && h.Map.Packed > 0
}

// verify checks a save's length and checksum, and returns its two blocks.
func verify(data []byte) (h header, blocks []byte, err error) {
	h, err = verifyFrom(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return h, nil, err
	}
	return h, data[headerSize : len(data)-checksumSize], nil
}

// verifyFrom reads past the header only if that states the right length, and then keeps none of what it reads.
func verifyFrom(save io.ReaderAt, size int64) (h header, err error) {
	start, err := ReadStart(save, int64(headerSize))
	if err == nil {
		h, err = readHeader(start)
	}
	end := int64(headerSize) + int64(h.Map.Packed) + int64(h.State.Packed)
	switch {
	case err != nil:
		return h, err
	case size < end+checksumSize:
		return h, errCutOff
	case size > end+checksumSize:
		return h, errChecksum
	}
	sum, stated := xxhash.New(), make([]byte, checksumSize)
	if _, err := io.Copy(sum, io.NewSectionReader(save, 0, end)); err != nil {
		return h, err
	}
	if n, _ := save.ReadAt(stated, end); n < checksumSize || binary.LittleEndian.Uint64(stated) != sum.Sum64() {
		return h, errChecksum
	}
	return h, nil
}

// Decode reads a save of this release or an earlier one.
func Decode(data []byte) (*sim.World, GameID, error) {
	worldMap, err := DecodeMap(data)
	if err != nil {
		return nil, 0, err
	}
	world, err := DecodeState(data, worldMap, sim.Decode)
	h, _ := readHeader(data) // which has been verified
	return world, h.Game, err
}

// DecodeMap reads the map of a save.
func DecodeMap(data []byte) (*sim.Map, error) {
	h, blocks, err := verify(data)
	if err != nil {
		return nil, err
	}
	if h.Map.Packed == 0 {
		return nil, damaged(errors.New("it has no map"))
	}
	unpacked, err := unpack(blocks[:h.Map.Packed], h.Map.Unpacked, maxMapBytes)
	if err != nil {
		return nil, damaged(err)
	}
	worldMap, err := sim.DecodeMap(unpacked)
	return worldMap, damaged(err)
}

// DecodeState reads the rest of a save, with sim.Decode or sim.DecodeOld.
func DecodeState[W sim.World | sim.OldWorld](
	data []byte, worldMap *sim.Map, decode func(*sim.Map, []byte) (*W, error),
) (*W, error) {
	h, blocks, err := verify(data)
	if err != nil {
		return nil, err
	}
	unpacked, err := unpack(blocks[h.Map.Packed:], h.State.Unpacked, maxStateBytes)
	if err != nil {
		return nil, damaged(err)
	}
	world, err := decode(worldMap, unpacked)
	return world, damaged(err)
}

func damaged(err error) error {
	if err == nil || errors.Is(err, sim.ErrNewer) {
		return err
	}
	return fmt.Errorf("it is damaged: %w", err)
}

// unpack lets its buffer grow with what really comes out, not with what the file claims.
func unpack(packed []byte, size, limit uint32) ([]byte, error) {
	if size > limit {
		return nil, fmt.Errorf("a block of %d bytes is past the limit of %d", size, limit)
	}
	oneThread, maxWindow := zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(8*window)
	unpacker, err := zstd.NewReader(bytes.NewReader(packed), oneThread, maxWindow)
	if err != nil {
		return nil, err
	}
	defer unpacker.Close()
	data, err := io.ReadAll(io.LimitReader(unpacker, int64(size)+1))
	if err == nil && len(data) != int(size) {
		err = errors.New("a block is not of its stated size")
	}
	return data, err
}
