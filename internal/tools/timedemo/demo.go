package timedemo

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"tickmarch/internal/command"
	"tickmarch/internal/replay"
	"tickmarch/sim"
)

//go:embed demos/*.txt
var scripts embed.FS

// countedMark is the line of a demo's script at which the counted frames begin.
const countedMark = "\n# counted"

// ErrNoSuchDemo is for a word that names neither a built-in demo nor a file.
var ErrNoSuchDemo = errors.New("game timedemo has no such demo")

// Names lists the built-in demos.
func Names() []string { return []string{"map", "town", "forest", "battle"} }

// demo is one workload.
type demo struct {
	name      string
	recording *replay.Recording // nil for a script
	approach  []command.Command // gets to the place, and is not drawn
	counted   []command.Command
}

// frames is how many of them the demo counts.
func (d *demo) frames() (n uint64) {
	for _, c := range d.counted {
		if c.Verb == command.Turns {
			n += c.N
		}
	}
	return n
}

// loadDemo takes a built-in demo before a file of the same name.
func loadDemo(name string) (demo, error) {
	if slices.Contains(Names(), name) {
		text, err := scripts.ReadFile("demos/" + name + ".txt")
		if err != nil {
			return demo{}, err
		}
		return parseDemo(name, string(text))
	}
	if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(name, `./\`) {
		names := strings.Join(Names(), ", ")
		return demo{}, fmt.Errorf("%w as %q; give %s, or a replay's file", ErrNoSuchDemo, name, names)
	}
	return openReplay(name)
}

func parseDemo(name, text string) (demo, error) {
	before, after, _ := strings.Cut(text, countedMark)
	approach, err := command.ReadScript(name, strings.NewReader(before))
	if err != nil {
		return demo{}, err
	}
	counted, err := command.ReadScript(name, strings.NewReader(after))
	if err != nil {
		return demo{}, err
	}
	return demo{name: name, approach: slices.Collect(approach.Commands), counted: slices.Collect(counted.Commands)}, nil
}

func openReplay(path string) (demo, error) {
	recording, err := replay.Open(path)
	switch {
	case err != nil:
		return demo{}, err
	case !recording.Playable():
		return demo{}, fmt.Errorf("cannot play %s: it was made under other simulation rules (version %d; these are %d)",
			path, recording.Rules, sim.RulesVersion)
	case recording.Length() == 0:
		return demo{}, fmt.Errorf("cannot play %s: it has no steps, so there is no frame to time", path)
	}
	everyStep := command.Command{Verb: command.Turns, N: recording.Length()}
	return demo{name: path, recording: recording, counted: []command.Command{everyStep}}, nil
}
