// Package uirig drives screens and panels as a person would, over a game that stands still.
package uirig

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
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/platform"
	"tickmarch/render"
	"tickmarch/sim"
)

// Rig is a stack of screens, a frame, and the game and the display that screens read.
type Rig struct {
	T        *testing.T
	Sim      *sim.World
	Saves    []store.Entry
	Now      store.Stamp
	Died     session.Death
	Settings config.Settings
	Renderer render.Status
	Refresh  int
	Keys     *text.Keys
	Screens  *screen.Stack
	Canvas   *canvas.Canvas
	Frame    render.Frame
	Kit      *art.Kit
	Made     []command.Command

	// These drive the stack, unless a test replaces them.
	OnEvent func(platform.Event, config.Action) (_ []command.Command, used bool)
	OnDraw  func()
	OnTurn  func()
}

// New returns a rig of 1280x720 over a sandbox that has some saves.
func New(t *testing.T, saves int) *Rig {
	r := &Rig{T: t, Sim: testbed.World(t), Settings: config.Defaults()}
	r.Screens, r.Canvas = new(screen.Stack), canvas.New()
	r.Keys = &text.Keys{Bindings: &r.Settings.Keys}
	r.Renderer = render.Status{Mode: render.Mailbox, Choice: render.Preferred}
	for i := range saves {
		save := store.Entry{Path: fmt.Sprint(i), Kind: store.Quicksave, Seed: 987654321, Tick: 900_000}
		r.Saves = append(r.Saves, save)
	}
	r.OnEvent = func(e platform.Event, action config.Action) ([]command.Command, bool) {
		used := r.Screens.Handle(e, action, screen.Slop)
		return r.Screens.TakeCommands(), used
	}
	r.OnDraw = func() { r.Screens.Draw(r.Canvas) }
	r.OnTurn = r.Screens.Turn
	r.Resize(1280, 720)
	return r
}

func (r *Rig) World() *sim.Reader        { return &r.Sim.Reader }
func (r *Rig) OwnSaves() []store.Entry   { return r.Saves }
func (r *Rig) WaysBack() []store.Entry   { return r.Saves }
func (r *Rig) Death() session.Death      { return r.Died }
func (r *Rig) RefreshSaves()             {}
func (r *Rig) Previews() int             { return 0 }
func (r *Rig) Status() render.Status     { return r.Renderer }
func (r *Rig) Room() (width, height int) { return 1600, 870 }

func (r *Rig) RefreshRate() int { return r.Refresh }

func (r *Rig) ListSaves() session.SaveList {
	return session.SaveList{Entries: r.Saves, Now: r.Now, Revision: len(r.Saves)}
}

func (r *Rig) Preview(goal sim.Cell) ([]sim.Cell, bool) {
	return r.Sim.Map().Route(r.Sim.Player().Pos.Cell(), goal), true
}

// Apply changes the world by an operation that has to be accepted.
func (r *Rig) Apply(op sim.Op, x int) {
	r.T.Helper()
	testbed.Must(r.T, r.Sim.Apply(sim.Command{Op: op, X: int32(x)}))
}

// StepUntil fails the test if half a year passes first. It gives events and crises their first answer.
func (r *Rig) StepUntil(what string, done func() bool) {
	r.T.Helper()
	for steps := 0; !done(); steps++ {
		if steps > 1<<19 {
			r.T.Fatalf("%s never came", what)
		}
		r.Sim.Step()
		if d, _ := r.Sim.Decision(); d.Kind == sim.EventDecision || d.Kind == sim.CrisisDecision {
			r.Apply(sim.Choose, 0)
		}
	}
}

// Neighbours are the cells of the other settlements whose prices are known, nearest first.
func (r *Rig) Neighbours() (cells []sim.Cell) {
	from := r.Sim.Player().Pos
	for i := range r.Sim.Map().Settlements() {
		_, cell := r.Sim.Map().Settlement(i)
		if _, known := r.Sim.Quote(i); known && cell != from.Cell() {
			cells = append(cells, cell)
		}
	}
	distance := func(to sim.Cell) int { return int(from.To(to.Centre()).Len()) }
	slices.SortFunc(cells, func(a, b sim.Cell) int { return distance(a) - distance(b) })
	return cells
}

