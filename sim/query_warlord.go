package sim

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/warlord"
)

// The values that the warlord's queries are made of.
type (
	// HostStage is how far the threat has come.
	HostStage = warlord.Stage
	// HostEnding is what came of the host.
	HostEnding = warlord.Ending
	// HostResult is how the host was met.
	HostResult = warlord.Result
	// Deed is something that changed the host or home's defence. The String of its Cause tells what.
	Deed = warlord.Deed
	// Tribute is what would buy the host off, and where that would come from today.
	Tribute = campaign.Tribute
)

// The stages of which the player knows, in their order.
const (
	HostRumoured  = warlord.Rumoured
	HostDated     = warlord.Dated
	HostMustering = warlord.Mustering
	HostMarching  = warlord.Marching
	HostNear      = warlord.Near
	HostAtGates   = warlord.AtGates
	HostOver      = warlord.Over
)

// The endings.
const (
	HostDispersed = warlord.Dispersed
	HostBeaten    = warlord.Beaten
	HostBought    = warlord.Bought
	HomeYielded   = warlord.Yielded
	HomeSacked    = warlord.Sacked
)

// LairCleared is the Cause of a deed.
const LairCleared = warlord.LairCleared

// HostDecision is asked at the gates. Its words are FightWord, SendWord, PayWord and YieldWord.
const (
	HostDecision = decision.Host
	YieldWord    = decision.Yield
)

// The kinds of note about the warlord, each with what its Count and Coin are.
const (
	WarlordWordNote   = journal.WarlordWord   // the warlord, for WarlordName
	HostDatedNote     = journal.HostDated     // the day of the year
	HostThinnedNote   = journal.HostThinned   // the men fewer who are expected
	HostMustersNote   = journal.HostMusters   // days until it comes
	HostMarchesNote   = journal.HostMarches   // men
	HostNearNote      = journal.HostNear      // men
	HostCameNote      = journal.HostCame      // men
	HostDispersedNote = journal.HostDispersed // men
	FoughtAloneNote   = journal.FoughtAlone   // men
	FellAtWallsNote   = journal.FellAtWalls
	WarlordSlainNote  = journal.WarlordSlain // the warlord, for WarlordName
	HostBeatenNote    = journal.HostBeaten   // the townsfolk who died
	TookWarChestNote  = journal.TookWarChest // its coin
	HomeSackedNote    = journal.HomeSacked   // the townsfolk who died
	TributePaidNote   = journal.TributePaid  // sacks and coin
	GatesOpenedNote   = journal.GatesOpened  // the townsfolk who were led away
)

// WarlordName is that of the warlord whom a note counts, or "".
func WarlordName(count int32) string {
	if count < 0 || int(count) >= len(warlord.Rows) {
		return ""
	}
	return warlord.Rows[count].Name
}

// WarlordInfo weighs the host against home's defence. It can be compared, and asking for it allocates nothing.
type WarlordInfo struct {
	Name, Trait string
	Stage       HostStage
	Arrives     clock.Tick // 0 until the day is known
	DatedOn     clock.Tick // when it will be

	Men, Expected int // today, and on the day if nothing more is done
	Band          int // of those, the warlord's own
	DaringMen     int // with fewer expected, the host does not come

	Defenders, Hirelings int // the watch, militia, allies and the walls' archers; the company's fit
	Walls                int // their level
	// The defence meets a host of Match at even odds. Odds are in percent, and leave the player's own sword out.
	Match, Odds, OddsAway int
	OddsBuilt             int // with the player there, once the works that are under way are finished

	Tribute     Tribute
	CoinPerSack Coin // at which coin stands for tribute
	CoinPercent int  // of the tribute, for which it can

	Pos     Pos // of a host that is on the map
	Heading Vec // zero while it is not

	Ending HostEnding
	Result HostResult
}

// AllDefenders counts the company too.
func (h WarlordInfo) AllDefenders() int { return h.Defenders + h.Hirelings }

func (r *Reader) knowsWarlord() bool {
	return r.campaign != nil && !r.oldRules && r.campaign.War.Stage >= HostRumoured
}

