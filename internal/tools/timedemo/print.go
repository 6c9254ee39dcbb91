package timedemo

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"tickmarch/internal/store"
	"tickmarch/internal/userfile"
	"tickmarch/render"
)

// printer prints each result as it comes, for a person or as JSON.
type printer struct {
	out, log io.Writer
	json     bool
	baseline baseline // nil if nothing is compared
	heading  string   // the last that was printed
}

// print sends the remarks to the log under --json, so that the output is JSON alone.
func (p *printer) print(r Result) error {
	var text bytes.Buffer
	old := p.baseline.match(&r)
	if old != nil {
		r.Comparison = compare(old, &r, p.baseline.spread(old))
	}
	if p.json {
		if err := json.NewEncoder(&text).Encode(r); err != nil {
			return err
		}
	}
	r.Demo = userfile.Printable(r.Demo) // a newline in it would break the table
	if p.json {
		p.remark(p.log, old, &r)
	} else {
		p.tabulate(&text, old, &r)
		p.remark(&text, old, &r)
	}
	if _, err := p.out.Write(text.Bytes()); err != nil {
		return fmt.Errorf("cannot print the result: %w", store.Cause(err))
	}
	return nil
}

const (
	nameWidth = 12
	rowFormat = "%-*s %6v %8v %8v %8v %7v %7v %7v %7v %6v %10v %5v\n"
)

func (p *printer) tabulate(out io.Writer, old, r *Result) {
	if heading := headingOf(r); heading != p.heading {
		p.heading = heading
		fmt.Fprintf(out, "%s\n\n", heading)
		fmt.Fprintf(out, rowFormat, nameWidth, "demo", "frames", "fps", "1% low", "0.1% low",
			"p50 ms", "p99 ms", "CPU ms", "GPU ms", "draws", "triangles", "MiB")
	}
	printRow(out, r.Demo, r)
	if old != nil {
		printRow(out, "  before", old)
	}
}

func headingOf(r *Result) string {
	heading := fmt.Sprintf("device %s, driver %s\nquality %s, size %s, ", r.Device, r.Driver, r.Quality, r.Size)
	if r.PresentMode == render.NoSwapchain {
		heading += "offscreen"
	} else {
		heading += "present mode " + string(r.PresentMode)
	}
	if r.DryRun {
		heading += ", without the device's work"
	}
	if r.Validated {
		heading += ", slowed by validation"
	}
	return heading
}

func printRow(out io.Writer, name string, r *Result) {
	fps := func(x float64) string { return fmt.Sprintf("%.1f", x) }
	ms := func(x float64) string { return fmt.Sprintf("%.2f", x) }
	gpu := "-"
	if r.GPUMS != nil {
		gpu = ms(r.GPUMS.total())
	}
	if len(name) > nameWidth { // a replay's path gets a line of its own
		fmt.Fprintln(out, name)
		name = ""
	}
	fmt.Fprintf(out, rowFormat, nameWidth, name, r.Frames, fps(r.FPS.Mean), fps(r.FPS.Low1), fps(r.FPS.Low01),
		ms(r.FrameMS.P50), ms(r.FrameMS.P99), ms(r.CPUMS), gpu, r.Draws, r.Triangles, r.DeviceMiB)
}

func (p *printer) remark(out io.Writer, old, r *Result) {
	if r.DisplayLimited {
		fmt.Fprintf(out, "  %s: the display limited the rate, since it offers only FIFO. Use --offscreen.\n", r.Demo)
	}
	c := r.Comparison
	if c == nil {
		if p.baseline != nil {
			fmt.Fprintf(out, "  %s: there is no earlier result to compare with.\n", r.Demo)
		}
		return
	}
	noise := fmt.Sprintf("the noise of %.1f%%", c.NoisePercent)
	if !c.NoiseMeasured {
		noise = fmt.Sprintf("an assumed noise of %.1f%%", c.NoisePercent)
	}
	verdict := fmt.Sprintf("%s, by more than %s", c.Verdict, noise)
	if c.Verdict == WithinNoise {
		verdict = "within " + noise
	}
	fmt.Fprintf(out, "  %s: %.1f fps, was %.1f (%+.1f%%): %s.\n",
		r.Demo, r.FPS.Mean, old.FPS.Mean, c.ChangePercent, verdict)
	for _, d := range c.Differs {
		fmt.Fprintf(out, "    %s differs: %s, was %s\n", d.Field, d.Now, d.Was)
	}
}
