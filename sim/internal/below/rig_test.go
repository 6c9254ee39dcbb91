package below

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
	"tickmarch/sim/internal/travel"
)

const (
	point = travel.Point
	// stride is the player's step on a road, at 24 tiles a second.
	stride = 1536
)

var (
	cell = testmap.Cell
	// onRoad is on a road that runs east through fields, where no beast lives and nothing is in the way.
	onRoad = cell(10, 0).Centre()
	// atGate is on the road at the western edge of the village. The first tile to the east of it is sheltered.
	atGate = cell(30, 0).Centre().Plus(fixed.Vec{X: -land.CellUnits/2 - 1})

	east = fixed.Vec{X: fixed.Unit}
	west = fixed.Vec{X: -fixed.Unit}
)

// patchOf is the middle of a cell of a terrain, with no road.
func patchOf(terrain land.Terrain) land.Pos { return cell(3*int(terrain), 10).Centre() }

var country = sync.OnceValue(func() *land.Map {
	d := testmap.DraftValley()
	d.Fill(land.Field, cell(8, -2), 5, 5)
	for terrain := land.Open; terrain <= land.Mountain; terrain++ {
		d.Fill(terrain, patchOf(terrain).Cell().Offset(-1, -1), 3, 3)
	}
	d.Fill(land.Sea, cell(-1, 9), 3, 3)
	return d.Finish()
})

var kindNames = [kindCount]string{"none", "villager", "swordsman", "wolf", "boar", "archer", "shield", "chief"}

// scene is a subworld that lists what it reports.
type scene struct {
	*World
	*testing.T
	events []string
}

func (s *scene) report(format string, args ...any) {
	s.events = append(s.events, fmt.Sprintf(format, args...))
}

func (s *scene) Used(a Action) { s.report("used %v", a) }
func (s *scene) Jumped()       { s.report("jumped") }
func (s *scene) Landed()       { s.report("landed") }

func (s *scene) Struck(by Kind, damage travel.Points) {
	s.report("%s struck %v", kindNames[by], float64(damage)/float64(point))
}

func (s *scene) Hit(b *Body, damage travel.Points) {
	s.report("%s lost %d", kindNames[b.Kind], damage/point)
}

var eventNames = [CombatEventCount]string{
	"blocked", "parried", "broke", "weak", "wound up", "drew", "loosed", "shielded", "plunders", "plundered",
	"ordered", "routed", "won",
}

func (s *scene) Fought(event CombatEvent, enemy Kind) {
	s.report("%s %s", kindNames[enemy], eventNames[event])
}

func (s *scene) Acted(event CombatEvent, b *Body) { s.Fought(event, b.Kind) }

func (s *scene) Decided(event CombatEvent, side Side) {
	s.report("%s %s", [...]string{PlayerSide: "we", EnemySide: "they"}[side], eventNames[event])
}

// enterAt has a fresh player who faces east.
func enterAt(t *testing.T, at land.Pos) *scene {
	s := &scene{T: t}
	vitals := &Vitals{Health: travel.FullHealth, Mana: travel.FullMana}
	vitals.Walker = travel.Walker{Pos: at, Stamina: travel.FullStamina}
	s.World = Resume(country(), new(State), vitals, s)
	s.Enter()
	return s
}

func road(t *testing.T) *scene { return enterAt(t, onRoad) }

// gate is at the edge of the village, with no villagers.
func gate(t *testing.T, tilesInside int32) *scene {
	s := enterAt(t, atGate.Plus(tiles(tilesInside, 0)))
	s.Bodies = s.Bodies[:0]
	return s
}

func tiles(x, y int32) fixed.Vec { return fixed.Vec{X: x * tile, Y: y * tile} }

// add sets a body so many tiles east and south of the player, and a fighter on the enemy's side.
// There is room for 64 before any moves in memory.
func (s *scene) add(kind Kind, x, y int32) *Body {
	b := Body{Kind: kind, Pos: s.Player.Pos.Plus(tiles(x, y)), Health: Kinds[kind].Health}
	b.Z = s.terrain.Footing(b.Pos)
	if Kinds[kind].Cost > 0 {
		b.Side = EnemySide
	}
	s.Bodies = append(s.Bodies, b)
	return &s.Bodies[len(s.Bodies)-1]
}

func (s *scene) addFriend(kind Kind, x, y int32) *Body {
	b := s.add(kind, x, y)
	b.Side = PlayerSide
	return b
}

// recruits lists fresh fighters of the given kinds.
func recruits(kinds ...Kind) (list []Fighter) {
	for _, kind := range kinds {
		list = append(list, Fresh(kind, 0))
	}
	return list
}

// moveTo puts the player on a spot that need not be clear all round, and brings no creatures.
func (s *scene) moveTo(at land.Pos) {
	s.Player.Pos, s.Avatar.Z = at, s.terrain.Footing(at)
	s.Visited[0] = at.Cell()
}

// standAt also clears the field.
func (s *scene) standAt(at land.Pos) {
	s.moveTo(at)
	s.Bodies = s.Bodies[:0]
}

func (s *scene) tilesTo(b *Body) int64 { return s.Player.Pos.To(b.Pos).Len() / tile }

func (s *scene) saw(event string) bool { return slices.Contains(s.events, event) }

// until steps until an event, and forgets all events.
func (s *scene) until(event string) (steps int) {
	s.Helper()
	steps = s.stepsUntil(func() bool { return s.saw(event) })
	s.events = nil
	return steps
}

func (s *scene) wounded() bool { return s.Player.Health < travel.FullHealth }

func (s *scene) steps(n int) {
	for range n {
		s.Step()
	}
}

// stepsUntil gives up after a limit, so that a broken rule fails and does not hang.
func (s *scene) stepsUntil(done func() bool) (steps int) {
	s.Helper()
	for ; !done(); steps++ {
		s.Step()
		if steps > 4000 {
			s.Fatal("it never happened")
		}
	}
	return steps
}

// expectEvents checks the events since the last call.
func (s *scene) expectEvents(want ...string) {
	s.Helper()
	expect.Slice(s, "events", s.events, want...)
	s.events = nil
}

// await checks the next events, and returns the steps until they came.
func (s *scene) await(want ...string) (steps int) {
	s.Helper()
	steps = s.stepsUntil(func() bool { return len(s.events) > 0 })
	s.expectEvents(want...)
	return steps
}

// moved is how far one step takes whoever stands at a place.
func (s *scene) moved(at *land.Pos) fixed.Vec {
	from := *at
	s.Step()
	return from.To(*at)
}

// tree finds one in the forest that has 12 tiles of free ground to the west and to the east.
func tree() ground.Prop {
	floor := ground.Floor{Map: country()}
	for at := patchOf(land.Forest); ; at = at.Plus(tiles(ground.PlotTiles, 0)) {
		prop, found := ground.PropAt(country(), at)
		if found && floor.Free(prop.Pos.Plus(tiles(-12, 0))) && floor.Free(prop.Pos.Plus(tiles(12, 0))) {
			return prop
		}
	}
}
