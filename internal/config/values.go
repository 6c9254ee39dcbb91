package config

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tickmarch/render"
	"tickmarch/sim"
)

// Size is a picture's size. Like the other types here it is a flag.Value, so flag and file are read alike.
type Size struct{ Width, Height int }

func (s *Size) String() string { return fmt.Sprintf("%dx%d", s.Width, s.Height) }

// Set reads WxH.
func (s *Size) Set(text string) error {
	w, h, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	width, errW := strconv.Atoi(strings.TrimSpace(w))
	height, errH := strconv.Atoi(strings.TrimSpace(h))
	if errW != nil || errH != nil || min(width, height) < 64 || max(width, height) > 16384 {
		return errors.New("a size is written like 1280x720, with 64 to 16384 a side")
	}
	*s = Size{width, height}
	return nil
}

// Present is a forced present mode, or "" for auto.
type Present render.PresentMode

func (p *Present) String() string { return cmp.Or(strings.ToLower(string(*p)), "auto") }

// Set reads auto, mailbox or fifo.
func (p *Present) Set(text string) error {
	switch mode := render.PresentMode(strings.ToUpper(strings.TrimSpace(text))); mode {
	case "AUTO":
		*p = ""
	case render.Mailbox, render.FIFO:
		*p = Present(mode)
	default:
		return errors.New("the present mode is auto, mailbox or fifo")
	}
	return nil
}

// Quality is a level of detail, or "" for auto.
type Quality render.Quality

func (q *Quality) String() string { return cmp.Or(string(*q), "auto") }

// Set reads auto, low, medium or high.
func (q *Quality) Set(text string) error {
	switch level := render.Quality(strings.ToLower(strings.TrimSpace(text))); level {
	case "auto":
		*q = ""
	case render.Low, render.Medium, render.High:
		*q = Quality(level)
	default:
		return errors.New("the quality is auto, low, medium or high")
	}
	return nil
}

// Parties is the number of parties in a new world.
type Parties int

func (p *Parties) String() string { return strconv.Itoa(int(*p)) }

// Set reads a whole number.
func (p *Parties) Set(text string) error {
	n, err := strconv.Atoi(strings.ReplaceAll(text, "_", ""))
	if err != nil || n < 0 || n > sim.MaxParties {
		return fmt.Errorf("the number of parties is a whole number from 0 to %d", sim.MaxParties)
	}
	*p = Parties(n)
	return nil
}

// Toggle is a setting that is on or off.
type Toggle bool

var errToggle = errors.New("it is true or false, without quotes")

func (t *Toggle) String() string { return strconv.FormatBool(bool(*t)) }

// Set reads true or false.
func (t *Toggle) Set(text string) error {
	if text != "true" && text != "false" {
		return errToggle
	}
	*t = text == "true"
	return nil
}

// Text is a setting that takes any text.
type Text string

func (t *Text) String() string { return string(*t) }

// Set never fails.
func (t *Text) Set(text string) error {
	*t = Text(text)
	return nil
}

type sensitivity float64

func (s *sensitivity) String() string { return fmt.Sprint(float64(*s)) }

func (s *sensitivity) Set(text string) error {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || !(n >= 0.05 && n <= 20) {
		return errors.New("it is a number from 0.05 to 20")
	}
	*s = sensitivity(n)
	return nil
}

// boundedInt is a whole number within bounds.
type boundedInt struct {
	value       *int
	least, most int
}

func (w boundedInt) String() string { return strconv.Itoa(*w.value) }

func (w boundedInt) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < w.least || n > w.most {
		return fmt.Errorf("it is a whole number from %d to %d", w.least, w.most)
	}
	*w.value = n
	return nil
}
