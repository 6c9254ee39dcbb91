package sim

import (
	"cmp"
	"slices"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/jobs"
)

// DateKind is what a date of the calendar is about.
type DateKind uint8

// The kinds of date.
const (
	SeasonDate  DateKind = iota
	JobDate              // a deadline
	WorkDate             // a work at home is finished
	RequestDate          // a request of the townsfolk lapses
	CrisisDate
	RumourDate // an event can no longer be met
	SequelDate // something comes of an event
	MarkDate   // a lasting effect ends
	HostDate
	GranaryDate // home first goes short
	FoodDate    // the player first goes hungry
	DateKinds
)

// Date is an entry of the calendar. It can be compared, and making one allocates nothing.
type Date struct {
	At     clock.Tick
	Kind   DateKind
	What   string // such as "Carry grain to "
	Name   string // follows What, and may be empty
	Detail string // a short sentence, which may be empty
	Cell   Cell   // where the player could go about it
	Placed bool   // whether there is such a cell

	Incident string // the Word of the event or the crisis that it belongs to, or ""
}

// MostDates is room enough for AppendDates.
const MostDates = 48

// AppendDates appends every date to come that the player knows of, the soonest first.
func (r *Reader) AppendDates(dates []Date) []Date {
	if r.campaign == nil {
		return dates
	}
	first := len(dates)
	dates = r.appendSeasonDates(dates)
	dates = r.appendJobDates(dates)
	dates = r.appendWorkDates(dates)
	dates = r.appendRequestDates(dates)
	dates = r.appendFoodDates(dates)
	dates = r.appendHostDates(dates)
	dates = r.appendIncidentDates(dates)
	ours := slices.DeleteFunc(dates[first:], func(d Date) bool { return d.At <= r.Tick() })
	slices.SortStableFunc(ours, func(a, b Date) int { return cmp.Compare(a.At, b.At) })
	return dates[:first+len(ours)]
}

// atHome places a date there.
func (r *Reader) atHome(d Date) Date {
	_, d.Cell = r.Map().Settlement(r.Map().Capital())
	d.Placed = true
	return d
}

var seasonDates = [...]Date{
	clock.Spring: {What: "Spring comes", Detail: "The year is over, and home's people are counted."},
	clock.Summer: {What: "Summer begins", Detail: "Grain grows dear, and other goods pay better."},
	clock.Autumn: {What: "Autumn begins", Detail: "The harvest comes in, and grain grows cheap."},
	clock.Winter: {What: "Winter begins", Detail: "Snow slows every march."},
}

func (r *Reader) appendSeasonDates(dates []Date) []Date {
	const season = clock.DaysPerSeason * clock.TicksPerDay
	for at := (r.Tick()/season + 1) * season; at <= campaign.Spring; at += season {
		d := seasonDates[at.Season()]
		d.At = at
		dates = append(dates, d)
	}
	return dates
}

var jobDates = [jobs.KindCount]string{
	HaulJob: "Deliver to ", EscortJob: "See a caravan to ", LairJob: "Clear a lair for ",
	LetterJob: "Take a letter to ",
}

func (r *Reader) appendJobDates(dates []Date) []Date {
	for _, j := range r.campaign.Work.Jobs {
		if j.Kind == jobs.None {
			continue
		}
		place := j.To
		if j.Kind == LairJob {
			place = j.From
		}
		name, _ := r.Map().Settlement(int(place))
		dates = append(dates, Date{
			At: j.Before, Kind: JobDate, What: jobDates[j.Kind], Name: name,
			Detail: "A job that is late costs its forfeit.", Cell: j.Goal(r.campaign.Land), Placed: true,
		})
	}
	return dates
}

// appendFoodDates gives the first meals that the granary and the cart would not cover, with nothing added to them.
func (r *Reader) appendFoodDates(dates []Date) []Date {
	c := r.campaign
	meal := func(after int) clock.Tick { return c.NextMeal() + clock.Tick(after)*clock.TicksPerDay }
	if days := c.GranaryDays(); days < c.MealsToSpring() {
		dates = append(dates, r.atHome(Date{
			At: meal(days), Kind: GranaryDate, What: "The granary runs out",
			Detail: "From then on, people starve each day.",
		}))
	}
	if days := r.Campaign().Meals; days < c.MealsToSpring() {
		dates = append(dates, Date{
			At: meal(days), Kind: FoodDate, What: "Your food runs out", Detail: "Every settlement sells rations.",
		})
	}
	return dates
}
