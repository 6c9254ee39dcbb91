// Orchard is a short 3D program: one indexed mesh, many instances, an atmosphere and a moving sun.
package main

import (
	"errors"
	"flag"
	"image/png"
	"log"
	"os"
	"slices"

	"tickmarch/pacing"
	"tickmarch/platform"
	"tickmarch/platform/sdl"
	"tickmarch/render"
	"tickmarch/render/vk"
)

var (
	quality    = flag.String("quality", "", "low, medium or high; by default it suits the device")
	screenshot = flag.String("screenshot", "", "open no window, and write one frame to `FILE`, as a PNG")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	config := vk.Config{Width: 960, Height: 540, Quality: render.Quality(*quality)}
	run := show
	if *screenshot != "" {
		run = photograph
	}
	if err := run(config); err != nil {
		log.Fatal(err)
	}
}

func show(config vk.Config) error {
	window, err := sdl.Open(sdl.Config{Title: "Orchard", Width: config.Width, Height: config.Height})
	if err != nil {
		return err
	}
	defer window.Close()
	config.Surface = window
	config.Present = render.FIFO
	renderer, err := vk.New(config)
	if err != nil {
		return err
	}
	defer renderer.Close()
	beat, err := pacing.NewBeat(240, pacing.WithSpin(0)) // for a hidden window, which FIFO does not slow
	if err != nil {
		return err
	}
	defer beat.Close()
	o, err := plant()
	var frame render.Frame
	for err == nil && !slices.ContainsFunc(window.Poll(), ends) {
		beat.Wait()
		frame.Reset(renderer.Size())
		o.draw(&frame, float32(pacing.Now().Seconds()))
		err = renderer.Draw(&frame)
	}
	return err
}

func ends(e platform.Event) bool { return e.Kind == platform.Quit || e.Key == platform.KeyEscape }

func photograph(config vk.Config) error {
	o, err := plant()
	if err != nil {
		return err
	}
	renderer, err := vk.New(config)
	if err != nil {
		return err
	}
	defer renderer.Close()
	var frame render.Frame
	frame.Reset(renderer.Size())
	o.draw(&frame, 0)
	picture, err := renderer.Capture(&frame)
	if err != nil {
		return err
	}
	file, err := os.Create(*screenshot)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, picture), file.Close())
}
