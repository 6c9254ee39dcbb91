package ui

import (
	"slices"

	"tickmarch/render"
	"tickmarch/sim/clock"
)

// Tone is how a message is shown.
type Tone uint8

// The tones.
const (
	Plain   Tone = iota
	Warning      // a refusal or a danger
	Failure      // it stays up longer
)

const mostNotices = 3

type notice struct {
	text  text
	tone  Tone
	turns int // left to show for
}

// Notify shows a message for a few seconds, and keeps it in the console.
func (u *UI) Notify(message string, tone Tone) {
	u.Console.Print(message, tone)
	seconds := [...]int{Plain: 5, Warning: 5, Failure: 15}[tone]
	u.notices = slices.DeleteFunc(u.notices, func(n notice) bool { return string(n.text) == message })
	u.notices = append(u.notices[max(len(u.notices)-mostNotices+1, 0):], notice{text(message), tone, seconds * clock.StepsPerSecond})
}

// Turn ages the notices.
func (u *UI) Turn() {
	for i := range u.notices {
		u.notices[i].turns--
	}
	u.notices = slices.DeleteFunc(u.notices, func(n notice) bool { return n.turns <= 0 })
}

func (u *UI) drawNotices() {
	width, height := u.size()
	font, row, room := u.kit.Body, u.px(24), width-u.px(40)
	y := height - u.px(128)
	if len(u.items) > 0 { // out of the menu's way
		y = height - u.px(8)
	}
	for _, n := range slices.Backward(u.notices) {
		for rest := n.text; len(rest) > 0; y -= row {
			_, rest = fit(font, rest, room)
		}
		c := ink
		if n.tone != Plain {
			c = alarm
		}
		var line text
		for rest, top := n.text, y; len(rest) > 0; top += row {
			line, rest = fit(font, rest, room)
			box := render.Rect{Y: top, W: font.Width(line) + u.px(20), H: row}
			box.X = (width - box.W) / 2
			u.plate(box)
			u.centred(font, box, line, c)
		}
		y -= u.px(3)
	}
}
