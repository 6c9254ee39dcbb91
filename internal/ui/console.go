package ui

import (
	"slices"
	"strings"
	"unicode"

	"tickmarch/internal/command"
	"tickmarch/platform"
	"tickmarch/render"
)

const (
	mostLogLines  = 400
	mostLineRunes = 500
)

// Console is a line being typed, the lines typed before, and what was answered.
type Console struct {
	Open bool

	input    []rune
	cursor   int
	history  []string
	recalled int // how far back in the history the input came from
	log      []notice
	scroll   int
}

// Print adds a line to the log.
func (c *Console) Print(line string, tone Tone) {
	c.log, c.scroll = append(c.log[max(len(c.log)-mostLogLines+1, 0):], notice{text: text(line), tone: tone}), 0
}

// Type inserts a character.
func (c *Console) Type(r rune) {
	if unicode.IsPrint(r) && len(c.input) < mostLineRunes {
		c.input = slices.Insert(c.input, c.cursor, r)
		c.cursor++
	}
}

// Scroll moves back through the log by so many lines.
func (c *Console) Scroll(lines int) { c.scroll = max(min(c.scroll+lines, len(c.log)-1), 0) }

// Key edits the input, and returns it when it is entered.
func (c *Console) Key(key platform.Key) (entered string) {
	switch key {
	case platform.KeyEnter, platform.KeyKeypadEnter:
		return c.enter()
	case platform.KeyBackspace:
		c.input, c.cursor = slices.Delete(c.input, max(c.cursor-1, 0), c.cursor), max(c.cursor-1, 0)
	case platform.KeyDelete:
		c.input = slices.Delete(c.input, c.cursor, min(c.cursor+1, len(c.input)))
	case platform.KeyLeft:
		c.cursor = max(c.cursor-1, 0)
	case platform.KeyRight:
		c.cursor = min(c.cursor+1, len(c.input))
	case platform.KeyHome:
		c.cursor = 0
	case platform.KeyEnd:
		c.cursor = len(c.input)
	case platform.KeyUp:
		c.recall(c.recalled + 1)
	case platform.KeyDown:
		c.recall(c.recalled - 1)
	case platform.KeyPageUp:
		c.Scroll(8)
	case platform.KeyPageDown:
		c.Scroll(-8)
	case platform.KeyTab:
		c.complete()
	}
	return ""
}

func (c *Console) replace(line string) { c.input = []rune(line); c.cursor = len(c.input) }

func (c *Console) enter() string {
	line := strings.TrimSpace(string(c.input))
	if line != "" {
		c.history = slices.Compact(append(c.history, line))
		c.Print("> "+line, Plain)
	}
	c.recall(0)
	return line
}

func (c *Console) recall(back int) {
	if c.recalled = min(max(back, 0), len(c.history)); c.recalled == 0 {
		c.replace("")
	} else {
		c.replace(c.history[len(c.history)-c.recalled])
	}
}

// complete goes as far as all the possible lines agree, and lists them if there are several.
func (c *Console) complete() {
	lines := command.Completions(string(c.input))
	if len(lines) == 0 {
		return
	}
	common := lines[0] + " "
	for _, line := range lines[1:] {
		for !strings.HasPrefix(line, common) {
			common = common[:len(common)-1]
		}
	}
	if c.replace(common); len(lines) > 1 {
		c.Print(strings.Join(lines, "  "), Plain)
	}
}

func (u *UI) drawConsole() {
	width, height := u.size()
	c, font, pad := &u.Console, u.kit.Mono, u.px(8)
	row := font.Height() + u.px(1)
	box := render.Rect{W: width, H: min(height*0.5, 16*row+2*pad)}
	box.Y = height - box.H
	u.f.Fill(box, panelColor.Solid())
	u.f.Fill(render.Rect{Y: box.Y, W: width, H: u.px(2)}, gold)
	u.targets = append(u.targets, target{Rect: box})

	prompt, cursor := u.line().s("> "), float32(0)
	for i, r := range c.input {
		if prompt = prompt.s(string(r)); i == c.cursor-1 {
			cursor = font.Width(prompt[2:])
		}
	}
	cursor += font.Width(prompt[:2])
	left, y := min(pad, width-2*pad-cursor), height-pad-row
	u.f.Text(font, left, y, prompt, gold)
	u.f.Fill(render.Rect{X: left + cursor, Y: y, W: u.px(2), H: font.Height()}, ink)
	if len(c.log) == 0 {
		u.f.Text(font, pad, y-row, u.line().s("help lists the commands; Tab completes, Up recalls, PageUp scrolls"), faint)
	}
	for i := len(c.log) - 1 - c.scroll; i >= 0 && y > box.Y+row; i-- {
		for rest := c.log[i].text; len(rest) > 0; y -= row {
			_, rest = fit(font, rest, width-2*pad)
		}
		color := ink
		if c.log[i].tone != Plain {
			color = alarm
		}
		var line text
		for rest, top := c.log[i].text, y; len(rest) > 0; top += row {
			if line, rest = fit(font, rest, width-2*pad); top > box.Y+pad/2 {
				u.f.Text(font, pad, top, line, color)
			}
		}
	}
}
