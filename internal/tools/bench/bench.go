// Package bench measures the pacing, the simulation and the frames. Its figures
// mean something only on an idle machine; docs/PERFORMANCE.md explains each.
package bench

import (
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"

	"tickmarch/pacing"
)

// Options says how to measure.
type Options struct {
	JSON      bool
	Long      bool // four times the samples, and the cases that take minutes to set up
	Offscreen bool
	Headless  bool // leave out whatever draws
	GPU       string
}

// Figure is one measurement.
type Figure struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
	Unit  string  `json:"unit"`
}

// Case is the figures of one thing measured.
type Case struct {
	Group   string   `json:"group"`
	Name    string   `json:"name"`
	Figures []Figure `json:"figures"`
}

// Results is what --json prints.
type Results struct {
	Platform string `json:"platform"`
	Cores    int    `json:"cores"`
	Device   string `json:"device,omitempty"`
	Cases    []Case `json:"cases"`
}

type suite struct {
	Options
	Results
	out   io.Writer
	group string
}

var groups = []struct {
	name          string
	draws, byName bool // byName: too slow to run unless it is asked for
	run           func(*suite) error
}{
	{name: "pacing", run: (*suite).pacing},
	{name: "sim", run: (*suite).sim},
	{name: "frames", draws: true, run: (*suite).frames},
	{name: "gpu", draws: true, run: (*suite).gpu},
	{name: "smooth", draws: true, run: (*suite).smooth},
	{name: "display", draws: true, run: (*suite).display},
	{name: "soak", draws: true, byName: true, run: (*suite).soak},
}

// Names lists the groups.
func Names() (names []string) {
	for _, g := range groups {
		names = append(names, g.name)
	}
	return names
}

// Run measures the named groups, or the usual ones.
func Run(out io.Writer, names []string, o Options) error {
	platform := runtime.Version() + " " + runtime.GOOS + "/" + runtime.GOARCH
	s := &suite{Options: o, out: out, Results: Results{Platform: platform, Cores: runtime.NumCPU()}}
	if o.JSON {
		s.out = io.Discard
	}
	fmt.Fprintf(s.out, "%s, %d cores\n", s.Platform, s.Cores)
	for _, g := range groups {
		if !slices.Contains(names, g.name) && (len(names) > 0 || g.byName) || g.draws && o.Headless {
			continue
		}
		s.group = g.name
		fmt.Fprintf(s.out, "\n%s\n", g.name)
		start := pacing.Now()
		stolen := stolenTime()
		if err := g.run(s); err != nil {
			return err
		}
		stolen = stolenTime() - stolen
		if stolen > 0 {
			share := 100 * float64(stolen) / float64(pacing.Now()-start)
			s.record("stolen by this virtual machine's host", Figure{"", share, "% of a core"})
		}
	}
	if o.JSON {
		return json.NewEncoder(out).Encode(s.Results)
	}
	return nil
}

func (s *suite) samples(n int) int {
	if s.Long {
		return 4 * n
	}
	return n
}

func (s *suite) record(name string, figures ...Figure) {
	s.Cases = append(s.Cases, Case{s.group, name, figures})
	var parts []string
	for _, f := range figures {
		places := 2
		if f.Value >= 100 || f.Value == float64(int(f.Value)) {
			places = 0
		} else if f.Value < 0.1 {
			places = 4
		}
		parts = append(parts, strings.TrimSpace(fmt.Sprintf("%s %.*f %s", f.Name, places, f.Value, f.Unit)))
	}
	fmt.Fprintf(s.out, "  %-42s %s\n", name, strings.Join(parts, ", "))
}

// quantile sorts the values.
func quantile[T ~int64 | float64](values []T, q float64) T {
	slices.Sort(values)
	return values[int(q*float64(len(values)-1))]
}
