package campaign

import (
	"slices"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/company"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/lairs"
	"tickmarch/sim/internal/refusal"
	"tickmarch/sim/internal/townsfolk"
	"tickmarch/sim/internal/works"
)

// Requests is what the townsfolk ask for. A request is known by its place in the year.
type Requests struct{ *common }

// Asked is the request at a place.
func (r *Requests) Asked(place int) townsfolk.Asking { return townsfolk.Asked(r.Land.Seed, place) }

// AppendOpen appends the places of the requests that can still be granted.
func (r *Requests) AppendOpen(places []int) []int {
	for place := range townsfolk.InYear {
		if asked := r.Asked(place); r.now() >= asked.At && r.now() < asked.Before && r.worthAsking(place) {
			places = append(places, place)
		}
	}
	return places
}

// worthAsking leaves out a request that has been granted, that needs a work which can no longer be begun,
// or that would cheapen one.
func (r *Requests) worthAsking(place int) bool {
	asked, building := r.Asked(place), Building{r.common}
	useless := func(kind works.Kind) bool { return building.CheckUseful(int(kind)).Refused() }
	unmeetable := r.Works[asked.Need.Work].Begun() < asked.Need.WorkLevel && useless(asked.Need.Work)
	worthless := asked.Reward.RebatePercent > 0 && useless(asked.Reward.Work)
	return !r.Granted[place] && !unmeetable && !worthless
}

func (r *Requests) open(index int) (place int, found bool) {
	var room [townsfolk.InYear]int
	places := r.AppendOpen(room[:0])
	if index < 0 || index >= len(places) {
		return 0, false
	}
	return places[index], true
}

// CheckNeed says what a request still lacks, wherever the player is.
func (r *Requests) CheckNeed(place int) refusal.Reason {
	asked := r.Asked(place)
	cleared := func(l lairs.Lair) bool { return l.QuietUntil > asked.At }
	switch need := &asked.Need; {
	case r.WorkLevel(need.Work) < need.WorkLevel:
		return refusal.Because("the %s must be finished first").Naming(need.Work.Row().Levels[need.WorkLevel].Name)
	case need.GranaryDays > 0 && r.GranaryDays() < need.GranaryDays:
		const format = "the granary must hold %d days of grain, and has %d"
		return refusal.Because(format, int64(need.GranaryDays), int64(r.GranaryDays()))
	case need.Lair && !slices.ContainsFunc(r.Lairs, cleared):
		return refusal.Because("no lair has been cleared yet")
	case asked.Reward.Recruit != below.Gone && r.Company.Full():
		return refusal.Because("a company has at most %d: make room first", design.MostHirelings)
	}
	return r.checkGoods(asked.Need.Goods)
}

// CheckGrant is the check of Grant.
func (r *Requests) CheckGrant(index int) refusal.Reason {
	place, found := r.open(index)
	if !found {
		return refusal.Because("there is no request %d", int64(index)+1)
	}
	if why := r.checkAtHome(); why.Refused() {
		return why
	}
	return r.CheckNeed(place)
}

// Grant meets a request, by its index in AppendOpen, and takes the reward.
func (r *Requests) Grant(index int) {
	place, _ := r.open(index)
	asked := r.Asked(place)
	reward := &asked.Reward
	r.Granted[place] = true
	r.spendGoods(asked.Need.Goods)
	r.Home().People += int32(reward.People)
	r.Works.Cheapen(reward.Work, reward.RebatePercent)
	r.note(journal.Granted, place, 0)
	if reward.Recruit != below.Gone {
		name := r.Company.Guard(r.recruitLuck() + 1).Name
		r.Company.Add(company.New(name, reward.Recruit, reward.RecruitLevel))
		r.noteOf(name, journal.Volunteered, int(reward.Recruit), 0)
		r.field(int(r.Company.Size) - 1)
	}
}

// announce tells of the requests that are made or lapse on this tick. Both happen on the hour.
func (r *Requests) announce() {
	for place := range townsfolk.InYear {
		switch asked := r.Asked(place); {
		case r.now() != asked.At && r.now() != asked.Before:
		case r.Verdict.Outcome != Open || !r.worthAsking(place):
		case r.now() == asked.At:
			r.noteHome(journal.Requested, place, 0)
		default:
			r.noteHome(journal.RequestLapsed, place, 0)
		}
	}
}
