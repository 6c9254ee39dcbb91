package config

import (
	"flag"
	"fmt"
	"slices"
	"strings"

	"tickmarch/sim"
)

// Topic is what a flag is about. It decides the flag's place in the help, and which subcommands take it.
type Topic string

// The topics.
const (
	NewWorld Topic = "new world"
	Picture  Topic = "picture"
	Sound    Topic = "sound"
	Files    Topic = "files"
)

type setting struct {
	name    string // in the file; the flag has a dash for each underscore
	initial string // the default, as the file would give it
	hint    string // follows it in the template
	topic   Topic  // "" if there is no flag
	usage   string // the flag's help
	field   func(*Settings) flag.Value

	fileOnly bool // the game's options do not show it
}

// table declares each setting for the file, the flags and the template alike.
var table = []setting{
	{
		name: "parties", initial: fmt.Sprint(sim.DefaultParties), fileOnly: true,
		topic: NewWorld, usage: fmt.Sprint("put `N` parties on the map, up to ", sim.MaxParties),
		field: func(s *Settings) flag.Value { return &s.Parties },
	},
	{
		name: "size", initial: `"1280x720"`,
		topic: Picture, usage: "the picture's size, `WxH`",
		field: func(s *Settings) flag.Value { return &s.Size },
	},
	{
		name: "fullscreen", initial: "false",
		topic: Picture, usage: "fill the screen",
		field: func(s *Settings) flag.Value { return (*Toggle)(&s.Fullscreen) },
	},
	{
		name: "gpu", initial: `""`, hint: `part of a name that "game doctor" lists`, fileOnly: true,
		topic: Picture, usage: "use this `DEVICE`: part of its name, or its index:N or UUID from game doctor",
		field: func(s *Settings) flag.Value { return (*Text)(&s.GPU) },
	},
	{
		name: "quality", initial: `"auto"`, hint: `or "low", "medium" or "high"`,
		topic: Picture, usage: "the `LEVEL` of detail: auto, low, medium or high",
		field: func(s *Settings) flag.Value { return &s.Quality },
	},
	{
		name: "present", initial: `"auto"`, hint: `or "mailbox" or "fifo"`,
		topic: Picture, usage: "the present `MODE`: auto, mailbox or fifo",
		field: func(s *Settings) flag.Value { return &s.Present },
	},
	{
		name: "hold_rate", initial: "true",
		topic: Picture, usage: "under FIFO, keep 64 ticks a second by dropping frames; false waits for the display",
		field: func(s *Settings) flag.Value { return (*Toggle)(&s.HoldRate) },
	},
	{
		name: "smooth", initial: "false",
		topic: Picture, usage: "draw at the display's pace, between the last two turns",
		field: func(s *Settings) flag.Value { return (*Toggle)(&s.Smooth) },
	},
	{
		name: "data_dir", initial: `""`, hint: `such as '~/Games/Tickmarch'`, fileOnly: true,
		topic: Files, usage: "keep saves and screenshots in `DIR`",
		field: func(s *Settings) flag.Value { return (*Text)(&s.DataDir) },
	},
	{
		name: "hud", initial: "true",
		field: func(s *Settings) flag.Value { return (*Toggle)(&s.HUD) },
	},
	{
		name: "field_of_view", initial: "62", hint: "degrees from top to bottom, 45 to 90",
		field: func(s *Settings) flag.Value { return boundedInt{&s.FieldOfView, 45, 90} },
	},
	{
		name: "interface_size", initial: "100", hint: "percent, 50 to 200",
		field: func(s *Settings) flag.Value { return boundedInt{&s.InterfaceSize, 50, 200} },
	},
	{
		name: "head_bob", initial: "true",
		field: func(s *Settings) flag.Value { return (*Toggle)(&s.HeadBob) },
	},
	{
		name: "pause_when_away", initial: "true", hint: "while the window is minimised or has no focus",
		field: func(s *Settings) flag.Value { return (*Toggle)(&s.PauseWhenAway) },
	},
	{
		name: "lessons", initial: "true", hint: "the next fight teaches the block and the parry, and turns this off",
		field: func(s *Settings) flag.Value { return (*Toggle)(&s.Lessons) },
	},
	{
		name: "mouse_sensitivity", initial: "1.0",
		field: func(s *Settings) flag.Value { return (*sensitivity)(&s.MouseSensitivity) },
	},
	{
		name: "invert_mouse", initial: "false",
		field: func(s *Settings) flag.Value { return (*Toggle)(&s.InvertMouse) },
	},
	{
		name: "pad_sensitivity", initial: "1.0",
		field: func(s *Settings) flag.Value { return (*sensitivity)(&s.PadSensitivity) },
	},
	{
		name: "pad_dead_zone", initial: "18", hint: "percent of a stick's travel, up to 50",
		field: func(s *Settings) flag.Value { return boundedInt{&s.PadDeadZone, 0, 50} },
	},
	{
		name: "invert_pad", initial: "false",
		field: func(s *Settings) flag.Value { return (*Toggle)(&s.InvertPad) },
	},
	{
		name: "mute", initial: "false",
		topic: Sound, usage: "open no sound device",
		field: func(s *Settings) flag.Value { return (*Toggle)(&s.Mute) },
	},
	{
		name: "volume", initial: "80", hint: "0 to 100, as are the next three",
		field: func(s *Settings) flag.Value { return boundedInt{&s.Volumes.Master, 0, 100} },
	},
	{
		name: "effects_volume", initial: "100",
		field: func(s *Settings) flag.Value { return boundedInt{&s.Volumes.Effects, 0, 100} },
	},
	{
		name: "ambience_volume", initial: "100",
		field: func(s *Settings) flag.Value { return boundedInt{&s.Volumes.Ambience, 0, 100} },
	},
	{
		name: "interface_volume", initial: "100",
		field: func(s *Settings) flag.Value { return boundedInt{&s.Volumes.Interface, 0, 100} },
	},
}

// Defaults returns the settings of an empty file.
func Defaults() Settings {
	s := Settings{Keys: defaultBindings()}
	for _, row := range table {
		if err := row.field(&s).Set(strings.Trim(row.initial, `"`)); err != nil {
			panic(fmt.Sprintf("the default of %s: %v", row.name, err))
		}
	}
	return s
}

// Flags returns the flags on some topics. Each sets its field of s.
func (s *Settings) Flags(topics ...Topic) (flags []flag.Flag) {
	for _, row := range table {
		if slices.Contains(topics, row.topic) {
			name := strings.ReplaceAll(row.name, "_", "-")
			flags = append(flags, flag.Flag{Name: name, Usage: row.usage, Value: row.field(s)})
		}
	}
	return flags
}

// field finds a setting by its name in the file, or returns nil.
func (s *Settings) field(name string) flag.Value {
	for _, row := range table {
		if row.name == name {
			return row.field(s)
		}
	}
	return nil
}

// ResetOptions gives their defaults to the settings that the game's options show. The keys stay.
func (s *Settings) ResetOptions() {
	defaults := Defaults()
	for _, row := range table {
		if !row.fileOnly {
			_ = row.field(s).Set(row.field(&defaults).String()) // a value reads what it writes
		}
	}
}
