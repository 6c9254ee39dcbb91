package timedemo

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tickmarch/internal/store"
	"tickmarch/internal/userfile"
)

const mostBaselineBytes = 16 << 20

// baseline is the results of earlier runs, in the order of their file.
type baseline []Result

// readBaseline returns nil if there is no path. A file that has none of the demos is an error.
func readBaseline(path string, demos []string) (baseline, error) {
	if path == "" {
		return nil, nil
	}
	b, err := decodeBaseline(path)
	covered := func(demo string) bool { return b.match(&Result{Demo: demo}) != nil }
	if err == nil && !slices.ContainsFunc(demos, covered) {
		err = fmt.Errorf("it has no result for %s", strings.Join(demos, ", "))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot compare with %s: %w", path, store.Cause(err))
	}
	return b, nil
}

func decodeBaseline(path string) (b baseline, _ error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := userfile.ReadText(file, mostBaselineBytes)
	if err != nil {
		return nil, err
	}
	for results := json.NewDecoder(strings.NewReader(text)); ; {
		var r Result
		err := results.Decode(&r)
		switch {
		case err == io.EOF && len(b) == 0:
			return nil, errors.New("it is empty")
		case err == io.EOF:
			return b, nil
		case err != nil || r.Demo == "" || r.FPS.Mean <= 0:
			return nil, fmt.Errorf("entry %d is not what game timedemo --json prints", len(b)+1)
		}
		b = append(b, r)
	}
}

// match finds the result of the same demo that is most like a new one, and of those the last. A replay
// may have moved to another folder. It returns nil if there is none.
func (b baseline) match(now *Result) (best *Result) {
	for i := range b {
		old := &b[i]
		if filepath.Base(old.Demo) != filepath.Base(now.Demo) {
			continue
		}
		if best == nil || len(differences(old, now)) <= len(differences(best, now)) {
			best = old
		}
	}
	return best
}

// spread is by what share the fastest repeat of a run beat the slowest. It is 0 for a run that was not repeated.
func (b baseline) spread(run *Result) float64 {
	slowest, fastest := run.FPS.Mean, run.FPS.Mean
	for i := range b {
		if repeat := &b[i]; repeat.Demo == run.Demo && len(differences(repeat, run)) == 0 {
			slowest = min(slowest, repeat.FPS.Mean)
			fastest = max(fastest, repeat.FPS.Mean)
		}
	}
	return fastest/slowest - 1
}
