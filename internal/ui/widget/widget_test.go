package widget_test

import (
	"slices"
	"strings"
	"testing"

	"tickmarch/internal/test/uirig"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/platform"
)

const (
	up    = platform.KeyUp
	down  = platform.KeyDown
	enter = platform.KeyEnter
)

func newRig(t *testing.T, widgets ...widget.Widget) *uirig.Rig {
	r, s := uirig.New(t, 0), &widget.Sheet{Width: 400}
	s.Add(widgets...)
	r.Screens.Show(screen.Menu, s, 0)
	r.Draw()
	return r
}

func TestALongListScrollsByKeysAndWheel(t *testing.T) {
	chosen := -1
	r := newRig(t, &widget.List{Count: 10_000, Word: text.Line.Int, Choose: func(item int) { chosen = item }})
	r.Resize(400, 300)
	inView := func(stop int) bool { return uirig.InView(&r.Sheet().Column, stop) }
	for _, key := range []platform.Key{
		platform.KeyPageDown, down, platform.KeyEnd, up, platform.KeyPageUp, platform.KeyHome, up, down,
	} {
		r.Tap(key)
		if !inView(r.Sheet().Focus) {
			t.Errorf("after %v, stop %d is out of view", key, r.Sheet().Focus)
		}
	}
	r.Send(platform.Event{Kind: platform.Wheel, DY: -50})
	first := r.Sheet().Shown[0]
	r.Click(first.X+5, first.Y+5)
	if chosen != 100 {
		t.Errorf("the top row is item %d", chosen)
	}
	r.Send(platform.Event{Kind: platform.Wheel, DY: -1e6})
	if !inView(9_999) || len(r.Sheet().Shown) < 5 {
		t.Error("the wheel runs past the end")
	}
}

func TestASliderFollowsADragThatBeganOnItsTrackUntilItIsLetGo(t *testing.T) {
	for _, underConsole := range []bool{false, true} {
		volume := 80
		r := newRig(t, &widget.Slider{Scale: widget.Linear(&volume, 0, 100, 5, "%")})
		row := r.Sheet().Shown[0]
		r.Click(row.X+5, row.Y+5)
		r.Click(row.X+row.W-5, row.Y+5)
		if volume != 80 {
			t.Errorf("a click on the name or the number made it %d", volume)
		}
		r.Jab(row.X+row.W*0.6, row.Y+5)
		r.Send(platform.Event{Kind: platform.MouseMove, X: 0})
		if underConsole {
			r.Screens.Show(screen.Console, new(widget.Sheet), 0)
		}
		r.Send(platform.Event{Kind: platform.MouseRelease, Button: platform.LeftButton})
		r.Screens.Close(screen.Console)
		r.Send(platform.Event{Kind: platform.MouseMove, X: 5000})
		if volume != 0 {
			t.Errorf("the drag made it %d; under the console: %t", volume, underConsole)
		}
	}
}

func TestAKeyRepeatsOnlyOnTheSheetWhereItWasPressed(t *testing.T) {
	field := &widget.NumberField{Most: 9}
	r := newRig(t, field)
	held := platform.Event{Kind: platform.KeyPress, Key: platform.KeyRight, Repeat: true}
	r.Send(held)
	r.Tap(platform.KeyRight)
	r.Send(held)
	if field.Value != 2 {
		t.Errorf("it was stepped %d times", field.Value)
	}
}

func TestAClickOnAnArrowStepsANumberOnce(t *testing.T) {
	for want, usual := range map[uint64][]uint64{6: nil, 20: {0, 20, 30, 40}} {
		field := &widget.NumberField{Value: 5, Most: 99, Usual: usual, Accept: t.Fail}
		r := newRig(t, field)
		row := r.Sheet().Shown[0]
		for _, square := range []float32{0.5, 0.5, 1.5, 4} { // from the right: more twice, less, and neither
			r.Click(row.X+row.W-square*row.H, row.Y+2)
		}
		if field.Value != want {
			t.Errorf("it is %d, want %d", field.Value, want)
		}
	}
}

func TestDigitsReplaceANumberAndThenAddToItAsFarAsItGoes(t *testing.T) {
	var accepted []uint64
	field := &widget.NumberField{Value: 5, Most: 130}
	field.Accept = func() { accepted = append(accepted, field.Value) }
	r := newRig(t, field)
	for name := range strings.FieldsSeq("1 Keypad3 1 F1 Enter 1 2 9 Backspace 0 Enter") {
		key, _ := platform.KeyNamed(name)
		r.Tap(key)
	}
	if !slices.Equal(accepted, []uint64{13, 120}) {
		t.Errorf("it accepted %v", accepted)
	}
}
