package sim

import (
	"cmp"
	"slices"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/incidents"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/marks"
)

// The values that events and crises are made of. An incident is either.
type (
	// Setting is where an event is met.
	Setting = incidents.Setting
	// Effect is what is lost and won at one moment.
	Effect = decision.Outcome
	// Sequel is what will come of an answer on a later day.
	Sequel = decision.Sequel
	// Mark is a lasting effect, and its days. The String of its Kind tells what it does.
	Mark = marks.Mark
	// MarkSpan is a mark with its dates.
	MarkSpan = marks.Span
)

// The kinds of decision about an incident.
const (
	EventDecision  = decision.Event
	CrisisDecision = decision.Crisis
)

// The settings.
const (
	OnTheRoad = incidents.Road
	AtAnInn   = incidents.Inn
	AtAMarket = incidents.Market
	AtHome    = incidents.Home
)

// The kinds of note about an incident. Tale puts them into words.
const (
	RumouredNote = journal.Rumoured
	WarnedNote   = journal.Warned
	AnsweredNote = journal.Answered
	FollowedNote = journal.Followed
)

// Incident is the words of an event or a crisis.
type Incident struct {
	ID                       int // for Consider
	Word, Title, Omen, Scene string
	Setting                  Setting
	Crisis                   bool
}

func incidentOf(id incidents.ID) Incident {
	row := id.Row()
	return Incident{int(id), row.Word, row.Title, row.Omen, row.Scene, row.Setting, id.Crisis()}
}

// AppendAllIncidents appends every row of the tables, whether a game has it or not.
func AppendAllIncidents(all []Incident) []Incident {
	for id := range incidents.Count {
		all = append(all, incidentOf(id))
	}
	return all
}

// Tale is the sentence of a note about an incident.
func Tale(n Note) string {
	switch step, exists := incidents.StepOf(n.Count); {
	case !exists:
		return ""
	case n.Kind == RumouredNote || n.Kind == WarnedNote:
		return step.ID.Row().Omen
	default:
		return step.Outcome().Told
	}
}

// IncidentOf returns the incident that a note tells of, and what that step of it did.
func IncidentOf(n Note) (Incident, Effect) {
	step, exists := incidents.StepOf(n.Count)
	if !exists {
		return Incident{}, Effect{}
	}
	return incidentOf(step.ID), step.Outcome().Effect()
}

// IncidentInfo describes an incident that the player knows of.
type IncidentInfo struct {
	Incident
	At     clock.Tick // of its announcement while it is Open, and then of its answer
	Open   bool       // It waits for an answer, until Due.
	Due    clock.Tick
	Told   string // the latest that has happened, if anything has
	Effect Effect // of that
	Legacy string // what the epilogue says of it, if anything
	Next   string // names the sequel that is to come, if one is
	Later  Sequel // its terms
}

// AppendIncidents appends those that are open or were answered, the latest first.
func (r *Reader) AppendIncidents(infos []IncidentInfo) []IncidentInfo {
	if r.campaign == nil {
		return infos
	}
	first := len(infos)
	for id := range incidents.Count {
		if r.campaign.Incidents.Records[id].Stage >= incidents.Announced {
			infos = append(infos, r.incidentInfo(id))
		}
	}
	slices.SortStableFunc(infos[first:], func(a, b IncidentInfo) int { return cmp.Compare(b.At, a.At) })
	return infos
}

func (r *Reader) incidentInfo(id incidents.ID) IncidentInfo {
	in := &r.campaign.Incidents
	record, step := in.Records[id], in.Last(id)
	answer := &id.Row().Answers[record.Answer]
	info := IncidentInfo{Incident: incidentOf(id), At: record.At, Open: in.Open(int(id)), Due: record.Due}
	if info.Open && !id.Crisis() {
		return info
	}
	if record.Stage != incidents.Over {
		step.Moment = incidents.Now // The player has not heard how an owed sequel went.
		info.Next, info.Later = answer.Later.Name, answer.Later.Terms(record.Due, &r.campaign.Works)
	}
	info.Told, info.Effect = step.Outcome().Told, step.Outcome().Effect()
	info.Legacy = cmp.Or(step.Outcome().Legacy, answer.Now.Legacy)
	return info
}

// AppendMarks appends those that are in force.
func (r *Reader) AppendMarks(spans []MarkSpan) []MarkSpan {
	for i := 0; r.campaign != nil && i < len(r.campaign.Marks.List); i++ {
		if span := r.campaign.Marks.List[i]; span.Covers(r.Tick()) {
			spans = append(spans, span)
		}
	}
	return spans
}

// Fallen is how many hirelings have died, and the names of the first few.
func (r *Reader) Fallen() (count int, names []Name) {
	fallen := &r.state().Campaign.Fallen
	return int(fallen.Count), slices.Clone(fallen.Named())
}

var settingHints = [...]string{
	OnTheRoad: "March by day to meet it.", AtAnInn: "Spend a night at an inn to meet it.",
	AtAMarket: "Enter an open market to meet it.", AtHome: "Come home to meet it.",
}

func (r *Reader) appendIncidentDates(dates []Date) []Date {
	if r.campaign.Verdict.Outcome != Undecided {
		return dates
	}
	for id := range incidents.Count {
		record, row := &r.campaign.Incidents.Records[id], id.Row()
		d := Date{At: record.Due, Kind: SequelDate, What: row.Answers[record.Answer].Later.Name, Detail: row.Title}
		switch open := record.Stage == incidents.Announced; {
		case !open && record.Stage != incidents.Answered:
			continue
		case id.Crisis():
			d.Kind, d.Detail = CrisisDate, "You have given your answer."
			if open {
				d.Detail = "You can still answer this crisis."
				d = r.atHome(d)
			}
		case open:
			d.Kind = RumourDate
			d.What = "Last chance: "
			d.Name = row.Title
			d.Detail = settingHints[row.Setting]
			if row.Setting == AtHome {
				d = r.atHome(d)
			}
		}
		d.Incident = row.Word
		dates = append(dates, d)
	}
	for _, span := range r.campaign.Marks.List {
		if span.Covers(r.Tick()) && span.Until < campaign.Spring {
			dates = append(dates, Date{At: span.Until, Kind: MarkDate, What: span.Kind.End()})
		}
	}
	return dates
}
