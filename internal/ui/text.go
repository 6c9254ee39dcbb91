package ui

import (
	"bytes"
	"strconv"
	"unicode/utf8"

	"tickmarch/platform"
	"tickmarch/render"
	"tickmarch/sim/clock"
)

// text builds a line in a reused buffer, since fmt would allocate on every frame.
type text []byte

func (t text) s(parts ...string) text {
	for _, part := range parts {
		t = append(t, part...)
	}
	return t
}

func (t text) int(n int) text { return strconv.AppendInt(t, int64(n), 10) }

func (t text) uint(n uint64) text { return strconv.AppendUint(t, n, 10) }

// float shows as many decimal places as needed if places is -1.
func (t text) float(v float64, places int) text { return strconv.AppendFloat(t, v, 'f', places, 64) }

func (t text) clock(at clock.Tick) text { return at.AppendClock(t) }

func (t text) date(at clock.Tick) text {
	return t.int(at.DayOfSeason()).s(" ", at.Season().String(), ", year ").uint(at.Year())
}

// span shows a length of game time.
func (t text) span(ticks clock.Tick) text {
	elapsed := clock.Between(0, ticks)
	if elapsed.Midnights > 0 {
		return t.uint(elapsed.Midnights).s(" d ").uint(elapsed.Hours % 24).s(" h")
	}
	if elapsed.Hours > 0 {
		t = t.uint(elapsed.Hours).s(" h ")
	}
	return t.uint(elapsed.Minutes % 60).s(" min")
}

// playtime shows steps as minutes and seconds.
func (t text) playtime(steps uint64) text {
	seconds := steps / clock.StepsPerSecond
	return t.uint(seconds / 60).s(":").uint(seconds % 60 / 10).uint(seconds % 10)
}

func (t text) keys(keys []platform.Key) text {
	for i, key := range keys {
		if i > 0 {
			t = t.s(", ")
		}
		t = t.s(key.String())
	}
	return t
}

// longestStart is as much of a text as is no wider than width.
func longestStart(font *render.Font, t text, width float32) text {
	end := 0
	for end < len(t) {
		_, size := utf8.DecodeRune(t[end:])
		width -= font.Width(t[end : end+size])
		if width < 0 {
			break
		}
		end += size
	}
	return t[:end]
}

// wrap cuts the first line off a text, at a space if it can.
func wrap(font *render.Font, t text, width float32) (head, rest text) {
	end := len(longestStart(font, t, width))
	if end == len(t) {
		return t, nil
	}
	if space := bytes.LastIndexByte(t[:end+1], ' '); space > end/2 {
		end = space
	}
	_, first := utf8.DecodeRune(t)
	end = max(end, first)
	return t[:end], bytes.TrimLeft(t[end:], " ")
}

func countLines(font *render.Font, t text, width float32) (lines int) {
	for ; len(t) > 0; lines++ {
		_, t = wrap(font, t, width)
	}
	return lines
}
