package sim

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tickmarch/sim/internal/lairs"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

func TestEachCommandWorksOnlyInItsOwnWorldAndForTheLiving(t *testing.T) {
	onlyAbove := []Op{March, Enter, Travel, Wait, Announce}
	onlyBelow := []Op{Leave, Walk, Face, Jump, Use, Block, Yield, GiveOrder}
	above := valley(Campaign)
	under := onTheRoad(t, Campaign)
	dead := valley(Campaign)
	sandbox := onTheRoad(t, Sandbox)
	apply(t, dead, do(SetHealth, 0))
	for op := March; op < opCount; op++ {
		says := func(w *World, cause string) bool { return strings.Contains(w.Check(do(op, 0)).Error(), cause) }
		got := []bool{says(above, "enter first"), says(under, "leave first"), says(sandbox, "is a sandbox")}
		// This sandbox is below, so a command of the map is refused for that first.
		ofCampaign := op >= Buy && op <= Yield || op >= Choose && !slices.Contains(onlyAbove, op)
		want := []bool{slices.Contains(onlyBelow, op), slices.Contains(onlyAbove, op), ofCampaign}
		expect.Slice(t, fmt.Sprint("refusals of operation ", op), got, want...)
		expect.Refused(t, dead.Check(do(op, 0)), "you are dead")
	}
	expect.Refused(t, above.Check(Command{}), "no operation 0")
	expect.Refused(t, above.Check(Command{Op: opCount}), fmt.Sprint("no operation ", opCount))
}

func TestARouteMustBeginHereAndGoFromNeighbourToNeighbour(t *testing.T) {
	w := valley(Sandbox)
	put(w, cell(-9, 20))
	here, next := cell(-9, 20), cell(-9, 21)
	check := func(route ...Cell) Refusal { return w.Check(Command{Op: March, Route: route}) }
	longest := slices.Repeat([]Cell{next, here}, 1<<15)
	expect.Accepted(t, check(longest...))
	expect.Refused(t, check(append(longest, next)...), "no route")
	expect.Refused(t, check(), "no route")
	expect.Refused(t, check(next, MapSide*MapSide), "no route")
	expect.Equal(t, "from elsewhere", check(cell(-9, 22), next), ErrRouteLeftBehind)
	expect.Refused(t, check(next, cell(-9, 23)), "gap")
	expect.Refused(t, check(next, here, cell(-10, 20)), "deep water")
	apply(t, w, do(SetStamina, 1))
	expect.Accepted(t, check(next))
	apply(t, w, do(SetStamina, 0))
	expect.Refused(t, check(next), "too spent")
}

func TestEachBarIsSetWithinItsOwnRange(t *testing.T) {
	w := valley(Sandbox)
	for op, full := range map[Op]Points{SetHealth: 100, SetMana: 50, SetStamina: 110} {
		expect.Accepted(t, w.Check(do(op, 0)))
		expect.Accepted(t, w.Check(do(op, full*Point)))
		expect.Refused(t, w.Check(do(op, -1)), fmt.Sprint("from 0 to ", full))
		expect.Refused(t, w.Check(do(op, full*Point+1)), fmt.Sprint("from 0 to ", full))
	}
	apply(t, w, routeTo(w, roadside), do(SetHealth, 1), do(SetMana, 2), do(SetStamina, 3))
	expect.Equal(t, "the player", w.Player(), PlayerInfo{cell(0, 0).Centre(), 1, 2, 3, 10, 0})
}

