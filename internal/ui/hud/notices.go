package hud

import (
	"regexp"
	"slices"

	"tickmarch/internal/session"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/sim/clock"
)

const mostNotices = 3

// Notices are the latest messages, oldest first.
type Notices []notice

type notice struct {
	text.Phrase
	turns int  // left to show for
	old   bool // it came before the present command
}

// Add shows a notice for five seconds, or a failure for fifteen.
func (list *Notices) Add(n session.Notice) {
	added := notice{Phrase: text.OfNotice(n), turns: 5 * clock.StepsPerSecond}
	if n.Tone == session.Failure {
		added.turns = 15 * clock.StepsPerSecond
	}
	others := slices.DeleteFunc(*list, func(old notice) bool { return string(old.Text) == string(added.Text) })
	*list = append(others[max(len(others)-mostNotices+1, 0):], added)
}

// figures matches what differs between two notices of one kind.
var figures = regexp.MustCompile(`\d+|s\b`)

// MakeRoom keeps a fast-forwarded day's news from flooding the list.
// It removes the last notice of the same kind as a new one, and good news sooner than a warning.
func (list *Notices) MakeRoom(n session.Notice) {
	kindOf := func(words string) string { return figures.ReplaceAllString(words, "") }
	*list = slices.DeleteFunc(*list, func(old notice) bool { return kindOf(string(old.Text)) == kindOf(n.Text) })
	plain := slices.IndexFunc(*list, func(old notice) bool { return old.Color != text.Alarm })
	if len(*list) == mostNotices && plain >= 0 {
		*list = slices.Delete(*list, plain, plain+1)
	}
}

// MarkOld tells the notices so far from those of the command that follows.
func (list Notices) MarkOld() {
	for i := range list {
		list[i].old = true
	}
}

// DropOld leaves only the notices of the present command.
func (list *Notices) DropOld() {
	*list = slices.DeleteFunc(*list, func(n notice) bool { return n.old })
}

// Turn removes those whose time is up.
func (list *Notices) Turn() {
	for i := range *list {
		(*list)[i].turns--
	}
	*list = slices.DeleteFunc(*list, func(n notice) bool { return n.turns <= 0 })
}

// Draw keeps to the top right, clear of whatever the player faces. Where there is
// no room for that, as beside a screen, the newest takes a line along the bottom.
func (list Notices) Draw(c *canvas.Canvas) {
	widest, line := min(c.Px(360), c.W-2*c.Pad)-2*c.Pad, c.Body.Height()
	for i, n := range slices.Backward(list) {
		lines := float32(canvas.CountLines(c.Body, n.Text, widest))
		box := topRight(c, min(c.Body.Width(n.Text), widest)+2*c.Pad, lines*line+c.Pad)
		if !c.Place(&box, canvas.Down) {
			if i == len(list)-1 {
				c.Tag(c.Body, c.W, c.H-line-c.Pad-c.Px(4), 1, canvas.Up, n.Phrase)
			}
			return
		}
		c.Plate(box)
		c.Paragraph(c.Body, box.Inset(c.Pad, c.Pad/2).Top(line), 0, n.Phrase)
	}
}

// DrawUnder puts them under a screen's box, newest first, as far as there is room.
func (list Notices) DrawUnder(c *canvas.Canvas, box canvas.Rect) {
	for _, n := range slices.Backward(list) {
		c.Tag(c.Strong, c.W/2, box.Y+box.H+c.Px(4), 0.5, canvas.Down, n.Phrase)
	}
}
