package hud

import (
	"fmt"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/test/uirig"
	"tickmarch/internal/timing"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/view"
	"tickmarch/platform"
	"tickmarch/sim"
)

type rig struct {
	*uirig.Rig
	panels *Panels
	guide  Guide
	status Status
	debug  DebugLevel
}

func newRig(t *testing.T, world *sim.World) *rig {
	r := &rig{Rig: uirig.New(t, 0), debug: DebugFull}
	r.Sim, r.panels = world, NewPanels(r.Canvas, r.Keys)
	r.describe()
	r.OnDraw = func() {
		r.panels.DrawFixed(&r.status, r.debug)
		r.panels.DrawFloating(&r.status, &r.guide)
	}
	r.OnEvent = func(e platform.Event, _ config.Action) ([]command.Command, bool) {
		if e.Kind != platform.MousePress {
			return nil, false
		}
		return r.panels.Click(e)
	}
	return r
}

func (r *rig) describe() {
	r.status = Describe(r.World(), session.State{Speed: 1000})
	r.status.Loop = Loop{Renderer: r.Renderer, History: new(timing.History)}
}

// clickFor clicks the button that makes a verb, if there is one.
func (r *rig) clickFor(v command.Verb) {
	r.Draw()
	if at := slices.IndexFunc(r.panels.Hotspots, func(h Hotspot) bool { return h.Command.Verb == v }); at >= 0 {
		r.Click(r.panels.Hotspots[at].X+2, r.panels.Hotspots[at].Y+2)
	}
}

// accepting is rules that accept one operation alone.
type accepting sim.Op

func (op accepting) Check(c sim.Command) (why sim.Refusal) {
	if c.Op != sim.Op(op) {
		why = sim.ErrCoolingDown
	}
	return why
}

var verb = screen.Verb

func TestTheToolbarAndTheTimelineMakeCommandsAndStopClicks(t *testing.T) {
	r := newRig(t, testbed.World(t))
	r.status.Replay = session.Replay{Watching: true, Length: 1000}
	r.Draw()
	for _, h := range slices.Clone(r.panels.Hotspots) {
		if !r.Click(h.X+h.W/4, h.Y+2) {
			t.Errorf("a click on %v reaches the map", h.Rect)
		}
	}
	rest := []command.Command{verb(command.Rest), verb(command.Dawn), {Verb: command.Seek, N: 250}}
	r.WantMade(slices.Concat([]command.Command{verb(command.Pause)}, play, fastForward, rest)...)
	if r.Click(640, 360) {
		t.Error("a click on the map was kept from it")
	}
}

func TestAPromptShowsOnlyWhereItApplies(t *testing.T) {
	r := newRig(t, testbed.Campaign(t))
	here := r.Sim.Player().Pos.Cell()
	for _, c := range []struct {
		makes command.Verb
		set   func(*Status)
	}{
		{command.Yield, func(s *Status) { s.Rules = accepting(sim.Yield) }},
		{command.Loot, func(s *Status) { s.Rules = accepting(sim.Loot) }},
		{command.Onward, func(s *Status) { s.Summary.Camped = true }},
		{command.Onward, func(s *Status) { s.Halted = true }},
		{command.Enter, func(s *Status) {
			s.Marks = []view.Mark{{Kind: view.LairMark, Cell: here, Lair: sim.LairInfo{Keepers: 3}}}
		}},
		{command.Enter, func(s *Status) {
			s.Place = ""
			s.Summary.CaravanAttacked = true
			s.Summary.AttackAt = here.Offset(1, 1)
		}},
		{command.Inn, func(s *Status) {
			s.Summary.Exposed = true
			s.Tick = 7000
		}},
	} {
		r.describe()
		r.clickFor(c.makes)
		r.WantMade()
		c.set(&r.status)
		r.clickFor(c.makes)
		r.WantMade(verb(c.makes))
	}
}

func TestNoRoomIsOfferedThatTheWorldWouldRefuse(t *testing.T) {
	r := newRig(t, testbed.Campaign(t))
	r.status.Summary.Exposed = true
	r.status.Tick = 7000
	r.status.Rules = accepting(sim.Halt)
	r.clickFor(command.Inn)
	r.WantMade()
}

