package sim

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"testing"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/incidents"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
	"tickmarch/sim/internal/travel"
)

const (
	home       = testmap.Home
	village    = testmap.Village
	town       = testmap.Town
	farVillage = testmap.FarVillage
)

var (
	cell     = testmap.Cell
	at       = testmap.At
	roadside = cell(10, 0)
	nearLair = cell(45, 4)
	farLair  = cell(75, 4)

	enter    = Command{Op: Enter}
	leave    = Command{Op: Leave}
	walkEast = Command{Op: Walk, X: 1}
)

func do[T ~int | ~int32 | ~uint8](op Op, x T) Command { return Command{Op: op, X: int32(x)} }

var (
	valleyMap = sync.OnceValue(func() *Map { return newMap(testmap.Valley()) })
	// generatedMap is made once, since that takes most of a second.
	generatedMap = sync.OnceValue(func() *Map { return newMap(land.Generate(7, func(string, int) {})) })
)

func generated(mode Mode, parties int) *World {
	w, err := New(Config{Map: generatedMap(), Mode: mode, Parties: parties})
	if err != nil {
		panic(err)
	}
	return w
}

// valley has just the given parties, and no events or crises.
// The settlements other than home hold 1000 people and 50 days of grain.
func valley(mode Mode, parties ...realm.Party) *World {
	w := newWorld(valleyMap(), len(parties))
	copy(w.realm.Parties, parties)
	for i := range w.realm.Towns {
		w.realm.Towns[i] = realm.Town{People: 1000, Grain: 50_000}
	}
	if mode == Campaign {
		w.play(campaign.New)
		w.state().Campaign.Incidents = incidents.State{}
	}
	return w
}

// party stays at its errand for the first three days.
func party(kind PartyKind, errand Errand, on Cell) realm.Party {
	walker := travel.Walker{Pos: on.Centre(), Stamina: FullStamina}
	return realm.Party{Walker: walker, Kind: kind, Errand: errand, Until: 30_000, Strength: 3}
}

// twoBands lie in wait: three bandits at the near haunt, and four at the far one.
func twoBands() []realm.Party {
	far := party(Bandits, Lurking, cell(75, 0))
	far.Home = testmap.FarHaunt
	far.Strength = 4
	return []realm.Party{party(Bandits, Lurking, cell(45, 0)), far}
}

// ambushed is on the step on which the far band pulls the player down.
func ambushed(t testing.TB, mode Mode) *World {
	w := valley(mode, twoBands()...)
	put(w, cell(75, 0))
	stepsUntil(t, w, func() bool { return w.Below() || w.Deciding() })
	if w.Deciding() {
		apply(t, w, chooseFight)
	}
	return w
}

// hiring is in the village, which offers a haul and an escort to the hungry town, and a bounty on the near lair.
func hiring() *World {
	w := valley(Campaign, append(twoBands(), party(Caravan, Staying, cell(30, 0)))...)
	w.realm.Towns[town].Grain = 2000
	w.realm.Towns[village].Grain = 100_000
	s := &w.state().Campaign
	s.Markets[village].Purse = 10_000
	s.Boards[village].Caravan = 2
	s.Lairs[testmap.NearHaunt].Stash(Load{35}, 500)
	put(w, cell(30, 0))
	return w
}

// onTheRoad is below, facing east, where no beast lives and nothing is in the way.
func onTheRoad(t testing.TB, mode Mode) *World {
	w := valley(mode)
	put(w, roadside)
	apply(t, w, enter)
	w.AppendEvents(nil)
	return w
}

// addBody sets one so many tiles east of the player.
func addBody(w *World, kind BodyKind, east int32) *below.Body {
	pos := w.Player().Pos.Plus(Vec{X: east * TileUnits})
	b := below.Body{Kind: kind, Pos: pos, Z: w.Map().Footing(pos), Health: below.Kinds[kind].Health}
	if below.Kinds[kind].Cost > 0 {
		b.Side = EnemySide
	}
	w.below.Bodies = append(w.below.Bodies, b)
	return &w.below.Bodies[len(w.below.Bodies)-1]
}

func slayAll(w *World) {
	for i := range w.below.Bodies {
		w.below.Bodies[i].Health = 0
	}
}

func slayEnemies(w *World) {
	for i := range w.below.Bodies {
		if b := &w.below.Bodies[i]; b.Side == EnemySide {
			b.Health = 0
		}
	}
}

// put moves the player, and lives a step.
func put(w *World, on Cell) {
	w.state().Player.Pos = on.Centre()
	w.Step()
}

func routeTo(w *World, goal Cell) Command {
	return Command{Op: March, Route: w.Map().Route(w.Player().Pos.Cell(), goal)}
}

func apply(t testing.TB, w *World, commands ...Command) {
	t.Helper()
	for _, c := range commands {
		if err := w.Apply(c); err != nil {
			t.Fatalf("%+v: %v", c, err)
		}
	}
}

func run(w *World, steps int) {
	for range steps {
		w.Step()
	}
}

// stepsUntil gives up after a limit, so that a broken rule fails and does not hang.
func stepsUntil(t testing.TB, w *World, done func() bool) (steps int) {
	t.Helper()
	for ; !done(); steps++ {
		w.Step()
		if steps > 1<<17 {
			t.Fatal("it never happened")
		}
	}
	return steps
}

func untilHalted(t testing.TB, w *World) (steps int) {
	t.Helper()
	return stepsUntil(t, w, func() bool { return w.Player().RouteLeft == 0 })
}

// expectEvents takes the world's events, and checks their kinds.
func expectEvents(t *testing.T, w *World, want ...EventKind) []Event {
	t.Helper()
	events := w.AppendEvents(nil)
	if !slices.EqualFunc(events, want, func(e Event, kind EventKind) bool { return e.Kind == kind }) {
		t.Fatalf("got the events %+v, want %v", events, want)
	}
	return events
}

func encode(t testing.TB, w *World) []byte {
	t.Helper()
	var snapshot Snapshot
	var data bytes.Buffer
	w.CopyTo(&snapshot)
	expect.NoError(t, snapshot.Encode(&data))
	return data.Bytes()
}

func reload(t testing.TB, w *World) *World {
	t.Helper()
	loaded, err := Decode(w.Map(), encode(t, w))
	expect.NoError(t, err)
	return loaded
}

// fields lists every number and flag under a pointer, by its path. An embedded struct adds nothing to the path.
func fields(pointer any) map[string]reflect.Value {
	found := map[string]reflect.Value{}
	var visit func(v reflect.Value, path string)
	visit = func(v reflect.Value, path string) {
		switch v.Kind() {
		case reflect.Struct:
			for i := range v.NumField() {
				if field := v.Type().Field(i); field.Anonymous {
					visit(v.Field(i), path)
				} else {
					visit(v.Field(i), path+"."+field.Name)
				}
			}
		case reflect.Array, reflect.Slice:
			for i := range v.Len() {
				visit(v.Index(i), fmt.Sprintf("%s[%d]", path, i))
			}
		default:
			found[path] = v
		}
	}
	visit(reflect.ValueOf(pointer).Elem(), "")
	return found
}
