package ui

import (
	"fmt"
	"slices"
	"testing"

	"tickmarch/internal/art"
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/timing"
	"tickmarch/platform"
	"tickmarch/render"
	"tickmarch/sim"
)

// rig is an interface over a game that stands still.
type rig struct {
	*UI
	t        *testing.T
	world    *sim.World
	saves    []store.Entry
	settings config.Settings
	status   Status
	frame    render.Frame
	kit      *art.Kit
	made     []command.Command
}

func (r *rig) World() *sim.Reader { return &r.world.Reader }
func (r *rig) ListSaves() session.SaveList {
	return session.SaveList{Entries: r.saves, Revision: len(r.saves)}
}
func (r *rig) OwnSaves() []store.Entry { return r.saves }
func (r *rig) RefreshSaves()           {}

func (r *rig) Previews() int { return 0 }

func (r *rig) Preview(goal sim.Cell) ([]sim.Cell, bool) {
	return r.world.Map().Route(r.world.Player().Pos.Cell(), goal), true
}

func newRig(t *testing.T, saves int) *rig {
	r := &rig{t: t, world: testbed.World(t), settings: config.Defaults()}
	for i := range saves {
		r.saves = append(r.saves, store.Entry{Path: fmt.Sprint(i), Kind: store.Quicksave, Seed: 987654321, Tick: 900_000})
	}
	r.UI = New(r, &r.settings)
	r.UseDisplay(r)
	r.status = Describe(&r.world.Reader, session.State{Speed: 1000})
	r.status.Loop = Loop{Renderer: render.Status{Mode: render.Mailbox, Choice: render.Preferred}, History: new(timing.History)}
	r.resize(1280, 720)
	return r
}

func (r *rig) resize(width, height int) {
	var err error
	r.kit, err = art.NewKit(art.KitScale(width, height))
	testbed.Must(r.t, err)
	r.frame.Reset(width, height)
}

func (r *rig) draw() {
	r.frame.Reset(r.frame.Width, r.frame.Height)
	r.status.ModalState = r.ModalState()
	r.Draw(&r.frame, r.kit, &r.status)
}

// send delivers an event between two frames, and reports whether it was the interface's.
func (r *rig) send(e platform.Event) bool {
	r.draw()
	commands, used := r.Handle(e, r.settings.Keys.Action(e.Key, config.OnMap))
	r.made = append(r.made, commands...)
	r.draw()
	return used
}

// wait lets a second and more pass, as a person who looks first would.
func (r *rig) wait() {
	for range 65 {
		r.Turn()
	}
}

func (r *rig) tap(keys ...platform.Key) {
	for _, key := range keys {
		r.wait()
		r.send(platform.Event{Kind: platform.KeyPress, Key: key})
	}
}

func (r *rig) say(line string) {
	for _, letter := range line {
		r.send(platform.Event{Kind: platform.Text, Rune: letter})
	}
}

func (r *rig) click(x, y float32) bool {
	r.wait()
	r.send(platform.Event{Kind: platform.MouseMove, X: x, Y: y})
	defer r.send(platform.Event{Kind: platform.MouseRelease, Button: platform.LeftButton, X: x, Y: y})
	return r.send(platform.Event{Kind: platform.MousePress, Button: platform.LeftButton, X: x, Y: y})
}

func (r *rig) sheet() *sheet { return r.screens.top().(*sheet) }

// find returns the middle of a button of the top screen.
func (r *rig) find(text string) (x, y float32) {
	r.t.Helper()
	r.draw()
	s := *r.sheet()
	for _, row := range s.shown {
		s.focus = row.stop
		focused, _ := s.focused()
		if b, ok := focused.(*button); ok && b.text == text {
			return row.X + row.W/2, row.Y + row.H/2
		}
	}
	r.t.Fatalf("%q is not in view", text)
	return 0, 0
}

func (r *rig) press(text string) {
	r.t.Helper()
	r.click(r.find(text))
}

func (r *rig) wantMade(want ...command.Command) {
	r.t.Helper()
	if !slices.Equal(r.made, want) {
		r.t.Errorf("the commands are %+v, want %+v", r.made, want)
	}
	r.made = nil
}
