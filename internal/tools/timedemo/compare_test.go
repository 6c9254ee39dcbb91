package timedemo

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tickmarch/internal/test/testbed"
)

// uneven is a demo whose parts differ widely, which is no noise.
var uneven = []float64{1, 5, 2, 8, 1, 1, 9, 3, 4, 6}

// runOf is a run of that demo whose parts take so many times as long, in turn.
func runOf(factors ...float64) Result {
	r := Result{Demo: "town", Device: "a card", Size: "64x64"}
	for i, ms := range uneven {
		r.SegmentsMS = append(r.SegmentsMS, ms*factors[i%len(factors)])
	}
	r.FPS.Mean = 1000 / mean(r.SegmentsMS)
	return r
}

// printed returns what --json prints for a run, and its remarks.
func printed(t *testing.T, earlier baseline, now Result) (r Result, remarks string) {
	t.Helper()
	var out, log bytes.Buffer
	p := printer{out: &out, log: &log, json: true, baseline: earlier}
	testbed.Must(t, p.print(now))
	testbed.Must(t, json.Unmarshal(out.Bytes(), &r))
	return r, log.String()
}

func TestAChangeCountsOnlyIfItIsMoreThanTheNoise(t *testing.T) {
	for name, c := range map[string]struct {
		earlier baseline
		now     Result
		want    Verdict
	}{
		"5% slower throughout":      {baseline{runOf(1)}, runOf(1.05), Slower},
		"5% faster throughout":      {baseline{runOf(1)}, runOf(0.95), Faster},
		"2% slower throughout":      {baseline{runOf(1)}, runOf(1.02), WithinNoise},
		"9% slower, erratically":    {baseline{runOf(1)}, runOf(0.7, 1.4), WithinNoise},
		"within the earlier spread": {baseline{runOf(1.1), runOf(1)}, runOf(1.05), WithinNoise},
		"beyond the earlier spread": {baseline{runOf(1.1), runOf(1)}, runOf(1.2), Slower},
		"a result without segments": {baseline{{Demo: "town", FPS: FPS{Mean: 125}}}, runOf(1), Faster},
	} {
		if r, _ := printed(t, c.earlier, c.now); r.Comparison.Verdict != c.want {
			t.Errorf("%s: %+v", name, r.Comparison)
		}
	}
}

func TestAComparisonTakesTheRunThatIsMostAlikeAndNamesWhatElseDiffers(t *testing.T) {
	alike, unlike := runOf(1), runOf(3)
	alike.Device = "another card"
	unlike.Device, unlike.Size = "another card", "99x99"
	r, remarks := printed(t, baseline{alike, unlike}, runOf(1))
	if r.Comparison.ChangePercent != 0 || !strings.Contains(remarks, "device differs: a card, was another card") {
		t.Errorf("%+v: %s", r.Comparison, remarks)
	}
	r, remarks = printed(t, baseline{{Demo: "map"}}, runOf(1))
	if r.Comparison != nil || !strings.Contains(remarks, "no earlier result") {
		t.Errorf("against another demo, %+v: %s", r.Comparison, remarks)
	}
}

func baselineOf(t *testing.T, text string) (baseline, error) {
	path := filepath.Join(t.TempDir(), "old.json")
	testbed.Must(t, os.WriteFile(path, []byte(text), 0o666))
	return readBaseline(path, []string{"town"})
}

const twoResults = `{"demo":"map","fps":{"mean":1}}` + "\r\n" + `{"demo":"town","fps":{"mean":2}}` + "\r\n"

func TestABaselineIsReadAsPowerShellWritesIt(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(twoResults)
	testbed.Must(t, err)
	for _, text := range []string{wide, "\ufeff" + twoResults} {
		if b, err := baselineOf(t, text); err != nil || len(b) != 2 || b[1].FPS.Mean != 2 {
			t.Errorf("%q gave %+v, %v", text, b, err)
		}
	}
}

func TestABaselineThatIsOfNoUseIsRefused(t *testing.T) {
	for text, words := range map[string]string{
		"":                                "it is empty",
		"demo frames fps":                 "entry 1 is not",
		twoResults + `{"scene":"water"}`:  "entry 3 is not",
		`{"demo":"map","fps":{"mean":1}}`: "no result for town",
	} {
		_, err := baselineOf(t, text)
		testbed.Fails(t, err, "old.json", words)
	}
}
