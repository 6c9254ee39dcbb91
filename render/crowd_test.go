package render_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

func crowdFrame(figures ...render.Figure) *render.Frame {
	f := newFrame()
	f.Shot = 1
	f.Scene.Crowd.Figures = figures
	return f
}

func TestFiguresAreBlendedByTheirIDsAndCuesWithinOneClip(t *testing.T) {
	figure := func(id uint64, x float32, upper render.Cue, stride uint16) render.Figure {
		return render.Figure{ID: id, At: mgl32.Vec3{x, 0, 0}, Upper: upper, Lower: render.Cue{Time: stride}}
	}
	first, second := render.Cue{Clip: 1, Time: 100}, render.Cue{Clip: 2, Time: 900}
	from := crowdFrame(figure(1, 9, first, 0), figure(2, 10, first, 65436), figure(5, 20, first, 0))
	to := crowdFrame(figure(2, 12, second, 300), figure(3, 21, first, 8), figure(5, 90, first, 8))
	want := []render.Figure{
		figure(2, 11, second, 100), // its stride has gone round
		figure(3, 21, first, 8),    // it is new
		figure(5, 90, first, 8),    // it has jumped
	}
	var b render.Blender
	if got := b.Blend(from, to, 0.5).Scene.Crowd.Figures; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if n := testing.AllocsPerRun(3, func() { b.Blend(from, to, 0.5) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestACueStaysWithinItsClip(t *testing.T) {
	for share, want := range map[float32]uint16{-1: 0, 0.5: 1 << 15, 1: 65535, 7: 65535} {
		if got := render.CueAt(3, share); got != (render.Cue{Clip: 3, Time: want}) {
			t.Errorf("at %v it is %v", share, got)
		}
	}
}

func TestAPuppetThatCannotBeDrawnIsAnError(t *testing.T) {
	for fault, puppet := range map[string]render.Puppet{
		"too many parts":     {Parts: make([]render.Part, render.MaxParts+1)},
		"an empty clip":      {Clips: []render.Clip{{}}},
		"a part not posed":   {Parts: make([]render.Part, 2), Clips: []render.Clip{{make(render.Pose, 1)}}},
		"too many poses":     {Clips: []render.Clip{make(render.Clip, 1<<14)}},
		"too many impostors": {Clips: slices.Repeat([]render.Clip{make(render.Clip, 3)}, 513), Impostor: true},
	} {
		if _, err := render.NewCast(puppet); err == nil {
			t.Errorf("a puppet with %s was taken", fault)
		}
	}
}