// SeekWork goes to a neighbour of home, and waits there for a load to carry.
func (r *Rig) SeekWork() sim.JobInfo {
	r.T.Helper()
	route, _ := r.Preview(r.Neighbours()[1])
	testbed.Must(r.T, r.Sim.Apply(sim.Command{Op: sim.March, Route: route}))
	var offers []sim.JobInfo
	r.StepUntil("an offer", func() bool {
		offers = r.Sim.AppendOffers(offers[:0])
		return r.Sim.Player().RouteLeft == 0 && len(offers) > 0 && offers[0].Kind == sim.HaulJob
	})
	return offers[0]
}

// MeetBandits marches at them until they wait for an answer, or else have pulled the player below.
func (r *Rig) MeetBandits() {
	r.T.Helper()
	r.StepUntil("an ambush", func() bool {
		if r.Sim.Deciding() || r.Sim.Below() {
			return true
		}
		if r.Sim.Steps()%64 == 0 {
			r.Apply(sim.SetStamina, int(sim.FullStamina))
			if at, found := testbed.NearestLurker(r.World()); found {
				route, _ := r.Preview(at)
				_ = r.Sim.Apply(sim.Command{Op: sim.March, Route: route}) // refused if the player is there
			}
		}
		return false
	})
}

// Fight meets bandits, and goes below with them.
func (r *Rig) Fight() {
	r.T.Helper()
	r.MeetBandits()
	if r.Sim.Deciding() {
		r.Apply(sim.Choose, 0)
	}
}

func (r *Rig) Resize(width, height int) {
	if scale := art.KitScale(width, height); r.Kit == nil || r.Kit.Scale != scale {
		var err error
		r.Kit, err = art.NewKit(scale)
		testbed.Must(r.T, err)
	}
	r.Frame.Reset(width, height)
}

func (r *Rig) Draw() {
	r.Frame.Reset(r.Frame.Width, r.Frame.Height)
	r.Canvas.Begin(&r.Frame, r.Kit)
	r.OnDraw()
}

// Send delivers an event between two frames, and reports whether it was used.
func (r *Rig) Send(e platform.Event) bool {
	r.Draw()
	commands, used := r.OnEvent(e, r.Settings.Keys.Action(e.Key, config.OnMap))
	r.Made = append(r.Made, commands...)
	r.Draw()
	return used
}

func (r *Rig) Turns(n int) {
	for range n {
		r.OnTurn()
	}
}

// Wait lets a second and more pass, as a person who looks first would.
func (r *Rig) Wait() { r.Turns(65) }

// Key presses one at once.
func (r *Rig) Key(key platform.Key) bool {
	return r.Send(platform.Event{Kind: platform.KeyPress, Key: key})
}

// Tap presses keys, with a wait before each.
func (r *Rig) Tap(keys ...platform.Key) {
	for _, key := range keys {
		r.Wait()
		r.Key(key)
	}
}

// Say types a line.
func (r *Rig) Say(line string) {
	for _, letter := range line {
		r.Send(platform.Event{Kind: platform.Text, Rune: letter})
	}
}

// Jab presses the mouse's button at once, without moving the pointer.
func (r *Rig) Jab(x, y float32) bool {
	return r.Send(platform.Event{Kind: platform.MousePress, Button: platform.LeftButton, X: x, Y: y})
}

// Click waits, moves the pointer and clicks.
func (r *Rig) Click(x, y float32) bool {
	r.Wait()
	r.Send(platform.Event{Kind: platform.MouseMove, X: x, Y: y})
	defer r.Send(platform.Event{Kind: platform.MouseRelease, Button: platform.LeftButton, X: x, Y: y})
	return r.Jab(x, y)
}

// Sheet is the top screen.
func (r *Rig) Sheet() *widget.Sheet { return r.Screens.Top().(*widget.Sheet) }

