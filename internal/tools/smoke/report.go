package smoke

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"tickmarch/internal/store"
	"tickmarch/render"
)

// Result is a line of --json. Other programs rely on its fields: add to them, and never rename one.
type Result struct {
	Scene    string         `json:"scene"`
	Quality  render.Quality `json:"quality"`
	Passed   bool           `json:"passed"`
	Skipped  bool           `json:"skipped"`
	Reason   string         `json:"reason,omitempty"` // for skipping
	Failures []Failure      `json:"failures"`

	Device      string             `json:"device"` // "" if the scene was not played
	Driver      string             `json:"driver"`
	PresentMode render.PresentMode `json:"present_mode"`
	Validated   bool               `json:"validated"`
	Commit      string             `json:"commit"`
	Seconds     float64            `json:"seconds"`
}

// report prints each scene's result as it ends, and a summary at the end.
type report struct {
	prose     io.Writer // the log, if the output is JSON
	json      io.Writer // nil if it is not
	junit     io.WriteCloser
	junitPath string

	results []Result
	heading string // the last that was printed
}

// newReport opens the JUnit file before any scene is played, and leaves an earlier one as it is until the end.
func newReport(o Options) (*report, error) {
	r := &report{prose: o.Out, junitPath: o.JUnit}
	if o.JSON {
		r.prose, r.json = o.Log, o.Out
	}
	if o.JUnit == "" {
		return r, nil
	}
	err := store.CheckOutput(o.JUnit, store.JUnitFormat, o.InUse...)
	if err == nil {
		r.junit, err = store.OpenStream(o.JUnit, store.JUnitFormat, o.Stop)
	}
	return r, r.junitFailure(err)
}

func (r *report) add(result Result) error {
	if result.Failures == nil {
		result.Failures = []Failure{}
	}
	r.results = append(r.results, result)
	r.describe(&result)
	if r.json == nil {
		return nil
	}
	if err := json.NewEncoder(r.json).Encode(result); err != nil {
		return fmt.Errorf("cannot print the result: %w", store.Cause(err))
	}
	return nil
}

// describe prints nothing for a scene that could not start, since the run's error gives the reason.
func (r *report) describe(result *Result) {
	heading := fmt.Sprintf("device %s, driver %s, quality %s", result.Device, result.Driver, result.Quality)
	if result.Device != "" && heading != r.heading {
		r.heading = heading
		fmt.Fprintln(r.prose, heading)
	}
	switch {
	case result.Skipped:
		fmt.Fprintf(r.prose, "skip %-15s %s\n", result.Scene, result.Reason)
	case result.Passed:
		fmt.Fprintf(r.prose, "ok   %-15s %s\n", result.Scene, result.PresentMode)
	case result.Device != "":
		for _, failure := range result.Failures {
			fmt.Fprintf(r.prose, "FAIL %-15s %s: %v\n", result.Scene, result.PresentMode, failure)
		}
	}
}

// close returns an error if a scene that was played has failed.
func (r *report) close() error {
	var err error
	if r.junit != nil {
		err = r.junitFailure(errors.Join(writeJUnit(r.junit, r.results), r.junit.Close()))
	}
	n := count(r.results)
	if r.heading == "" && n.Failures > 0 {
		return err
	}
	fmt.Fprintf(r.prose, "%d passed, %d failed, %d skipped\n", n.Tests-n.Failures-n.Skipped, n.Failures, n.Skipped)
	if n.Failures > 0 {
		err = errors.Join(fmt.Errorf("%d smoke scenes failed", n.Failures), err)
	}
	return err
}

func (r *report) junitFailure(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", r.junitPath, store.Cause(err))
}
