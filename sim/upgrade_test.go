package sim

import (
	"bytes"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/test/expect"
	v1 "tickmarch/sim/internal/v1"
	v1below "tickmarch/sim/internal/v1/below"
)

// oldFields lists the fields of an old state by the paths that they have today.
func oldFields(old *v1.State) map[string]reflect.Value {
	renamed := strings.NewReplacer(
		".Campaign.Plight.", ".Campaign.Attack.",
		".Below.Fight.Block.", ".Below.Avatar.Block.",
		".Below.Fight.", ".Below.",
		"].Pressure", "].Pressure[0]",
		"].Posted", "].Posted.Goods[0].Buy",
		".Known.Buy", ".Known.Goods[0].Buy",
		".Known.Sell", ".Known.Goods[0].Sell",
	)
	found := map[string]reflect.Value{}
	for path, field := range fields(old) {
		if strings.HasPrefix(path, ".Campaign.Cart.") || strings.HasPrefix(path, ".Campaign.Lairs[") {
			path = strings.Replace(path, ".Sacks", ".Goods[0]", 1)
		}
		found[renamed.Replace(path)] = field
	}
	delete(found, ".Campaign.Rules")
	delete(found, ".Below.GuardWounds")
	maps.DeleteFunc(found, func(path string, _ reflect.Value) bool { return strings.HasPrefix(path, ".Below.Arrows[") })
	return found
}

func resize[T any](list *[]T, length int) { *list = make([]T, length) }

// downgrade copies a world field by field, to stand for one that a release saved.
func downgrade(w *World) *OldWorld {
	s := w.state()
	old := v1.New(w.Map().land, w.Parties())
	resize(&old.Player.Route, len(s.Player.Route))
	resize(&old.Below.Bodies, len(s.Below.Bodies))
	resize(&old.Below.Bolts, len(s.Below.Bolts))
	resize(&old.Campaign.Markets, len(s.Campaign.Markets))
	resize(&old.Campaign.Boards, len(s.Campaign.Boards))
	resize(&old.Campaign.Lairs, len(s.Campaign.Lairs))
	old.Campaign.Rules = uint16(w.Mode())
	today := fields(s)
	for path, field := range oldFields(&old.State) {
		field.Set(today[path].Convert(field.Type()))
	}
	for i, b := range s.Below.Bodies {
		if b.Kind > Archer {
			old.Below.Bodies[i].Kind = v1below.Bandit
		}
	}
	return &OldWorld{rules: old, worldMap: w.Map()}
}

func encodeOld(t testing.TB, old *OldWorld) []byte {
	var data bytes.Buffer
	var c codec.Codec
	c.StartWriting(&data)
	for _, section := range v1.Sections {
		if !section.Omitted(&old.rules.State) {
			section.Write(&c, &old.rules.State)
		}
	}
	expect.NoError(t, c.Finish())
	return data.Bytes()
}

// loadOld saves a world as a release would, and loads it under the old rules.
func loadOld(t *testing.T, w *World) *OldWorld {
	old, err := DecodeOld(w.Map(), encodeOld(t, downgrade(w)))
	expect.NoError(t, err)
	return old
}

func TestEveryFieldOfAnOldStateArrivesInItsPlace(t *testing.T) {
	old := loadOld(t, hiring()).rules
	old.State = *expect.Filled[v1.State]()
	old.Below.Bodies[0].Kind = 2
	old.Below.Bodies[1].Kind = 3
	old.Campaign.Cart.Owned[GuardGear] = 0 // He joins the company.
	was := oldFields(&old.State)
	var s state
	upgrade(&s, old)
	is := fields(&s)
	compare := func() {
		upgrade(&s, old)
		for path, field := range was {
			if !is[path].IsValid() || !field.Convert(is[path].Type()).Equal(is[path]) {
				t.Fatalf("%s was %v, and is %v", path, field, is[path])
			}
		}
	}
	compare()
	for _, field := range was {
		if field.Kind() == reflect.Bool { // all were true, so a mix-up would not have shown
			flip(field)
			compare()
		}
	}
}

func TestAnOldSandboxsBanditsKeepTheirSharesOfHealthAndWindUp(t *testing.T) {
	w := onTheRoad(t, Sandbox)
	w.below.Bodies = []below.Body{
		{Kind: Swordsman, Side: EnemySide, Health: 45, Windup: 24},
		{Kind: Swordsman, Side: EnemySide, Health: 1, Windup: 1},
		{Kind: Swordsman, Side: EnemySide, Health: 46, Windup: 25},
		{Kind: Swordsman, Side: EnemySide, Health: -9},
		{Kind: Wolf, Health: 7, Windup: 12},
	}
	var s state
	upgrade(&s, downgrade(w).rules)
	expect.Slice(t, "bodies", s.Below.Bodies,
		below.Body{Kind: Swordsman, Side: EnemySide, Health: 70, Windup: 32},
		below.Body{Kind: Swordsman, Side: EnemySide, Health: 2, Windup: 2},
		w.below.Bodies[2], w.below.Bodies[3], w.below.Bodies[4])
}

func TestAnOldGuardBecomesASwordsmanWithHisShareOfHealth(t *testing.T) {
	for wounds, want := range map[Points]struct{ health, abed int }{0: {70, 0}, 40: {35, 0}, 80: {1, 1}} {
		old := loadOld(t, valley(Campaign))
		old.rules.Campaign.Cart.Owned[GuardGear] = 1
		old.rules.Below.Fight.GuardWounds = wounds * Point
		w := reload(t, old.Upgrade())
		guard := w.AppendCompany(nil)[0]
		expect.Slice(t, "health and days", []int{guard.Health, guard.DaysUntilFit}, want.health, want.abed)
		expect.Equal(t, "his kind and wage", guard.Kind == Swordsman && guard.Wage == 40, true)
		expect.Slice(t, "meals, now and in a replay", []int{w.Campaign().Meals, old.Show().Campaign().Meals}, 4, 8)
	}
}

