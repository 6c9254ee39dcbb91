package app_test

import (
	"slices"
	"testing"
	"time"

	"tickmarch/internal/app"
	"tickmarch/internal/config"
	"tickmarch/render"
)

func TestQualityStepsDownOnlyOnAutoInAPersonsGame(t *testing.T) {
	chosen := func(_ *rig, c *app.Config) { c.Settings.Quality = config.Quality(render.High) }
	stays := []render.Quality{render.High, render.High, render.High, render.High}
	for name, c := range map[string]struct {
		options []option
		want    []render.Quality
	}{
		"a person's game": {
			[]option{onADesk, live}, []render.Quality{render.High, render.Medium, render.Low, render.Low},
		},
		"a chosen level": {[]option{onADesk, live, chosen}, stays},
		"a script":       {[]option{onADesk}, stays},
	} {
		r := newRig(t, c.options...)
		r.desk.status.Quality = render.High
		r.desk.drawing = 50 * time.Millisecond
		var got []render.Quality
		for range 4 {
			got = append(got, r.do("turns 38").Quality) // just under two seconds
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s goes through %v, want %v", name, got, c.want)
		}
	}
}

func TestEachStepDownForLackOfMemoryIsToldOnceEvenInAScript(t *testing.T) {
	r := newRig(t, onADesk)
	for _, limit := range []render.Quality{render.Medium, render.Low} {
		r.desk.status.Limit = render.QualityLimit{Quality: limit, Cause: render.OutOfMemory}
		r.do("turns 3")
	}
	r.desk.status.Limit = render.QualityLimit{}
	r.do("turns 3")
	const why = ", because the graphics card is out of memory.\n"
	if got := r.log.String(); got != "The quality is now medium"+why+"The quality is now low"+why {
		t.Errorf("it said %q", got)
	}
}
