// Package text builds the interface's lines of text without allocating, and names the bound keys in them.
package text

import (
	"image/color"
	"math"
	"strconv"
	"unicode"
	"unicode/utf8"

	"tickmarch/internal/art/paint"
	"tickmarch/internal/session"
	"tickmarch/sim"
)

// The colours of text.
var (
	Ink     = paint.Hex(0xece6d6).Solid()
	Faint   = paint.Hex(0x9aa5b4).Solid()
	Dim     = paint.Hex(0x667080).Solid()
	Gold    = paint.Gold.Solid()
	Alarm   = paint.Hex(0xff8a73).Solid()
	Caution = paint.Hex(0xffb85c).Solid()
	Good    = paint.Hex(0x93dc82).Solid()
	Friend  = paint.Hex(0xc9a8ff).Solid()

	// Sides has the player's first, and then the enemy's.
	Sides = [2]color.RGBA{Friend, Alarm}
)

// Dot separates the parts of a line.
const Dot = "  ·  "

// Line is text in a buffer that can be reused, since fmt would allocate on every frame. Its methods append.
type Line []byte

// Phrase is a line in its colour.
type Phrase struct {
	Text  Line
	Color color.RGBA
}

// Of starts a line in a new buffer.
func Of(parts ...string) Line { return Line(nil).S(parts...) }

// OfNotice is a notice in the colour of its tone.
func OfNotice(n session.Notice) Phrase {
	if n.Tone == session.Warning || n.Tone == session.Failure {
		return Of().Legibly(n.Text).In(Alarm)
	}
	return Of().Legibly(n.Text).In(Ink)
}

// S appends strings.
func (t Line) S(parts ...string) Line {
	for _, part := range parts {
		t = append(t, part...)
	}
	return t
}

// Capital appends words, with the first letter in upper case.
func (t Line) Capital(words string) Line {
	first, size := utf8.DecodeRuneInString(words)
	if size > 0 {
		t = utf8.AppendRune(t, unicode.ToUpper(first))
	}
	return t.S(words[size:])
}

func (t Line) In(c color.RGBA) Phrase { return Phrase{t, c} }
func (t Line) Int(n int) Line         { return strconv.AppendInt(t, int64(n), 10) }
func (t Line) Uint(n uint64) Line     { return strconv.AppendUint(t, n, 10) }
func (t Line) Coin(c sim.Coin) Line   { return t.Int(int(c)).S(" coin") }

// Float shows as many decimal places as needed if places is -1.
func (t Line) Float(v float64, places int) Line { return strconv.AppendFloat(t, v, 'f', places, 64) }

// Points appends an amount of health, mana or stamina, rounded up.
func (t Line) Points(p int64) Line { return t.Float(math.Ceil(float64(p)/float64(sim.Point)), 0) }

// Count appends a number of things, whose plural takes an s.
func (t Line) Count(n int, thing string) Line {
	if n == 1 {
		return t.S("1 ", thing)
	}
	return t.Int(n).S(" ", thing, "s")
}

// Age tells how the player came by a price, and how long ago.
func (t Line) Age(q sim.Quote, today uint64) Line {
	how := "seen "
	if q.Heard {
		how = "heard "
	}
	if days := int(today - q.At.Day()); days > 1 {
		return t.S(how).Count(days, "day").S(" ago")
	} else if days == 1 {
		return t.S(how, "yesterday")
	}
	return t.S(how, "today")
}

// List appends items, as in "a, b and c".
func (t Line) List(items []string) Line {
	for i, item := range items {
		if i > 0 && i == len(items)-1 {
			t = t.S(" and ")
		} else if i > 0 {
			t = t.S(", ")
		}
		t = t.S(item)
	}
	return t
}

// Lair names a lair by its keepers.
func (t Line) Lair(lair sim.LairInfo) Line {
	if lair.Keepers == 0 {
		return t.S("A cleared lair")
	}
	return t.S("A lair of ").Count(lair.Keepers, "bandit")
}

// Sworn tells what a lair that is sworn to the warlord adds to the host.
func (t Line) Sworn(lair sim.LairInfo) Line {
	return t.S("Will send ").Int(lair.Sends).S(" to the host")
}

// Hoard tells what a lair is rumoured to hold.
func (t Line) Hoard(lair sim.LairInfo) Line {
	switch {
	case lair.Sacks > 0 && lair.Coin > 0:
		return t.S("Rumour: ").Int(lair.Sacks).S("+ goods, ").Int(int(lair.Coin)).S("+ coin")
	case lair.Sacks > 0:
		return t.S("Rumour: ").Int(lair.Sacks).S("+ goods")
	case lair.Coin > 0:
		return t.S("Rumour: ").Int(int(lair.Coin)).S("+ coin")
	}
	return t.S("Rumour: little worth taking")
}
