package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/pflag"

	"tickmarch/internal/config"
	"tickmarch/sim"
)

type options struct {
	flags      *pflag.FlagSet
	subcommand string
	operands   []string
	settings   config.Settings
	mode       mode
	difficulty difficulty

	seed, turns                                      decimal
	script, load, record, trace, configFile, out     string
	headless, offscreen, validate, resume            bool
	list, requireHardware, json, long, help, version bool

	reference, junit, frames, compare string
	dryRun                            bool
	everyLevel                        bool // --quality all
}

func (o *options) given(flag string) bool { return o.flags.Changed(flag) }

// decimal is a whole number that a leading zero does not turn octal.
type decimal uint64

func (d *decimal) String() string { return strconv.FormatUint(uint64(*d), 10) }

func (d *decimal) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 64)
	*d = decimal(n)
	if err != nil {
		return errors.New("it is a whole number from 0 to 18446744073709551615")
	}
	return nil
}

type mode struct{ sim.Mode }

func (m *mode) Set(text string) error {
	for _, known := range [...]sim.Mode{sim.Campaign, sim.Sandbox} {
		if strings.EqualFold(text, known.String()) {
			m.Mode = known
			return nil
		}
	}
	return errors.New("it is campaign or sandbox")
}

type difficulty struct{ sim.Difficulty }

func (d *difficulty) Set(text string) error {
	named, known := sim.DifficultyNamed(strings.ToLower(text))
	if !known {
		return errors.New("it is easy, normal or hard")
	}
	d.Difficulty = named
	return nil
}

// qualityOrAll is the setting's flag, with the one more word that smoke takes.
type qualityOrAll struct {
	pflag.Value
	all *bool
}

func (q qualityOrAll) Set(text string) error {
	*q.all = strings.EqualFold(strings.TrimSpace(text), "all")
	if *q.all {
		return nil
	}
	return q.Value.Set(text)
}

// value gives a flag.Value the Type that pflag asks for.
type value struct{ flag.Value }

func (value) Type() string { return "value" }

// declare binds the flags to o, with the settings at hand as their defaults.
func (o *options) declare() {
	f := pflag.NewFlagSet("game", pflag.ContinueOnError)
	o.flags = f
	f.SortFlags = false
	f.SetOutput(io.Discard)
	f.Var(value{&o.seed}, "seed", "make the world from seed `N`, not a random one")
	f.Var(value{&o.mode}, "mode", "`campaign|sandbox`; a person gets a campaign, and a script a sandbox")
	f.Lookup("mode").DefValue = ""
	f.Var(value{&o.difficulty}, "difficulty", "`easy|normal|hard`, for a new campaign")
	o.declareSettings(config.NewWorld, config.Picture, config.Sound)
	quality := f.Lookup("quality")
	quality.Value = qualityOrAll{quality.Value, &o.everyLevel}
	quality.Usage += "; smoke also takes all"
	f.BoolVar(&o.offscreen, "offscreen", false, "draw with Vulkan, paced, but open no window")
	f.BoolVar(&o.headless, "headless", false, "no window, no Vulkan, no waiting; needs --script or --turns")
	f.StringVar(&o.script, "script", "", "run the commands in `FILE`, then quit; - is standard input")
	f.Var(value{&o.turns}, "turns", "let `N` turns pass, print a report and quit")
	f.StringVar(&o.load, "load", "", "start from the save `FILE`")
	f.BoolVar(&o.resume, "continue", false, "start from the newest save")
	f.StringVar(&o.record, "record", "", "write a replay to `FILE`")
	f.StringVar(&o.trace, "trace", "", "write each turn's phases to `FILE`, for Perfetto")
	o.declareSettings(config.Files)
	f.StringVar(&o.configFile, "config", "", "read the settings from `FILE`")
	f.BoolVar(&o.validate, "validate", false, "turn on Vulkan validation; any message makes the exit status 1")
	f.BoolVar(&o.list, "list", false, "smoke, timedemo, bench: list the names")
	f.BoolVar(&o.requireHardware, "require-hardware", false, "smoke, timedemo: fail on a CPU device")
	f.StringVar(&o.out, "out", "", "smoke: keep the pictures in `DIR`")
	f.StringVar(&o.reference, "reference", "", "smoke: compare the pictures with those that --out kept in `DIR`")
	f.StringVar(&o.junit, "junit", "", "smoke: write JUnit XML to `FILE`")
	f.StringVar(&o.frames, "frames", "", "timedemo: write a CSV row for each frame to `FILE`")
	f.StringVar(&o.compare, "compare", "", "timedemo: say what has changed since the --json in `FILE`")
	f.BoolVar(&o.dryRun, "dry-run", false, "timedemo: leave the device's work out, to time the CPU's")
	f.BoolVar(&o.json, "json", false, "smoke, timedemo, doctor, bench: print JSON")
	f.BoolVar(&o.long, "long", false, "bench: take four times the samples, and every case")
	f.BoolVarP(&o.help, "help", "h", false, "print this")
	f.BoolVar(&o.version, "version", false, "print the version")
}

