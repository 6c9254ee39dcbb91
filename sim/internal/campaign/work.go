package campaign

import (
	"slices"

	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/lairs"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/refusal"
	"tickmarch/sim/internal/roads"
	"tickmarch/sim/internal/travel"
)

// WorkState is the jobs, offered and held.
type WorkState struct {
	Boards []Board // by settlement
	Offers Offers
	Jobs   [design.MostJobs]jobs.Job
}

// Work offers jobs, and pays or fines the player for them.
type Work struct {
	*common
	*WorkState
	trade   *Trade
	project func(travel.Way, Camp, Order) Projection

	way []land.Cell // the last that was found
}

// Board is what a settlement remembers for its offers and its recruits.
type Board struct {
	Caravan uint32                 // the last to come in
	TakenOn [jobs.KindCount]uint32 // the day on which the player last took a job of each kind
	Hired   Hired
}

func describeBoard(c *codec.Codec, b *Board) {
	codec.Int(c, &b.Caravan)
	for i := range b.TakenOn {
		codec.Int(c, &b.TakenOn[i])
	}
	codec.Int(c, &b.Hired.Week)
	codec.Int(c, &b.Hired.Places)
}

// Offers is those of the settlement that the player last saw open.
type Offers struct {
	Settlement uint16
	Day        uint32
	Jobs       [jobs.KindCount]jobs.Job // by kind
}

func (o *Offers) describe(c *codec.Codec) {
	codec.Int(c, &o.Settlement)
	codec.Int(c, &o.Day)
	for i := range o.Jobs {
		o.Jobs[i].Describe(c)
	}
}

func (w *Work) today() uint32 { return uint32(w.now().Day()) }

func (w *Work) offersAreHere() bool {
	return int(w.Offers.Settlement) == w.here && w.Offers.Day == w.today()
}

// postOffers makes the day's offers. A caravan may come in later, so its offer is looked for each time.
func (w *Work) postOffers() {
	if !design.Daylight(w.now()) {
		return
	}
	here := uint16(w.here)
	clerk := jobs.Clerk{
		Land: w.Land, Towns: w.Realm.Towns, Roads: w.trade.roads, Here: here, Now: w.now(), Pace: paceAt(w.now()),
	}
	if !w.offersAreHere() {
		w.Offers = Offers{Settlement: here, Day: w.today()}
		priceAt := func(to uint16) design.Coin { return w.trade.Counter(int(to)).BuyPrice() }
		w.Offers.Jobs[jobs.Haul] = clerk.Haul(w.trade.Counter(w.here).Stock(), priceAt)
		if haunt := lairs.Nearest(w.Land, w.Cell, w.troubles); haunt >= 0 {
			w.Offers.Jobs[jobs.Clear] = clerk.Clear(haunt)
		}
		if w.AtHome() && len(w.trade.roads[here]) > 0 {
			w.Offers.Jobs[jobs.Letter] = clerk.Letter(w.letterRoad())
		}
	}
	caravan := int(w.Boards[here].Caravan)
	if w.Offers.Jobs[jobs.Escort].Kind == jobs.None && w.Realm.Lodges(caravan, here) {
		w.Offers.Jobs[jobs.Escort] = clerk.Escort(caravan)
		w.Realm.Hold(caravan, realm.Staying, w.now(), design.EscortHours*60)
	}
}

// letterRoad leads to where home's wares sell best, so that one journey serves for both.
func (w *Work) letterRoad() roads.Road {
	if best, found := w.trade.BestVenture(); found {
		return roads.Road{To: uint16(best.Settlement), Cells: w.trade.search.From(w.here).Cells[best.Settlement]}
	}
	out := w.trade.roads[w.here]
	return out[int(w.today())%len(out)]
}

// troubles reports whether a lair is worth a bounty here: it is near, and its bandits have robbed someone.
func (w *Work) troubles(haunt int) bool {
	lair, at := &w.Lairs[haunt], w.Land.Haunts[haunt].Lair
	return lair.Coin > 0 && lair.Keepers(w.now()) > 0 &&
		land.Apart(at, w.Cell) <= design.LairCells && w.Land.Connected(at, w.Cell)
}

// AppendOffers appends the jobs that can be taken here and now, each with a deadline that the player can meet.
func (w *Work) AppendOffers(offers []jobs.Job) []jobs.Job {
	var room [jobs.KindCount]jobs.Job
	for _, j := range w.AppendPosted(room[:0]) {
		if w.fitDeadline(&j) {
			offers = append(offers, j)
		}
	}
	return offers
}

// AppendPosted appends the offers that stand here, with the deadlines that they were posted with.
func (w *Work) AppendPosted(offers []jobs.Job) []jobs.Job {
	if !w.offersAreHere() || !design.Daylight(w.now()) {
		return offers
	}
	for _, j := range w.Offers.Jobs {
		if w.stands(j) {
			offers = append(offers, j)
		}
	}
	return offers
}

