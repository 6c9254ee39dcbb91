package campaign

import (
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/company"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/refusal"
)

// Hiring is the company: who joins and leaves it, and what fights do to it.
type Hiring struct {
	*common
	trade *Trade
	work  *Work
}

// Hired is which of a settlement's recruits the player has taken.
type Hired struct {
	Week   uint32
	Places uint8 // a bit for each
}

func (c *common) week() uint32 { return uint32((c.now().Day() - 1) / design.RecruitDays) }

// recruitLuck stands for the recruits of the settlement underfoot, this week.
func (c *common) recruitLuck() uint64 { return fixed.Hash(c.Land.Seed, uint32(c.here)+2, c.week()) }

func (h *Hiring) hiredHere() Hired {
	if hired := h.work.Boards[h.here].Hired; hired.Week == h.week() {
		return hired
	}
	return Hired{Week: h.week()}
}

// AppendRecruits appends those who can be hired in the settlement underfoot.
func (h *Hiring) AppendRecruits(recruits []company.Recruit) []company.Recruit {
	if h.here < 0 {
		return recruits
	}
	count := design.VillageRecruits
	if h.trade.SellsGear() {
		count = design.TownRecruits
	}
	for place := range count {
		if h.hiredHere().Places&(1<<place) == 0 {
			recruits = append(recruits, h.Company.Recruit(h.recruitLuck(), place))
		}
	}
	return recruits
}

func (h *Hiring) recruit(index int) (_ company.Recruit, found bool) {
	var room [design.TownRecruits]company.Recruit
	recruits := h.AppendRecruits(room[:0])
	if index < 0 || index >= len(recruits) {
		return company.Recruit{}, false
	}
	return recruits[index], true
}

// CheckHire is the check of Hire.
func (h *Hiring) CheckHire(index int) refusal.Reason {
	recruit, found := h.recruit(index)
	switch shut := h.trade.checkOpen(); {
	case shut.Refused():
		return shut
	case !found:
		return refusal.Because("there is no recruit %d here", int64(index)+1)
	case h.Company.Full():
		return refusal.Because("a company has at most %d", design.MostHirelings)
	}
	return h.checkCoin(recruit.Price())
}

// Hire takes a recruit, by the place in AppendRecruits.
func (h *Hiring) Hire(index int) {
	recruit, _ := h.recruit(index)
	hired := h.hiredHere()
	hired.Places |= 1 << recruit.Place
	h.work.Boards[h.here].Hired = hired
	h.enlist(recruit.Hireling)
}

func (c *common) enlist(h company.Hireling) {
	c.Treasury += c.Cart.Pay(h.Price())
	c.Company.Add(h)
	c.noteOf(h.Name, journal.Hired, int(h.Kind), h.Price())
	c.field(int(c.Company.Size) - 1)
}

// fighters are the company's. The list is good until the next call.
func (c *common) fighters() []below.Fighter { return c.Company.AppendFighters(c.fighterRoom[:0]) }

// field gives a hireling a body, if the player is below.
func (c *common) field(index int) {
	if c.Below.Active {
		c.Below.Enlist(index, c.Company.Roll[index].Fighter())
	}
}

// CheckDismiss is the check of Dismiss.
func (h *Hiring) CheckDismiss(index int) refusal.Reason {
	switch size := int(h.Company.Size); {
	case size == 0:
		return refusal.Because("you have no hireling")
	case index < 0 || index >= size:
		return refusal.Because("you have no hireling %d", int64(index)+1)
	}
	return refusal.None
}

// Dismiss sends a hireling away.
func (h *Hiring) Dismiss(index int) { h.left(index, h.Company.Remove(index), journal.Dismissed) }

// left follows a hireling's removal from the company.
func (h *Hiring) left(index int, who company.Hireling, why journal.Kind) {
	h.Below.Discharge(index)
	h.noteOf(who.Name, why, 0, 0)
}

// heal is a day's healing. Whoever is on the field below gets none, since the body there holds the health.
func (h *Hiring) heal() {
	for i := range h.Company.Members() {
		m := &h.Company.Roll[i]
		if h.Below.Active && m.Fit() {
			continue
		}
		if mended := m.Heal(); mended {
			h.noteOf(m.Name, journal.Mended, 0, 0)
			h.field(i)
		}
	}
}

// watchField copies the wounds of the bodies below.
func (h *Hiring) watchField() {
	for i := int(h.Company.Size) - 1; i >= 0; i-- { // A death moves the later ones up.
		if fate, fielded := h.Below.Fate(below.PlayerSide, i); fielded {
			h.meetFate(i, fate)
		}
	}
}

// meetFate gives a hireling the health that a fight left. One who was struck down either dies or is laid up.
func (h *Hiring) meetFate(index int, fate below.Fate) {
	switch m := &h.Company.Roll[index]; {
	case !m.Fit():
	case fate.Health > 0:
		m.Health = min(fate.Health, m.FullHealth())
	case h.Random.Below(100) < design.DeathPercent:
		h.Fallen.Add(m.Name)
		h.left(index, h.Company.Remove(index), journal.Slain)
	default:
		m.Fall()
		h.noteOf(m.Name, journal.Wounded, int(m.Abed), 0)
	}
}

// countWin credits those who are still on their feet.
func (h *Hiring) countWin() {
	for i := range h.Company.Members() {
		if m := &h.Company.Roll[i]; m.Fit() && m.Win() {
			h.noteOf(m.Name, journal.Promoted, m.Level()+1, m.Wage())
		}
	}
}

func (h *Hiring) scatter() {
	if size := int(h.Company.Size); size > 0 {
		h.Company = company.Company{}
		h.note(journal.Scattered, size, 0)
	}
}
