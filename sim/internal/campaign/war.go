package campaign

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/refusal"
	"tickmarch/sim/internal/warlord"
	"tickmarch/sim/internal/works"
)

// DrawWarlord gives a campaign its warlord, unless word of one would be overdue.
func (c *Campaign) DrawWarlord() {
	c.War = warlord.Draw(c.Land, c.Difficulty.Row().HostPercent, c.now())
}

// HostMen is the size of the host now, and that which it will have on its day.
func (c *common) HostMen() (today, expected int) { return c.War.Men(c.Lairs, c.now()) }

// DaringMen is the fewest with whom the host sets out. Once it has, it comes however small it is.
func (c *common) DaringMen() int {
	if c.War.Stage >= warlord.Marching {
		return 0
	}
	return design.DaringMen
}

// Defence is home's. The company is part of it only beside the player.
func (c *common) Defence(withPlayer bool) warlord.Defence {
	d := warlord.Defence{Walls: c.WorkLevel(works.Walls)}
	d.Town = max(design.WatchMen+c.MilitiaFighters()+int(c.War.Allies), design.FewestDefenders)
	if withPlayer {
		d.Company = c.fighters()
	}
	return d
}

// Match is the size of the host that home would meet at even odds.
func (c *common) Match(withPlayer bool) int {
	match := c.Defence(withPlayer).Match(c.War.Row())
	if !withPlayer {
		return match * design.LeaderlessTown / 100
	}
	return match
}

// HostOdds is the chance in percent that home beats the host which is expected, without the player's own sword.
func (c *common) HostOdds(withPlayer bool) int {
	_, men := c.HostMen()
	return warlord.Odds(c.Match(withPlayer), men)
}

func (c *common) addDeed(deed warlord.Deed) {
	deed.At, deed.Place = c.now(), c.nearestSettlement(c.Cell)
	c.War.Deeds.Add(deed)
}

// weighDeed makes a change, and records what that did to the host which is expected.
func (c *common) weighDeed(cause warlord.Cause, change func()) {
	_, before := c.HostMen()
	change()
	if _, after := c.HostMen(); c.War.Gathering() && after != before {
		c.addDeed(warlord.Deed{Cause: cause, Host: int16(after - before)})
		if c.War.Stage >= warlord.Rumoured && cause == warlord.LairCleared {
			c.note(journal.HostThinned, before-after, 0)
		}
	}
}

// ChangeHost adds men to the warlord's own band, or takes them from it. It does nothing once the host has come.
func (c *common) ChangeHost(cause warlord.Cause, men int) {
	if c.War.Gathering() {
		c.weighDeed(cause, func() { c.War.Band = int32(min(max(int(c.War.Band)+men, 0), design.MostHost)) })
	}
}

// Rally adds allies to home's defence, or takes defenders from it.
func (c *common) Rally(men int) {
	if !c.War.Gathering() {
		return
	}
	before, cause := c.Defence(false).Town, warlord.Rallied
	if men < 0 {
		men, cause = max(men, design.FewestDefenders-before), warlord.Weakened
	}
	c.War.Allies = int32(min(max(int(c.War.Allies)+men, -design.MostAllies), design.MostAllies))
	c.addDeed(warlord.Deed{Cause: cause, Defenders: int16(c.Defence(false).Town - before)})
}

// DelayHost puts the host's day off, and the lairs grow meanwhile. A host that is on the march keeps to its day.
func (c *common) DelayHost(days int) {
	if c.War.Gathering() && c.War.Stage < warlord.Marching {
		_, before := c.HostMen()
		days = c.War.Delay(days, c.now())
		_, after := c.HostMen()
		c.addDeed(warlord.Deed{Cause: warlord.Delayed, Days: int16(days), Host: int16(after - before)})
	}
}

// weakenSworn costs the warlord some men, for a deed against a lair that is sworn.
func (c *common) weakenSworn(haunt int, cause warlord.Cause, men int) {
	if c.War.Holds(haunt) {
		c.ChangeHost(cause, -men)
	}
}

