package store

import (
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

// labelFrame is a skippable zstd frame, so a reader that knows no labels passes over it.
type labelFrame struct {
	Magic, Size uint32
	Label
	Checksum uint32
}

const labelMagic = 0x184d2a57

var labelSize = binary.Size(labelFrame{})

func (l Label) frame() labelFrame {
	fields, _ := binary.Append(nil, binary.LittleEndian, l) // its size is fixed, so this cannot fail
	return labelFrame{labelMagic, uint32(labelSize - 8), l, crc32.ChecksumIEEE(fields)}
}

func (l Label) bytes() []byte {
	if l == (Label{}) {
		return nil
	}
	data, _ := binary.Append(nil, binary.LittleEndian, l.frame())
	return data
}

// readLabel reads the label from the bytes that follow the header.
func readLabel(data []byte) (Label, error) {
	if len(data) < 4 || binary.LittleEndian.Uint32(data) != labelMagic {
		return Label{}, nil
	}
	var f labelFrame
	if _, err := binary.Decode(data, binary.LittleEndian, &f); err != nil {
		return Label{}, errCutOff
	}
	if f != f.Label.frame() {
		return Label{}, errors.New("it is damaged: its label does not match its checksum")
	}
	return f.Label, nil
}
