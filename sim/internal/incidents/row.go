// Package incidents is the tables of events and of crises, and what has become of each in a game.
// An event is rumoured, and then met in its setting. A crisis is warned of, and comes on its date in any case.
package incidents

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/works"
)

// ID is a place among the crises, and then the events. The values are stored, so a new event goes at the end.
type ID uint8

// Count is how many there are.
const Count = ID(len(crises) + len(events))

// Crisis reports whether the incident is one.
func (id ID) Crisis() bool { return int(id) < len(crises) }

// Row returns the incident's row, which must not be changed.
func (id ID) Row() *Row {
	if id.Crisis() {
		return &crises[id]
	}
	return &events[int(id)-len(crises)]
}

// Setting is where an event is met.
type Setting uint8

// The settings.
const (
	Road   Setting = iota // on a march by day
	Inn                   // at dawn, after a night in a settlement other than home
	Market                // an open one, other than home's
	Home
)

// Row is all about an event or a crisis, apart from its picture.
type Row struct {
	Word    string // names it in a report, and names its picture
	Title   string
	Setting Setting
	Days    [2]int // the first and the last day of the year on which it can be announced
	Omen    string // announces it
	Scene   string
	Answers []Answer // The first costs nothing now, and never changes a march.
}

// Answer is one way to meet an incident.
type Answer struct {
	Word, Name string
	Now        Outcome
	Later      Sequel
}

// Outcome is what happens at one moment.
type Outcome struct {
	Price, Gain decision.Stake
	Told        string // in the journal
	Legacy      string // in the epilogue, if it is worth that
}

// Effect is the outcome without its words.
func (o *Outcome) Effect() decision.Outcome { return decision.Outcome{Price: o.Price, Gain: o.Gain} }

// Sequel is what comes of an answer on a later day. It is certain, unless it has Odds or Needs.
type Sequel struct {
	Days       int    // after the answer. That of a crisis comes on the crisis's date.
	Name       string // on the calendar; empty if there is no sequel
	Odds       int    // of Then, in percent
	Needs      Need   // for Then
	Then, Else Outcome
}

// Need is a work that home must have built some of.
type Need struct {
	Work  works.Kind
	Words string // empty if nothing is needed
}

// Certain reports whether Then always follows.
func (s *Sequel) Certain() bool { return s.Odds == 0 && s.Needs.Words == "" }

// OddsAt is the chance of Then on a day, in percent, if home builds no more than it has begun.
func (s *Sequel) OddsAt(at clock.Tick, sites *works.Sites) int {
	work := s.Needs.Work
	if s.Certain() || s.Needs.Words != "" && sites.BuiltAt(work, at) != &work.Row().Levels[0] {
		return 100
	}
	return s.Odds
}

// Terms states the sequel for a day. They are zero if there is none.
func (s *Sequel) Terms(at clock.Tick, sites *works.Sites) decision.Sequel {
	if s.Name == "" {
		return decision.Sequel{}
	}
	return decision.Sequel{
		At: at, Odds: s.OddsAt(at, sites), With: s.Needs.Words, Then: s.Then.Effect(), Else: s.Else.Effect(),
	}
}

// Stakes calls a function with every stake of the row.
func (r *Row) Stakes(visit func(decision.Stake)) {
	for i := range r.Answers {
		for _, o := range r.Answers[i].Outcomes() {
			visit(o.Price)
			visit(o.Gain)
		}
	}
}

// Moment is which of an answer's outcomes is meant.
type Moment uint8

// The moments.
const (
	Now Moment = iota
	Then
	Else
	moments
)

// Outcomes are by Moment.
func (a *Answer) Outcomes() [moments]*Outcome {
	return [...]*Outcome{&a.Now, &a.Later.Then, &a.Later.Else}
}

// Step is one outcome of one answer to an incident.
type Step struct {
	ID     ID
	Answer uint8
	Moment Moment
}

// Code is one number for the step, which a note can hold.
func (s Step) Code() int { return int(s.ID) | int(s.Answer)<<8 | int(s.Moment)<<16 }

// StepOf returns the step that a code stands for.
func StepOf(code int32) (_ Step, exists bool) {
	s := Step{ID(code), uint8(code >> 8), Moment(code >> 16)}
	return s, s.ID < Count && int(s.Answer) < len(s.ID.Row().Answers) && s.Moment < moments
}

// Outcome is the step's.
func (s Step) Outcome() *Outcome { return s.ID.Row().Answers[s.Answer].Outcomes()[s.Moment] }
