package campaign

import (
	"slices"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/incidents"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/marks"
	"tickmarch/sim/internal/refusal"
	"tickmarch/sim/internal/warlord"
)

// Incidents announces events and crises, asks about them, and brings their sequels.
// It asks only at dawn, on a march or at a gate, so that it seldom breaks a rest.
type Incidents struct {
	*incidents.State
	campaign *Campaign
	owed     bool // Some record is Owed. This follows from the state.
}

// Plan gives the game the incidents that it has yet to be warned of.
func (in *Incidents) Plan() {
	*in.State = incidents.Plan(in.campaign.Land.Seed, in.campaign.now())
	in.refresh()
}

// refresh follows every change to the state.
func (in *Incidents) refresh() {
	c := in.campaign
	c.Marks.List = in.AppendMarks(c.Marks.List[:0])
	c.coming = in.AppendComing(c.coming[:0])
	in.owed = slices.ContainsFunc(in.Records[:], func(r incidents.Record) bool { return r.Stage == incidents.Owed })
}

func (in *Incidents) strikeHour() {
	if c := in.campaign; c.Verdict.Outcome == Open && c.now().Hour() == design.Dawn {
		in.dawn()
	}
	in.askFirst(in.onTheHour)
}

// arrive follows the player's coming into a settlement.
func (in *Incidents) arrive() { in.askFirst(in.inSettlement) }

// dawn moves every incident on whose day has come.
func (in *Incidents) dawn() {
	c := in.campaign
	now := c.now()
	for id := range incidents.Count {
		switch r := &in.Records[id]; {
		case r.Stage == incidents.Planned && now >= r.At && !in.fits(id.Row()):
			r.Stage = incidents.Missed
		case r.Stage == incidents.Planned && now >= r.At:
			r.Stage = incidents.Announced
			in.note(journal.Warned, incidents.Step{ID: id})
		case in.Pending(id) && now >= r.Due:
			in.follow(id)
		case r.Stage == incidents.Announced && now >= r.Due:
			r.Stage = incidents.Missed
		}
	}
	if in.NextRumour != 0 && now >= in.NextRumour {
		if id, found := in.Rumour(c.Land.Seed, now, in.fits); found {
			in.note(journal.Rumoured, incidents.Step{ID: id})
		}
	}
	in.refresh()
	if c.Marks.Has(marks.Pigeons, now) {
		c.Trade.hearPrices(int(c.Land.Capital), design.PigeonRoads)
	}
}

// fits reports whether a row makes sense in this game: it has a host if it needs one, and tells no news early.
func (in *Incidents) fits(row *incidents.Row) bool {
	war, fits := &in.campaign.War, true
	row.Stakes(func(s decision.Stake) {
		namesHost := s.Host > 0 || s.Delay > 0
		if (namesHost || s.Defenders > 0) && !war.Gathering() || namesHost && war.Stage < warlord.Rumoured {
			fits = false
		}
	})
	return fits
}

// awaits reports whether an event of a setting can be met, which is from the day after its rumour.
func (in *Incidents) awaits(id incidents.ID, setting incidents.Setting) bool {
	return !id.Crisis() && id.Row().Setting == setting && in.campaign.now() >= design.DawnAfter(in.Records[id].At, 1)
}

// onTheHour has the events of the road and the inn, and a crisis that is new or comes within a day.
// That is asked about at dawn, or as soon after as the player is free.
func (in *Incidents) onTheHour(id incidents.ID) bool {
	c, r := in.campaign, &in.Records[id]
	lastCall := r.Due - clock.TicksPerDay
	switch {
	case id.Crisis() && (r.Asked == 0 || r.Asked < lastCall && c.now() >= lastCall):
		return true
	case c.here < 0:
		return c.March.underWay() && design.Daylight(c.now()) && in.awaits(id, incidents.Road)
	}
	return c.now().Hour() == design.Dawn && (in.inSettlement(id) || !c.AtHome() && in.awaits(id, incidents.Inn))
}

// inSettlement has the events of home and of a market, and a crisis that the cart's goods could now answer.
func (in *Incidents) inSettlement(id incidents.ID) bool {
	c := in.campaign
	switch {
	case !c.AtHome():
		return design.Daylight(c.now()) && in.awaits(id, incidents.Market)
	case !id.Crisis():
		return in.awaits(id, incidents.Home)
	case c.now() < design.DawnAfter(in.Records[id].Asked, design.ReminderDays):
		return false
	}
	for i := range id.Row().Answers {
		if need := id.Row().Answers[i].Now.Price.Goods; !need.Empty() && c.Cart.Goods.Covers(need) {
			return true
		}
	}
	return false
}

// askFirst asks about the first open incident that is due. One that another decision displaces stays open.
func (in *Incidents) askFirst(due func(incidents.ID) bool) {
	c := in.campaign
	if c.Below.Active || c.Senseless() || c.Player.Health == 0 || c.Verdict.Outcome != Open || c.Decisions.Waiting() {
		return
	}
	for id := range incidents.Count {
		if in.Open(int(id)) && due(id) {
			in.Consider(int(id))
			return
		}
	}
}

