// Package console is the screen on which commands are typed, with its log and its text field.
package console

import (
	"slices"
	"strings"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/platform"
)

const mostLogLines, consoleRows = 400, 16

// Console is a line being typed, the lines typed before, and what was answered.
type Console struct {
	Clipboard Clipboard // may be nil

	screens  *screen.Stack
	input    textField
	history  []string
	recalled int // how far back in the history the input came from
	log      []text.Phrase
	scroll   int
	box      canvas.Rect // as last drawn
}

// New returns a console that is not open.
func New(screens *screen.Stack) *Console { return &Console{screens: screens} }

// Print adds a line to the log.
func (c *Console) Print(n session.Notice) {
	n.Text = n.Full()
	c.log = append(c.log[max(len(c.log)-mostLogLines+1, 0):], text.OfNotice(n))
	c.scroll = 0
}

// warn says what went wrong, unless it has just said so, as it would for a key that repeats.
func (c *Console) warn(err error) {
	if err == nil {
		return
	}
	if last := len(c.log) - 1; last < 0 || string(c.log[last].Text) != err.Error() {
		c.Print(session.Notice{Text: err.Error(), Tone: session.Warning})
	}
	c.scroll = 0
}

func (c *Console) scrollBack(lines int) { c.scroll = max(min(c.scroll+lines, len(c.log)-1), 0) }

func (c *Console) Handle(e platform.Event, action config.Action) bool {
	switch e.Kind {
	case platform.Text:
		c.warn(c.input.insert(string(e.Rune)))
	case platform.Wheel:
		c.scrollBack(3 * int(e.DY))
	case platform.KeyPress:
		return c.key(e, action)
	case platform.MousePress: // a click above the console reaches the map, but not another screen
		return c.box.Contains(e.X, e.Y) || c.screens.Len() > 1
	default:
		return false
	}
	return true
}

func (c *Console) key(e platform.Event, action config.Action) (used bool) {
	plain := e.Modifiers&^platform.Shift == 0
	types := e.Modifiers&platform.Shift != 0 && e.Rune != 0 // even the console's own key, since paths need its ~
	if plain && e.Key == platform.KeyEscape || action == config.Console && !types {
		if !e.Repeat {
			c.screens.Remove(c)
		}
		return true
	}
	if plain {
		c.plainKey(e)
	}
	c.warn(c.input.edit(e, c.Clipboard))
	// The function keys type nothing, so they go on to the game.
	return e.Key < platform.KeyF1 || e.Key > platform.KeyF12
}

// plainKey answers the keys that are the console's, and not its field's.
func (c *Console) plainKey(e platform.Event) {
	switch e.Key {
	case platform.KeyEnter, platform.KeyKeypadEnter:
		c.enter()
	case platform.KeyUp:
		c.recall(c.recalled + 1)
	case platform.KeyDown:
		c.recall(c.recalled - 1)
	case platform.KeyPageUp:
		c.scrollBack(consoleRows / 2)
	case platform.KeyPageDown:
		c.scrollBack(-consoleRows / 2)
	case platform.KeyTab:
		c.complete()
	}
}

func (c *Console) enter() {
	line := strings.TrimSpace(c.input.String())
	c.recall(0)
	if line == "" {
		return
	}
	c.history = slices.Compact(append(c.history, line))
	c.Print(session.Notice{Text: "> " + line})
	entered, err := command.Parse(line)
	if err != nil {
		c.warn(err)
		return
	}
	c.screens.Emit(entered)
}

func (c *Console) recall(back int) {
	c.recalled = min(max(back, 0), len(c.history))
	c.input.set("")
	if c.recalled > 0 {
		c.input.set(c.history[len(c.history)-c.recalled])
	}
}

// complete goes as far as all the possible lines agree, and lists them if there are several.
func (c *Console) complete() {
	lines := command.Completions(c.input.String())
	if len(lines) == 0 {
		return
	}
	common := lines[0] + " "
	for _, line := range lines[1:] {
		for !strings.HasPrefix(line, common) {
			common = common[:len(common)-1]
		}
	}
	c.input.set(common)
	if len(lines) > 1 {
		c.Print(session.Notice{Text: strings.Join(lines, "  ")})
	}
}

var emptyLog = []text.Phrase{
	text.Of("help lists the commands; Tab completes, Up recalls, PageUp scrolls").In(text.Faint),
}

func (c *Console) Draw(on *canvas.Canvas) {
	rowHeight := on.Mono.Height() + on.Px(1)
	c.box = canvas.Rect{W: on.W, H: on.H}.Bottom(canvas.Whole(min(on.H/2, consoleRows*rowHeight+2*on.Pad)))
	on.Floor = c.box.Y
	on.Window(c.box)
	log := c.box.Inset(on.Pad, on.Pad)
	c.input.draw(on, on.Left(on.Mono, log.Bottom(rowHeight), on.Line("> "), text.Gold))
	log.H -= rowHeight

	entries := c.log[:len(c.log)-c.scroll]
	if len(entries) == 0 {
		entries = emptyLog
	}
	for _, entry := range slices.Backward(entries) {
		log.H -= rowHeight * float32(canvas.CountLines(on.Mono, entry.Text, log.W))
		on.Paragraph(on.Mono, canvas.Rect{X: log.X, Y: log.Y + log.H, W: log.W, H: rowHeight}, log.Y, entry)
		if log.H < rowHeight {
			break
		}
	}
}
