package smoke

import (
	"errors"
	"fmt"
	"image"
)

// Failure is an assertion that did not hold.
type Failure struct {
	Assertion string `json:"assertion"`
	Expected  string `json:"expected"`
	Seen      string `json:"seen"`
}

func (f Failure) Error() string {
	return fmt.Sprintf("%s: expected %s, saw %s", f.Assertion, f.Expected, f.Seen)
}

// failureOf words an error as the failure of an assertion, unless it is one already.
func failureOf(assertion string, err error) Failure {
	if failure, is := errors.AsType[Failure](err); is {
		return failure
	}
	return Failure{assertion, "no error", err.Error()}
}

// take is one run of a scene. It continues after a failed assertion, so that every picture is still made.
type take struct {
	*Stage
	scene  scene
	album  album
	result *Result
}

// fail records nothing after an error of the stage, since the scene has then seen only blank pictures.
func (t *take) fail(f Failure) {
	if t.err == nil {
		t.result.Failures = append(t.result.Failures, f)
	}
}

func (t *take) expectAbove(assertion string, seen, limit float64) {
	if !(seen > limit) { // a measure that is not a number fails too
		t.fail(Failure{assertion, fmt.Sprintf("more than %.4g", limit), fmt.Sprintf("%.4g", seen)})
	}
}

func (t *take) expectBelow(assertion string, seen, limit float64) {
	if !(seen < limit) {
		t.fail(Failure{assertion, fmt.Sprintf("less than %.4g", limit), fmt.Sprintf("%.4g", seen)})
	}
}

func expectEqual[T comparable](t *take, assertion string, seen, expected T) {
	if seen != expected {
		t.fail(Failure{assertion, fmt.Sprint(expected), fmt.Sprint(seen)})
	}
}

// shoot returns the picture, and keeps it and compares it with its reference if asked to.
func (t *take) shoot(suffix string) *image.RGBA {
	picture := t.picture(t.Capture)
	if t.err != nil {
		return picture
	}
	name := t.scene.name + suffix
	t.Fail(t.album.keep(name, picture))
	if t.err != nil || t.album.reference == "" {
		return picture
	}
	var ignored image.Rectangle
	if t.scene.showsHUD {
		ignored = hudCorner(picture)
	}
	if err := t.album.compare(name, picture, ignored); err != nil {
		t.fail(failureOf(name+".png can be compared with its reference", err))
	}
	return picture
}

// hudCorner holds the debug HUD, whose figures differ between devices and between runs.
func hudCorner(p *image.RGBA) image.Rectangle { return part(p, 0, 0, 0.35, 0.45) }

// finish closes the stage, and makes the assertions that every scene has.
func (t *take) finish() {
	expectEqual(t, "the quality that the renderer drew at", t.Status().Quality, t.result.Quality)
	if err := t.release(); err != nil {
		t.result.Failures = append(t.result.Failures, failureOf("the scene plays to its end", err))
	}
	if err := t.checkValidation(); err != nil {
		t.result.Failures = append(t.result.Failures, failureOf("validation", err))
	}
}
