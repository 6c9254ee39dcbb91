package doctor

import (
	"fmt"
	"io"

	"tickmarch/pacing"
	"tickmarch/render"
	"tickmarch/sim/clock"
)

func describeTimer(out io.Writer, s pacing.Stats) {
	fmt.Fprintf(out, "Timer\n  %.2f turns a second; %d early; late by %v at the median and %v at worst\n",
		s.Rate, s.Early, s.LateP50, s.LateMax)
	if s.Rate >= 63.9 {
		fmt.Fprintln(out, "  The timer can hold the beat of 64.")
		return
	}
	fmt.Fprintf(out, "  The timer alone holds the world to %.0f%%. The machine is busy, or wakes sleepers late.\n",
		100*s.Rate/clock.StepsPerSecond)
}

// describeDevices spells each index and UUID as --gpu takes it.
func describeDevices(out io.Writer, devices []Device) {
	if len(devices) == 0 {
		fmt.Fprintln(out, "Vulkan devices\n  none, so the game runs only with --headless.")
		return
	}
	fmt.Fprintln(out, "Vulkan devices, best first")
	for _, d := range devices {
		fmt.Fprintf(out, "  index:%d  %s (%s), driver %s\n", d.Index, d.Name, d.Kind, d.Driver)
		fmt.Fprintf(out, "           UUID %s, Vulkan %s, %d MiB\n", d.UUID, d.API, d.MemoryMiB)
	}
}

func describeDisplay(out io.Writer, display *Display, status render.Status) {
	fmt.Fprintln(out, "Display")
	if display == nil {
		fmt.Fprintf(out, "  none, so no present modes and no refresh rate. "+
			"The game runs with --offscreen, on %s, or with --headless.\n", status.Device)
		return
	}
	refresh := "not reported"
	if display.RefreshHz > 0 {
		refresh = fmt.Sprint(display.RefreshHz, " Hz")
	}
	fmt.Fprintf(out, "  device         %s\n  present modes  %v\n  refresh rate   %s\n  pixel density  %g\n",
		status.Device, display.PresentModes, refresh, display.Density)
	fmt.Fprintln(out, " ", verdict(display.PresentMode, display.RefreshHz))
	if display.RefreshHz%clock.StepsPerSecond != 0 {
		fmt.Fprintln(out, "  64 frames a second do not fit this display, so motion judders. --smooth makes it even.")
	}
	fmt.Fprintln(out, "  `game bench display` measures the latency and evenness of each mode.")
	if status.Software {
		fmt.Fprintln(out,
			"  The device is the CPU: a large window may slow the world, and the subworld's sight is shorter.")
	}
}

func verdict(mode render.PresentMode, refresh int) string {
	switch {
	case mode == render.Mailbox:
		return "The game will use MAILBOX, so the display does not limit the world's 64 ticks a second."
	case refresh >= clock.StepsPerSecond:
		return fmt.Sprintf("The game will use FIFO, and a %d Hz display keeps up with 64 ticks a second.", refresh)
	}
	return "The game will use FIFO, and keep 64 ticks a second by dropping frames that the display has no time for."
}