func TestAnOldSaveLoadsInItsModeUnlessItIsDamaged(t *testing.T) {
	for _, w := range []*World{hiring(), valley(Sandbox, twoBands()...)} {
		data := encodeOld(t, downgrade(w))
		loaded, err := Decode(w.Map(), data)
		expect.NoError(t, err)
		expect.Equal(t, "the mode", loaded.Mode(), w.Mode())
		expect.Equal(t, "the campaign", loaded.Campaign(), w.Campaign())
		expect.Equal(t, "a sandbox differs", w.Mode() == Sandbox && loaded.Hash() != w.Hash(), false)
		_, err = Decode(w.Map(), data[:len(data)-1])
		expect.Error(t, err, "unexpected EOF")
	}
}

func TestAnUpgradedCampaignKeepsWhatItHadAndCanBePlayedOn(t *testing.T) {
	playAtRandom(t, func(t *testing.T, start *World, p *randomPlayer) {
		if start.Mode() == Sandbox || start.Deciding() {
			return
		}
		w := loadOld(t, start).Upgrade()
		was, is := start.Campaign(), w.Campaign()
		expect.Slice(t, "coin, sacks, rations and granary", []int{int(is.Coin), is.Sacks, is.Rations, is.GranarySacks},
			int(was.Coin), was.Sacks, was.Rations, was.GranarySacks)
		expect.Slice(t, "jobs", w.AppendJobs(nil), start.AppendJobs(nil)...)
		for range commandsInAGame / 3 {
			_ = w.Apply(p.command(w)) // a refusal is part of the game
			run(w, p.steps(w))
		}
		expect.Equal(t, "the hash of its save", reload(t, w).Hash(), w.Hash())
	})
}

func TestAnOldWorldIsShownAfreshWithoutAllocating(t *testing.T) {
	for i, w := range busyWorlds(t)[:5] {
		old := loadOld(t, w)
		old.Show().Crowd(0, MapSide)
		for range 300 {
			old.Step()
		}
		shown := old.Show()
		count, centre := shown.Crowd(cell(-20, -20), 150)
		wantCount, wantCentre := old.Upgrade().Crowd(cell(-20, -20), 150)
		expect.Equal(t, "the crowd", count == wantCount && centre == wantCentre, true)
		expect.Equal(t, fmt.Sprint("allocations in world ", i), testing.AllocsPerRun(3, func() { old.Show() }), 0)
	}
}

func TestACloneOfAnOldWorldGoesOnAlone(t *testing.T) {
	old := loadOld(t, ambushed(t, Campaign))
	clone := old.Clone()
	old.Step()
	same := slices.Equal(clone.AppendParts(nil), old.AppendParts(nil))
	expect.Equal(t, "the same after one has stepped", same, false)
	clone.Step()
	expect.Slice(t, "parts after both have", clone.AppendParts(nil), old.AppendParts(nil)...)
}

func TestAnOldReplayShowsNoForecastOfAHungryMarch(t *testing.T) {
	w := valley(Campaign)
	w.campaign.Cart = cart.Cart{Hunger: 1}
	apply(t, w, routeTo(w, cell(9, 0)))
	old := loadOld(t, w)
	expect.Equal(t, "stages when shown", len(old.Show().AppendForecasts(nil, nil)), 0)
	expect.Equal(t, "when taken over", len(old.Upgrade().AppendForecasts(nil, nil)), 9)
}

func TestAnOldFightersSideAndHeightAndAnOldArrowArrive(t *testing.T) {
	old := loadOld(t, onTheRoad(t, Campaign))
	at := old.rules.Player.Pos
	old.rules.Below.Bodies = []v1below.Body{
		{Kind: v1below.Bodyguard, Pos: at, Health: 40}, {Kind: v1below.Archer, Pos: at, Health: 40},
	}
	old.rules.Below.Fight.Arrows[3] = v1below.Arrow{Pos: at, Velocity: Vec{X: 5}, Z: 6, Rise: 7, Life: 8}
	for _, r := range []*Reader{old.Show(), &old.Upgrade().Reader} {
		bodies := r.AppendBodies(nil, 1)
		guard := bodies[0]
		expect.Equal(t, "the guard", guard.Kind == Swordsman && guard.Hireling == 0 && guard.Health == 35, true)
		expect.Slice(t, "sides", []Side{guard.Side, bodies[1].Side}, PlayerSide, EnemySide)
		expect.Equal(t, "the height", guard.Z, r.Map().Footing(at))
		expect.Slice(t, "arrows", r.AppendArrows(nil), ArrowInfo{16380, at, Vec{X: 5}, 6, 7})
	}
}

func TestAnOldReplayShowsLairsAsTheyWereAndATakeOverAsTheyAre(t *testing.T) {
	w := valley(Campaign)
	old := loadOld(t, w)
	count := func(m *Map) [2]int {
		return [2]int{len(m.AppendFixtures(nil, nearLair)), len(m.AppendFixtures(nil, farLair))}
	}
	expect.Equal(t, "when shown", count(old.Show().Map()), [2]int{10, 10})
	expect.Equal(t, "today's are the same", count(w.Map()) == [2]int{10, 10}, false)
	expect.Slice(t, "maps", []*Map{old.Upgrade().Map(), old.Show().Clone().Map()}, w.Map(), w.Map())
}
