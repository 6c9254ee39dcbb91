package e2e

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/internal/tools/doctor"
	"tickmarch/internal/tools/smoke"
	"tickmarch/internal/tools/timedemo"
)

// jsonLines fails the test if the game printed anything else.
func jsonLines[T any](g *game) (values []T) {
	g.t.Helper()
	for line := range strings.Lines(g.out.String()) {
		var value T
		testbed.Must(g.t, json.Unmarshal([]byte(line), &value))
		values = append(values, value)
	}
	return values
}

// finished runs the game to its end, with no script.
func finished(t *testing.T, folder, args string, status int) *game {
	t.Helper()
	g := start(t, folder, "", strings.Fields(args)...)
	g.ends(status)
	return g
}

// workOf reads the columns of a --frames file that are not times.
func workOf(t *testing.T, path string) (rows []string) {
	table, err := csv.NewReader(strings.NewReader(textOf(t, path))).ReadAll()
	testbed.Must(t, err)
	for _, row := range table {
		rows = append(rows, strings.Join(slices.Concat(row[:2], row[8:10]), " "))
	}
	return rows
}

func textOf(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	testbed.Must(t, err)
	return string(data)
}

func TestATimedemoDoesTheSameWorkOnEachStepOfAReplayInAWindowAndOffscreen(t *testing.T) {
	testbed.Desktop(t)
	folder := t.TempDir()
	const walk = "goto 660 230; turns 20; enter; walk 1 0; turns 30; leave; turns 10; report"
	end := start(t, folder, walk, "--headless", "--load", savedWorld(t), "--record", "a.replay").ends(0)[0]
	const demo = "timedemo a.replay --size 160x90 --json --validate --frames a.csv"
	first := finished(t, folder, demo+" --offscreen", 0)
	offscreen := workOf(t, filepath.Join(folder, "a.csv"))
	testbed.Must(t, os.WriteFile(filepath.Join(folder, "a.json"), []byte(first.out.String()), 0o666))
	got := jsonLines[timedemo.Result](finished(t, folder, demo+" --compare a.json", 0))[0]
	if got.Frames != 60 || got.Hash != end.Hash || len(got.Comparison.Differs) != 1 {
		t.Errorf("the replay ends on %s, and the timedemo with %+v, %+v", end.Hash, got, got.Comparison)
	}
	windowed := workOf(t, filepath.Join(folder, "a.csv"))
	if len(windowed) != 61 || windowed[0] != "demo frame draws triangles" || !slices.Equal(windowed, offscreen) {
		t.Errorf("offscreen the work was %q, and in a window %q", offscreen, windowed)
	}
}

func TestAnInterruptedTimedemoKeepsTheDemosThatItFinished(t *testing.T) {
	testbed.NoDisplay(t)
	folder := t.TempDir()
	start(t, folder, "turns 2", "--headless", "--load", savedWorld(t), "--record", "short.replay").ends(0)
	args := "timedemo short.replay " + strings.Repeat("town ", 100) + "--offscreen --size 64x64 --json --frames a.csv"
	g := start(t, folder, "", strings.Fields(args)...)
	testbed.Await(t, "a result", func() bool { return g.out.String() != "" })
	testbed.Must(t, g.Process.Signal(os.Interrupt))
	g.ends(130)
	frames := 0
	for _, result := range jsonLines[timedemo.Result](g) {
		frames += result.Frames
	}
	if rows := workOf(t, filepath.Join(folder, "a.csv")); len(rows) != 1+frames {
		t.Errorf("there are %d rows for %d frames", len(rows), frames)
	}
}

