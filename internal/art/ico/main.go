// Command ico writes the game's emblem to a Windows icon file, or to a PNG if the name ends so.
package main

import (
	"bytes"
	"encoding/binary"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"tickmarch/internal/art/icons"
)

// sides are what Windows asks for at scales from 100% to 200%.
var sides = []int{16, 20, 24, 32, 40, 48, 64, 96, 256}

type iconDir struct{ Reserved, Type, Count uint16 }

type iconDirEntry struct {
	Width, Height    uint8 // 0 is 256
	Colors, Reserved uint8
	Planes, BitCount uint16
	Size, Offset     uint32
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: ico FILE")
	}
	encode := encodeICO
	if filepath.Ext(os.Args[1]) == ".png" {
		encode = encodePNG
	}
	data, err := encode()
	if err == nil {
		err = os.WriteFile(os.Args[1], data, 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func encodePNG() ([]byte, error) {
	var picture bytes.Buffer
	err := png.Encode(&picture, icons.Emblem(256))
	return picture.Bytes(), err
}

func encodeICO() ([]byte, error) {
	dir := iconDir{Type: 1, Count: uint16(len(sides))}
	entries := make([]iconDirEntry, len(sides))
	headerSize := binary.Size(dir) + binary.Size(entries)
	var pictures bytes.Buffer
	for i, side := range sides {
		start := pictures.Len()
		if err := png.Encode(&pictures, icons.Emblem(side)); err != nil {
			return nil, err
		}
		entries[i] = iconDirEntry{
			Width: uint8(side), Height: uint8(side), Planes: 1, BitCount: 32,
			Size: uint32(pictures.Len() - start), Offset: uint32(headerSize + start),
		}
	}
	header, err := binary.Append(nil, binary.LittleEndian, dir)
	if err != nil {
		return nil, err
	}
	header, err = binary.Append(header, binary.LittleEndian, entries)
	return append(header, pictures.Bytes()...), err
}
