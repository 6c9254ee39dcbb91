package main

import (
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"tickmarch/render"
	"tickmarch/render/vk"
)

func TestTreesStandOnGreenGroundUnderABlueSky(t *testing.T) {
	*screenshot = filepath.Join(t.TempDir(), "orchard.png")
	if err := photograph(vk.Config{Width: 160, Height: 90, Quality: render.Medium}); err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(*screenshot)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	for y, want := range map[int][2]int{0: {20, 150}, 35: {80, 160}, 85: {140, 160}} {
		green := 0
		for x := range 160 {
			if _, g, b, _ := picture.At(x, y).RGBA(); g > b {
				green++
			}
		}
		if green < want[0] || green > want[1] {
			t.Errorf("row %d has %d green pixels", y, green)
		}
	}
}
