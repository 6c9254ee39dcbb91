package store

import (
	"path/filepath"
	"slices"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

// These saves were written under the first rules, and never change.
// An upgrade may change a world's hash, so the tests name what the player had.

func loadV1(t *testing.T, name string) *sim.World {
	t.Helper()
	loaded, err := Load(filepath.Join("testdata", "v1", name+".sav"))
	testbed.Must(t, err)
	return loaded.World
}

func kept[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// healthsOf lists the health of the living bodies of a kind.
func healthsOf(w *sim.World, kind sim.BodyKind) (healths []int) {
	for _, b := range w.AppendBodies(nil, 200*sim.TileUnits) {
		if b.Kind == kind && b.Health > 0 {
			healths = append(healths, b.Health)
		}
	}
	return healths
}

func keptBodies(t *testing.T, w *sim.World, kind sim.BodyKind, healths ...int) {
	t.Helper()
	if got := healthsOf(w, kind); !slices.Equal(got, healths) {
		t.Errorf("bodies of kind %d have the healths %v, want %v", kind, got, healths)
	}
}

// goesOnFighting leaves the player idle for twenty seconds, in which the enemy must wound them.
func goesOnFighting(t *testing.T, w *sim.World) {
	t.Helper()
	testbed.Must(t, w.Apply(sim.Command{Op: sim.Walk}))
	for range 1280 {
		w.Step()
	}
	if w.Player().Health == sim.FullHealth {
		t.Error("nobody has wounded the player")
	}
}

func TestAnOldFightKeepsItsGuardAndItsArrows(t *testing.T) {
	w := loadV1(t, "fight_with_guard")
	c := w.Campaign()
	kept(t, "tick", w.Tick(), 2736)
	kept(t, "place", w.Player().Pos, sim.Pos{X: 48234496, Y: 10485760})
	kept(t, "stamina", w.Player().Stamina, 444934144)
	kept(t, "coin", c.Coin, 5000)
	kept(t, "sacks", c.Sacks, 11)
	kept(t, "mules, guards and swords", c.Gear, [...]int{0, 1, 1})
	kept(t, "jobs", len(w.AppendJobs(nil)), 2)
	lair := w.AppendLairs(nil)[0]
	kept(t, "the lair", lair, sim.LairInfo{Cell: 2059, Keepers: 5, Chief: lair.Chief, Sacks: 80, Coin: 700})
	kept(t, "the guard's health", w.AppendCompany(nil)[0].Health, 46)
	kept(t, "blocking", w.Avatar().Covered, true)
	kept(t, "the arrow", w.AppendArrows(nil)[0].Velocity, sim.Vec{X: -6099, Y: 740})
	keptBodies(t, w, sim.Archer, 40, 40)
	keptBodies(t, w, sim.Swordsman, 70, 70, 42, 46) // the last is the guard, who had 52 of 80
	goesOnFighting(t, w)
}

func TestAnOldSandboxFightGoesOn(t *testing.T) {
	w := loadV1(t, "sandbox_fight")
	kept(t, "mode", w.Mode(), sim.Sandbox)
	kept(t, "tick", w.Tick(), 2896)
	kept(t, "parties", w.Parties(), 200)
	kept(t, "place", w.Player().Pos, sim.Pos{X: 106775262, Y: 69443267})
	kept(t, "mana", w.Player().Mana, 22*sim.Point)
	kept(t, "ambushers", w.Avatar().Ambushers, 2)
	kept(t, "bolts", len(w.AppendBolts(nil)), 1)
	kept(t, "the bolt's cooldown", w.Avatar().Cooldowns[sim.CastBolt].Left, 62)
	goesOnFighting(t, w)
}

// The first sandbox let the player walk through walls. This one stands in the capital's.
func TestAPlayerWhoWasSavedInsideAWallCanWalkAway(t *testing.T) {
	w := loadV1(t, "sandbox_in_wall")
	kept(t, "below", w.Below(), true)
	kept(t, "cell", w.Player().Pos.Cell(), sim.CellAt(1000, 1010))
	walked := int64(0)
	for _, east := range []int32{1, -1} {
		from := w.Player().Pos
		testbed.Must(t, w.Apply(sim.Command{Op: sim.Walk, X: east}))
		for range 64 {
			w.Step()
		}
		walked = max(walked, from.To(w.Player().Pos).Len())
	}
	if walked < 10*sim.TileUnits {
		t.Errorf("the player is stuck: the longer walk was %d tiles", walked/sim.TileUnits)
	}
}

func TestAnOldCampKeepsItsRouteAndItsJobs(t *testing.T) {
	w := loadV1(t, "two_jobs_in_camp")
	c := w.Campaign()
	kept(t, "tick", w.Tick(), 3032)
	kept(t, "cells to go", w.Player().RouteLeft, 26)
	kept(t, "camped", c.Camped, true)
	kept(t, "the camp's end", c.CampEnd, 3954)
	kept(t, "coin", c.Coin, 4853)
	kept(t, "rations", c.Rations, 13)
	kept(t, "sacks", c.Sacks, 14)
	kept(t, "consigned sacks", c.Consigned, 13)
	kept(t, "mules, guards and swords", c.Gear, [...]int{1, 1, 1})
	kept(t, "skill", c.Skill, 4)
	kept(t, "people at home", c.People, 256)
	kept(t, "the granary", c.GranarySacks, 240)
	kept(t, "a village's grain", w.Town(1).Grain, 50339)
	kept(t, "notes", len(w.AppendNotes(nil)), 4)
	want := []sim.JobInfo{
		{Kind: sim.LairJob, From: 1, To: -1, Goal: 2059, Pay: 900, Forfeit: 900, Before: 19456},
		{Kind: sim.HaulJob, From: 1, To: 4, Goal: 16420, Sacks: 13, Pay: 895, Forfeit: 895, Before: 14336},
	}
	if got := w.AppendJobs(nil); !slices.Equal(got, want) {
		t.Errorf("the jobs are %+v, want %+v", got, want)
	}
}