func TestTheCommandsBelowReachTheAvatar(t *testing.T) {
	w := onTheRoad(t, Sandbox)
	apply(t, w, Command{Op: Walk, X: 3, Y: 4}, Command{Op: Face, X: -4, Y: 3, Z: 77})
	apply(t, w, Command{Op: Jump}, do(Use, CastWard), do(Block, 1))
	a := w.Avatar()
	expect.Slice(t, "the walk and the facing", []Vec{a.Walking, a.Facing}, Direction(3, 4), Direction(-4, 3))
	expect.Equal(t, "a direction", Direction(3, 4), Vec{X: 9830, Y: 13107})
	expect.Equal(t, "the pitch", a.Pitch, 77)
	expect.Slice(t, "in the air, warded and blocking", []bool{a.Airborne, a.Warded, a.Blocking}, true, true, true)
	apply(t, w, do(Block, 0), do(Use, Swing))
	expect.Equal(t, "blocking", w.Avatar().Blocking, false)

	expect.Refused(t, w.Check(Command{Op: Jump}), "in the air")
	expect.Equal(t, "a second swing", errors.Is(w.Apply(do(Use, Swing)), ErrCoolingDown), true)
	expect.Refused(t, w.Check(do(Use, -1)), "no action -1")
	expect.Refused(t, w.Check(do(Use, 4)), "no action 4")
	expect.Refused(t, w.Check(do(Block, -1)), "raised with 1")
	expect.Refused(t, w.Check(do(Block, 2)), "raised with 1")
}

func TestEachCampaignCommandHasItsOwnCheckAndEffect(t *testing.T) {
	w := hiring()
	w.campaign.Cart.Coin = 9000
	w.campaign.Lairs[testmap.FarHaunt] = lairs.Lair{Goods: Load{1}, QuietUntil: at(9, 0), Known: true}
	for _, c := range []struct {
		place            Cell
		refused, command Command
		cause            string
		note             NoteKind
		count            int32
	}{
		{cell(30, 0), do(Accept, 3), do(Accept, 2), "no offer 4", JobTakenNote, int32(LairJob)},
		{cell(30, 0), do(Accept, 2), do(Accept, 1), "no offer 3", JobTakenNote, int32(EscortJob)},
		{cell(30, 0), do(Abandon, 2), do(Abandon, 1), "no such job", JobFailedNote, int32(EscortJob)},
		{cell(30, 0), do(Buy, 31), do(Buy, 9), "room for only 30", BoughtNote, 9},
		{cell(30, 0), do(Sell, 10), do(Sell, 2), "only 9 of your own", SoldNote, 2},
		{cell(0, 0), do(Give, 8), do(Give, 3), "only 7 of your own", GaveNote, 3},
		{cell(0, 0), do(Provision, 9), do(Provision, 4), "only 8 more rations", ProvisionedNote, 4},
		{cell(0, 0), do(Dismiss, 0), do(Acquire, GuardGear), "no hireling", HiredNote, int32(Swordsman)},
		{cell(0, 0), do(Hire, 3), do(Dismiss, 0), "no recruit 4", DismissedNote, 0},
		{cell(0, 0), do(Loot, 0), do(Lodge, 0), "no lair", LodgedNote, 0},
		{farLair, do(Lodge, 0), do(Loot, 0), "no inn", LootedNote, 1},
	} {
		put(w, c.place)
		expect.Refused(t, w.Check(c.refused), c.cause)
		w.AppendEvents(nil)
		apply(t, w, c.command)
		note := expectEvents(t, w, Noted)[0].Note
		expect.Equal(t, "the note's kind", note.Kind, c.note)
		expect.Equal(t, "its count", note.Count, c.count)
	}
	expect.Refused(t, w.Check(do(Give, 1)), "granary is at home")
	expect.Refused(t, w.Check(do(Sell, 1)), "no market here")
	expect.Refused(t, onTheRoad(t, Campaign).Check(Command{Op: Yield}), "only bandits who have ambushed")
}

func TestACampHoldsTheRouteUntilItEndsOrIsBroken(t *testing.T) {
	w := valley(Campaign)
	expect.Refused(t, w.Check(Command{Op: GoOn}), "no march")
	march := routeTo(w, roadside)
	for _, end := range []Command{{Op: GoOn}, march, {Op: Halt}} {
		apply(t, w, march, do(Camp, 120))
		expect.Refused(t, w.Check(do(Camp, 1441)), "0 to 1440")
		expect.Equal(t, "its end", w.Campaign().CampEnd, at(1, 10))
		apply(t, w, end)
		expect.Equal(t, "camped", w.Campaign().Camped, false)
	}
	apply(t, w, march, do(Camp, 120))
	stepsUntil(t, w, func() bool { return w.Player().Pos != cell(0, 0).Centre() })
	expect.Equal(t, "the first tick on the way", w.Tick(), at(1, 10)+1)
}
