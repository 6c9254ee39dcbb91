package ui

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/timing"
	"tickmarch/internal/ui/hud"
	"tickmarch/internal/view"
	"tickmarch/platform"
	"tickmarch/render"
	"tickmarch/sim"
)

// crowd gives every panel as much to say as it can have.
func (r *rig) crowd() {
	s := &r.status
	s.Tick = 1<<40 + 700_000
	s.Speed = 127_999
	s.Place = "Upper Nethercombe-on-the-Wold"
	s.Route = hud.Route{Marching: true, X: 9999, Y: -50}
	s.Route.End = sim.Forecast{Arrival: s.Tick + 90_000, Stamina: 1 << 40}
	s.Avatar.Standing = [2]int{8, 12}
	s.Near = hud.Surroundings{Parties: make([]view.Sighting, 24), Settlement: [2]float32{99}}
	s.Loop.Renderer = render.Status{Mode: render.FIFO, Choice: render.Fallback, Device: strings.Repeat("Graphics ", 9)}
	s.Loop.Renderer.Offered = []render.PresentMode{render.FIFO}
	s.Loop.Renderer.GPU = render.PassTimes{Scene: time.Millisecond}
	for range 64 {
		s.Loop.History.Push(timing.Phases{
			Render: time.Millisecond, Blocked: 20 * time.Millisecond, Turns: 1, Ticks: 128,
		})
	}
	failure := "cannot write " + strings.Repeat("long/", 30) + ": no space left on device"
	r.ui.Notify(session.Notice{Text: failure, Tone: session.Failure})
	r.ui.Notify(session.Notice{Text: "Ambush! Bandits have caught you in the open."})
}

// crowdCampaign gives a campaign's panels as much to say as they can have.
func (r *rig) crowdCampaign() {
	r.describe()
	r.crowd()
	s := &r.status
	s.Summary.Coin = 9_999_999
	s.Summary.Hunger = 12
	s.Summary.Camped = true
	s.March = []sim.Forecast{{Arrival: s.Route.End.Arrival, Stamina: 1 << 40, Camps: 30, Hungry: true}}
	s.Marks = []view.Mark{
		{Kind: view.HomeMark, X: -900}, {Kind: view.JobMark, X: -900}, {Kind: view.AttackMark, X: 300, Y: 9000},
	}
	r.ui.Welcome()
}

var sizes = [][2]int{
	{400, 300}, {480, 270}, {540, 960}, {640, 360}, {1024, 768}, {1280, 720}, {2560, 1080}, {3840, 2160},
}

// reach presses a button or a link of the top sheet, which may be out of view.
func (r *rig) reach(name string) {
	s := r.Sheet()
	for stop := range s.Stops() {
		s.FocusOn(stop)
		focused, _ := s.Focused()
		if reflect.ValueOf(focused).Elem().FieldByName("Name").String() == name {
			break
		}
	}
	r.Press(name)
}

func TestNothingOverlapsOrClipsAtAnySize(t *testing.T) {
	for _, size := range sizes {
		r := newRig(t, 40)
		r.Resize(size[0], size[1])
		r.ui.ToggleHUDDetails()
		r.crowd()
		check := func(scene string, leastPanels int) {
			name := fmt.Sprint(scene, " at ", size)
			r.CheckLayout(name)
			if size[1] >= 300 && len(r.Canvas.Panels) < leastPanels {
				t.Errorf("%s shows %d panels, and not %d", name, len(r.Canvas.Panels), leastPanels)
			}
		}
		check("the map", 5) // toolbar, player, HUD, pace and a notice
		r.status.Below = true
		check("a fight", 6)
		r.status.Replay = session.Replay{Watching: true, Position: 9e6, Length: 9e6}
		check("a replay", 5)
		r.ui.ShowDeath(true)
		check("death", 1)
		r.ui.OpenMenu()
		check("the menu", 1)
		for _, path := range []string{
			"Load…", "Keys", "Options", "Options/Display", "Options/View", "Options/Controls", "Options/Sound",
			"Options/Reset to defaults",
		} {
			for name := range strings.SplitSeq(path, "/") {
				r.reach(name)
			}
			r.crowd() // the notices would run out
			check(r.Sheet().Title, 1)
			r.Tap(platform.KeyEnd)
			check(r.Sheet().Title+", scrolled", 1)
			r.Find("Back")
			r.ui.Back()
			r.ui.OpenMenu()
		}
		r.ui.OpenConsole()
		for _, letter := range strings.Repeat("word ", 100) {
			r.ui.Handle(platform.Event{Kind: platform.Text, Rune: letter}, "")
		}
		check("the console over the menu", 0)
	}
}

func TestNoCampaignScreenOverlapsOrClipsAtAnySize(t *testing.T) {
	r := newCampaignRig(t)
	r.Apply(sim.Hire, 0)
	r.SeekWork()
	r.Apply(sim.Accept, 0)
	for _, size := range sizes {
		r.Resize(size[0], size[1])
		r.ui.Reset()
		r.crowdCampaign()
		r.CheckLayout(fmt.Sprint("the map at ", size))
		if size[0] >= 640 && (!r.offers(command.Market) || !r.offers(command.Onward)) {
			t.Errorf("at %v the actions are left out", size)
		}
		r.status.Below = true
		r.CheckLayout(fmt.Sprint("below at ", size))
		for _, page := range []command.Verb{
			command.Market, command.Ledger, command.Jobs, command.Journal,
			command.Calendar, command.Company, command.Home,
		} {
			r.open(page)
			r.CheckLayout(fmt.Sprint(page, " at ", size))
			r.Tap(down, platform.KeyEnd)
			r.CheckLayout(fmt.Sprint(page, ", scrolled, at ", size))
		}
		r.ui.boards.ShowEnd()
		r.CheckLayout(fmt.Sprint("the end at ", size))
		r.ui.ShowDeath(true)
		r.CheckLayout(fmt.Sprint("death at ", size))
	}
	r.ui.Reset()
	for _, size := range [][2]int{{1, 1}, {900, 3}, {2, 700}, {64, 64}} { // nothing panics
		r.Resize(size[0], size[1])
		r.open(command.Journal)
	}
}

func TestATinyFrameIsDrawnWithoutAPanic(t *testing.T) {
	r := newRig(t, 3)
	r.crowd()
	for _, open := range []func(){func() {}, r.ui.OpenMenu, r.ui.OpenConsole} {
		open()
		for _, size := range [][2]int{{1, 1}, {900, 3}, {2, 700}, {64, 64}} {
			r.Resize(size[0], size[1])
			r.Draw()
		}
	}
}

func TestTheTitleLeavesRoomToReadThePresentMode(t *testing.T) {
	for _, size := range [][2]int{{480, 270}, {640, 360}, {800, 600}, {960, 540}, {1280, 720}, {3840, 2160}} {
		r := newRig(t, 1)
		r.status.Title = true
		r.ui.ShowTitle()
		r.Resize(size[0], size[1])
		r.CheckLayout(fmt.Sprint("the title at ", size))
		if c := r.Canvas; len(c.Panels) != 1 || c.Panels[0].H > 2*c.Strong.Height()+c.Pad {
			t.Errorf("at %v the panels are %v", size, c.Panels)
		}
	}
}