func TestTheGPUToolsRefuseAMistakeBeforeTheyDraw(t *testing.T) {
	testbed.NoDisplay(t) // so that whatever gets as far as a window fails for that reason
	folder := t.TempDir()
	testbed.Must(t, os.WriteFile(filepath.Join(folder, "notes"), []byte("notes"), 0o666))
	start(t, folder, "report", "--headless", "--load", savedWorld(t), "--record", "still.replay").ends(0)
	for _, c := range []struct {
		args, words string
		status      int
	}{
		{"timedemo town twon", "map, town, forest, battle", 2},
		{"timedemo --quality all", "only game smoke", 2},
		{"timedemo town notes", "not a Tickmarch replay", 1},
		{"timedemo still.replay", "no steps", 1},
		{"timedemo --compare notes", "cannot compare with notes", 1},
		{"timedemo --frames notes", "would be lost", 1},
		{"timedemo --frames none/a.csv", "none/a.csv", 1},
		{"timedemo --offscreen --require-hardware --gpu llvmpipe", "GPU", 1},
		{"smoke --junit notes", "would be lost", 1},
		{"smoke --out a --reference ./a", "reference", 2},
		{"smoke --reference none", "no such folder", 1},
	} {
		g := finished(t, folder, c.args, c.status)
		if !g.saidOnly(c.words) {
			t.Errorf("game %s printed %q and %q; want %q", c.args, &g.out, &g.log, c.words)
		}
	}
}

func TestSmokePassesAgainstItsOwnPicturesAndFailsAgainstAnothers(t *testing.T) {
	testbed.NoDisplay(t)
	folder := t.TempDir()
	const scenes = "smoke --offscreen --json hud_mode subworld_lord "
	finished(t, folder, scenes+"--out good", 0)
	good := filepath.Join(folder, "good", "subworld_lord")
	testbed.Must(t, os.WriteFile(good+"_gone.png", []byte(textOf(t, good+".png")), 0o666))
	results := jsonLines[smoke.Result](finished(t, folder, scenes+"--reference good --out bad", 1))
	diffs, err := filepath.Glob(filepath.Join(folder, "bad", "*.diff.png"))
	testbed.Must(t, err)
	if !results[0].Passed || len(results[1].Failures) != 1 || len(diffs) != 1 || !strings.Contains(diffs[0], "_gone") {
		t.Errorf("%+v, with %v", results, diffs)
	}
}

func TestSmokeReportsEveryLevelOfADeviceThatDoesNotOpen(t *testing.T) {
	testbed.NoDisplay(t)
	folder := t.TempDir()
	g := finished(t, folder, "smoke water fifo_fallback --offscreen --gpu abacus --quality all --json --junit a.xml", 1)
	var failed []string
	for _, r := range jsonLines[smoke.Result](g) {
		if !r.Passed && !r.Skipped && strings.Contains(r.Failures[0].Seen, "abacus") {
			failed = append(failed, r.Scene+" "+string(r.Quality))
		}
	}
	junit := textOf(t, filepath.Join(folder, "a.xml"))
	if !slices.Equal(failed, []string{"water low", "water medium", "water high"}) ||
		strings.Count(junit, "<failure ") != 3 || strings.Count(junit, "<skipped ") != 3 {
		t.Errorf("%q failed, and the JUnit file is %s", failed, junit)
	}
}

func TestDoctorsIndexAndUUIDEachChooseTheirDevice(t *testing.T) {
	testbed.NoDisplay(t)
	testbed.UseDrivers(t, testbed.Lavapipe, testbed.SwiftShader)
	folder := t.TempDir()
	report := jsonLines[doctor.Report](finished(t, folder, "doctor --json --gpu index:1", 0))[0]
	second := report.Devices[1]
	if report.Device != second.Name || second.Index != 1 || report.Display != nil {
		t.Errorf("%+v", report)
	}
	g := finished(t, folder, "doctor --gpu "+second.UUID, 0)
	g.printed("index:1  "+second.Name, "UUID "+second.UUID, "--offscreen, on "+second.Name)
}

func TestDoctorPrintsItsObjectWithoutADriverToo(t *testing.T) {
	testbed.NoDisplay(t)
	folder := t.TempDir()
	t.Setenv("VK_ICD_FILENAMES", filepath.Join(folder, "none.json"))
	reports := jsonLines[doctor.Report](finished(t, folder, "doctor --json", 1))
	if len(reports) != 1 || len(reports[0].Devices) != 0 || reports[0].Timer.Rate == 0 || reports[0].Error == "" {
		t.Errorf("%+v", reports)
	}
}