// declareSettings leaves switches and texts to pflag, which knows how to list and spell them.
func (o *options) declareSettings(topics ...config.Topic) {
	for _, setting := range o.settings.Flags(topics...) {
		switch field := setting.Value.(type) {
		case *config.Toggle:
			o.flags.BoolVar((*bool)(field), setting.Name, bool(*field), setting.Usage)
		case *config.Text:
			o.flags.StringVar((*string)(field), setting.Name, string(*field), setting.Usage)
		default:
			o.flags.Var(value{field}, setting.Name, setting.Usage)
		}
	}
}

func settingFlags(topics ...config.Topic) (names string) {
	for _, setting := range new(config.Settings).Flags(topics...) {
		names += " " + setting.Name
	}
	return names
}

var playFlags = "offscreen headless script turns record trace config validate" +
	settingFlags(config.Picture, config.Sound, config.Files)

// subcommands lists the flags that each takes.
var subcommands = map[string]string{
	"":         playFlags + " seed mode difficulty load continue" + settingFlags(config.NewWorld),
	"replay":   playFlags,
	"smoke":    "list json offscreen gpu quality require-hardware out reference junit validate data-dir config",
	"doctor":   "json gpu offscreen data-dir config",
	"bench":    "list json long offscreen headless gpu data-dir config",
	"timedemo": "list json offscreen size quality gpu require-hardware frames compare dry-run validate data-dir config",
}

func usage(flags *pflag.FlagSet) string {
	return `Tickmarch: a living map and a 3D subworld on one integer clock.

  game [flags]            play
  game replay FILE        watch a recording; with --headless, verify it
  game smoke [NAME...]    check the drawing on real Vulkan, with validation
  game timedemo [NAME|REPLAY...]
                          time a demo or a recording, a frame for each step
  game doctor             describe this machine's devices, display and timer
  game bench [NAME...]    measure the pacing, the simulation, the frames and the display

Flags:
` + flags.FlagUsages() + `
Settings and keys: ` + config.DefaultPath() + `
Exit status: 0 done, 1 failed while running, 2 a bad flag, script or setting,
128 plus the signal's number for a script that a signal cut short.
`
}

// parseArguments reads the flags twice: to find the settings file, and then to override it.
func parseArguments(args []string) (*options, error) {
	o := &options{settings: config.Defaults()}
	if err := o.parse(args); err != nil || o.help || o.version {
		return o, err
	}
	settings, err := config.Read(o.settingsPath())
	if err != nil && (o.given("config") || !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR)) {
		return nil, usageError{err}
	}
	o = &options{settings: settings}
	if err := o.parse(args); err != nil {
		return nil, err
	}
	return o, o.check()
}

func (o *options) settingsPath() string {
	if o.given("config") {
		return o.configFile
	}
	return config.DefaultPath()
}

func (o *options) parse(args []string) error {
	o.declare()
	if err := o.flags.Parse(args); err != nil {
		return usagef("%w; see game --help", err)
	}
	o.operands = o.flags.Args()
	if len(o.operands) > 0 {
		o.subcommand, o.operands = o.operands[0], o.operands[1:]
	}
	o.expandPaths()
	o.help = o.help || o.subcommand == "help"
	return nil
}

func (o *options) check() (err error) {
	allowed, known := subcommands[o.subcommand]
	if !known {
		return usagef("there is no subcommand %q; see game --help", o.subcommand)
	}
	o.flags.Visit(func(f *pflag.Flag) {
		if !slices.Contains(strings.Fields(allowed), f.Name) {
			invoked := strings.TrimSpace("game " + o.subcommand)
			err = usageError{fmt.Errorf("--%s does not go with %q; see game --help", f.Name, invoked)}
		} else if f.Value.String() == "" && f.Name != "gpu" {
			err = usagef("--%s needs a name", f.Name)
		}
	})
	for _, pair := range [][2]string{
		{"headless", "offscreen"}, {"script", "turns"}, {"load", "continue"}, {"load", "seed"}, {"continue", "seed"},
		{"load", "parties"}, {"continue", "parties"}, {"load", "mode"}, {"continue", "mode"},
		{"load", "difficulty"}, {"continue", "difficulty"},
	} {
		if o.given(pair[0]) && o.given(pair[1]) {
			return usagef("give only one of %s", "--"+pair[0]+" and --"+pair[1])
		}
	}
	switch {
	case o.everyLevel && o.subcommand != "smoke":
		return usageError{errors.New("only game smoke takes --quality all; give auto, low, medium or high")}
	case o.subcommand == "replay" && len(o.operands) != 1:
		return usageError{errors.New("game replay takes one FILE")}
	case (o.subcommand == "" || o.subcommand == "doctor") && len(o.operands) > 0:
		return usagef("%q was not expected; see game --help", o.operands[0])
	case o.subcommand == "" && o.headless && !o.scripted():
		return usageError{errors.New("--headless needs --script or --turns")}
	}
	return err
}

func (o *options) scripted() bool { return o.given("script") || o.given("turns") }

// live reports whether a person plays.
func (o *options) live() bool { return !o.scripted() && !o.headless }

func (o *options) newWorldMode() sim.Mode {
	if !o.given("mode") && (o.live() || o.given("difficulty")) {
		return sim.Campaign
	}
	return o.mode.Mode
}

// showsTitle reports whether a person plays in a window, with no flag that chooses a world.
func (o *options) showsTitle() bool {
	choseWorld := slices.ContainsFunc([]string{"seed", "mode", "difficulty", "parties", "load", "continue"}, o.given)
	return o.live() && !o.offscreen && o.subcommand == "" && !choseWorld
}
