// Package config reads the settings file. It creates the file if there is none,
// and never changes one that exists.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/adrg/xdg"

	"tickmarch/internal/command"
	"tickmarch/internal/store"
	"tickmarch/render"
	"tickmarch/sim"
)

const maxFileBytes = 1 << 20

// Settings is what the file can say. Flags override it.
type Settings struct {
	Size             Size
	Fullscreen       bool
	Present          Present
	GPU              string
	Quality          Quality
	HoldRate         bool
	HUD              bool
	Parties          Parties
	DataDir          string
	MouseSensitivity float64
	InvertMouse      bool
	Keys             Bindings
}

// Defaults returns the settings of an empty file.
func Defaults() Settings {
	return Settings{Size: Size{1280, 720}, HUD: true, Parties: sim.DefaultParties, MouseSensitivity: 1, Keys: defaultBindings()}
}

// DefaultPath lies in the platform's usual folder for settings.
func DefaultPath() string { return filepath.Join(xdg.ConfigHome, "tickmarch", "settings.toml") }

// Read reads a settings file. A mistake is reported as FILE:LINE: cause.
func Read(path string) (Settings, error) {
	f, err := os.Open(path)
	if err != nil {
		return Defaults(), fmt.Errorf("%s: %w", path, store.Cause(err))
	}
	defer f.Close()
	text, err := command.ReadText(f, maxFileBytes)
	if err != nil {
		return Defaults(), fmt.Errorf("%s: %w", path, store.Cause(err))
	}
	s, mistake := parse(text)
	if mistake != nil {
		return Defaults(), fmt.Errorf("%s:%d: %w", path, mistake.line, mistake.cause)
	}
	return s, nil
}

// CreateTemplate writes a file with every default as a comment, unless the file exists.
func CreateTemplate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	_, err = f.WriteString(template())
	return errors.Join(err, f.Close())
}

func template() string {
	text := `## Tickmarch's settings. Take the # off a line to change it. Flags override this file.

# size = "1280x720"
# fullscreen = false
# present = "auto"  # or "mailbox" or "fifo"
# hold_rate = false
# gpu = ""  # part of a name that "game doctor" lists
# quality = "auto"  # or "low", "medium" or "high"
# hud = true
# parties = 850
# data_dir = ""
# mouse_sensitivity = 1.0
# invert_mouse = false

## A key is named for its place on a US keyboard, whatever your layout prints there.
[keys]
`
	for _, b := range defaultBindings() {
		var names []string
		for _, key := range b.Keys {
			names = append(names, strconv.Quote(key.String()))
		}
		text += fmt.Sprintf("# %s = [%s]  # %s\n", b.Action, strings.Join(names, ", "), b.Does)
	}
	return text
}

// Size is a picture's size. Like Present and Parties it is a flag.Value, so flag and file are read alike.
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

func (p *Present) String() string {
	if *p == "" {
		return "auto"
	}
	return strings.ToLower(string(*p))
}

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
