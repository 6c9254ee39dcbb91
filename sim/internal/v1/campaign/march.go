package campaign

import (
	"errors"
	"fmt"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/travel"
	"tickmarch/sim/internal/v1/below"
	"tickmarch/sim/internal/v1/cart"
	"tickmarch/sim/internal/v1/design"
	"tickmarch/sim/internal/v1/journal"
)

// Camp is a break in a march that keeps its route.
type Camp struct {
	Pitched bool
	Until   clock.Tick // when the walker goes on; 0 for as soon as they are rested
}

// PaceAt is the marching time that a tick gives. Snow takes some of it.
func (c *Campaign) PaceAt(now clock.Tick) travel.Time {
	if now.Season() == clock.Winter {
		return travel.Tick * design.WinterPercent / 100
	}
	return travel.Tick
}

// Gait is how the player marches and recovers on this tick.
func (c *Campaign) Gait() travel.Gait {
	g := travel.Gait{Pace: c.PaceAt(c.now()), Burden: c.Cart.Burden(), Recovery: 1}
	if c.Camp.Pitched {
		g.Pace = 0
	}
	switch {
	case c.Cart.Hunger > 0:
		g.Recovery = 0
	case c.Lodged():
		g.Recovery = design.InnRecovery
	}
	return g
}

// setConditions tells the realm and the subworld what they do not store. It follows every change to those.
func (c *Campaign) setConditions() {
	pace := c.PaceAt(c.now())
	c.Realm.SetPace(pace)
	c.Realm.Cordon(c.blighted())
	c.Below.SetRules(below.Rules{
		Campaign: true, Pace: pace, Burden: c.Cart.Burden(),
		FineSword: c.Cart.Owned[cart.Sword] > 0, Guarded: c.Cart.Owned[cart.Guard] > 0,
	})
}

// Lodged reports whether the player has a room at an inn.
func (c *Campaign) Lodged() bool { return c.now() < c.LodgedUntil }

// Dropped pitches camp, for no longer than the rest of the way needs, and reports that the walker keeps the route.
func (c *Campaign) Dropped() (keepsRoute bool) {
	c.Camp = Camp{Pitched: true}
	if ticks := travel.ShortCamp(c.Land, c.Player.Pos,
		travel.Way{Cells: *c.Route, LastFirst: true}, c.Cart.Burden()); ticks > 0 {
		c.Camp.Until = c.now() + 1 + ticks // this tick earns no recovery
	}
	return true
}

// Marched follows a new route, which ends a camp.
func (c *Campaign) Marched() { c.Camp = Camp{} }

var errNoRoute = errors.New("you are on no march")

// PitchCamp breaks the march for so many minutes, or with 0 until the player is rested.
func (c *Campaign) PitchCamp(minutes int) error {
	switch {
	case len(*c.Route) == 0:
		return errNoRoute
	case minutes < 0 || minutes > clock.MinutesPerDay:
		return fmt.Errorf("a camp lasts from 0 to %d minutes", clock.MinutesPerDay)
	}
	c.Camp = Camp{Pitched: true}
	if minutes > 0 {
		c.Camp.Until = c.now().AfterMinutes(uint64(minutes))
	}
	return nil
}

// GoOn breaks camp early.
func (c *Campaign) GoOn() error {
	switch {
	case len(*c.Route) == 0:
		return errNoRoute
	case c.Player.Stamina == 0:
		return errors.New("too spent to march: rest first")
	}
	c.Camp = Camp{}
	return nil
}

func (c *Campaign) breakCamp() {
	if !c.Camp.Pitched {
		return
	}
	over := c.Camp.Until == 0 && c.Player.Rested() || c.Camp.Until != 0 && c.now() >= c.Camp.Until
	if over || len(*c.Route) == 0 {
		c.Camp = Camp{}
	}
}

// practise counts a cell. Below, one could step to and fro over an edge.
func (c *Campaign) practise() {
	if c.Below.Active {
		return
	}
	const notedEvery = 8
	before := c.Cart.Skill()
	c.Cart.Marched++
	if skill := c.Cart.Skill(); skill != before && skill%notedEvery == 0 {
		c.note(journal.Skilled, int(skill), 0)
	}
	c.setConditions()
}
