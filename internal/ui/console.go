package ui

import (
	"slices"
	"strings"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/platform"
	"tickmarch/render"
)

const (
	mostLogLines = 400
	consoleRows  = 16
)

// console is a line being typed, the lines typed before, and what was answered.
type console struct {
	ui        *UI
	input     textField
	clipboard Clipboard
	history   []string
	recalled  int // how far back in the history the input came from
	log       []notice
	scroll    int
	box       render.Rect // as last drawn
}

func (c *console) print(n session.Notice) {
	c.log = append(c.log[max(len(c.log)-mostLogLines+1, 0):], newNotice(n))
	c.scroll = 0
}

// warn says what went wrong, unless it has just said so, as it would for a key that repeats.
func (c *console) warn(err error) {
	if err == nil {
		return
	}
	if last := len(c.log) - 1; last < 0 || string(c.log[last].text) != err.Error() {
		c.print(session.Notice{Text: err.Error(), Tone: session.Warning})
	}
	c.scroll = 0
}

func (c *console) scrollBack(lines int) { c.scroll = max(min(c.scroll+lines, len(c.log)-1), 0) }

func (c *console) handle(e platform.Event, action config.Action) bool {
	switch e.Kind {
	case platform.Text:
		c.warn(c.input.insert(string(e.Rune)))
	case platform.Wheel:
		c.scrollBack(3 * int(e.DY))
	case platform.KeyPress:
		return c.key(e, action)
	case platform.MousePress:
		// Above it the map stays in reach, and a screen does not.
		return c.box.Contains(e.X, e.Y) || len(c.ui.screens) > 1
	case platform.MouseRelease, platform.FocusLost:
		// A drag may have begun on the screen beneath before the console opened.
		if beneath := c.ui.screens[:len(c.ui.screens)-1].top(); beneath != nil {
			beneath.handle(e, action)
		}
		return false
	default:
		return false
	}
	return true
}

func (c *console) key(e platform.Event, action config.Action) (used bool) {
	plain := e.Modifiers&^platform.Shift == 0
	// With Shift the console's own key types, since paths need its ~.
	if plain && e.Key == platform.KeyEscape || action == config.Console && (e.Modifiers&platform.Shift == 0 || e.Rune == 0) {
		if !e.Repeat {
			c.ui.screens.remove(c)
		}
		return true
	}
	if plain {
		c.plainKey(e)
	}
	c.warn(c.input.edit(e, c.clipboard))
	// The function keys type nothing, so they go on to the game.
	return e.Key < platform.KeyF1 || e.Key > platform.KeyF12
}

// plainKey answers the keys that are the console's, and not its field's.
func (c *console) plainKey(e platform.Event) {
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

func (c *console) enter() {
	line := strings.TrimSpace(c.input.String())
	c.recall(0)
	if line == "" {
		return
	}
	c.history = slices.Compact(append(c.history, line))
	c.print(session.Notice{Text: "> " + line})
	entered, err := command.Parse(line)
	if err != nil {
		c.warn(err)
		return
	}
	c.ui.emit(entered)
}

func (c *console) recall(back int) {
	c.recalled = min(max(back, 0), len(c.history))
	c.input.set("")
	if c.recalled > 0 {
		c.input.set(c.history[len(c.history)-c.recalled])
	}
}

// complete goes as far as all the possible lines agree, and lists them if there are several.
func (c *console) complete() {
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
		c.print(session.Notice{Text: strings.Join(lines, "  ")})
	}
}

func (c *console) draw(on *canvas) {
	font := on.kit.Mono
	rowHeight := font.Height() + on.px(1)
	c.box = render.Rect{W: on.width, H: whole(min(on.height/2, consoleRows*rowHeight+2*on.pad))}
	c.box.Y = on.height - c.box.H
	on.floor = c.box.Y
	on.screens = append(on.screens, c.box)
	on.frame.Fill(c.box, panelColor.Solid())
	on.frame.Fill(render.Rect{Y: c.box.Y, W: on.width, H: on.px(2)}, gold)

	log := inset(c.box, on.pad, on.pad)
	log.H -= rowHeight
	prompt := render.Rect{X: log.X, Y: log.Y + log.H, W: log.W, H: rowHeight}
	prompt.X = on.write(font, prompt, 0, on.line().s("> "), gold)
	prompt.W -= prompt.X - log.X
	c.input.draw(on, font, prompt)

	entries := c.log[:len(c.log)-c.scroll]
	if len(entries) == 0 {
		entries = consoleHint
	}
	for _, entry := range slices.Backward(entries) {
		log.H -= rowHeight * float32(countLines(font, entry.text, log.W))
		entry.drawLines(on, font, render.Rect{X: log.X, Y: log.Y + log.H, W: log.W, H: rowHeight}, log.Y)
		if log.H < rowHeight {
			break
		}
	}
}

var consoleHint = []notice{{text: text("help lists the commands; Tab completes, Up recalls, PageUp scrolls"), color: faint}}
