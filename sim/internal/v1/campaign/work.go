package campaign

import (
	"errors"
	"fmt"
	"slices"

	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/v1/design"
	"tickmarch/sim/internal/v1/jobs"
	"tickmarch/sim/internal/v1/journal"
	"tickmarch/sim/internal/v1/lairs"
	"tickmarch/sim/internal/v1/realm"
)

// Board is what a settlement remembers for its offers.
type Board struct {
	Caravan uint32                 // the last to come in
	TakenOn [jobs.KindCount]uint32 // the day on which the player last took a job of each kind
}

func describeBoard(c *codec.Codec, b *Board) {
	codec.Int(c, &b.Caravan)
	for i := range b.TakenOn {
		codec.Int(c, &b.TakenOn[i])
	}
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

func (c *Campaign) today() uint32 { return uint32(c.now().Day()) }

func (c *Campaign) offersAreHere() bool {
	return int(c.Offers.Settlement) == c.here && c.Offers.Day == c.today()
}

// postOffers makes the day's offers. A caravan may come in later, so its offer is looked for each time.
func (c *Campaign) postOffers() {
	if !design.Daylight(c.now()) {
		return
	}
	here := uint16(c.here)
	clerk := jobs.Clerk{Land: c.Land, Towns: c.Realm.Towns, Roads: c.roads, Here: here, Now: c.now()}
	if !c.offersAreHere() {
		c.Offers = Offers{Settlement: here, Day: c.today()}
		c.Offers.Jobs[jobs.Haul] = clerk.Haul(c.Counter(c.here).Stock(), func(to uint16) design.Coin {
			return c.Counter(int(to)).BuyPrice()
		})
		if haunt := lairs.Nearest(c.Land, c.Cell, c.troubles); haunt >= 0 {
			c.Offers.Jobs[jobs.Clear] = clerk.Clear(haunt)
		}
	}
	caravan := int(c.Boards[here].Caravan)
	if c.Offers.Jobs[jobs.Escort].Kind == jobs.None && c.Realm.Lodges(caravan, here) {
		c.Offers.Jobs[jobs.Escort] = clerk.Escort(caravan)
		c.Realm.Hold(caravan, realm.Staying, c.now(), design.EscortHours*60)
	}
}

// troubles reports whether a lair is worth a bounty here: it is near, and its bandits have robbed someone.
func (c *Campaign) troubles(haunt int) bool {
	lair, at := &c.Lairs[haunt], c.Land.Haunts[haunt].Lair
	return lair.Coin > 0 && lair.Keepers(c.now()) > 0 &&
		land.Apart(at, c.Cell) <= design.LairCells && c.Land.Connected(at, c.Cell)
}

// AppendOffers appends the jobs that can be taken here and now.
func (c *Campaign) AppendOffers(offers []jobs.Job) []jobs.Job {
	if !c.offersAreHere() || !design.Daylight(c.now()) {
		return offers
	}
	for _, j := range c.Offers.Jobs {
		if c.stands(j) {
			offers = append(offers, j)
		}
	}
	return offers
}

func (c *Campaign) stands(j jobs.Job) bool {
	switch {
	case j.Kind == jobs.None || c.now() >= j.Before ||
		c.Boards[j.From].TakenOn[j.Kind] == c.today() || j.Pay > c.Markets[j.From].Purse:
		return false
	case j.Kind == jobs.Haul:
		return int(j.Sacks) <= c.Counter(int(j.From)).Stock()
	case j.Kind == jobs.Escort:
		return c.Realm.Lodges(int(j.Party), j.From) && c.jobOf(jobs.Escort) == nil
	}
	sameLair := func(held jobs.Job) bool { return held.Kind == jobs.Clear && held.To == j.To }
	return c.Lairs[j.To].Keepers(c.now()) > 0 && !slices.ContainsFunc(c.Jobs[:], sameLair)
}

func (c *Campaign) jobOf(kind jobs.Kind) *jobs.Job {
	for i := range c.Jobs {
		if c.Jobs[i].Kind == kind {
			return &c.Jobs[i]
		}
	}
	return nil
}

// Accept takes an offer, by its place in AppendOffers. The pay leaves the purse at once, so it is there at the end.
func (c *Campaign) Accept(offer int) error {
	counter, err := c.openMarket()
	if err != nil {
		return err
	}
	var room [jobs.KindCount]jobs.Job
	offers := c.AppendOffers(room[:0])
	free := c.jobOf(jobs.None)
	switch {
	case offer < 0 || offer >= len(offers):
		return fmt.Errorf("there is no offer %d here", offer+1)
	case free == nil:
		return fmt.Errorf("you have %d jobs already", design.MostJobs)
	}
	j := offers[offer]
	if err := c.fit(int(j.Sacks)); err != nil {
		return err
	}
	*free = j
	counter.Pay(j.Pay)
	counter.Town.Store(-j.Sacks * design.RationsInSack)
	c.Cart.Consigned += j.Sacks
	c.Boards[j.From].TakenOn[j.Kind] = c.today()
	switch j.Kind {
	case jobs.Escort:
		c.Realm.Lead(int(j.Party), j.From, j.To, c.now())
	case jobs.Clear:
		c.Lairs[j.To].Known = true
	}
	c.noteJob(journal.JobTaken, &j, j.Pay)
	return nil
}

// Abandon gives up a job, by its place among those that are held.
func (c *Campaign) Abandon(held int) error {
	for i := range c.Jobs {
		if c.Jobs[i].Kind == jobs.None {
			continue
		}
		if held == 0 {
			c.fail(&c.Jobs[i])
			return nil
		}
		held--
	}
	return errors.New("you hold no such job")
}

func (c *Campaign) failLateJobs() {
	for i := range c.Jobs {
		if j := &c.Jobs[i]; j.Kind != jobs.None && c.now() >= j.Before {
			c.fail(j)
		}
	}
}

func (c *Campaign) finishJobsAt(settlement int) {
	for i := range c.Jobs {
		if j := &c.Jobs[i]; (j.Kind == jobs.Haul || j.Kind == jobs.Escort) && int(j.To) == settlement {
			c.finish(j)
		}
	}
}

func (c *Campaign) finish(j *jobs.Job) {
	c.Cart.Coin += j.Pay
	c.Verdict.JobsDone++
	c.noteJob(journal.JobDone, j, j.Pay)
	c.close(j, j.To)
}

// fail sends everything back to the settlement that asked, with the forfeit.
func (c *Campaign) fail(j *jobs.Job) {
	forfeit := c.Cart.Pay(j.Forfeit())
	c.Markets[j.From].Purse += j.Pay + forfeit
	c.noteJob(journal.JobFailed, j, forfeit)
	c.close(j, j.From)
}

// close leaves a job's sacks or caravan in a settlement.
func (c *Campaign) close(j *jobs.Job, settlement uint16) {
	switch j.Kind {
	case jobs.Haul:
		c.Realm.Towns[settlement].Store(j.Sacks * design.RationsInSack)
	case jobs.Escort:
		c.Realm.Release(int(j.Party), settlement, c.now())
	}
	c.Cart.Consigned -= j.Sacks
	*j = jobs.Job{}
	c.setConditions()
}

func (c *Campaign) noteJob(kind journal.Kind, j *jobs.Job, coin design.Coin) {
	c.noteAbout(c.nearestSettlement(j.Goal(c.Land)), kind, int(j.Kind), coin)
}
