package smoke

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
)

func TestProseJSONAndJUnitAllTellOfEachFailureAndSkip(t *testing.T) {
	results := []Result{
		{Scene: "water", Quality: "low", Device: "a card", Passed: true, Failures: []Failure{}},
		{Scene: "fifo", Quality: "low", Skipped: true, Reason: "it needs a window", Failures: []Failure{}},
		{Scene: "water", Quality: "high", Device: "a card",
			Failures: []Failure{{"blue", "1", "2"}, {"a < b", "3", "4"}}},
	}
	var out, log bytes.Buffer
	path := filepath.Join(t.TempDir(), "smoke.xml")
	r, err := newReport(Options{JSON: true, JUnit: path, Out: &out, Log: &log})
	testbed.Must(t, err)
	for _, result := range results {
		testbed.Must(t, r.add(result))
	}
	testbed.Fails(t, r.close(), "1 smoke scenes failed")

	lines := json.NewDecoder(&out)
	for _, want := range results {
		var got Result
		if err := lines.Decode(&got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("the JSON has %+v, %v", got, err)
		}
	}
	for _, words := range []string{
		"quality high\nFAIL water", "a < b: expected 3, saw 4", "1 passed, 1 failed, 1 skipped",
	} {
		if !strings.Contains(log.String(), words) {
			t.Errorf("%q is missing from %s", words, &log)
		}
	}

	text, err := os.ReadFile(path)
	testbed.Must(t, err)
	var junit junitSuites
	testbed.Must(t, xml.Unmarshal(text, &junit))
	if junit.counts != (counts{3, 1, 1}) || len(junit.Suites) != 2 || junit.Suites[0].Cases[1].Skipped == nil ||
		junit.Suites[1].Cases[0].Failure.Text != "water: blue: expected 1, saw 2\nwater: a < b: expected 3, saw 4" {
		t.Errorf("the JUnit file is %s", text)
	}
	testbed.Must(t, store.CheckOutput(path, store.JUnitFormat)) // the next run may replace it
}
