//go:build soak

package sim

import (
	"math"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
)

func totals(w *World) (people, grain, crop int) {
	for i := range w.Map().Settlements() {
		place := w.Town(i)
		people += place.People
		grain += place.Grain
		crop += place.Crop
	}
	return people, grain, crop
}

func TestSoakTenYearsNeitherEmptyNorFloodTheWorld(t *testing.T) {
	w := generated(Sandbox, DefaultParties)
	start, _, _ := totals(w)
	for season := range 40 {
		_, grainBefore, cropBefore := totals(w)
		run(w, clock.TicksPerYear/4)
		people, grain, crop := totals(w)
		if people < start/2 || people > 2*start {
			t.Fatalf("after %d seasons %d people have become %d", season+1, start, people)
		}
		if harvest := season%4 == 2; grain > grainBefore != harvest || season%4 < 2 && crop <= cropBefore {
			t.Errorf("season %d: grain went from %d to %d, and the crop from %d to %d",
				season, grainBefore, grain, cropBefore, crop)
		}
	}
}

func TestSoakGrainIsDearBeforeTheHarvestAndCheapAfter(t *testing.T) {
	w := generated(Campaign, DefaultParties)
	pricesOn := func(day int) (sum Coin) {
		for w.Tick() < clock.Tick(day)*clock.TicksPerDay {
			stepDeclining(w)
		}
		for s := range w.Map().Settlements() {
			sum += w.campaign.Trade.Counter(s).BuyPrice()
		}
		return sum
	}
	spring := pricesOn(1)
	before := pricesOn(63)
	after := pricesOn(96)
	if before < spring*3/2 || before < after*2 {
		t.Errorf("all prices add up to %d in spring, %d before the harvest and %d after", spring, before, after)
	}
}

func TestSoakEveryErrandIsRunAndPartiesCampWhenSpent(t *testing.T) {
	w := generated(Sandbox, 4096)
	seen := map[Errand]bool{}
	camped := false
	for range 3 * clock.TicksPerDay / 32 {
		run(w, 32)
		for _, p := range w.realm.Parties {
			seen[p.Errand] = true
			camped = camped || p.Camping
			if p.Stamina == 0 && !p.Camping {
				t.Fatalf("a spent party does not camp: %+v", p)
			}
		}
	}
	errands := []Errand{Staying, Mustering, Working, Lurking, Waylaid, Travelling, Outbound, Homebound, Hunting}
	for _, errand := range errands {
		if !seen[errand] || !camped {
			t.Errorf("in three days nobody had errand %d, or nobody camped", errand)
		}
	}
}

func TestSoakNoPartyIsDrawnToJump(t *testing.T) {
	const think = CellUnits*3/4 + 256 // with a hair for rounding
	w := generated(Sandbox, DefaultParties)
	last := make([]Pos, w.Parties())
	for tick := range clock.TicksPerDay {
		w.Step()
		for id, was := range last {
			p := w.Party(id)
			trails := !fixed.Within(p.Drawn.To(w.realm.Parties[id].Pos), think)
			jumps := tick > 0 && p.Errand != Mustering && !fixed.Within(was.To(p.Drawn), think/32+256)
			if trails || jumps {
				t.Fatalf("party %d went from %v to %+v", id, was, p)
			}
			last[id] = p.Drawn
		}
	}
}

func TestSoakRandomPlay(t *testing.T) {
	usual := randomGames
	defer func() { randomGames = usual }()
	randomGames = 60
	t.Run("check", TestCheckAgreesWithApplyAndNeitherChangesNorAllocates)
	t.Run("idle commands", TestACommandThatAsksForNothingNewChangesNothingOnAnyStep)
	t.Run("saving", TestSavingAndLoadingAtAnyStepChangesNothing)
	t.Run("ledger", TestNoPlayMakesCoinOrGoodsFromNothingAndTheBooksAddUp)
	t.Run("upgrade", TestAnUpgradedCampaignKeepsWhatItHadAndCanBePlayedOn)
}

func TestSoakRandomYears(t *testing.T) {
	usual := randomYears
	defer func() { randomYears = usual }()
	randomYears = 60
	TestSavingAndLoadingChangesNothingInAWholeYearWithAnyDecisionWaiting(t)
}

// Changing bytes at random seldom finds one of a campaign's few fields.
func TestSoakNoOddNumberInASaveBreaksTheGame(t *testing.T) {
	laterItem := regexp.MustCompile(`\[([4-9]|\d\d+)\]|(Notes|Days|List|ed\.Goods|Known\.Goods|Bodies|Squads)\[[23]`)
	battle := battleOf(t, valleyMap(), 1, 40)
	run(battle, 1000)
	worlds := append(busyWorlds(t)[:6], battle)
	for _, w := range worlds {
		w.state().Calendar.Now = at(2, 0) - 2
	}
	for _, w := range append(lateWorlds(t), worlds...) {
		for path, field := range fields(w.state()) {
			tried := strings.HasPrefix(path, ".Campaign") || strings.HasPrefix(path, ".Below")
			if !tried || field.Kind() == reflect.Bool || laterItem.MatchString(path) {
				continue
			}
			was := reflect.ValueOf(field.Interface())
			for _, n := range []int64{0, 1, 3, -1, math.MaxInt32, math.MinInt32, math.MaxInt64, math.MinInt64} {
				field.Set(reflect.ValueOf(n).Convert(field.Type()))
				if loaded, err := Decode(w.Map(), encode(t, w)); err == nil {
					survives(t, loaded, path, n)
				}
			}
			field.Set(was)
		}
	}
}

func survives(t *testing.T, w *World, path string, n int64) {
	defer func() {
		if cause := recover(); cause != nil {
			t.Errorf("with %s at %d: %v", path, n, cause)
		}
	}()
	if err := exercise(t, w); err != nil {
		t.Errorf("with %s at %d: %v", path, n, err)
	}
}

// Outfit is what the player brings to a staged fight.
type Outfit struct {
	Company []BodyKind
	Sword   bool
}

// AtLair returns a campaign whose player has just gone below in a generated lair with so many keepers.
func AtLair(t testing.TB, haunt, keepers int, o Outfit) *World {
	w := generated(Campaign, 0)
	c := w.campaign
	c.Lairs[haunt].Goods[Grain] = int32(keepers-design.LairKeepers) * design.SacksPerKeeper
	put(w, c.Land.Haunts[haunt].Lair)
	for _, kind := range o.Company {
		enlist(w, kind)
	}
	if o.Sword {
		c.Cart.Owned[SwordGear] = 1
	}
	apply(t, w, enter)
	return w
}
