package widget

import (
	"slices"
	"strings"

	"tickmarch/internal/ui/canvas"
	"tickmarch/platform"
)

// NumberField is a whole number that is typed, or stepped with its arrows.
type NumberField struct {
	OneStop
	Name        string
	Value, Most uint64
	Usual       []uint64 // the values that a step goes to; without them a step is one
	Accept      func()   // for Enter

	typing     bool // a digit is added to the value, and does not replace it
	tooLarge   bool // the last digit was refused
	less, more canvas.Rect
}

// Set replaces the value, and ends the typing.
func (n *NumberField) Set(value uint64) {
	n.Value = value
	n.typing, n.tooLarge = false, false
}

func (n *NumberField) Press(int) { n.Accept() }

func (n *NumberField) typeKey(key platform.Key) (used bool) {
	name := strings.TrimPrefix(key.String(), "Keypad")
	switch {
	case len(name) == 1 && name >= "0" && name <= "9":
		if !n.typing {
			n.Value = 0
		}
		digit := uint64(name[0] - '0')
		n.tooLarge = n.Value > (n.Most-digit)/10
		if !n.tooLarge {
			n.Value = n.Value*10 + digit
		}
	case key == platform.KeyBackspace:
		n.Set(n.Value / 10)
	default:
		n.Set(n.Value)
		return false
	}
	n.typing = true
	return true
}

func (n *NumberField) nudge(steps int) {
	at, found := slices.BinarySearch(n.Usual, n.Value)
	switch {
	case n.Usual == nil && steps < 0:
		n.Set(max(n.Value, 1) - 1)
	case n.Usual == nil:
		n.Set(min(n.Value, n.Most-1) + 1)
	case steps > 0 && !found:
		n.Set(n.Usual[at])
	default:
		n.Set(n.Usual[min(max(at+steps, 0), len(n.Usual)-1)])
	}
}

func (n *NumberField) click(_ int, r canvas.Rect, x float32) {
	n.Set(n.Value)
	if n.less.Contains(x, r.Y) {
		n.nudge(-1)
	} else if n.more.Contains(x, r.Y) {
		n.nudge(1)
	}
}

func (n *NumberField) Draw(c *canvas.Canvas, r canvas.Rect, _ int, focused bool) {
	n.more = drawSquare(c, &r, ">")
	n.less = drawSquare(c, &r, "<")
	value := c.Line().Uint(n.Value)
	if n.tooLarge {
		value = value.S("   (one more digit is too many)")
	}
	DrawField(c, r, n.Name, value, focused)
}
