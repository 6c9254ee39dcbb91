package vk_test

import (
	"fmt"
	"image"
	"image/color"
	"log"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/render/vk"
)

func Example() {
	renderer, err := vk.New(vk.Config{Width: 64, Height: 64}) // for a window, set Surface
	if err != nil {
		log.Fatal(err)
	}
	defer renderer.Close()

	var frame render.Frame
	frame.Reset(renderer.Size())
	frame.Fill(render.Rect{W: 32, H: 64}, color.RGBA{R: 255, A: 255})
	picture, err := renderer.Capture(&frame) // in a loop, Draw
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(picture.At(10, 10), picture.At(50, 10))
	// Output: {255 0 0 255} {0 0 0 255}
}

func TestAnEditedTextureIsUploadedAgainAndASteadyDrawAllocatesNothing(t *testing.T) {
	renderer, err := vk.New(vk.Config{Width: 8, Height: 8, Validate: true})
	testbed.Must(t, err)
	defer renderer.Close()
	texture := render.NewTexture(image.NewRGBA(image.Rect(0, 0, 1, 1)))
	var frame render.Frame
	frame.Reset(8, 8)
	frame.Sprite(texture, image.Rect(0, 0, 1, 1), render.Rect{W: 8, H: 8}, color.RGBA{255, 255, 255, 255})
	for _, c := range []color.RGBA{{10, 20, 30, 255}, {200, 100, 0, 255}} {
		texture.Edit(func(pixels *image.RGBA) { pixels.SetRGBA(0, 0, c) })
		picture, err := renderer.Capture(&frame)
		testbed.Must(t, err)
		if picture.RGBAAt(4, 4) != c {
			t.Errorf("%v was drawn as %v", c, picture.RGBAAt(4, 4))
		}
	}
	if n := testing.AllocsPerRun(50, func() { err = renderer.Draw(&frame) }); n != 0 || err != nil {
		t.Errorf("%v allocations a frame, %v", n, err)
	}
	renderer.Close()
	if renderer.Status().ValidationMessages != 0 || renderer.Draw(&frame) == nil {
		t.Error("there were validation messages, or a closed renderer drew")
	}
}

func TestADeviceIsNamedByAPartOfItsNameItsPlaceOrItsUUID(t *testing.T) {
	twins := []vk.Device{
		{Name: "GeForce RTX 4090", UUID: "0a1b2c3d-0000-1111-2222-333344445555"},
		{Name: "GeForce RTX 4090", UUID: "ffeeddcc-0000-1111-2222-333344445555"},
	}
	for want, matches := range map[string][2]bool{
		"": {true, true}, "rtx": {true, true}, "radeon": {},
		"index:0": {true, false}, "Index: 1": {false, true}, "index:2": {}, "index:": {}, "index:-1": {},
		twins[0].UUID: {true, false}, "GPU-FFEEDDCC-0000-1111-2222-333344445555": {false, true},
		"ffeeddcc000011112222333344445555": {false, true}, "ffeeddcc": {},
	} {
		if got := [2]bool{twins[0].Matches(want, 0), twins[1].Matches(want, 1)}; got != matches {
			t.Errorf("%q matches %v", want, got)
		}
	}
	devices, err := vk.Devices()
	testbed.Must(t, err)
	_, err = vk.New(vk.Config{Width: 8, Height: 8, GPU: "index:99"})
	testbed.Fails(t, err, "index:0", devices[0].UUID, devices[0].Name)
}
