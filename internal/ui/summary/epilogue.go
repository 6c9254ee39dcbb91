package summary

import (
	"slices"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// chronicle is all that an epilogue is made from.
type chronicle struct {
	Campaign
	days      []sim.Day
	host      sim.WarlordInfo
	cleared   int // sworn lairs
	built     []string
	granted   []sim.Request
	incidents []sim.IncidentInfo // the earliest first
	company   []sim.Name
	dead      int // hirelings
	fallen    []sim.Name
	cells     int
	books     sim.BooksInfo
}

// AddEpilogue tells the story of a year that has ended.
func AddEpilogue(col *widget.Column, w *sim.Reader) {
	for _, card := range chronicleOf(w).cards() {
		col.Add(card)
	}
}

func chronicleOf(w *sim.Reader) *chronicle {
	y := &chronicle{
		Campaign: Of(w), days: w.AppendDays(nil),
		granted: w.AppendGranted(nil), incidents: w.AppendIncidents(nil), cells: w.CellsMarched(),
	}
	slices.Reverse(y.incidents)
	y.host, _ = w.Warlord()
	y.books, _ = w.Books()
	y.dead, y.fallen = w.Fallen()
	for _, deed := range w.AppendDeeds(nil) {
		if deed.Cause == sim.LairCleared {
			y.cleared++
		}
	}
	for _, work := range w.AppendWorks(nil) {
		if work.Level > 0 && w.HasNoted(sim.WorkFinishedNote) { // An old save is given works that nobody built.
			y.built = append(y.built, "the "+work.Built.Name)
		}
	}
	for _, hireling := range w.AppendCompany(nil) {
		y.company = append(y.company, hireling.Name)
	}
	return y
}

// cards leaves out what there is nothing to say of.
func (y *chronicle) cards() (cards []*Card) {
	add := func(icon icons.Icon, title, words text.Line) {
		if len(words) > 0 {
			cards = append(cards, NewCard(icon, title, words.In(text.Ink)))
		}
	}
	add(icons.Home, nil, y.ofTown())
	add(icons.Host, nil, y.ofHost())
	add(icons.Wall, nil, y.ofWorks())
	for season := range clock.Winter + 1 {
		add(icons.Calendar, text.Of(season.String()), y.ofSeason(season))
	}
	add(icons.People, nil, y.ofCompany())
	add(icons.Cart, nil, y.ofRoad())
	return cards
}

// ofTown reads the chart, which stops at the verdict.
func (y *chronicle) ofTown() text.Line {
	if len(y.days) == 0 {
		return nil
	}
	people := int(y.days[len(y.days)-1].People)
	t := text.Of(y.Home(), " had ").Int(y.StartPeople).S(" people when the blight came, and ")
	if people == y.StartPeople {
		t = t.S("as many")
	} else {
		t = t.Int(people)
	}
	t = t.S(" at the end. ")
	if y.Starved {
		return t.S("There were days when the granary was bare, and some did not live through them.")
	}
	least := slices.MinFunc(y.days, func(a, b sim.Day) int { return int(a.Granary - b.Granary) })
	return t.S("Nobody starved, and the granary's lowest was ").Count(int(least.Granary), "sack").S(".")
}

func (y *chronicle) ofHost() (t text.Line) {
	if y.host.Name == "" {
		return nil
	}
	if y.cleared > 0 {
		t = t.S("You cleared ").Count(y.cleared, "sworn lair").S(". ")
	}
	t = t.S(y.host.Name)
	result := y.host.Result
	came := slices.Clone(t).S(" came on ").Day(y.host.Arrives).S(" with ").Int(int(result.Men)).S(" men")
	switch y.host.Ending {
	case sim.HostDispersed:
		return t.S(" had too few men to dare, and the host melted away.")
	case sim.HostBought:
		return came.S(", took your tribute, and drew no sword.")
	case sim.HomeYielded:
		return came.S(", found the gates open, and led people away.")
	case sim.HomeSacked:
		t = came.S(", broke ").Int(int(result.Defenders)).S(" defenders, and sacked the town.")
	case sim.HostBeaten:
		t = came.S(", and ").Int(int(result.Defenders)).S(" defenders broke them.")
	default:
		return t.S(" was still gathering the host.")
	}
	if result.Led {
		t = t.S(" You fought at the walls.")
	}
	if result.Slain {
		t = t.S(" The warlord is buried outside the gate.")
	}
	return t
}

func (y *chronicle) ofWorks() (t text.Line) {
	if len(y.built) > 0 {
		t = t.S("The town has you to thank for ").List(y.built).S(". ")
	}
	var askers []string
	for _, request := range y.granted {
		if name := request.Asker.Row().Name; !slices.Contains(askers, name) {
			askers = append(askers, name)
		}
	}
	if len(askers) > 0 {
		t = t.List(askers).S(" asked for your help, and got it.")
	}
	return t
}

// ofSeason tells what its events and crises left. A town that is lost has no legacies, only what happened.
func (y *chronicle) ofSeason(season clock.Season) (t text.Line) {
	for _, incident := range y.incidents {
		switch {
		case incident.Legacy == "" || incident.At.Season() != season:
		case y.Outcome == sim.Won:
			t = t.S(incident.Legacy, " ")
		default:
			t = t.S(incident.Told, " ")
		}
	}
	return t
}

func (y *chronicle) ofCompany() (t text.Line) {
	if len(y.company) > 0 {
		t = t.List(namesOf(y.company)).S(" stayed with you to the end. ")
	}
	if y.dead > 0 {
		names := namesOf(y.fallen)
		if more := y.dead - len(names); more > 0 {
			names = append(names, string(text.Of().Int(more).S(" more")))
		}
		t = t.List(names).S(" died in your service.")
	}
	return t
}

func (y *chronicle) ofRoad() text.Line {
	if y.cells == 0 {
		return text.Of("You never took to the road.")
	}
	t := text.Of("You marched ").Count(y.cells, "cell")
	if y.books.Earned > 0 {
		t = t.S(", and earned ").Coin(y.books.Earned)
	}
	if y.Debt > 0 {
		return t.S(". You still owe ").Coin(y.Debt).S(".")
	}
	return t.S(". Your purse holds ").Coin(y.Coin).S(".")
}

func namesOf(people []sim.Name) (names []string) {
	for _, name := range people {
		names = append(names, name.String())
	}
	return names
}
