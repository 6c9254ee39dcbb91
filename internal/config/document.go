package config

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
)

// document is a file as its code units: bytes, or those of UTF-16. An edit
// touches only its own units, so the encoding and the line ends stay as they are.
type document struct {
	head, tail []byte           // a byte-order mark, and DOS's end of file
	order      binary.ByteOrder // nil unless it is UTF-16
	units      []uint16
}

func newDocument(data []byte) *document {
	d := &document{order: byteOrder(data)}
	mark := []byte("\ufeff")
	if d.order != nil {
		mark = d.encode([]uint16{0xfeff})
	}
	if rest, marked := bytes.CutPrefix(data, mark); marked {
		d.head = mark
		data = rest
	}
	end := d.encode([]uint16{0x1a})
	if rest, ended := bytes.CutSuffix(data, end); ended {
		d.tail = end
		data = rest
	}
	if d.order == nil {
		d.units = unitsOf(string(data))
		return d
	}
	for ; len(data) >= 2; data = data[2:] {
		d.units = append(d.units, d.order.Uint16(data))
	}
	d.tail = slices.Concat(data, d.tail)
	return d
}

// byteOrder returns nil unless the file is UTF-16. A valid file in any other encoding has no zero byte.
func byteOrder(data []byte) binary.ByteOrder {
	zero := bytes.IndexByte(data, 0)
	switch {
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return binary.BigEndian
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), zero%2 == 1:
		return binary.LittleEndian
	case zero >= 0:
		return binary.BigEndian
	}
	return nil
}

func unitsOf(text string) []uint16 {
	units := make([]uint16, len(text))
	for i := range units {
		units[i] = uint16(text[i])
	}
	return units
}

func (d *document) encode(units []uint16) (data []byte) {
	for _, unit := range units {
		if d.order == nil {
			data = append(data, byte(unit))
			continue
		}
		data = append(data, 0, 0)
		d.order.PutUint16(data[len(data)-2:], unit)
	}
	return data
}

func (d *document) bytes() []byte { return slices.Concat(d.head, d.encode(d.units), d.tail) }

// ascii has a byte for each unit, and the same syntax. Outside strings and
// comments, the only other character that a file may hold is a no-break space.
func (d *document) ascii() string {
	text := make([]byte, len(d.units))
	for i, unit := range d.units {
		text[i] = ' '
		if unit < 0x80 {
			text[i] = byte(unit)
		}
	}
	return strings.NewReplacer("\r\r\n", " \r\n", "\r\n", "\r\n", "\r", "\n").Replace(string(text))
}

// lineEnd is the first that the file uses.
func (d *document) lineEnd() []uint16 {
	at := slices.IndexFunc(d.units, func(unit uint16) bool { return unit == '\r' || unit == '\n' })
	if at < 0 {
		return unitsOf("\n")
	}
	for _, end := range [][]uint16{unitsOf("\r\r\n"), unitsOf("\r\n")} {
		if slices.Equal(d.units[at:min(at+len(end), len(d.units))], end) {
			return end
		}
	}
	return []uint16{d.units[at]}
}

func (d *document) replace(s span, with []uint16) {
	d.units = slices.Concat(d.units[:s.start], with, d.units[s.end:])
}

// insertLine puts a line at the start of another, or at the end. A file without a final newline stays so.
func (d *document) insertLine(at int, line string) {
	units := slices.Concat(unitsOf(line), d.lineEnd())
	if at > 0 && d.units[at-1] != '\n' && d.units[at-1] != '\r' {
		units = slices.Concat(d.lineEnd(), unitsOf(line))
	}
	d.replace(span{at, at}, units)
}
