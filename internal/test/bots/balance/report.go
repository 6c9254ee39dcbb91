package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"tickmarch/sim/clock"
)

// figure is a row of the table. It is in balance from least to most, which count games of 40.
type figure struct {
	name        string
	games       int
	least, most int
}

func countOf(games []result, counts func(result) bool) (n int) {
	for _, g := range games {
		if counts(g) {
			n++
		}
	}
	return n
}

// figures has those for which the bots have played.
func figures(results map[string][]result) (list []figure) {
	add := func(bot, name string, least, most int, counts func(result) bool) {
		if games := results[bot]; games != nil {
			list = append(list, figure{name, countOf(games, counts), least, most})
		}
	}
	won := func(r result) bool { return r.won }
	add("idle", "idle wins", 0, 0, won)
	add("trader", "trader wins", 0, 4, won)
	ways := []string{"thin", "fight", "pay"}
	for _, way := range ways {
		add(way, way+" wins", 20, 32, won)
	}
	if !slices.ContainsFunc(ways, func(way string) bool { return results[way] == nil }) {
		for _, way := range ways {
			list = append(list, figure{way + " is best", timesBest(results, way, ways), 0, 20})
		}
	}
	add("adapt", "adapt wins", 34, 40, won)
	add("hard", "adapt wins on hard", 0, 24, won)
	add("easy", "adapt wins on easy while it wastes a day in three", 34, 40, won)
	add("adapt", "adapt wins with under a tenth of its earnings left", 24, 40, func(r result) bool {
		return r.won && r.unspent < 10
	})
	add("adapt", "adapt would win, but stops on day 100 at home, and loses", 20, 40, throwsAway(stopDay, true))
	add("adapt", "adapt would win, but stops on day 110 away, and loses", 21, 40, throwsAway(openDay, false))
	return list
}

// throwsAway is true of a game that was won, and whose copy was lost by a bot that stopped playing.
func throwsAway(day int, attends bool) func(result) bool {
	return func(r result) bool {
		won, played := r.resigned[resignation{day, attends}]
		return r.won && played && !won
	}
}

// timesBest counts the seeds on which a way wins, and no other has a better score.
func timesBest(results map[string][]result, way string, ways []string) (times int) {
	for seed, r := range results[way] {
		beats := func(other string) bool { return results[other][seed].won && results[other][seed].score > r.score }
		if r.won && !slices.ContainsFunc(ways, beats) {
			times++
		}
	}
	return times
}

func median(games []result, of func(result) int) int {
	var values []int
	for _, g := range games {
		values = append(values, of(g))
	}
	slices.Sort(values)
	return values[len(values)/2]
}

// report prints the table, and returns an error that names each figure which is out of its band.
func report(out io.Writer, results map[string][]result) error {
	seeds := 0
	for _, games := range results {
		seeds = len(games)
	}
	var missed []string
	fmt.Fprintf(out, "| games | of %d | band, of 40 |\n|---|---|---|\n", seeds)
	for _, f := range figures(results) {
		fmt.Fprintf(out, "| %s | %d | %d to %d |\n", f.name, f.games, f.least, f.most)
		if 40*f.games < f.least*seeds || 40*f.games > f.most*seeds {
			missed = append(missed, f.name)
		}
	}
	if games := results["adapt"]; games != nil {
		describeYear(out, games)
	}
	if games := results["dawdle"]; games != nil {
		wins := countOf(games, func(r result) bool { return r.won })
		fmt.Fprintf(out, "On normal it wins %d games while it wastes a day in three.\n", wins)
	}
	if missed != nil {
		return fmt.Errorf("out of balance: %s", strings.Join(missed, "; "))
	}
	return nil
}

func describeYear(out io.Writer, games []result) {
	const hour = clock.TicksPerDay / 24
	fmt.Fprintf(out, "\nStopping on day 110 at home loses %d games that it would win.\n",
		countOf(games, throwsAway(openDay, true)))
	fmt.Fprint(out, "The adaptive bot took the way to")
	for _, way := range []string{"thin", "fight", "pay"} {
		fmt.Fprintf(out, " %s %d times,", way, countOf(games, func(r result) bool { return r.way == way }))
	}
	fmt.Fprintln(out, " and its medians are:")
	for _, m := range []struct {
		name string
		of   func(result) int
	}{
		{"percent of earnings unspent", func(r result) int { return r.unspent }},
		{"orders", func(r result) int { return r.orders }},
		{"deals", func(r result) int { return r.deals }},
		{"decisions", func(r result) int { return r.decisions }},
		{"fights", func(r result) int { return r.fights }},
		{"seconds below", func(r result) int { return r.below / clock.StepsPerSecond }},
		{"hours on the march", func(r result) int { return r.marching / hour }},
		{"hours at rest", func(r result) int { return r.standing / hour }},
	} {
		fmt.Fprintf(out, "%6d %s\n", median(games, m.of), m.name)
	}
}