// Warlord describes the threat, once word of it has come.
func (r *Reader) Warlord() (_ WarlordInfo, known bool) {
	if !r.knowsWarlord() {
		return WarlordInfo{}, false
	}
	c, war := r.campaign, &r.campaign.War
	info := WarlordInfo{
		Name: war.Row().Name, Trait: war.Row().Trait, Stage: war.Stage, Ending: war.Ending, Result: war.Result,
		DatedOn: warlord.At(design.DateDay, design.NewsHour),
	}
	if war.Stage >= HostDated {
		info.Arrives = war.Arrives
	}
	if war.Stage == HostOver {
		return info, true
	}
	info.Men, info.Expected = c.HostMen()
	info.Band, info.DaringMen = int(war.Band), c.DaringMen()
	defence := c.Defence(true)
	info.Defenders, info.Hirelings = defence.Fighters(), forceOf(defence.Company).Fighters()
	info.Walls = defence.Walls
	info.Match = c.Match(true)
	info.Odds = c.HostOdds(true)
	info.OddsAway = c.HostOdds(false)
	info.OddsBuilt = HostOdds(r.MatchWith(c.Works[Walls].Begun(), c.Works[Militia].Begun()), info.Expected)
	info.Tribute = c.Tribute()
	info.CoinPerSack = design.CoinPerTributeSack
	info.CoinPercent = design.TributeCoinPercent
	if war.Stage >= HostMarching {
		info.Pos, info.Heading = c.HostRoad.Place(war.Arrives - min(war.Arrives, r.Tick()))
	}
	return info, true
}

// MatchWith is the size of the host that home would meet at even odds, with the player there and with these levels
// of walls and militia. It is for weighing a plan.
func (r *Reader) MatchWith(walls, militia int) int {
	if !r.knowsWarlord() {
		return 0
	}
	c := r.campaign
	d := c.Defence(true)
	d.Walls = min(max(walls, 0), warlord.MostWalls)
	d.Town += Militia.Row().Levels[min(max(militia, 0), Militia.Top())].Fighters - c.MilitiaFighters()
	return d.Match(c.War.Row())
}

// HostOdds is the chance in percent that a defence which matches so many men beats a host.
func HostOdds(match, men int) int { return warlord.Odds(match, men) }

// AppendDeeds appends what has changed the host or home's defence, oldest first.
func (r *Reader) AppendDeeds(deeds []Deed) []Deed {
	if !r.knowsWarlord() {
		return deeds
	}
	return append(deeds, r.campaign.War.Deeds.All()...)
}

func (r *Reader) appendHostDates(dates []Date) []Date {
	if !r.knowsWarlord() || !r.campaign.War.Gathering() {
		return dates
	}
	war := &r.campaign.War
	if war.Stage < HostDated {
		return append(dates, Date{
			At: warlord.At(design.DateDay, design.NewsHour), Kind: HostDate, What: "News of ", Name: war.Row().Name,
			Detail: "You will learn on which day of late winter the host comes.",
		})
	}
	return append(dates, r.atHome(Date{
		At: war.Arrives, Kind: HostDate, What: "The host of ", Name: war.Row().Name,
		Detail: "Be at home by then, to lead the defence or to pay.",
	}))
}

// swornAt is the men that a haunt's lair is expected to send, and whether it is sworn at all.
func (r *Reader) swornAt(haunt int) (men int, sworn bool) {
	if c := r.campaign; r.knowsWarlord() && c.War.Gathering() && c.War.Holds(haunt) {
		return c.War.Expected(&c.Lairs[haunt], r.Tick()), true
	}
	return 0, false
}

// SiegeInfo describes the battle at home's walls.
type SiegeInfo struct {
	BattleInfo
	Gate       Pos
	Out        Vec    // the way that the gate faces
	WalkHeight int32  // of the wall's walk above the ground, or 0 without walls
	Ladders    [2]Pos // their feet, if there are walls
	// Jump climbs up for a player who is at a ladder, and down for one who is on the wall.
	AtLadder, OnWall bool
	WarlordFell      bool
}

// Siege describes the battle at home's walls, while the player is in it.
func (r *Reader) Siege() (SiegeInfo, bool) {
	s := &r.below.Siege
	if !s.Begun {
		return SiegeInfo{}, false
	}
	return SiegeInfo{
		BattleInfo: r.battle(), Gate: s.Gate, Out: s.Out, WalkHeight: s.WalkHeight(),
		Ladders: [2]Pos{s.Ladder(1), s.Ladder(-1)}, WarlordFell: r.below.ChiefFell(),
		AtLadder: r.below.Player.AtLadder(), OnWall: r.below.Avatar.Climb == below.OnWall,
	}, true
}