func TestAPointerAtTheEdgeLooksAtWhatIsOutOfSight(t *testing.T) {
	r := newRig(t, testbed.Campaign(t))
	r.status.Marks = []view.Mark{{Kind: view.AttackMark, Cell: 77, X: 900, Y: 400}}
	r.clickFor(command.Look)
	r.status.Marks[0].X = 2000
	r.clickFor(command.Look)
	r.WantMade(command.OnCell(command.Look, 77))
}

func TestEachTurnOfAFightIsToldAndFits(t *testing.T) {
	running := sim.Timer{Left: 9, Whole: 32}
	for words, happen := range map[string]func(*Status){
		"Block broken: no breath": func(s *Status) { s.Avatar.Broken, s.Avatar.Blocked = running, running },
		"Parried! Strike now":     func(s *Status) { s.Avatar.Parried = running },
		"Blocked": func(s *Status) {
			s.Avatar.Blocked, s.Threats = running, []view.Threat{{Shot: true}}
		},
		"An archer is drawing: move!": func(s *Status) {
			s.Threats = []view.Threat{{Shot: true, Unseen: true, Bearing: 3}}
		},
		"Out of breath: weak swings": func(s *Status) { s.Avatar.Tired, s.Avatar.Cooldowns[sim.Swing] = true, running },
		"":                           func(s *Status) { s.Avatar.Tired = true },
	} {
		r := newRig(t, testbed.World(t))
		r.status.Avatar.Standing = [2]int{8192, 8192}
		r.status.Below = true
		r.status.Baggage.Plundering = true
		happen(&r.status)
		if got, _ := r.status.fightNews(); got != words {
			t.Errorf("got %q, want %q", got, words)
		}
		for _, size := range [][2]int{{400, 300}, {540, 960}, {1280, 720}} {
			r.Resize(size[0], size[1])
			r.CheckLayout(fmt.Sprint(words, " at ", size))
		}
	}
}

func TestTheCombatBarHasTheBlockInBothModes(t *testing.T) {
	for _, world := range []*sim.World{testbed.World(t), testbed.Campaign(t)} {
		r := newRig(t, world)
		r.Apply(sim.Enter, 0)
		r.Apply(sim.Block, 1)
		r.Sim.Step()
		r.describe()
		r.Draw()
		fiveSlots := func(box canvas.Rect) bool { return box.W == 5*48+4*6 }
		block := slotsOf(&r.status.Avatar)[4]
		raised := block.binding == config.Block && block.tint == text.Gold
		if !slices.ContainsFunc(r.Canvas.Panels, fiveSlots) || !raised {
			t.Errorf("a %v has the panels %v, and the slot %+v", world.Mode(), r.Canvas.Panels, block)
		}
	}
}

func TestTheCompassPutsSouthToTheRightOfEastAndHoldsWhatIsBehindAtItsEnd(t *testing.T) {
	facingEast := compass{strip: canvas.Rect{X: 100, W: 200}}
	for way, want := range map[mgl32.Vec2]float32{{5, 0}: 200, {5, -5}: 250, {5, 5}: 150, {-5, 1}: 100} {
		x, ahead := facingEast.along(bearingOf(way))
		if !mgl32.FloatEqualThreshold(x, want, 1e-4) || ahead != (way.X() > 0) {
			t.Errorf("%v is marked at %v, want %v; that it is ahead is %t", way, x, want, ahead)
		}
	}
}

func TestTheCompassFindsRoomFromTheSmallestSizeUp(t *testing.T) {
	for _, size := range [][2]int{{400, 300}, {540, 960}, {640, 360}, {1280, 720}, {3840, 2160}} {
		r := newRig(t, testbed.World(t))
		r.Resize(size[0], size[1])
		r.debug = DebugHidden
		r.Draw()
		above := len(r.Canvas.Panels)
		r.status.Below = true
		r.CheckLayout("below")
		if added := len(r.Canvas.Panels) - above; added != 2 {
			t.Errorf("at %v going below adds %d panels, want the actions and the compass", size, added)
		}
	}
}

func TestNoticesLastFiveSecondsAndFailuresFifteen(t *testing.T) {
	var list Notices
	list.Add(session.Notice{Text: "failed", Tone: session.Failure})
	list.Add(session.Notice{Text: "again"})
	list.Add(session.Notice{Text: "again"})
	var counts []int
	for _, turns := range []int{319, 1, 639, 1} {
		for range turns {
			list.Turn()
		}
		counts = append(counts, len(list))
	}
	if !slices.Equal(counts, []int{2, 1, 1, 0}) {
		t.Errorf("the notices numbered %v", counts)
	}
}