// watchWarlord follows each hour. News waits for the end of a fight, but the host itself does not.
func (c *Campaign) watchWarlord() {
	war, now := &c.War, c.now()
	if !war.Gathering() {
		return
	}
	if now.Hour() == 0 {
		war.Grow(c.Lairs, now-clock.TicksPerDay, now)
	}
	due := war.StageAt(now)
	fighting := c.Banditry.Fight.Foe != Nobody && c.Below.Active
	if due <= war.Stage || c.Decisions.Kind != decision.None || fighting && due < warlord.AtGates {
		return
	}
	men, expected := c.HostMen()
	daunted := expected < c.DaringMen()
	war.Stage = due
	for _, haunt := range war.SwornHaunts() {
		c.Lairs[haunt].Known = true
	}
	switch {
	case due == warlord.Rumoured:
		c.noteHome(journal.WarlordWord, int(war.Warlord), 0)
	case due == warlord.Dated:
		c.noteHome(journal.HostDated, int(war.Arrives.Day()), 0)
	case due >= warlord.Marching && daunted:
		c.endWar(warlord.Dispersed)
		c.noteHome(journal.HostDispersed, men, 0)
	case due == warlord.Mustering:
		c.noteHome(journal.HostMusters, int(war.Arrives.Day()-now.Day()), 0)
	case due == warlord.Marching:
		c.noteHome(journal.HostMarches, expected, 0)
	case due == warlord.Near:
		c.noteHome(journal.HostNear, expected, 0)
	default:
		c.meetHost()
	}
}

// meetHost asks a player who is at home. Otherwise the town fights by itself.
func (c *Campaign) meetHost() {
	men, _ := c.HostMen()
	c.War.Result = warlord.Result{Men: int32(men), Defenders: int32(c.Defence(false).Fighters())}
	if c.AtHome() && c.Player.Health > 0 && !c.Senseless() {
		c.noteHome(journal.HostCame, men, 0)
		c.Decisions.ask(decision.Host, 0)
		return
	}
	c.noteHome(journal.FoughtAlone, men, 0)
	c.drawBattle(c.HostOdds(false), false)
}

// endWar sends the lairs' men home.
func (c *Campaign) endWar(ending warlord.Ending) {
	c.War.Stage, c.War.Ending = warlord.Over, ending
	for _, haunt := range c.War.SwornHaunts() {
		c.Lairs[haunt].Sworn = 0
	}
}

// CheckSummonHost is the check of SummonHost.
func (c *Campaign) CheckSummonHost(hours, level int) refusal.Reason {
	switch {
	case !c.War.Gathering():
		return refusal.Because("no host is gathering")
	case hours < 1 || c.now().AfterMinutes(uint64(hours)*60) > c.War.Arrives:
		return refusal.Because("the host can only be brought forward, to an hour or more from now")
	case level < 0 || level > warlord.MostWalls:
		return refusal.Because("the level goes from 0 to %d", warlord.MostWalls)
	}
	return refusal.None
}

// SummonHost is for developers. It brings the host, fully grown, at the start of the hour so many from now,
// and raises the walls and the militia to a level.
func (c *Campaign) SummonHost(hours, level int) {
	war := &c.War
	war.Grow(c.Lairs, c.now(), war.Arrives)
	war.Arrives = c.now().AfterMinutes(uint64(hours*60 - c.now().Minute()))
	war.Stage = max(war.Stage, warlord.Dated)
	for _, kind := range [...]works.Kind{works.Walls, works.Militia} {
		if level > c.WorkLevel(kind) {
			c.Works[kind].Level, c.Works[kind].Due = uint8(level), 0
		}
	}
}

// InPeril reports whether the host is near, and the player has no answer to it or cannot be home in time.
func (c *Campaign) InPeril() bool {
	war := &c.War
	if war.Stage < warlord.Dated || war.Stage == warlord.Over || c.now() < war.Before(design.HostPerilDays) {
		return false
	}
	if _, men := c.HostMen(); men < c.DaringMen() {
		return false
	}
	away := clock.Tick(land.Apart(c.Cell, c.Land.CapitalCell()))
	if c.now()+away*clock.TicksPerDay/design.WinterDayCells > war.Arrives && away > 0 {
		return c.HostOdds(false) < design.PerilOdds
	}
	tribute := c.Tribute()
	return c.HostOdds(true) < design.PerilOdds && tribute.Lacking+tribute.Missing > 0
}
