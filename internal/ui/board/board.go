package board

import (
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/platform"
	"tickmarch/sim"
)

const noTab, onHead = -1, -1

// Board is an open one: a head with a title and buttons, the player's goods, and two panes of widgets.
type Board struct {
	boards *Boards
	tab    int // an index of tabs, or noTab
	fill   func(*page)
	good   sim.Good // that the market and the ledger are about

	shows  subject
	title  text.Line
	head   []choice
	panes  [2]widget.Column
	narrow bool    // all the widgets are in the first pane
	split  float32 // where the second pane begins

	pane   int          // that has the focus, or onHead
	column int          // the choice that has the focus
	held   platform.Key // the last that was pressed here, and the only one whose repeats count
}

// subject is all that a board's widgets depend on.
type subject struct {
	summary.Campaign
	player        sim.PlayerInfo
	company       [sim.MostHirelings]sim.HirelingInfo
	works         [sim.WorkKinds]sim.WorkInfo
	previews      int
	good          sim.Good
	below, narrow bool
}

// refresh fills the panes again if what they show has changed.
func (b *Board) refresh() {
	w := b.boards.Game.World()
	now := subject{
		Campaign: summary.Of(w), player: w.Player(), previews: b.boards.Game.Previews(),
		below: w.Below(), narrow: b.narrow, good: b.good,
	}
	w.AppendCompany(now.company[:0])
	w.AppendWorks(now.works[:0])
	if now == b.shows {
		return
	}
	b.shows = now
	p := &page{
		Campaign: now.Campaign, here: now.player.Pos.Cell(), world: w, preview: b.boards.Game.Preview,
		saves:   b.boards.Game.ListSaves,
		screens: b.boards.Screens, showsHint: func() bool { return b.boards.showsHint(b) },
		good: b.good, choose: func(g sim.Good) { b.good = g },
		left: &b.panes[0], right: &b.panes[1],
	}
	if b.narrow {
		p.right = p.left
	}
	b.panes[0].Refill(func() { b.panes[1].Refill(func() { b.fill(p) }) })
	b.title = p.title
	if b.pane != onHead && b.panes[b.pane].Stops() == 0 {
		b.enter(b.pane)
	}
}

// Draw gives the board one size whatever it holds, so that nothing moves under the pointer.
func (b *Board) Draw(c *canvas.Canvas) {
	box := c.ScreenBox(min(c.Px(980), c.W), min(c.Px(584), c.ScreenRoom()))
	left := box.Inset(2*c.Pad, c.Pad)
	head := left.CutTop(c.Px(40) + c.Px(4)).Top(c.Px(40))
	strip := left.CutTop(c.Px(28) + c.Px(6)).Top(c.Px(28))
	var right canvas.Rect
	b.narrow = box.W < c.Px(820)
	if !b.narrow {
		right = left.CutRight(left.W-canvas.Whole(left.W*0.55)+c.Px(10)-c.Px(20), c.Px(20))
	}
	b.split = right.X
	b.refresh()
	if left.H <= 0 || left.W < c.Px(200) {
		return
	}
	c.Window(box)
	c.Outline(box, canvas.RuleColor.Solid())
	c.Fill(box.Top(c.Px(2)), text.Gold)
	b.drawHead(c, head)
	b.drawStrip(c, strip)
	if e := b.focusedEntry(); e != nil {
		e.column = b.focusedColumn()
	}
	for i, body := range [...]canvas.Rect{left, right} {
		b.panes[i].Draw(c, body, b.panes[i].Fit(c, body.W, body.H), b.pane == i)
	}
}

// labelTabs counts the offers on the jobs' tab, and puts under each tab what leads there.
func (b *Board) labelTabs() {
	keys := b.boards.Keys
	note := func(at int, name string) { b.head[at].note = b.head[at].note[:0].S(name) }
	for i, t := range tabs {
		note(i, keys.Either(keys.Name(t.binding), ""))
		if t.verb == command.Jobs {
			b.head[i].name = b.shows.AppendOffers(b.head[i].name[:len(t.name)])
		}
	}
	note(len(tabs), keys.Either(keys.Name(config.Menu), keys.Label(platform.PadB)))
	if keys.Pad {
		note(b.tabBeside(-1), keys.Label(platform.PadLB))
		note(b.tabBeside(1), keys.Label(platform.PadRB))
	}
}

func (b *Board) drawHead(c *canvas.Canvas, r canvas.Rect) {
	if b.tab != noTab {
		b.labelTabs()
	}
	gap, width := c.Px(4), c.Px(72)
	n := float32(len(b.head))
	for _, button := range b.head {
		width = max(width, c.Strong.Width(button.name)+c.Px(12))
	}
	width = min(width, canvas.Whole((r.W+gap)/n)-gap)
	first := r.CutRight(n*(width+gap)-gap, gap).Left(width)
	switch { // The title gives way to the buttons.
	case c.Title.Width(b.title) <= r.W:
		c.Left(c.Title, r, b.title, text.Gold)
	case r.W > c.Px(80):
		c.Left(c.Strong, r, b.title, text.Gold)
	}
	drawChoices(c, b.head, first, b.column, b.pane == onHead)
	if b.tab != noTab {
		c.Fill(b.head[b.tab].box.Bottom(c.Px(2)).Top(c.Px(3)), text.Gold)
	}
}

// drawStrip stands in for the panels that the board covers.
func (b *Board) drawStrip(c *canvas.Canvas, r canvas.Rect) {
	s := &b.shows
	c.Fill(r, paint.Hex(0x0b0f16).Solid())
	r = s.DrawGoods(c, r.Inset(c.Pad, 0))
	r = c.Stat(r, icons.Home, c.Body, c.Line().Count(s.GranaryDays, "day").S(" of grain"), s.GranaryColor())
	now := c.Line().Points(int64(s.player.Stamina)).S(" stamina", text.Dot).Clock(s.Now).S(", ").Day(s.Now)
	if c.Body.Width(now) > r.W {
		now = c.Line().Clock(s.Now)
	}
	if c.Body.Width(now) <= r.W {
		c.Right(c.Body, r, now, text.Faint)
	}
}
