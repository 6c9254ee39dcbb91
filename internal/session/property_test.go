package session_test

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// player is a person at random, and what they may expect to find in the folder.
type player struct {
	*rig
	played   bool
	furthest map[store.GameID]clock.Tick // of all the saves that there have ever been
	manual   map[string][]byte
}

func (p *player) play(t *rapid.T) {
	if p.State().Dead {
		t.Skip()
	}
	lines := []string{"simspeed 16; turns 40", "simspeed 1; turns 3", "enter; walk 1 0; turns 9"}
	if p.World().Below() {
		lines = []string{"walk 0 0; turns 330", "walk 0 1; jump; turns 2", "walk 0 0; turns 64; leave"}
	}
	p.allow(t, p.try("resume;"+rapid.SampledFrom(lines).Draw(t, "lines")))
	p.played = true
}

func (p *player) die(t *rapid.T) {
	p.allow(t, p.try("set hp 0"))
	p.played = true
}

func (p *player) save(t *rapid.T) {
	verb := rapid.SampledFrom([]command.Verb{command.Save, command.Quicksave}).Draw(t, "verb")
	p.allow(t, errors.Join(p.Do(command.Command{Verb: verb}), p.Settle()))
}

// allow accepts a refusal, and a failure only of a full disk.
func (p *player) allow(t *rapid.T, err error) {
	if err != nil && !command.IsRefusal(err) && !(p.full.Load() && errors.Is(err, errDiskFull)) {
		t.Fatal(err)
	}
}

func (p *player) leave(t *rapid.T) {
	c := command.Command{Verb: rapid.SampledFrom([]command.Verb{
		command.New, command.Quit, command.Load, command.Load, command.Quickload, command.Continue, command.Retry,
	}).Draw(t, "verb")}
	if saves := p.folder.List(true); c.Verb == command.Load && len(saves) > 0 {
		c.Text = saves[rapid.IntRange(0, len(saves)-1).Draw(t, "save")].Path
	} else if c.Verb == command.Load {
		t.Skip()
	}
	left := p.World()
	err := p.Do(c)
	p.allow(t, err)
	if err != nil {
		if p.World() != left {
			t.Fatalf("%s replaced the world, and gave %v", c.Verb, err)
		}
		return
	}
	if p.played {
		p.mustBeKept(t, left)
	}
	p.played = c.Verb != command.New && c.Verb != command.Quit
	if c.Verb == command.Quit {
		p.full.Store(false)
		p.close()
		p.rig = newRig(p.t, session.Config{Live: true, Folder: p.folder})
	}
}

// mustBeKept looks for a world that was left alive, or for some way back into one that was not.
func (p *player) mustBeKept(t *rapid.T, left *sim.Reader) {
	found := slices.ContainsFunc(p.folder.List(true), func(e store.Entry) bool {
		return left.Dead() || e.Tick == left.Tick() && e.Steps == left.Steps()
	})
	if !found {
		t.Fatalf("tick %d is in none of %+v", left.Tick(), p.folder.List(true))
	}
}

func (p *player) check(t *rapid.T) {
	now := map[store.GameID]clock.Tick{}
	autosaves := map[store.GameID]int{}
	safe := map[store.GameID]bool{}
	for _, e := range p.folder.List(true) {
		if !store.Intact(e) || e.Condition == store.Dead {
			t.Fatalf("%+v is damaged, or a corpse", e)
		}
		now[e.Game] = max(now[e.Game], e.Tick)
		p.furthest[e.Game] = max(p.furthest[e.Game], e.Tick)
		safe[e.Game] = safe[e.Game] || e.Condition == store.Safe
		if e.Kind == store.Autosave {
			autosaves[e.Game]++
		}
		if e.Kind == store.Manual && p.manual[e.Path] == nil {
			p.manual[e.Path] = must(os.ReadFile(e.Path))
		}
	}
	for game, tick := range p.furthest {
		if now[game] != tick || !safe[game] || autosaves[game] > 14 {
			t.Fatalf("game %x reached tick %d, and the folder holds %+v", game, tick, p.folder.List(true))
		}
	}
	for path, was := range p.manual {
		if is, _ := os.ReadFile(path); !bytes.Equal(is, was) {
			t.Fatalf("%s has changed", path)
		}
	}
}

func TestNoSequenceOfSlipsLosesProgress(outer *testing.T) {
	// Each save and load takes a tenth of a second, so the default of 100 is for whoever asks with -rapid.checks.
	if checks := flag.Lookup("rapid.checks"); checks.Value.String() == checks.DefValue {
		count := "4"
		if testing.Short() {
			count = "1"
		}
		testbed.Must(outer, checks.Value.Set(count))
	}
	rapid.Check(outer, func(t *rapid.T) {
		p := &player{rig: person(outer), furthest: map[store.GameID]clock.Tick{}, manual: map[string][]byte{}}
		defer func() {
			p.full.Store(false)
			p.close()
		}()
		t.Repeat(map[string]func(*rapid.T){
			"play": p.play, "play on": p.play, "die": p.die, "save": p.save, "leave": p.leave, "leave again": p.leave,
			"disk": func(t *rapid.T) { p.full.Store(rapid.IntRange(0, 2).Draw(t, "full") == 2) },
			"":     p.check,
		})
	})
}
