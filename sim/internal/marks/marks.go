// Package marks is the lasting effects that events and crises leave.
package marks

import (
	"fmt"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/land"
)

// Kind is a lasting effect.
type Kind uint8

// The kinds.
const (
	None Kind = iota
	Watchdog
	Pigeons
	SafeConduct
	Feud
	Swift
	Flood
	Frost
	kindCount
)

var words = [kindCount]struct{ effect, end string }{
	Watchdog:    {fmt.Sprintf("thieves come %d times less often", design.WatchdogTimes), "The dog leaves you"},
	Pigeons:     {"each dawn you hear the prices all round home", "The pigeons stop flying"},
	SafeConduct: {"no band attacks you", "Your safe-conduct ends"},
	Feud:        {"every band attacks you, by day too", "The bandits forget their grudge"},
	Swift:       {fmt.Sprintf("you march %d%% faster", design.SwiftPercent-100), "Your new wheels wear out"},
	Flood: {
		fmt.Sprintf("you march at %d%% speed within %d cells of home", design.FloodPercent, design.FloodCells),
		"The roads home open again",
	},
	Frost: {"you march as slowly as in winter", "The frost lifts"},
}

// String tells what the mark does.
func (k Kind) String() string { return words[k].effect }

// End names its last day, for the calendar.
func (k Kind) End() string { return words[k].end }

// Mark is an effect, and how long it lasts.
type Mark struct {
	Kind Kind
	Days int // 0 for the rest of the year
}

// Span is a mark with its dates.
type Span struct {
	Kind        Kind
	From, Until clock.Tick
}

// From dates the mark. It ends at a dawn, since a forecast looks at the clock only on the hour.
func (m Mark) From(at clock.Tick) Span {
	if m.Days == 0 {
		return Span{m.Kind, at, clock.TicksPerYear}
	}
	return Span{m.Kind, at, design.DawnAfter(at, m.Days)}
}

// Covers reports whether the mark is in force at an instant.
func (s Span) Covers(now clock.Tick) bool { return now >= s.From && now < s.Until }

// Spans is the marks of a game, those that are known to be coming too.
type Spans struct {
	List []Span
	Home land.Cell
}

// Has reports whether a kind of mark is in force at an instant.
func (s *Spans) Has(kind Kind, now clock.Tick) bool {
	for _, span := range s.List {
		if span.Kind == kind && span.Covers(now) {
			return true
		}
	}
	return false
}

// SpeedPercent is the share of the season's speed at which the player marches in a cell.
func (s *Spans) SpeedPercent(now clock.Tick, cell land.Cell) int {
	percent := 100
	for _, span := range s.List {
		switch {
		case !span.Covers(now):
		case span.Kind == Swift:
			percent = percent * design.SwiftPercent / 100
		case span.Kind == Flood && land.Apart(cell, s.Home) <= design.FloodCells:
			percent = percent * design.FloodPercent / 100
		case span.Kind == Frost && now.Season() != clock.Winter:
			percent = percent * design.WinterPercent / 100
		}
	}
	return percent
}
