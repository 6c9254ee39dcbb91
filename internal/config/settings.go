// Package config reads the settings file, and writes into it what the player changes in the game.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"tickmarch/internal/store"
	"tickmarch/internal/userfile"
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
	Smooth           bool
	HUD              bool
	FieldOfView      int // degrees across the picture's shorter side
	InterfaceSize    int // percent of what suits the picture
	HeadBob          bool
	PauseWhenAway    bool
	Lessons          bool // the next fight teaches the block and the parry
	Parties          Parties
	DataDir          string
	MouseSensitivity float64
	InvertMouse      bool
	PadSensitivity   float64
	InvertPad        bool
	PadDeadZone      int // percent of a stick's travel
	Mute             bool
	Volumes          Volumes
	Keys             Bindings
}

// Volumes are in percent. Master multiplies the others.
type Volumes struct{ Master, Effects, Ambience, Interface int }

// DefaultPath lies in the platform's usual folder for settings.
func DefaultPath() string { return filepath.Join(xdg.ConfigHome, "tickmarch", "settings.toml") }

// Read reads a settings file. A mistake is reported as FILE:LINE: cause.
func Read(path string) (Settings, error) {
	f, err := os.Open(path)
	if err != nil {
		return Defaults(), fmt.Errorf("%s: %w", path, store.Cause(err))
	}
	defer f.Close()
	text, err := userfile.ReadText(f, maxFileBytes)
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
	text := "## Tickmarch's settings. Take the # off a line to change it. Flags override this file.\n"
	text += "## What you change in the game is written here, and the rest is left alone.\n\n"
	for _, row := range table {
		text += fmt.Sprintf("# %s = %s", row.name, row.initial)
		if row.hint != "" {
			text += "  # " + row.hint
		}
		text += "\n"
	}
	text += "\n## A key is named for its place on a US keyboard, whatever your layout prints there.\n"
	text += "## Others are Keypad1, CapsLock, LeftCtrl, MouseRight, MouseMiddle and Mouse4. "
	text += "The Keys page names any that you press.\n[keys]\n"
	for _, b := range defaultBindings() {
		text += fmt.Sprintf("# %s = %s  # %s\n", b.Action, nameList(b.Keys), b.Does)
	}
	return text + padTemplate()
}
