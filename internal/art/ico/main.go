// Command ico writes the game's emblem to a Windows icon file, or to a PNG if the name ends so.
package main

import (
	"bytes"
	"encoding/binary"
	"errors"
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
	var file bytes.Buffer
	var err error
	if filepath.Ext(os.Args[1]) == ".png" {
		err = png.Encode(&file, icons.Emblem(256))
	} else {
		err = encodeICO(&file)
	}
	if err == nil {
		err = os.WriteFile(os.Args[1], file.Bytes(), 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func encodeICO(file *bytes.Buffer) error {
	dir := iconDir{Type: 1, Count: uint16(len(sides))}
	entries := make([]iconDirEntry, len(sides))
	headerSize := binary.Size(dir) + binary.Size(entries)
	var pictures bytes.Buffer
	for i, side := range sides {
		start := pictures.Len()
		if err := png.Encode(&pictures, icons.Emblem(side)); err != nil {
			return err
		}
		entries[i] = iconDirEntry{
			Width: uint8(side), Height: uint8(side), Planes: 1, BitCount: 32,
			Size: uint32(pictures.Len() - start), Offset: uint32(headerSize + start),
		}
	}
	err := errors.Join(binary.Write(file, binary.LittleEndian, dir), binary.Write(file, binary.LittleEndian, entries))
	file.Write(pictures.Bytes())
	return err
}
