package campaign

import (
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/travel"
)

// marching has so many cells of road ahead, from the roadside.
func marching(t *testing.T, cells int) *game {
	g := valley(t)
	g.moveTo(roadside)
	for ahead := cells; ahead > 0; ahead-- {
		*g.Route = append(*g.Route, roadside.Offset(ahead, 0))
	}
	return g
}

func TestTheGaitFollowsLoadHungerAndLodging(t *testing.T) {
	g := marching(t, 1)
	expect.Equal(t, "at first", g.Gait(), travel.Gait{Pace: travel.Tick, Burden: 64, Recovery: 1})
	g.LodgedUntil = g.now() + 1
	g.Cart.Goods[goods.Grain] = 30
	expect.Equal(t, "laden", g.Gait().Burden, 67)
	g.March.PitchCamp(5)
	expect.Equal(t, "at an inn", g.Gait(), travel.Gait{Recovery: 2})
	g.Cart.Hunger = 1
	expect.Equal(t, "hungry", g.Gait().Hungry, true)
}

func TestACampNeedsARouteAndLastsUpToADay(t *testing.T) {
	expect.Refused(t, valley(t).March.CheckCamp(0), "no march")
	g := marching(t, 1)
	expect.Refused(t, g.March.CheckCamp(-1), "0 to 1440")
	expect.Refused(t, g.March.CheckCamp(1441), "0 to 1440")
	expect.Accepted(t, g.March.CheckCamp(0))
	expect.Accepted(t, g.March.CheckCamp(1440))
}

func TestATimedCampEndsOnItsTickRestedOrNot(t *testing.T) {
	for _, stamina := range []travel.Points{1, travel.FullStamina} {
		for minutes, end := range map[int]clock.Tick{1: 4102, 120: at(1, 14)} {
			g := marching(t, 1)
			g.Player.Stamina = stamina
			g.March.PitchCamp(minutes)
			g.tickOn(end - 1)
			expect.Equal(t, "a tick before", g.state.Camp, Camp{true, end})
			g.tickOn(end)
			expect.Equal(t, "on the tick", g.state.Camp, Camp{})
		}
	}
}

func TestACampWithNoEndLastsUntilThePlayerIsRested(t *testing.T) {
	g := marching(t, 1)
	g.Player.Mana--
	g.March.PitchCamp(30)
	g.March.PitchCamp(0)
	g.Commanded()
	expect.Equal(t, "unrested", g.state.Camp, Camp{Pitched: true})
	g.Player.Mana++
	g.Ticked(-1)
	expect.Equal(t, "rested", g.state.Camp, Camp{})
}

func TestACampEndsWithItsRoute(t *testing.T) {
	for name, end := range map[string]func(*game){
		"a new route": (*game).Marched,
		"going on":    func(g *game) { g.March.GoOn() },
		"a halt": func(g *game) {
			*g.Route = nil
			g.Commanded()
		},
		"an ambush": func(g *game) {
			*g.Route = nil
			g.Ambushed()
		},
	} {
		g := marching(t, 1)
		g.March.PitchCamp(60)
		end(g)
		expect.Equal(t, "after "+name, g.state.Camp, Camp{})
	}
}

func TestGoingOnNeedsARouteAndSomeStamina(t *testing.T) {
	expect.Refused(t, valley(t).March.CheckGoOn(), "no march")
	g := marching(t, 1)
	g.Player.Stamina = 1
	expect.Accepted(t, g.March.CheckGoOn())
	g.Player.Stamina = 0
	expect.Refused(t, g.March.CheckGoOn(), "too spent")
}

func TestADroppedWalkerCampsForJustWhatIsLeftOfTheWay(t *testing.T) {
	g := marching(t, 5)
	expect.Equal(t, "keeps the route", g.Dropped(), true)
	expect.Equal(t, "for 11 stamina", g.state.Camp, Camp{true, g.now() + 1 + 274})
	g.Cart.Marched = 3200
	g.Dropped()
	expect.Equal(t, "for 6, with skill", g.state.Camp, Camp{true, g.now() + 1 + 149})
	g = marching(t, 55)
	g.Dropped()
	expect.Equal(t, "for a full bar", g.state.Camp, Camp{Pitched: true})
}

func TestEachNewCellAboveCountsTowardsSkill(t *testing.T) {
	g := valley(t)
	g.moveTo(cell(1, 0))
	g.moveTo(cell(1, 0))
	g.moveTo(cell(2, 0))
	g.Below.Active = true
	g.moveTo(cell(3, 0))
	expect.Equal(t, "cells", g.Cart.Marched, 2)
}

func TestEveryEighthPointOfSkillIsNotedOnce(t *testing.T) {
	g := valley(t)
	for east, marched := range []uint32{0, 399, 699, 798, 799, 800, 1599} {
		g.Cart.Marched = marched
		g.moveTo(cell(east+1, 0))
	}
	g.expectNotes(note{journal.Skilled, home, 8, 0}, note{journal.Skilled, home, 16, 0})
	g.expectBurdenBelow(48)
}