func (w *Work) stands(j jobs.Job) bool {
	switch {
	case j.Kind == jobs.None || w.now() >= j.Before:
		return false
	case w.Boards[j.From].TakenOn[j.Kind] == w.today():
		return false
	case j.Kind == jobs.Haul:
		return int(j.Sacks) <= w.trade.Counter(int(j.From)).Stock()
	case j.Kind == jobs.Letter:
		return w.jobOf(jobs.Letter) == nil
	case j.Kind == jobs.Escort:
		return w.Realm.Lodges(int(j.Party), j.From) && w.jobOf(jobs.Escort) == nil
	}
	sameLair := func(held jobs.Job) bool { return held.Kind == jobs.Clear && held.To == j.To }
	return w.Lairs[j.To].Keepers(w.now()) > 0 && !slices.ContainsFunc(w.Jobs[:], sameLair)
}

func (w *Work) jobOf(kind jobs.Kind) *jobs.Job {
	for i := range w.Jobs {
		if w.Jobs[i].Kind == kind {
			return &w.Jobs[i]
		}
	}
	return nil
}

// offer returns a job by its place in AppendOffers.
func (w *Work) offer(index int) (_ jobs.Job, found bool) {
	var room [jobs.KindCount]jobs.Job
	offers := w.AppendOffers(room[:0])
	if index < 0 || index >= len(offers) {
		return jobs.Job{}, false
	}
	return offers[index], true
}

// CheckAccept is the check of Accept.
func (w *Work) CheckAccept(index int) refusal.Reason {
	j, found := w.offer(index)
	switch shut := w.trade.checkOpen(); {
	case shut.Refused():
		return shut
	case !found:
		return refusal.Because("there is no offer %d here", int64(index)+1)
	case w.jobOf(jobs.None) == nil:
		return refusal.Because("you have %d jobs already", design.MostJobs)
	}
	return w.checkRoom(int(j.Sacks))
}

// Accept takes an offer, by its place in AppendOffers.
// The treasury pays, and not the market's purse, so that a sale cannot take an offer away.
func (w *Work) Accept(index int) {
	j, _ := w.offer(index)
	*w.jobOf(jobs.None) = j
	w.Treasury -= j.Pay
	w.trade.Counter(w.here).Town.Store(-j.Sacks * design.RationsInSack)
	w.Cart.Consigned += j.Sacks
	w.Boards[j.From].TakenOn[j.Kind] = w.today()
	switch j.Kind {
	case jobs.Escort:
		w.Realm.Lead(int(j.Party), j.From, j.To, w.now())
	case jobs.Clear:
		w.Lairs[j.To].Known = true
	}
	w.noteJob(journal.JobTaken, &j, j.Pay)
}

// held returns a job by its place among those that are held, or nil.
func (w *Work) held(index int) *jobs.Job {
	for i := range w.Jobs {
		if w.Jobs[i].Kind == jobs.None {
			continue
		}
		if index == 0 {
			return &w.Jobs[i]
		}
		index--
	}
	return nil
}

// CheckAbandon is the check of Abandon.
func (w *Work) CheckAbandon(index int) refusal.Reason {
	if w.held(index) == nil {
		return refusal.Because("you hold no such job")
	}
	return refusal.None
}

// Abandon gives up a job, by its place among those that are held.
func (w *Work) Abandon(index int) { w.fail(w.held(index)) }

func (w *Work) failLateJobs() {
	for i := range w.Jobs {
		if j := &w.Jobs[i]; j.Kind != jobs.None && w.now() >= j.Before {
			w.fail(j)
		}
	}
}

func (w *Work) finishJobsHere() {
	for i := range w.Jobs {
		if j := &w.Jobs[i]; j.Kind != jobs.None && j.Kind != jobs.Clear && int(j.To) == w.here {
			w.finish(j)
		}
	}
}

func (w *Work) finishLairJob(haunt int) {
	for i := range w.Jobs {
		if j := &w.Jobs[i]; j.Kind == jobs.Clear && int(j.To) == haunt {
			w.finish(j)
		}
	}
}

func (w *Work) finish(j *jobs.Job) {
	w.Cart.Coin += j.Pay
	w.Verdict.JobsDone++
	w.noteJob(journal.JobDone, j, j.Pay)
	w.close(j, j.To)
}

// fail sends the load back to the settlement that asked, and takes the forfeit. What cannot be paid is owed.
func (w *Work) fail(j *jobs.Job) {
	w.Treasury += j.Pay + w.Cart.Owe(j.Forfeit())
	w.noteJob(journal.JobFailed, j, j.Forfeit())
	w.close(j, j.From)
}

// close leaves a job's sacks or caravan in a settlement.
func (w *Work) close(j *jobs.Job, settlement uint16) {
	switch j.Kind {
	case jobs.Haul:
		w.Realm.Towns[settlement].Store(j.Sacks * design.RationsInSack)
	case jobs.Escort:
		w.Realm.Release(int(j.Party), settlement, w.now())
	}
	w.Cart.Consigned -= j.Sacks
	*j = jobs.Job{}
	w.setConditions()
}

func (w *Work) noteJob(kind journal.Kind, j *jobs.Job, coin design.Coin) {
	w.noteAbout(w.nearestSettlement(j.Goal(w.Land)), kind, int(j.Kind), coin)
}
