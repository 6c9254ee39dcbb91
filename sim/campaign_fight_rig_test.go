package sim

import (
	"slices"
	"sync"
	"testing"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/design"
)

// Outfit is what the player brings to a staged fight.
type Outfit struct {
	Stamina      Points
	Guard, Sword bool
}

// AtLair returns a campaign whose player has just gone below in the middle of a lair with so many keepers.
func AtLair(haunt, keepers int, o Outfit) *World {
	w := newCampaign(sharedMap(), 0)
	c := w.campaign
	haunt %= len(c.Lairs)
	c.Lairs[haunt].Sacks = int32(keepers-design.LairKeepers) * design.SacksPerKeeper
	c.Player.Pos = c.Land.Haunts[haunt].Lair.Centre()
	w.Step()
	c.Player.Stamina = o.Stamina
	if o.Guard {
		c.Cart.Owned[GuardGear] = 1
	}
	if o.Sword {
		c.Cart.Owned[SwordGear] = 1
	}
	if err := w.Apply(enter); err != nil {
		panic(err)
	}
	return w
}

var homelyMaps sync.Map // by plainKey

// campaignOn is plain for a campaign, which has to begin at home.
func campaignOn(terrain Terrain, road bool, parties int) *World {
	build, _ := homelyMaps.LoadOrStore(plainKey{terrain, road}, sync.OnceValue(func() *Map {
		l := plainLand(terrain, road)
		l.Terrain[l.Settlements[0].Cell] = Town
		return finish(l)
	}))
	w := newCampaign(build.(func() *Map)(), parties)
	w.current.state.Player.Pos = plainStart.Centre()
	w.Step()
	return w
}

// fightOnTheRoad returns a campaign whose player is below on an empty road, facing east.
func fightOnTheRoad(t *testing.T) *World {
	w := campaignOn(Open, true, 0)
	apply(t, w, enter)
	return w
}

// addFoe sets a body so many tiles from the player, and returns its ID.
func addFoe(w *World, kind BodyKind, east, south int32) int {
	at := w.Player().Pos.Plus(Vec{X: east * TileUnits, Y: south * TileUnits})
	w.below.Bodies = append(w.below.Bodies, below.Body{Kind: kind, Pos: at, Health: below.Kinds[kind].Health})
	return len(w.below.Bodies) - 1
}

// awaitEvent steps until one of some kinds of event happens, and returns it.
func awaitEvent(t *testing.T, w *World, kinds ...EventKind) (found Event) {
	t.Helper()
	stepsUntil(t, w, func() bool {
		events := w.AppendEvents(nil)
		i := slices.IndexFunc(events, func(e Event) bool { return slices.Contains(kinds, e.Kind) })
		if i >= 0 {
			found = events[i]
		}
		return i >= 0
	})
	return found
}

func countBodies(w *World, kind BodyKind) (alive int) {
	for _, b := range w.below.Bodies {
		if b.Kind == kind && b.Health > 0 {
			alive++
		}
	}
	return alive
}

func stamina(points Points) Command { return Command{Op: SetStamina, X: int32(points * Point)} }

var (
	raiseBlock = Command{Op: Block, X: 1}
	lowerBlock = Command{Op: Block}
)
