// Bounce shows the accumulator at work: the same balls twice, drawn from the last
// step on the left and interpolated on the right. It uses only Tickmarch's exported
// packages, so a copy of this folder is a start for a game of your own.
package main

import (
	"errors"
	"flag"
	"image/png"
	"log"
	"os"

	"tickmarch/platform"
	"tickmarch/platform/sdl"
	"tickmarch/render"
	"tickmarch/render/vk"
)

var (
	frames     = flag.Int("frames", 0, "quit after `N` frames")
	offscreen  = flag.Bool("offscreen", false, "open no window")
	screenshot = flag.String("screenshot", "", "write the last frame to `FILE`, as a PNG")
	validate   = flag.Bool("validate", false, "fail on any Vulkan validation message")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	err := run()
	if errors.Is(err, sdl.ErrNoDisplay) {
		log.Fatalf("%v; try -offscreen -frames 60 -screenshot bounce.png", err)
	} else if err != nil {
		log.Fatal(err)
	}
}

func run() error {
	config := vk.Config{Width: 960, Height: 540, Validate: *validate}
	poll := func() []platform.Event { return nil }
	refreshRate := 0 // unknown
	if !*offscreen {
		window, err := sdl.Open(sdl.Config{Title: "Bounce", Width: config.Width, Height: config.Height})
		if err != nil {
			return err
		}
		defer window.Close()
		config.Surface = window
		poll = window.Poll
		refreshRate = window.RefreshRate()
	}
	renderer, err := vk.New(config)
	if err != nil {
		return err
	}
	defer renderer.Close()
	g, err := newGame(nil)
	if err != nil {
		return err
	}
	defer g.beat.Close()
	if err := g.useDisplay(refreshRate); err != nil {
		return err
	}

	var frame render.Frame
	for n := 0; !g.quit && (*frames == 0 || n < *frames); n++ {
		g.beat.Wait()
		if err := g.update(poll()); err != nil {
			return err
		}
		frame.Reset(renderer.Size())
		if err := errors.Join(g.draw(&frame), renderer.Draw(&frame)); err != nil {
			return err
		}
	}
	if *screenshot != "" {
		err = writePicture(*screenshot, renderer, &frame)
	}
	if renderer.Status().ValidationMessages > 0 {
		return errors.New("there were Vulkan validation messages")
	}
	return err
}

func writePicture(path string, renderer *vk.Renderer, frame *render.Frame) error {
	picture, err := renderer.Capture(frame)
	if err != nil {
		return err
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, picture), file.Close())
}
