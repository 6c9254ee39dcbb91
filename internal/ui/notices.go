package ui

import (
	"image/color"
	"regexp"
	"slices"

	"tickmarch/internal/session"
	"tickmarch/render"
	"tickmarch/sim/clock"
)

const mostNotices = 3

var tones = [...]struct {
	color   color.RGBA
	seconds int
}{session.Plain: {ink, 5}, session.Receipt: {ink, 5}, session.Warning: {alarm, 5}, session.Failure: {alarm, 15}}

type notice struct {
	text  text
	color color.RGBA
	turns int // left to show for
}

func newNotice(n session.Notice) notice {
	return notice{text(n.Text), tones[n.Tone].color, tones[n.Tone].seconds * clock.StepsPerSecond}
}

// folders matches an absolute path, up to its last name.
var folders = regexp.MustCompile(`(^|\s)(?:[A-Za-z]:)?[/\\]+(?:[^/\\:\n]+[/\\])+`)

// withoutFolders cuts paths down to their file's name. The console and the terminal get them whole.
func withoutFolders(text string) string { return folders.ReplaceAllString(text, "$1") }

// drawLines wraps the text downwards from a first row, and leaves out the rows above top.
func (n notice) drawLines(c *canvas, font *render.Font, row render.Rect, top float32) {
	var line text
	for rest := n.text; len(rest) > 0; row.Y += row.H {
		line, rest = wrap(font, rest, row.W)
		if row.Y >= top {
			c.write(font, row, 0, line, n.color)
		}
	}
}

// notices are the latest messages, oldest first.
type notices []notice

func (list *notices) add(n session.Notice) {
	others := slices.DeleteFunc(*list, func(old notice) bool { return string(old.text) == n.Text })
	*list = append(others[max(len(others)-mostNotices+1, 0):], newNotice(n))
}

// figures matches what differs between two notices of one kind.
var figures = regexp.MustCompile(`\d+|s\b`)

// makeRoom keeps a hurried day's news from flooding: a notice replaces the last of its kind, and good news goes before a warning.
func (list *notices) makeRoom(n session.Notice) {
	kind := figures.ReplaceAllString(n.Text, "")
	*list = slices.DeleteFunc(*list, func(old notice) bool { return figures.ReplaceAllString(string(old.text), "") == kind })
	plain := slices.IndexFunc(*list, func(old notice) bool { return old.color != alarm })
	if len(*list) == mostNotices && plain >= 0 {
		*list = slices.Delete(*list, plain, plain+1)
	}
}

func (list *notices) age() {
	for i := range *list {
		(*list)[i].turns--
	}
	*list = slices.DeleteFunc(*list, func(n notice) bool { return n.turns <= 0 })
}

// draw keeps to the top right, clear of whatever the player faces. Where there is
// no room for that, as beside a screen, the newest takes a line along the bottom.
func (list notices) draw(c *canvas) {
	font := c.kit.Body
	widest := min(c.px(360), c.width-2*c.pad) - 2*c.pad
	for i, n := range slices.Backward(list) {
		lines := float32(countLines(font, n.text, widest))
		box := render.Rect{Y: c.pad, W: min(font.Width(n.text), widest) + 2*c.pad, H: lines*font.Height() + c.pad}
		box.X = c.width - c.pad - box.W
		box, ok := c.place(box, down)
		if !ok && i == len(list)-1 {
			c.tag(font, c.width, c.height-font.Height()-c.pad-c.px(4), 1, up, n.text, n.color)
		}
		if !ok {
			return
		}
		c.plate(box)
		n.drawLines(c, font, render.Rect{X: box.X + c.pad, Y: box.Y + c.pad/2, W: box.W - 2*c.pad, H: font.Height()}, box.Y)
	}
}

// drawUnderBoard puts the newest where the eye is, as far as there is room.
func (list notices) drawUnderBoard(c *canvas) {
	if len(c.screens) == 0 {
		return
	}
	under := c.screens[0].Y + c.screens[0].H + c.px(4)
	for _, n := range slices.Backward(list) {
		c.tag(c.kit.Strong, c.width/2, under, 0.5, down, n.text, n.color)
	}
}
