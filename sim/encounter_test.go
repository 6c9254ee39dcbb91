package sim

import (
	"slices"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

var (
	chooseFight = do(Choose, 0)
	choosePay   = do(Choose, 1)
	chooseFlee  = do(Choose, 2)
	chooseSend  = do(Choose, 3)
)

// encountered has been caught on a march at night by the far band, of four, with 11 sacks and 1600 coin.
func encountered(t testing.TB, hirelings ...BodyKind) *World {
	w := valley(Campaign, twoBands()...)
	enlist(w, hirelings...)
	w.campaign.Cart.Goods[Grain] = 11
	w.state().Calendar.Now = at(1, 18) + 1
	put(w, cell(74, 0))
	apply(t, w, routeTo(w, cell(90, 0)))
	stepsUntil(t, w, w.Deciding)
	w.AppendEvents(nil)
	return w
}

func optionOf(w *World, choice Command) Option {
	decision, _ := w.Decision()
	return decision.Options()[choice.X]
}

func expectGoods(t *testing.T, w *World, sacks int, coin Coin) {
	t.Helper()
	expect.Equal(t, "sacks", w.Campaign().Sacks, sacks)
	expect.Equal(t, "coin", w.Campaign().Coin, coin)
}

func TestAnEncounterHoldsTheWorldOnTheMapUntilItIsAnswered(t *testing.T) {
	w := encountered(t)
	hash := w.Hash()
	run(w, 100)
	expect.Equal(t, "the hash", w.Hash(), hash)
	expect.Slice(t, "below, in danger", []bool{w.Below(), w.InDanger()}, false, true)
	expect.Refused(t, w.Check(enter), "a decision waits")
	expect.Refused(t, w.Check(chooseSend), "no option 4")

	asked, _ := w.Decision()
	w = reload(t, w)
	loaded, waiting := w.Decision()
	expect.Equal(t, "the same after a load", waiting && loaded == asked, true)
	expect.Equal(t, "allocations", testing.AllocsPerRun(1, func() { w.Decision() }), 0)
	apply(t, w, chooseFight)
	expectEvents(t, w, WentBelow, Ambushed)
	expect.Equal(t, "enemies", w.Avatar().Ambushers, 4)
	expect.Refused(t, w.Check(chooseFight), "no decision waits")
}

func TestAnEncounterShowsBothSidesAndEveryPrice(t *testing.T) {
	w := encountered(t, Archer, ShieldBearer, Archer, Swordsman)
	w.campaign.Company.Roll[3].Fall()
	w.campaign.Lairs[testmap.FarHaunt].Coin = 400
	w.realm.Parties[1].Sacks = 25
	d, _ := w.Decision()
	expect.Equal(t, "ours", d.Sides[0], Force{ShieldBearers: 1, Archers: 2, Level: 1})
	expect.Equal(t, "theirs", d.Sides[1].Fighters(), 4)
	expect.Equal(t, "their chief has a name", d.Sides[1].Chief.String() != "", true)
	spoils, run := Stake{Coin: 900, Goods: Load{19}}, 20*Point
	expect.Slice(t, "options", d.Options(),
		Option{Word: "fight", Gain: spoils, Risk: Stake{Coin: 800, Goods: Load{6}, Days: 2}, Odds: NoOdds},
		Option{Word: "pay", Price: Stake{Coin: 400, Goods: Load{3}}, Odds: NoOdds},
		Option{Word: "flee", Price: Stake{Goods: Load{6}, Stamina: run}, Risk: Stake{Stamina: run}, Odds: 67},
		Option{Word: "send", Gain: spoils, Risk: Stake{Coin: 400, Goods: Load{6}}, Odds: d.List[3].Odds})
	apply(t, w, chooseFight)
	expect.Equal(t, "those who stand below", w.Avatar().Standing, [2]int{3, 4})
}

func TestPayingCostsItsPriceAndTheMarchGoesOn(t *testing.T) {
	w := encountered(t)
	apply(t, w, choosePay)
	expectGoods(t, w, 8, 1200)
	expect.Equal(t, "the lair's coin", w.campaign.Lairs[testmap.FarHaunt].Coin, 400)
	expect.Equal(t, "the band", w.Party(1).Errand, Homebound)
	run(w, 600)
	expect.Equal(t, "caught again", w.Deciding(), false)
	expect.Equal(t, "still on the way", w.Player().Pos.Cell().X() > cell(85, 0).X(), true)
}

func TestAFlightSucceedsAsOftenAsStatedAndIsOtherwiseAFight(t *testing.T) {
	start, escapes := encountered(t), 0
	for luck := range 400 {
		w := start.Clone()
		w.campaign.Random = fixed.Random(luck)
		apply(t, w, chooseFlee)
		expect.Equal(t, "the stamina spent", start.Player().Stamina-w.Player().Stamina, 20*Point)
		if w.Below() {
			expectGoods(t, w, 11, 1600)
		} else {
			escapes++
			expectGoods(t, w, 5, 1600)
		}
	}
	expect.Near(t, "escapes in a hundred", escapes/4, optionOf(start, chooseFlee).Odds, 6)
	apply(t, start, do(SetStamina, 20*Point))
	expect.Refused(t, start.Check(chooseFlee), "too spent")
}

func TestACompanyThatIsSentWinsTheGainOrLosesTheRisk(t *testing.T) {
	strong := encountered(t, slices.Repeat([]BodyKind{Swordsman, ShieldBearer, Archer, Swordsman}, 2)...)
	apply(t, strong, chooseSend)
	expectGoods(t, strong, 11, 1600+800)
	expect.Equal(t, "the band", strong.Party(1).Errand, Mustering)
	expect.Equal(t, "most have risen a level", len(notesOf(strong, PromotedNote)) > 4, true)
	wounded := func(h HirelingInfo) bool { return h.Health < h.FullHealth*3/4 }
	expect.Equal(t, "someone is wounded", slices.ContainsFunc(strong.AppendCompany(nil), wounded), true)

	weak := encountered(t, Swordsman)
	weak.campaign.Company.Roll[0].Health = 1
	apply(t, weak, chooseSend)
	expectGoods(t, weak, 5, 1200)
	expect.Equal(t, "notes of the rout", len(notesOf(weak, RoutedNote)), 1)
	expect.Equal(t, "someone is fit", weak.campaign.Company.AnyFit(), false)
	expect.Slice(t, "below, deciding", []bool{weak.Below(), weak.Deciding()}, false, false)

	abed := encountered(t, Swordsman)
	abed.campaign.Company.Roll[0].Fall()
	expect.Refused(t, abed.Check(chooseSend), "none of your company is fit")
}

func TestWinningPaysMoreThanPayingOffSaves(t *testing.T) {
	for strength := 2; strength <= 4; strength++ {
		w := encountered(t)
		w.realm.Parties[1].Strength = uint16(strength)
		w.campaign.Cart.Coin = Coin(strength) * 750
		fight, pay := optionOf(w, chooseFight), optionOf(w, choosePay)
		expect.Equal(t, "it pays more", fight.Gain.Coin > fight.Risk.Coin-pay.Price.Coin, true)
		apply(t, w, chooseFight)
		before := w.Campaign().Coin
		slayEnemies(w)
		w.Step()
		expect.Equal(t, "what it paid", w.Campaign().Coin-before, fight.Gain.Coin)
	}
}

func TestABandOfHundredsKeepsItsStrength(t *testing.T) {
	w := encountered(t)
	w.realm.Parties[1].Strength = 300
	w = reload(t, w)
	d, _ := w.Decision()
	expect.Equal(t, "as it is shown", d.Sides[1].Fighters(), 300)
	apply(t, w, chooseFight)
	expect.Equal(t, "below", w.Avatar().Ambushers, 300)
	apply(t, w, Command{Op: Yield})
	expect.Equal(t, "afterwards", w.Party(1).Strength, 300)
}

func TestBanditsGainALevelEvery48Days(t *testing.T) {
	w := encountered(t)
	for day, level := range map[int]int{48: 1, 49: 2, 97: 3, 999: 5} {
		w.state().Calendar.Now = at(day, 20)
		d, _ := w.Decision()
		expect.Equal(t, "the level", d.Sides[1].Level, level)
	}
}

// untilFelled leaves the player with a sliver of health, until the bandits have taken it.
func untilFelled(t *testing.T, w *World) {
	apply(t, w, do(SetHealth, Point))
	stepsUntil(t, w, func() bool { return w.Dead() || !w.Below() })
}

func TestADefeatMeansWakingTwoDaysLaterRobbedAndAlone(t *testing.T) {
	w := encountered(t, Swordsman, Archer)
	w.campaign.Company.Roll[0].Fall()
	w.campaign.Company.Roll[1].Fall()
	w.campaign.Cart.Goods[Grain] = 0
	w.campaign.Cart.Rations = 0
	apply(t, w, chooseFight)
	untilFelled(t, w)
	fell := w.Tick()
	died := func(e Event) bool { return e.Kind == Died }
	expect.Equal(t, "died", w.Dead() || slices.ContainsFunc(w.AppendEvents(nil), died), false)
	expectGoods(t, w, 0, 800)
	expect.Equal(t, "the lair's coin", w.campaign.Lairs[testmap.FarHaunt].Coin, 800)
	expect.Equal(t, "the scattered", notesOf(w, ScatteredNote)[0].Count, 2)
	expect.Equal(t, "hirelings", w.Campaign().Hirelings, 0)
	market, _ := w.Market()
	expect.Equal(t, "where the player lies", market.Settlement == town || market.Settlement == farVillage, true)
	expect.Refused(t, w.Check(enter), "senseless")

	w = reload(t, w)
	stepsUntil(t, w, func() bool { return !w.Defeat().Senseless })
	expect.Near(t, "ticks", int(w.Tick()-fell), 2*clock.TicksPerDay, 6)
	expect.Equal(t, "notes of waking", len(notesOf(w, WokeNote)), 1)
	expect.Equal(t, "health", w.Player().Health, FullHealth)
	expect.Equal(t, "the outcome", w.Campaign().Outcome, Undecided)
	expectGoods(t, w, 0, 800)
	expect.Accepted(t, w.Check(enter))
}

func TestASecondDefeatWithinEightDaysOfWakingIsDeath(t *testing.T) {
	for daysAwake, dies := range map[clock.Tick]bool{7: true, 8: false} {
		w := encountered(t)
		w.state().Calendar.Now += 20 * clock.TicksPerDay
		w.campaign.WakesAt = w.Tick() - daysAwake*clock.TicksPerDay
		expect.Equal(t, "the warning", w.Defeat().Mortal, dies)
		apply(t, w, chooseFight)
		untilFelled(t, w)
		expect.Equal(t, "dead", w.Dead(), dies)
	}
}

func TestABeastKills(t *testing.T) {
	w := onTheRoad(t, Campaign)
	addBody(w, Wolf, 5)
	untilFelled(t, w)
	expect.Equal(t, "dead", w.Dead(), true)
}

func TestACartThatIsLeftUnguardedIsPlundered(t *testing.T) {
	w := encountered(t)
	apply(t, w, chooseFight)
	w.state().Player.Pos = w.Player().Pos.Plus(Vec{X: 40 * TileUnits})
	stepsUntil(t, w, func() bool {
		w.state().Player.Health = FullHealth
		baggage, _ := w.Baggage()
		return baggage.Plundered > 0
	})
	apply(t, w, Command{Op: Yield})
	expect.Equal(t, "sacks that were plundered", notesOf(w, PlunderedNote)[0].Count, 3)
	expectGoods(t, w, 11-6-3, 1200)
}

func TestALairHasItsKeepersHoweverThePlayerCameLeftAndCameBack(t *testing.T) {
	ambushInLair := func(w *World) {
		w.realm.Parties[1].Pos = farLair.Centre()
		w.state().Calendar.Now = at(1, 19)
		put(w, farLair)
		stepsUntil(t, w, w.Deciding)
		apply(t, w, chooseFight)
	}
	for name, arrive := range map[string]func(*World){
		"after an ambush there": func(w *World) {
			ambushInLair(w)
			slayEnemies(w)
		},
		"after outrunning an ambush": func(w *World) {
			ambushInLair(w)
			put(w, farLair.Offset(0, 3))
			run(w, 64)
			put(w, farLair)
		},
		"after outrunning them": func(w *World) {
			put(w, farLair)
			apply(t, w, enter)
			put(w, farLair.Offset(0, 3))
			run(w, 64)
			put(w, farLair)
		},
		"from another lair": func(w *World) {
			put(w, nearLair)
			apply(t, w, enter)
			put(w, farLair)
		},
		"after coming up": func(w *World) {
			put(w, farLair)
			apply(t, w, enter)
			put(w, farLair.Offset(0, 1))
			apply(t, w, leave)
			put(w, farLair)
			apply(t, w, enter)
		},
	} {
		w := valley(Campaign, twoBands()...)
		arrive(w)
		run(w, 64)
		keepers := slices.DeleteFunc(w.AppendBodies(nil, CellUnits), func(b BodyInfo) bool {
			return b.Side != EnemySide || b.Fallen
		})
		expect.Equal(t, "keepers "+name, len(keepers), 3)
		expect.Refused(t, w.Check(Command{Op: Loot}), "guarded")
		expect.Equal(t, "lairs looted "+name, len(notesOf(w, LootedNote)), 0)
	}
}

func TestALairsChiefHasANameAndLootAndIsReplacedByAnother(t *testing.T) {
	w := valley(Campaign)
	put(w, farLair)
	chief := w.AppendLairs(nil)[0].Chief
	apply(t, w, enter)
	slayEnemies(w)
	w.Step()
	expect.Slice(t, "the note", whoWasNoted(w, ChiefSlainNote), chief)
	expectGoods(t, w, 0, 1600+600+3*200)
	expect.Equal(t, "the next is another", w.AppendLairs(nil)[0].Chief != chief, true)
}

func BenchmarkSendingAFullCompany(b *testing.B) {
	start := encountered(b, slices.Repeat([]BodyKind{Swordsman, ShieldBearer, Archer, Swordsman}, 2)...)
	for b.Loop() {
		b.StopTimer()
		w := start.Clone()
		b.StartTimer()
		apply(b, w, chooseSend)
	}
}

func TestChoosingToFightIsNoWayToLeave(t *testing.T) {
	w := encountered(t)
	apply(t, w, chooseFight, Command{Op: Walk, X: -1})
	run(w, 128)
	expect.Refused(t, w.Check(leave), "enemy so close")
}

// lastEnemy strikes down all the others.
func lastEnemy(w *World) (last *below.Body) {
	for i := range w.below.Bodies {
		if b := &w.below.Bodies[i]; b.Side == EnemySide && last == nil {
			last = b
		} else if b.Side == EnemySide {
			b.Health = 0
		}
	}
	return last
}

func TestAFightIsWonWhenOnlyAThiefIsLeft(t *testing.T) {
	w := encountered(t)
	apply(t, w, chooseFight)
	thief := lastEnemy(w)
	thief.Laden = true
	thief.Pos = w.Player().Pos.Plus(Vec{X: 200 * TileUnits})
	apply(t, w, leave)
	expect.Equal(t, "the bounty was paid", w.Campaign().Coin > 1600, true)
	expect.Equal(t, "one load is gone", w.Campaign().Sacks < 11, true)
}

func TestNoArrowOutlastsItsFight(t *testing.T) {
	w := encountered(t)
	apply(t, w, chooseFight)
	stepsUntil(t, w, func() bool { return len(w.AppendArrows(nil)) > 0 })
	lastEnemy(w).Health = 0
	w.Step()
	expect.Equal(t, "arrows", len(w.AppendArrows(nil)), 0)
}