// InView reports whether a column's stop was drawn.
func InView(col *widget.Column, stop int) bool {
	return slices.ContainsFunc(col.Shown, func(row widget.ShownRow) bool { return row.Stop == stop })
}

// Find returns the middle of a button or a link of the top sheet.
func (r *Rig) Find(name string) (x, y float32) {
	r.T.Helper()
	r.Draw()
	col := r.Sheet().Column
	for _, row := range col.Shown {
		col.Focus = row.Stop
		focused, _ := col.Focused()
		button, isButton := focused.(*widget.Button)
		if link, isLink := focused.(*widget.Link); isButton && button.Name == name || isLink && link.Name == name {
			return row.X + row.W/2, row.Y + row.H/2
		}
	}
	r.T.Fatalf("%q is not in view", name)
	return 0, 0
}

// Press clicks buttons or links, each on the sheet that is then on top.
func (r *Rig) Press(names ...string) {
	r.T.Helper()
	for _, name := range names {
		r.Click(r.Find(name))
	}
}

// WantMade checks the commands that have been made since it was last called.
func (r *Rig) WantMade(want ...command.Command) {
	r.T.Helper()
	if !slices.Equal(r.Made, want) {
		r.T.Errorf("the commands are %+v, want %+v", r.Made, want)
	}
	r.Made = nil
}

func (r *Rig) glyphs() (boxes []canvas.Rect) {
	vertices := r.Frame.Vertices
	for _, batch := range r.Frame.Batches {
		for quad := range slices.Chunk(vertices[:batch.Count], 6) {
			if from, to := quad[0], quad[2]; batch.Effect == render.Crisp {
				boxes = append(boxes, canvas.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y})
			}
		}
		vertices = vertices[batch.Count:]
	}
	return boxes
}

func within(in, out canvas.Rect) bool {
	return in.X >= out.X && in.Y >= out.Y && in.X+in.W <= out.X+out.W && in.Y+in.H <= out.Y+out.H
}

// CheckWhole checks the layout at the least and the most size that must read well, where no line may be cut short.
func (r *Rig) CheckWhole(name string) {
	r.T.Helper()
	for _, size := range [][2]int{{3840, 2160}, {1280, 720}} {
		r.Resize(size[0], size[1])
		r.Canvas.Clipped = r.Canvas.Clipped[:0]
		r.CheckLayout(fmt.Sprint(name, " at ", size))
		if len(r.Canvas.Clipped) > 0 {
			r.T.Errorf("%s at %v: %q is cut short", name, size, r.Canvas.Clipped)
		}
	}
}

// CheckLayout looks at what was really drawn: each letter lies on one panel, and on no other letter.
// Drawing the same again must allocate nothing.
func (r *Rig) CheckLayout(name string) {
	r.T.Helper()
	// The count is the whole process's, so another goroutine can spoil one reading.
	if n := testing.AllocsPerRun(2, r.Draw); n != 0 && testing.AllocsPerRun(2, r.Draw) != 0 {
		r.T.Errorf("%s: drawing allocates %v times", name, n)
	}
	c := r.Canvas
	boxes := slices.Concat(c.Screens, c.Panels)
	for i, box := range boxes {
		if !within(box, canvas.Rect{W: c.W, H: c.H}) || box.FirstOverlap(boxes[:i]) >= 0 {
			r.T.Errorf("%s: %v is clipped, or lies on another of %v", name, box, boxes)
		}
	}
	var cores []canvas.Rect
	for _, glyph := range r.glyphs() {
		core := glyph.Inset(glyph.W*0.4, glyph.H*0.3) // neighbours in a word may touch
		onPanel := slices.ContainsFunc(boxes, func(box canvas.Rect) bool { return within(glyph, box) })
		if !onPanel || core.FirstOverlap(cores) >= 0 {
			r.T.Errorf("%s: the letter at %v is off its panel, or on another letter", name, glyph)
			return
		}
		cores = append(cores, core)
	}
}
