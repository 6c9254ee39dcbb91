package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"

	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Condition is how the player stands in a save.
type Condition uint8

// The conditions. Their numbers are part of the format.
const (
	Unknown  Condition = 0 // the save has no label
	Safe     Condition = 1
	Afoot    Condition = 2 // walking or in the air below, perhaps towards a cliff
	InDanger Condition = 3
	Dead     Condition = 4
)

// ConditionOf is how the player stands now.
func ConditionOf(w *sim.Reader) Condition {
	switch {
	case w.Dead():
		return Dead
	case w.InDanger():
		return InDanger
	case w.Below() && (w.Avatar().Airborne || w.Avatar().Walking != sim.Vec{}):
		return Afoot
	}
	return Safe
}

// Stamp orders the saves of a folder, whatever becomes of their files' dates or of the
// computer's clock. It is Unix time in nanoseconds, unless the folder held a later stamp.
type Stamp int64

// Label is what a list of saves needs beyond the header. It is zero for a save that has none.
type Label struct {
	Stamp     Stamp
	Steps     clock.Steps
	Condition Condition
}

// Summary is how a game stands, for the list of saves and for choosing among them.
// It is zero for a save that has none.
type Summary struct {
	Outlook sim.Outlook
	Mode    sim.Mode
	Coin    sim.Coin
	Home    [64]byte // the town's name, padded with zeros
}

func summaryOf(w *sim.Reader) Summary {
	s := Summary{Outlook: w.Outlook(), Mode: w.Mode(), Coin: w.Campaign().Coin}
	home, _ := w.Map().Settlement(w.Map().Capital())
	copy(s.Home[:], home)
	return s
}

// HomeName is that of the town.
func (s Summary) HomeName() string { return string(bytes.TrimRight(s.Home[:], "\x00")) }

// frame is a skippable zstd frame, so a reader that does not know it passes over it.
type frame[T Label | Summary] struct {
	Magic, Size uint32
	Fields      T
	Checksum    uint32
}

const (
	labelMagic   = 0x184d2a57
	summaryMagic = 0x184d2a58
)

var (
	labelSize   = binary.Size(frame[Label]{})
	summarySize = binary.Size(frame[Summary]{})
)

func frameOf[T Label | Summary](magic uint32, fields T) frame[T] {
	data, _ := binary.Append(nil, binary.LittleEndian, fields) // Its size is fixed, so this cannot fail.
	return frame[T]{magic, uint32(len(data) + 4), fields, crc32.ChecksumIEEE(data)}
}

// labelFrames are the bytes that come before the map.
func labelFrames(label Label, summary Summary) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, frameOf(labelMagic, label))
	data, _ = binary.Append(data, binary.LittleEndian, frameOf(summaryMagic, summary))
	return data
}

// readFrame returns zero fields if data begins with something else.
func readFrame[T Label | Summary](magic uint32, data []byte) (none T, _ error) {
	if len(data) < 4 || binary.LittleEndian.Uint32(data) != magic {
		return none, nil
	}
	var f frame[T]
	if _, err := binary.Decode(data, binary.LittleEndian, &f); err != nil {
		return none, errCutOff
	}
	if f != frameOf(magic, f.Fields) {
		return none, errors.New("it is damaged: its label does not match its checksum")
	}
	return f.Fields, nil
}
