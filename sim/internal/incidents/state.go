package incidents

import (
	"slices"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/marks"
	"tickmarch/sim/internal/works"
)

// Stage is how far an incident has come. The values are stored in saves.
type Stage uint8

// The stages, in their order.
const (
	Unmet     Stage = iota
	Missed          // The event's time ran out, or the crisis did not fit the game.
	Planned         // The crisis will come, and the player does not know it yet.
	Announced       // It waits for an answer.
	Answered        // Its sequel is to come.
	Owed            // The sequel moves the player's coin, so it waits until they stop in a settlement.
	Over
	stageCount
)

// Record is what has become of one incident.
type Record struct {
	Stage  Stage
	Answer uint8
	Result Moment     // that the answer came to last
	At     clock.Tick // of its announcement, and then of its answer
	Due    clock.Tick // when an event lapses, or the date of a crisis or a sequel
	Asked  clock.Tick // when a crisis was last put off
}

// Announcement is the record of an incident that is announced at an instant.
func Announcement(id ID, at clock.Tick) Record {
	days := design.EventDays
	if id.Crisis() {
		days = design.CrisisDays
	}
	return Record{Stage: Announced, At: at, Due: design.DawnAfter(at, days)}
}

// State is a game's incidents. In its zero value none ever happens.
type State struct {
	Records    [Count]Record
	NextRumour clock.Tick
}

// Describe describes the state to a codec.
func (s *State) Describe(c *codec.Codec) {
	codec.Array(c, s.Records[:], func(c *codec.Codec, r *Record) {
		codec.Int(c, &r.Stage)
		codec.Int(c, &r.Answer)
		codec.Int(c, &r.Result)
		codec.Int(c, &r.At)
		codec.Int(c, &r.Due)
		codec.Int(c, &r.Asked)
	})
	codec.Int(c, &s.NextRumour)
}

// Possible reports whether the rules can run on the state.
func (s *State) Possible() bool {
	for id := range Count {
		r := &s.Records[id]
		if r.Stage >= stageCount || int(r.Answer) >= len(id.Row().Answers) || r.Result >= moments {
			return false
		}
		if r.Stage == Owed && r.Result == Now { // It would bring the answer again, which nothing has checked.
			return false
		}
	}
	return true
}

// Open reports whether an incident waits for an answer.
func (s *State) Open(id int) bool {
	return id >= 0 && id < int(Count) && s.Records[id].Stage == Announced
}

// Last is the latest step of an incident that has been answered.
func (s *State) Last(id ID) Step { return Step{id, s.Records[id].Answer, s.Records[id].Result} }

// Pending reports whether an incident's sequel has a date to come. An open crisis has that of its first answer.
func (s *State) Pending(id ID) bool {
	stage := s.Records[id].Stage
	return stage == Answered || stage == Announced && id.Crisis()
}

// Sequel is that of the answer which an incident has been given, or else of its first.
func (s *State) Sequel(id ID) *Sequel { return &id.Row().Answers[s.Records[id].Answer].Later }

// Coming is a sequel that no roll decides, with its date.
type Coming struct {
	At clock.Tick
	*Sequel
}

// Outcome is how it will go, if home builds no more than it has begun.
func (c Coming) Outcome(sites *works.Sites) *Outcome {
	if c.OddsAt(c.At, sites) == 100 {
		return &c.Then
	}
	return &c.Else
}

// AppendComing appends the sequels that a forecast can count on.
func (s *State) AppendComing(coming []Coming) []Coming {
	for id := range Count {
		if s.Pending(id) && s.Sequel(id).Odds == 0 {
			coming = append(coming, Coming{s.Records[id].Due, s.Sequel(id)})
		}
	}
	return coming
}

// Dice are apart from the campaign's, so that an incident changes no other roll, and a reload changes none of its own.
func Dice(seed uint64, purpose ID, at clock.Tick) fixed.Random {
	return fixed.Random(fixed.Hash(seed+64, uint32(purpose), uint32(at.Day())))
}

// Plan draws a seed's crises, and leaves out those whose warning would have come by now.
func Plan(seed uint64, now clock.Tick) (s State) {
	s.NextRumour = design.DawnAfter(now, design.FirstRumourDay-1)
	dice := Dice(seed, Count+1, 0)
	for planned := 0; planned < design.CrisesInAYear; {
		id := ID(dice.Below(len(crises)))
		warning := design.DawnAfter(0, dice.Between(id.Row().Days[0], id.Row().Days[1])-1)
		crowds := func(r Record) bool { return fixed.Abs(int(r.At.Day())-int(warning.Day())) < design.CrisisGapDays }
		if s.Records[id].Stage == Unmet && !slices.ContainsFunc(s.Records[:], crowds) {
			s.Records[id] = Announcement(id, warning)
			s.Records[id].Stage = Planned
			planned++
		}
	}
	for id := range crises {
		if s.Records[id].At <= now {
			s.Records[id] = Record{}
		}
	}
	return s
}

// Rumour announces one of the events that are in season and fit, and sets the day of the next.
func (s *State) Rumour(seed uint64, now clock.Tick, fits func(*Row) bool) (drawn ID, found bool) {
	dice := Dice(seed, Count, now)
	today := int(now.Day())
	candidates := 0
	for id := ID(len(crises)); id < Count; id++ {
		if row := id.Row(); s.Records[id].Stage == Unmet && today >= row.Days[0] && today <= row.Days[1] && fits(row) {
			candidates++
			if dice.Below(candidates) == 0 {
				drawn = id
			}
		}
	}
	if candidates == 0 {
		return 0, false
	}
	s.Records[drawn] = Announcement(drawn, now)
	s.NextRumour = design.DawnAfter(now, dice.Between(design.LeastRumourDays, design.MostRumourDays))
	return drawn, true
}

// MostMarks is room enough for AppendMarks.
const MostMarks = 4 * int(Count)

// AppendMarks appends those that have been left, and those that are certain to be unless the player acts.
func (s *State) AppendMarks(spans []marks.Span) []marks.Span {
	add := func(o *Outcome, at clock.Tick) {
		for _, m := range [...]marks.Mark{o.Price.Mark, o.Gain.Mark} {
			if m.Kind != marks.None {
				spans = append(spans, m.From(at))
			}
		}
	}
	for id := range Count {
		r := &s.Records[id]
		answer := &id.Row().Answers[r.Answer]
		if r.Stage < Announced || r.Stage == Announced && !id.Crisis() {
			continue
		}
		add(&answer.Now, r.At)
		if r.Result != Now {
			add(s.Last(id).Outcome(), r.Due)
		} else if answer.Later.Certain() {
			add(&answer.Later.Then, r.Due)
		}
	}
	return spans
}
