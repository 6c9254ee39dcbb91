package sim

import (
	"cmp"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/townsfolk"
)

type (
	// Person is one of home's named people.
	Person = townsfolk.Person
	// Request is what one of them asks for, with its reward and its dates. It must not be changed.
	Request = townsfolk.Asking
)

// The townsfolk.
const (
	Reeve     = townsfolk.Reeve
	Smith     = townsfolk.Smith
	Miller    = townsfolk.Miller
	Healer    = townsfolk.Healer
	Child     = townsfolk.Child
	Townsfolk = townsfolk.PersonCount
)

// MostRequests is room enough for AppendRequests.
const MostRequests = townsfolk.InYear

// Request is the one that a note tells of.
func (m *Map) Request(n Note) Request {
	return townsfolk.Asked(m.Seed(), int(uint32(n.Count)%uint32(MostRequests)))
}

// RequestInfo describes a request that stands.
type RequestInfo struct {
	Request
	Lacks Refusal // what keeps it from being granted, apart from being at home
}

// AppendRequests appends the requests that stand, in the order by which Grant names them.
func (r *Reader) AppendRequests(infos []RequestInfo) []RequestInfo {
	if !r.hasHome() {
		return infos
	}
	var room [MostRequests]int
	requests := &r.campaign.Requests
	for _, place := range requests.AppendOpen(room[:0]) {
		infos = append(infos, RequestInfo{requests.Asked(place), requests.CheckNeed(place)})
	}
	return infos
}

// AppendGranted appends the requests that the player has granted, the earliest first.
func (r *Reader) AppendGranted(granted []Request) []Request {
	for place := 0; r.hasHome() && place < MostRequests; place++ {
		if r.campaign.Granted[place] {
			granted = append(granted, r.campaign.Requests.Asked(place))
		}
	}
	return granted
}

func (r *Reader) appendRequestDates(dates []Date) []Date {
	const detail = "The Home board has its needs and its reward."
	var room [MostRequests]RequestInfo
	for _, q := range r.AppendRequests(room[:0]) {
		d := Date{At: q.Before, Kind: RequestDate, What: "Last chance: ", Name: q.Title, Detail: detail}
		dates = append(dates, r.atHome(d))
	}
	return dates
}

// PersonInfo describes one of the townsfolk.
type PersonInfo struct {
	Person      Person
	Name, Trade string
	Says        string // of how the town fares
	Asks        string // a plea, or ""

	// These mean something while Seen, which is below at home, outside a fight.
	Seen     bool
	Pos      Pos
	Facing   Vec
	Speaking bool // to the player, who is nearer to this one than to the others
}

// Words is what the person says to a player who stands by.
func (p *PersonInfo) Words() string { return cmp.Or(p.Asks, p.Says) }

// AppendTownsfolk appends them all, in the order of Person.
func (r *Reader) AppendTownsfolk(folk []PersonInfo) []PersonInfo {
	if !r.hasHome() {
		return folk
	}
	first, mood := len(folk), r.mood()
	_, home := r.Map().Settlement(r.Map().Capital())
	seen := r.Below() && r.campaign.AtHome() && !r.below.Siege.Begun
	speaker, least := -1, int64(design.GreetTiles*TileUnits)
	for person := range Townsfolk {
		row := person.Row()
		at := home.Centre().Plus(Vec{X: row.Stands.X * TileUnits, Y: row.Stands.Y * TileUnits})
		way := at.To(r.state().Player.Pos)
		if seen && way.Len() < least {
			speaker, least = len(folk), way.Len()
		}
		folk = append(folk, PersonInfo{
			Person: person, Name: row.Name, Trade: row.Trade, Says: row.Says[mood],
			Seen: seen, Pos: at, Facing: fixed.Resized(way, fixed.Unit),
		})
	}
	if speaker >= 0 {
		folk[speaker].Speaking = true
	}
	var room [MostRequests]RequestInfo
	for _, q := range r.AppendRequests(room[:0]) {
		folk[first+int(q.Asker)].Asks = q.Plea
	}
	return folk
}

// Speaker is the one of the townsfolk who is Speaking, or zero.
func (r *Reader) Speaker() PersonInfo {
	if r.hasHome() && r.Below() && r.campaign.AtHome() {
		var room [Townsfolk]PersonInfo
		for _, p := range r.AppendTownsfolk(room[:0]) {
			if p.Speaking {
				return p
			}
		}
	}
	return PersonInfo{}
}

// Greeter is the one of the townsfolk who meets the player today. That is one whose request can be granted now,
// and otherwise they take turns.
func (r *Reader) Greeter() (_ PersonInfo, found bool) {
	if !r.hasHome() || !r.campaign.AtHome() {
		return PersonInfo{}, false
	}
	who := Person(r.Tick() / clock.TicksPerDay % clock.Tick(Townsfolk))
	var requests [MostRequests]RequestInfo
	for _, q := range r.AppendRequests(requests[:0]) {
		if !q.Lacks.Refused() {
			who = q.Asker
		}
	}
	var room [Townsfolk]PersonInfo
	return r.AppendTownsfolk(room[:0])[who], true
}

func (r *Reader) mood() townsfolk.Mood {
	c := r.campaign
	days, meals := c.GranaryDays(), c.MealsToSpring()
	switch {
	case c.Verdict.Outcome == campaign.Won:
		return townsfolk.Saved
	case days == 0 && meals > 0:
		return townsfolk.Starving
	case days < min(design.LeanDays, meals):
		return townsfolk.Lean
	case c.Home().People < (design.HomePeople+design.PeopleToWin)/2:
		return townsfolk.Mourning
	case c.War.Stage >= HostDated && c.War.Stage < HostOver:
		return townsfolk.Threatened
	}
	return townsfolk.Fed
}
