package vignettes

import (
	"image"
	"testing"

	"tickmarch/sim"
	"tickmarch/sim/clock"
)

func TestEveryEventAndCrisisHasAPictureOfItsOwnWithNoHoles(t *testing.T) {
	all, painted := sim.AppendAllIncidents(nil), map[string]string{}
	if len(subjects) != len(all) {
		t.Errorf("there are %d subjects for %d rows", len(subjects), len(all))
	}
	for _, incident := range all {
		picture := Paint(incident, clock.Autumn, image.Rect(0, 0, 60, 40))
		if subjects[incident.Word] == nil || painted[string(picture.Pix)] != "" || !picture.Opaque() {
			t.Errorf("%s has no subject, or that of another, or a hole", incident.Word)
		}
		painted[string(picture.Pix)] = incident.Word
	}
}
