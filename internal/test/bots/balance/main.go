// Balance has bots play whole campaigns, prints how they fared, and fails if the game is out of balance.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"tickmarch/internal/replay"
	"tickmarch/internal/store"
	"tickmarch/internal/test/bots/steward"
	"tickmarch/sim"
)

var (
	first   = flag.Uint64("first", 2001, "the first `seed`. Tune on seeds under 2000, and keep the rest for reports")
	count   = flag.Int("seeds", 40, "how many seeds to play")
	names   = flag.String("bots", "idle,trader,thin,fight,pay,adapt,hard,dawdle,easy", "the bots to play")
	verbose = flag.Bool("v", false, "print a line for each game")
	keep    = flag.String("keep", "", "write each game's replay, and a save of every eighth day, to this `folder`")
)

// The good bot's games are copied on these days, and the copies are played by a bot that has stopped.
const stopDay, openDay = 100, 110

// result is how one bot fared on one seed.
type result struct {
	effort
	won            bool
	way            string
	score, unspent int
	resigned       map[resignation]bool // whether that won
}

type resignation struct {
	day     int
	attends bool
}

func main() {
	flag.Parse()
	results, err := playAll()
	if err == nil {
		err = report(os.Stdout, results)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// playAll gives each bot's results by seed. A seed's games share its map and its routes.
func playAll() (map[string][]result, error) {
	results := map[string][]result{}
	for name := range strings.SplitSeq(*names, ",") {
		if !slices.ContainsFunc(bots, func(b bot) bool { return b.name == name }) || *count < 1 {
			return nil, fmt.Errorf("there is no bot %q, or no seed to play", name)
		}
		results[name] = make([]result, *count)
	}
	failures, cores := make([]error, *count), make(chan struct{}, runtime.GOMAXPROCS(0))
	var group sync.WaitGroup
	for i := range *count {
		cores <- struct{}{}
		group.Go(func() {
			failures[i] = playSeed(*first+uint64(i), i, results)
			<-cores
		})
	}
	group.Wait()
	return results, errors.Join(failures...)
}

func playSeed(seed uint64, index int, results map[string][]result) error {
	w, err := sim.New(sim.Config{Seed: seed})
	if err != nil {
		return err
	}
	m := w.Map()
	atlas := steward.NewAtlas(m)
	for _, b := range bots {
		if column := results[b.name]; column != nil && err == nil {
			column[index], err = play(b, m, atlas)
		}
	}
	return err
}

func play(b bot, m *sim.Map, atlas *steward.Atlas) (r result, err error) {
	w, err := sim.New(sim.Config{Map: m, Parties: sim.DefaultParties, Mode: sim.Campaign, Difficulty: b.difficulty})
	if err != nil {
		return r, err
	}
	g := &game{World: w, atlas: atlas, copies: map[int]*sim.World{}}
	if b.name == "adapt" {
		g.copyDays = []int{stopDay, openDay}
	}
	if *keep == "" {
		r.way = b.play(g)
	} else {
		r.way, err = playAndKeep(b, g, filepath.Join(*keep, fmt.Sprintf("%s-%d", b.name, m.Seed())))
	}
	r.effort, r.won = g.effort, g.won()
	r.score, r.unspent = g.Campaign().Score.Total(), g.unspent()
	r.resigned = map[resignation]bool{}
	for _, how := range []resignation{{stopDay, true}, {openDay, false}, {openDay, true}} {
		if then := g.copies[how.day]; then != nil {
			rest := &game{World: then.Clone(), atlas: atlas}
			steward.Resign(rest.forSteward(), how.attends)
			r.resigned[how] = rest.won()
		}
	}
	if *verbose {
		fmt.Printf("seed=%d bot=%s way=%s %v %v\n", m.Seed(), b.name, r.way, g, r.resigned)
	}
	return r, err
}

func playAndKeep(b bot, g *game, stem string) (way string, _ error) {
	file, err := os.Create(stem + ".replay")
	if err != nil {
		return "", err
	}
	for day := 8; day <= 128; day += 8 {
		g.copyDays = append(g.copyDays, day)
	}
	slices.Sort(g.copyDays)
	recorder := replay.NewRecorder(file, replay.Exact)
	recorder.Begin(nil, &g.Reader, true)
	g.recorder = recorder
	way = b.play(g)
	failures := []error{recorder.Close(&g.Reader), file.Close()}
	for day, w := range g.copies {
		var snapshot sim.Snapshot
		w.CopyTo(&snapshot)
		data, err := new(store.Encoder).Encode(&snapshot, 0)
		failures = append(failures, err, os.WriteFile(fmt.Sprintf("%s-day%03d.sav", stem, day), data, 0o666))
	}
	return way, errors.Join(failures...)
}