// CheckConsider is the check of Consider.
func (in *Incidents) CheckConsider(id int) refusal.Reason {
	switch {
	case !in.Open(id) || !incidents.ID(id).Crisis() || in.campaign.Verdict.Outcome != Open:
		return refusal.Because("no such crisis waits for an answer")
	case in.campaign.Below.Active:
		return refusal.Because("that can only be done on the map: leave first")
	}
	return refusal.None
}

// Consider asks about an incident now.
func (in *Incidents) Consider(id int) {
	kind := decision.Event
	if incidents.ID(id).Crisis() {
		kind = decision.Crisis
	}
	in.campaign.Decisions.ask(kind, id)
}

// CheckAnnounce is the check of Announce.
func (in *Incidents) CheckAnnounce(id int) refusal.Reason {
	switch {
	case id < 0 || id >= int(incidents.Count):
		return refusal.Because("there is no such event or crisis")
	case in.Records[id].Stage >= incidents.Announced || in.campaign.Verdict.Outcome != Open:
		return refusal.Because("that has come already, or the year is over")
	}
	return refusal.None
}

// Announce is for developers. It opens an incident in any season and setting, and asks about it.
func (in *Incidents) Announce(id int) {
	in.Records[id] = incidents.Announcement(incidents.ID(id), in.campaign.now())
	in.refresh()
	in.Consider(id)
}

// incidentAnswers are the options of any event or crisis, whose row has the rest.
func incidentAnswers() (list []answer) {
	for index := range decision.MostOptions {
		list = append(list, answer{
			offered: func(c *Campaign) bool { return index < len(incidents.ID(c.Decisions.Subject).Row().Answers) },
			terms:   func(c *Campaign, id int) decision.Option { return c.Incidents.terms(incidents.ID(id), index) },
			do:      func(c *Campaign, id int, _ decision.Option) { c.Incidents.answer(incidents.ID(id), index) },
		})
	}
	return list
}

func (in *Incidents) terms(id incidents.ID, index int) decision.Option {
	c, a := in.campaign, &id.Row().Answers[index]
	now := a.Now.Effect()
	terms := decision.Option{Word: a.Word, Name: a.Name, Price: now.Price, Gain: now.Gain, Odds: decision.NoOdds}
	terms.Later = a.Later.Terms(in.sequelDate(id, a), &c.Works)
	terms.Refusal = c.checkOutcome(now)
	if id.Crisis() && !now.Price.Goods.Empty() && !c.AtHome() {
		terms.Refusal = refusal.Because("bring the goods home before the day")
	}
	return terms
}

func (in *Incidents) sequelDate(id incidents.ID, a *incidents.Answer) clock.Tick {
	if id.Crisis() {
		return in.Records[id].Due
	}
	return design.DawnAfter(in.campaign.now(), a.Later.Days)
}

func (in *Incidents) answer(id incidents.ID, index int) {
	c := in.campaign
	r := &in.Records[id]
	a := &id.Row().Answers[index]
	if id.Crisis() && index == 0 {
		r.Asked = c.now()
		return
	}
	*r = incidents.Record{Stage: incidents.Answered, Answer: uint8(index), At: c.now(), Due: in.sequelDate(id, a)}
	if a.Later.Name == "" {
		r.Stage = incidents.Over
	}
	in.bring(journal.Answered, id)
}

// follow settles which way a sequel goes.
func (in *Incidents) follow(id incidents.ID) {
	r := &in.Records[id]
	dice := incidents.Dice(in.campaign.Land.Seed, id, r.Due)
	r.Result = incidents.Else
	if dice.Below(100) < in.Sequel(id).OddsAt(r.Due, &in.campaign.Works) {
		r.Result = incidents.Then
	}
	r.Stage = incidents.Owed
	if o := in.Last(id).Outcome(); o.Price.Coin == 0 && o.Gain.Coin == 0 {
		in.close(id)
	}
}

// settle brings the sequels that move coin. They wait for the end of a journey, whose forecast they would change.
func (in *Incidents) settle() {
	c := in.campaign
	if in.owed && c.here >= 0 && len(*c.Route) == 0 && !c.UnderOrder() && !c.Senseless() && c.Player.Health > 0 {
		in.Collect()
	}
}

// Collect brings those sequels now. It follows each deal too, or a player who never ended a march would never pay.
func (in *Incidents) Collect() {
	for id := range incidents.Count {
		if in.Records[id].Stage == incidents.Owed {
			in.close(id)
		}
	}
	in.campaign.Trade.collectDebt()
}

func (in *Incidents) close(id incidents.ID) {
	in.Records[id].Stage = incidents.Over
	in.bring(journal.Followed, id)
}

// bring carries out the latest step of an incident.
func (in *Incidents) bring(kind journal.Kind, id incidents.ID) {
	step := in.Last(id)
	in.refresh()
	in.note(kind, step)
	in.campaign.undergo(step.Outcome().Effect())
}

func (in *Incidents) note(kind journal.Kind, step incidents.Step) {
	in.campaign.note(kind, step.Code(), 0)
}

func (s *State) incidentsPossible() bool {
	d := s.Decision
	if d.Kind != decision.Event && d.Kind != decision.Crisis {
		return s.Incidents.Possible()
	}
	return s.Incidents.Possible() && s.Incidents.Open(int(d.Subject))
}
