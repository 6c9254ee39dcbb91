package hud

import (
	"fmt"
	"slices"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/internal/ui/canvas"
	"tickmarch/render"
	"tickmarch/sim"
)

func TestTheFieldFollowsTheCompanysHealthAndTheEnemies(t *testing.T) {
	r := newRig(t, testbed.Campaign(t))
	r.Apply(sim.Hire, 0)
	r.Apply(sim.Hire, 0)
	r.Fight()
	r.Apply(sim.GiveOrder, int(sim.Charge))
	var f Field
	f.Survey(r.World())
	testbed.Equal(t, "the enemies", len(f.Enemies), r.Sim.Avatar().Standing[1])
	r.StepUntil("a wound", func() bool {
		r.Apply(sim.SetHealth, int(sim.FullHealth))
		f.Survey(r.World())
		return slices.ContainsFunc(f.Company, func(h sim.HirelingInfo) bool { return h.Health < h.FullHealth })
	})
	testbed.Equal(t, "the allocations", testing.AllocsPerRun(2, func() { f.Survey(r.World()) }), 0)
}

func TestEveryPanelOfAFightHasRoomFromTheSmallestSizeUp(t *testing.T) {
	r := newRig(t, testbed.Campaign(t))
	r.debug = DebugLine
	r.Apply(sim.Enter, 0)
	r.describe()
	s := &r.status
	s.Place = ""
	r.Draw()
	calm := len(r.Canvas.Panels)
	// The orders, the company, the sides and the warning come, and the clock and the year go.
	s.Avatar.Standing, s.Baggage.Plundering = [2]int{8, 12}, true
	for i := range sim.MostHirelings {
		h := sim.HirelingInfo{Name: sim.Name(i + 1), Kind: sim.Archer, Health: 10 * i, FullHealth: 70}
		h.DaysUntilFit = i % 2
		s.Field.Company = append(s.Field.Company, h)
	}
	for _, size := range [][2]int{{640, 360}, {1280, 720}, {3840, 2160}} {
		r.Resize(size[0], size[1])
		r.CheckLayout(fmt.Sprint("at ", size))
		c := r.Canvas
		crosshair := canvas.Rect{X: c.W/2 - 9, Y: c.H/2 - 9, W: 18, H: 18}
		if len(c.Panels) != calm+2 || crosshair.FirstOverlap(c.Panels) >= 0 {
			t.Errorf("at %v one is left out, or on the crosshair: %v", size, c.Panels)
		}
	}
}

func TestABlowsSignKeepsToItsDealerAndFades(t *testing.T) {
	r := newRig(t, testbed.World(t))
	east, south := sim.Direction(1, 0), sim.Direction(0, 1)
	drawn := func(facing sim.Vec) []render.Vertex {
		r.OnDraw = func() { r.panels.blows.draw(r.Canvas, facing) }
		r.Draw()
		return r.Frame.Vertices
	}
	r.panels.ShowBlow(sim.Vec{})
	testbed.Equal(t, "the sign of a fall", len(drawn(east)), 0)
	r.panels.ShowBlow(south)
	for facing, astray := range map[sim.Vec]func(render.Vertex) bool{
		east:  func(v render.Vertex) bool { return v.X < 740 },
		south: func(v render.Vertex) bool { return v.Y > 260 },
	} {
		if sign := drawn(facing); len(sign) == 0 || slices.ContainsFunc(sign, astray) {
			t.Errorf("facing %v, a blow from the south is shown elsewhere", facing)
		}
	}
	for range blowTurns {
		r.panels.Turn()
	}
	testbed.Equal(t, "the sign later", len(drawn(east)), 0)
}

func TestALessonSaysWhichWayToTurnAndFitsAtEverySize(t *testing.T) {
	r := newRig(t, testbed.World(t))
	for want, teacher := range map[string]*Teacher{
		"Turn left to face the blow": {bearing: 2}, "Turn right to face the blow": {bearing: -1},
		"Block: hold Right click": {bearing: 0.5}, "Parry now: Right click": {next: 1},
	} {
		teacher.holding = true
		r.OnDraw = func() { r.panels.DrawLesson(teacher) }
		task := teacher.task(nil, r.Keys)
		testbed.Equal(t, "the task", string(task), want)
		for _, size := range [][2]int{{400, 300}, {640, 360}, {1280, 720}} {
			r.Resize(size[0], size[1])
			r.CheckLayout(fmt.Sprint(want, " at ", size))
			if c := r.Canvas; len(c.Panels) != 1 || c.Title.Width(task) > c.Panels[0].W-c.Px(72) {
				t.Errorf("at %v %q is left out, or cut short", size, want)
			}
		}
	}
}
