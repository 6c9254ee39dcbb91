// Package doctor describes the machine, and what it means for the world's rate.
package doctor

import (
	"errors"
	"fmt"
	"io"

	"tickmarch/pacing"
	"tickmarch/platform/sdl"
	"tickmarch/render"
	"tickmarch/render/vk"
	"tickmarch/sim/clock"
)

// Run prints its findings. It fails only if the game could not draw at all.
func Run(out io.Writer, gpu string, offscreen bool) error {
	if err := checkTimer(out); err != nil {
		return err
	}
	devices, err := vk.Devices()
	if err != nil {
		fmt.Fprintln(out, "Vulkan devices\n  none, so the game runs only with --headless.")
		return err
	}
	fmt.Fprintln(out, "Vulkan devices, best first")
	for _, d := range devices {
		fmt.Fprintf(out, "  %s (%s), driver %s\n", d.Name, d.Kind, d.Driver)
	}
	fmt.Fprintln(out, "Display")
	if !offscreen {
		if err := checkDisplay(out, gpu); !errors.Is(err, sdl.ErrNoDisplay) {
			return err
		}
	}
	renderer, err := vk.New(vk.Config{Width: 64, Height: 64, GPU: gpu})
	if err != nil {
		return err
	}
	defer renderer.Close()
	fmt.Fprintf(out, "  none, so no present modes and no refresh rate. The game runs with --offscreen, on %s, or with --headless.\n", renderer.Status().Device)
	return nil
}

func checkTimer(out io.Writer) error {
	beat, err := pacing.NewBeat(clock.StepsPerSecond, pacing.WithLockedThread())
	if err != nil {
		return err
	}
	for range clock.StepsPerSecond + 1 {
		beat.Wait()
	}
	s := beat.Stats()
	fmt.Fprintf(out, "Timer\n  %.2f turns a second; %d early; late by %v at the median and %v at worst\n", s.Rate, s.Early, s.LateP50, s.LateMax)
	if s.Rate >= 63.9 {
		fmt.Fprintln(out, "  The timer can hold the beat of 64.")
	} else {
		fmt.Fprintf(out, "  The timer alone holds the world to %.0f%%. The machine is busy, or wakes sleepers late.\n", 100*s.Rate/clock.StepsPerSecond)
	}
	return beat.Close()
}

func checkDisplay(out io.Writer, gpu string) error {
	window, err := sdl.Open(sdl.Config{Title: "Tickmarch doctor", Width: 320, Height: 180})
	if err != nil {
		return err
	}
	defer window.Close()
	renderer, err := vk.New(vk.Config{Surface: window, GPU: gpu})
	if err != nil {
		return err
	}
	defer renderer.Close()
	status := renderer.Status()
	refresh := "not reported"
	if window.RefreshRate() > 0 {
		refresh = fmt.Sprint(window.RefreshRate(), " Hz")
	}
	fmt.Fprintf(out, "  device         %s\n  present modes  %v\n  refresh rate   %s\n  pixel density  %g\n", status.Device, status.Offered, refresh, window.Density())
	fmt.Fprintln(out, " ", verdict(status.Mode, window.RefreshRate()))
	if status.Software {
		fmt.Fprintln(out, "  The device is the CPU: a large window may slow the world, and the subworld's sight is shorter.")
	}
	return nil
}

func verdict(mode render.PresentMode, refresh int) string {
	const remedy = "--hold-rate keeps 64 by dropping frames."
	switch {
	case mode == render.Mailbox:
		return "The game will use MAILBOX, so the display does not limit the world's 64 ticks a second."
	case refresh == 0:
		return "The game will use FIFO, so a display slower than 64 Hz slows the world. " + remedy
	case refresh < clock.StepsPerSecond:
		return fmt.Sprintf("The game will use FIFO, and the %d Hz display will hold the world to %.0f%%. %s", refresh, 100*float64(refresh)/clock.StepsPerSecond, remedy)
	}
	return fmt.Sprintf("The game will use FIFO, and a %d Hz display keeps up with 64 ticks a second.", refresh)
}
