package campaign

import (
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/warlord"
)

// siegeTerms serve whoever leads. The player's own sword is not in the odds, and the risk is the worst.
func siegeTerms(c *Campaign, _ int) decision.Option {
	risk := c.plunder(true)
	risk.People = int(c.Home().People) * design.MostSackedPercent / 100
	return decision.Option{Gain: decision.Stake{Coin: design.WarChest}, Risk: risk, Odds: c.HostOdds(true)}
}

func leadDefence(c *Campaign, _ int, _ decision.Option) {
	d := c.Defence(true)
	men, _ := c.HostMen()
	c.War.Result.Led = true
	c.ManWalls(below.Assault{
		Seed: c.Random.Next(), From: c.HostRoad.Way(),
		Walls: d.Walls, Defenders: d.Town, Company: d.Company,
		Host: max(men, 1), NervePercent: c.War.Row().NervePercent(d.Walls),
	})
}

func sendCaptains(c *Campaign, _ int, terms decision.Option) { c.drawBattle(terms.Odds, true) }

// drawBattle settles the battle by lot, since playing it would hold a turn up. The closer it was, the more fall.
func (c *Campaign) drawBattle(odds int, withPlayer bool) {
	won := c.Random.Below(100) < odds
	ours, theirs := int32(design.BeatenFallenPercent), int32(design.BeatenFallenPercent*odds/100)
	if won {
		ours, theirs = int32(design.BeatenFallenPercent*(150-odds)/150), design.BeatenFallenPercent*2/3
	}
	result := &c.War.Result
	result.Fallen = [2]int32{result.Defenders * ours / 100, result.Men * theirs / 100}
	for i := int(c.Company.Size) - 1; i >= 0 && withPlayer; i-- { // A death moves the later ones up.
		if c.Random.Below(100) < int(ours) {
			c.Hiring.meetFate(i, below.Fate{})
		}
	}
	if withPlayer && c.Below.Active {
		c.Below.Muster(c.fighters())
	}
	c.endBattle(won, withPlayer)
}

// watchSiege follows each step below.
func (c *Campaign) watchSiege() {
	if c.Below.SiegeOver() && c.Player.Health > 0 {
		c.ComeUp()
	}
}

// closeSiege draws the consequences of a siege that has been decided, as the player leaves the field.
func (c *Campaign) closeSiege() {
	if !c.Below.Siege.Begun || c.War.Stage != warlord.AtGates {
		return
	}
	result := &c.War.Result
	for i, side := range [2]below.Side{below.PlayerSide, below.EnemySide} {
		fallen, _ := c.Below.Losses(side)
		result.Fallen[i] = int32(fallen)
	}
	result.Slain = c.Below.ChiefFell()
	c.endBattle(c.Below.Battle.Winner == below.PlayerSide, true)
}

// fallAtWalls has the town fight on without the player.
func (c *Campaign) fallAtWalls() {
	c.noteHome(journal.FellAtWalls, 0, 0)
	c.Below.FinishSiege()
	c.Hiring.watchField()
}

func (c *Campaign) endBattle(won, withPlayer bool) {
	if !won {
		stake := c.plunder(withPlayer)
		percent := c.Random.Between(design.LeastSackedPercent, design.MostSackedPercent)
		stake.People = int(c.Home().People) * percent / 100
		c.surrender(stake, withPlayer)
		c.endWar(warlord.Sacked)
		c.noteHome(journal.HomeSacked, stake.People, 0)
		return
	}
	dead := int(c.War.Result.Fallen[0]) / design.FallenPerTownsman
	dead = min(dead, max(int(c.Home().People)-design.PeopleToWin, 0)) // A victory never loses the year.
	c.losePeople(dead)
	c.endWar(warlord.Beaten)
	if c.War.Result.Slain {
		c.noteHome(journal.WarlordSlain, int(c.War.Warlord), 0)
	}
	c.noteHome(journal.HostBeaten, dead, 0)
	if withPlayer {
		c.Treasury -= design.WarChest
		c.Cart.Coin += design.WarChest
		c.noteHome(journal.TookWarChest, 0, design.WarChest)
		c.Hiring.countWin()
	}
}
