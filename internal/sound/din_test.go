package sound

import (
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func TestTheDinGrowsWithTheBlowsAndDiesAway(t *testing.T) {
	var d din
	var totals sim.Din
	levelAfter := func(perSecond uint64) float32 {
		start := totals
		for step := range uint64(10 * 64) {
			was := totals
			totals.Blows = start.Blows + perSecond*step/64
			d.follow(was, totals, 1)
		}
		return d.level()
	}
	skirmish := levelAfter(4)
	clash := levelAfter(60)
	field := levelAfter(5000)
	after := levelAfter(0)
	if skirmish != 0 || clash < 0.4 || clash > 0.55 || field != 1 || after != 0 {
		t.Errorf("the levels are %v, %v, %v and %v", skirmish, clash, field, after)
	}
}

func TestABattleRoarsUntilItsWorldIsLeft(t *testing.T) {
	r := newRig(t, fullVolume)
	r.w = testbed.Battle(t, 400)
	r.Forget()
	r.apply(sim.Command{Op: sim.GiveOrder, X: int32(sim.Charge)})
	for turns := 0; r.played[farBlow] == 0 || r.mixer.beds[roarBed].level < 0.2; turns++ {
		r.oneTurn()
		if turns == 60*64 {
			t.Fatalf("after a minute the din is %+v", r.din)
		}
	}
	if r.played[chargeCall] != 1 || r.played[followCall] != 0 {
		t.Errorf("the horn called %d charges and %d rallies", r.played[chargeCall], r.played[followCall])
	}
	r.w = testbed.World(t)
	r.Forget()
	r.oneTurn()
	testbed.Equal(t, "the roar afterwards", r.mixer.beds[roarBed].level, 0)
}

func TestACrowdKeepsToItsVoicesAndTheNearestIsStillHeard(t *testing.T) {
	r := newRig(t, onlyEffects)
	r.goBelow()
	crowd := func() {
		for i := range int32(600) {
			kind := [...]sim.EventKind{sim.WoundUp, sim.Hit, sim.Shielded, sim.Killed}[i%4]
			r.Hear(sim.Event{Kind: kind, Side: sim.EnemySide, Pos: r.beside(40+i%50, 20)})
		}
	}
	r.Hear(sim.Event{Kind: sim.Parried})
	for range 20 {
		crowd()
		r.oneTurn()
	}
	crowd()
	near := r.beside(0, 5)
	r.Hear(sim.Event{Kind: sim.WoundUp, Side: sim.EnemySide, Pos: near})
	r.oneTurn()
	bodies, own := 0, 0
	warned := false
	for _, v := range r.mixer.voices {
		if v.clip != nil && v.ofABody() {
			bodies++
			warned = warned || v.source.pos == near
		} else if v.clip != nil && v.bus == effectsBus {
			own++
		}
	}
	if bodies != bodyVoices || own != 1 || !warned {
		t.Errorf("bodies have %d voices and the player %d; that the near one is heard is %t", bodies, own, warned)
	}
}

func TestAFriendsWindUpIsNoWarningAndOnlyAWinHasTheFanfare(t *testing.T) {
	r := newRig(t, onlyEffects)
	r.Hear(sim.Event{Kind: sim.WoundUp, Side: sim.PlayerSide, Pos: r.w.Player().Pos})
	r.Hear(sim.Event{Kind: sim.BattleEnded, Side: sim.EnemySide})
	r.turns(1)
	if r.played[windUp] != 0 || r.played[defeat] != 1 || r.played[victory] != 0 {
		t.Errorf("these played: %v", r.played)
	}
	testbed.Equal(t, "a win", soundOf(sim.Event{Kind: sim.BattleEnded, Side: sim.PlayerSide}), victory)
}
