package ui

import (
	"math"
	"slices"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/platform"
	"tickmarch/render"
	"tickmarch/sim"
)

// crowds are the numbers of parties that Left and Right go through.
var crowds = []uint64{0, 200, sim.DefaultParties, 3000, 10_000, 100_000, 1_000_000, sim.MaxParties}

func (u *UI) openSandboxPage() {
	page := &sheet{title: "Sandbox", width: 440}
	page.escape = func() { u.screens.remove(form{page}) }
	seed := &numberField{name: "Seed", value: session.RandomSeed(), most: math.MaxUint64}
	parties := &numberField{name: "Parties", value: uint64(u.settings.Parties), most: sim.MaxParties, usual: crowds}
	start := func() {
		u.emit(command.Command{Verb: command.NewSandbox, N: seed.value, Given: true, Parties: int(parties.value), Sized: true})
	}
	page.addLabel(text("A world with no goal. The same seed always makes the same one. ").s(u.device.either("Type a number, or step it with the arrows.", "Left and right step a number.")))
	page.addButton("Start", start)
	page.add(seed, parties)
	page.addButton("Another seed", func() { seed.set(session.RandomSeed()) })
	page.addButton("Back", page.escape)
	seed.accept = start
	parties.accept = start
	u.screens.push(titleLayer, form{page})
}

// form is a sheet whose number fields take what is typed.
type form struct{ *sheet }

func (f form) handle(e platform.Event, action config.Action) bool {
	focused, _ := f.focused()
	if field, is := focused.(*numberField); is && e.Kind == platform.KeyPress && field.key(e) {
		return true
	}
	return f.sheet.handle(e, action)
}

// numberField is a whole number that is typed, or stepped with its arrows.
type numberField struct {
	oneRow
	name        string
	value, most uint64
	usual       []uint64 // the steps; without them a step is one
	accept      func()   // for Enter
	typing      bool     // digits are added to the value, and do not replace it
	tooLarge    bool     // the last digit was refused
	less, more  render.Rect
	clickedAt   float32 // a click comes as a drag and then a press, and only the press steps
}

func (n *numberField) set(value uint64) {
	n.value = value
	n.typing = false
	n.tooLarge = false
}

func digitOf(key platform.Key) (digit uint64, is bool) {
	name := key.String()
	if len(name) != 1 && len(name) != len("Keypad1") {
		return 0, false
	}
	last := name[len(name)-1]
	return uint64(last - '0'), last >= '0' && last <= '9'
}

func (n *numberField) key(e platform.Event) (used bool) {
	digit, isDigit := digitOf(e.Key)
	switch {
	case isDigit:
		n.add(digit)
	case e.Key == platform.KeyBackspace:
		n.set(n.value / 10)
		n.typing = true
	case isEnter(e) && !e.Repeat:
		n.accept()
	default:
		n.set(n.value)
		return false
	}
	return true
}

func (n *numberField) add(digit uint64) {
	if !n.typing {
		n.value = 0
	}
	n.typing = true
	n.tooLarge = n.value > (n.most-digit)/10
	if !n.tooLarge {
		n.value = n.value*10 + digit
	}
}

func (n *numberField) nudge(steps int) {
	at, found := slices.BinarySearch(n.usual, n.value)
	switch {
	case n.usual == nil && steps < 0:
		n.set(max(n.value, 1) - 1)
	case n.usual == nil:
		n.set(min(n.value, n.most-1) + 1)
	case steps > 0 && !found:
		n.set(n.usual[at])
	default:
		n.set(n.usual[min(max(at+steps, 0), len(n.usual)-1)])
	}
}

func (*numberField) grabs(float32) bool { return true }

func (n *numberField) dragTo(x float32) {
	n.clickedAt = x
}

func (n *numberField) press(int) {
	n.set(n.value)
	if n.less.Contains(n.clickedAt, n.less.Y) {
		n.nudge(-1)
	}
	if n.more.Contains(n.clickedAt, n.more.Y) {
		n.nudge(1)
	}
}

func (n *numberField) draw(c *canvas, r render.Rect, _ int, focused bool) {
	n.more = render.Rect{X: r.X + r.W - r.H, Y: r.Y, W: r.H, H: r.H}
	n.less = n.more
	n.less.X -= r.H + c.px(4)
	r.W = n.less.X - c.px(4) - r.X
	value := c.line().uint(n.value)
	if n.tooLarge {
		value = value.s("   (one more digit is too many)")
	}
	drawSetting(c, r, n.name, value, focused)
	c.centred(c.kit.Strong, n.less, c.line().s("<"), c.face(n.less, false))
	c.centred(c.kit.Strong, n.more, c.line().s(">"), c.face(n.more, false))
}
