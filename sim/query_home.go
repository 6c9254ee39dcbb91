package sim

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/works"
)

type (
	// WorkKind is something that can be built at home. Its String is the word that names it.
	WorkKind = works.Kind
	// WorkLevel is one step of a work: what it takes, and what home then has.
	WorkLevel = works.Level
	// Provisions is how home's store would fare until spring, with nothing brought to it.
	Provisions = campaign.Provisions
)

// The kinds of work.
const (
	Walls     = works.Walls
	Militia   = works.Militia
	Granary   = works.Granary
	Fields    = works.Fields
	WorkKinds = works.KindCount
)

// The kinds of note about home, each with what its Count is. WorkName and Map.Request put those into words.
const (
	WorkBegunNote     = journal.WorkBegun     // a work's level, and its Coin
	WorkFinishedNote  = journal.WorkFinished  // a work's level
	DeliveredNote     = journal.Delivered     // a work's level, and the Goods that were left for it
	RequestedNote     = journal.Requested     // a request
	GrantedNote       = journal.Granted       // a request
	RequestLapsedNote = journal.RequestLapsed // a request
	VolunteeredNote   = journal.Volunteered   // the BodyKind of Who joined for nothing
	DampNote          = journal.Damp          // sacks that spoil in a day
	ReapedNote        = journal.Reaped        // sacks that the autumn will bring in
	UnloadedNote      = journal.Unloaded      // sacks that the hungry town took from the cart
)

// WorkName names the level of a work that a note tells of.
func WorkName(n Note) string { return works.NameOf(int(n.Count)) }

// WorkInfo describes a work at home.
type WorkInfo struct {
	Kind       WorkKind
	Level, Top int
	Built      WorkLevel
	Rising     WorkLevel  // the level that is under way, if Due is set
	Due        clock.Tick // or 0

	// Next is the level that Build would begin, or zero if none is left. Its Coin is less the rebate,
	// and its Goods are less the Stock.
	Next          WorkLevel
	Stock         Load // that was left for it
	Deliverable   Load // that the cart could add to the stock
	RebatePercent int
	Before        clock.Tick // by which a level must be finished
	Useless       Refusal    // why no level is left that could be
}

// hasHome reports whether the world has works and townsfolk. A replay of the old rules has neither.
func (r *Reader) hasHome() bool { return r.campaign != nil && !r.oldRules }

// AppendWorks appends each kind of work, in the order by which Build and Deliver name them.
func (r *Reader) AppendWorks(infos []WorkInfo) []WorkInfo {
	if !r.hasHome() {
		return infos
	}
	c := r.campaign
	for kind := range WorkKinds {
		site := &c.Works[kind]
		info := WorkInfo{
			Kind: kind, Level: int(site.Level), Top: kind.Top(), Built: *c.Works.Built(kind), Due: site.Due,
			Stock: site.Stock, Deliverable: c.Building.Deliverable(kind), RebatePercent: int(site.Rebate),
			Before: c.Building.Before(kind), Useless: c.Building.CheckUseful(int(kind)),
		}
		if site.UnderWay() {
			info.Rising = *c.Works.Begun(kind)
		}
		info.Next, _ = c.Works.Next(kind)
		infos = append(infos, info)
	}
	return infos
}

// HomeInfo describes home's store.
type HomeInfo struct {
	Provisions
	Ration     int // that the town eats in a day, with its militia
	Room       int // sacks that the granary still takes
	CartSpoils int // more sacks that the damp would take, if the cart's were given now
	CropSacks  int // still to be reaped
	Fighters   int // of the militia, who have finished their drill
	MostWorks  int // under way at once
	DampSeason clock.Season
}

// Home describes home's store. It is zero in a sandbox.
func (r *Reader) Home() HomeInfo {
	c := r.campaign
	if c == nil {
		return HomeInfo{}
	}
	store, room := c.Provisions(), c.GranaryRoom()
	given := c.ProvisionsWith(min(int(c.Cart.Goods[Grain]), room))
	return HomeInfo{
		Provisions: store, Ration: c.HomeRation(), Room: room, CartSpoils: given.SpoilSacks - store.SpoilSacks,
		CropSacks: int(c.Home().Crop) / design.RationsInSack, Fighters: c.MilitiaFighters(),
		MostWorks: design.MostWorks, DampSeason: design.DampSeason,
	}
}

func (r *Reader) appendWorkDates(dates []Date) []Date {
	var room [WorkKinds]WorkInfo
	for _, w := range r.AppendWorks(room[:0]) {
		switch {
		case w.Due != 0:
			dates = append(dates, r.atHome(Date{At: w.Due, Kind: WorkDate, What: "Home has its ", Name: w.Rising.Name}))
		case w.Before < campaign.Spring && !w.Useless.Refused():
			dates = append(dates, r.atHome(Date{
				At: w.Next.LastStart(w.Before), Kind: WorkDate, What: "Last chance to begin the ", Name: w.Next.Name,
				Detail: "After that, it would not be ready in time.",
			}))
		}
	}
	if r.hasHome() && r.campaign.Works.Begun(Granary).Damp() {
		dates = append(dates, r.atHome(Date{
			At: campaign.DampBegins(), Kind: WorkDate, What: "The damp sets in",
			Detail: "What the granary cannot keep dry then spoils.",
		}))
	}
	return dates
}

// OddsGain is the points of percent that a work's next level would add to home's odds against the host,
// once all that is under way is finished. It is 0 while no host is expected, and for a level that would come too late.
func (r *Reader) OddsGain(kind WorkKind) int {
	host, known := r.Warlord()
	if !known || r.campaign.Building.CheckUseful(int(kind)).Refused() {
		return 0
	}
	sites := &r.campaign.Works
	walls, militia := sites[Walls].Begun(), sites[Militia].Begun()
	switch kind {
	case Walls:
		walls++
	case Militia:
		militia++
	}
	return HostOdds(r.MatchWith(walls, militia), host.Expected) - host.OddsBuilt
}
