package sim

import (
	"slices"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/realm"
)

// offerOf accepts the offer of a kind, where the player stands.
func offerOf(t *testing.T, w *World, kind JobKind) JobInfo {
	t.Helper()
	offers := w.AppendOffers(nil)
	at := slices.IndexFunc(offers, func(j JobInfo) bool { return j.Kind == kind })
	if at < 0 {
		t.Fatalf("the offers are %+v", offers)
	}
	apply(t, w, do(Accept, at))
	return offers[at]
}

func hauling(t *testing.T) (*World, JobInfo) {
	w := valley()
	w.realm.Towns[town].Grain = 2000
	visit(w, village)
	return w, offerOf(t, w, HaulJob)
}

func TestAHaulCarriesRealSacksToTheHungriestTown(t *testing.T) {
	w, job := hauling(t)
	same(t, "where to", job.To, town)
	same(t, "the minute that it is due", job.Before.Minute(), 0)
	same(t, "the village's store", w.Town(village).Grain, 50_000-32*job.Sacks)
	refuses(t, w, do(Sell, 1), "no sacks of your own")
	refuses(t, w, do(Accept, 0), "no offer")
	marchTo(t, w, job.Goal)
	stepsUntil(t, w, func() bool { return len(w.AppendJobs(nil)) == 0 })
	same(t, "coin", w.Campaign().Coin, 1600+job.Pay)
	same(t, "the town's store", w.Town(town).Grain, 2000+32*job.Sacks)
}

func TestNoHaulIsOfferedWhereNoNeighbourIsWorseOff(t *testing.T) {
	w := valley()
	visit(w, village)
	same(t, "offers", len(w.AppendOffers(nil)), 0)
}

func TestAJobIsLateOnTheTickOfItsReading(t *testing.T) {
	for late, outcome := range []NoteKind{JobDoneNote, JobFailedNote} {
		w, job := hauling(t)
		run(w, int(job.Before-w.Tick())-2+late)
		visit(w, town)
		same(t, "the note", w.AppendNotes(nil)[0].Kind, outcome)
	}
}

func TestAJobThatIsGivenUpCostsItsPayAndItsSacks(t *testing.T) {
	w, job := hauling(t)
	refuses(t, w, do(Abandon, 1), "no such job")
	poor := reload(t, w)
	poor.campaign.Cart.Coin = 5
	apply(t, poor, do(Abandon, 0))
	same(t, "the coin of one who cannot pay", poor.Campaign().Coin, 0)
	w.campaign.Cart.Coin = 9000
	apply(t, w, do(Abandon, 0))
	same(t, "coin", w.Campaign().Coin, 9000-job.Pay)
	same(t, "sacks", w.Campaign().Consigned, 0)
	same(t, "the village's store", w.Town(village).Grain, 50_000)
}

// cast makes a party of the valley's what a test needs, and keeps it so.
func cast(w *World, id int, kind PartyKind, errand Errand, at Cell) *realm.Party {
	p := &w.realm.Parties[id]
	p.Kind = kind
	p.Home = 0
	p.Pos = at.Centre()
	w.realm.Hold(id, errand, w.Tick(), 23*60)
	return p
}

func TestAnEscortedCaravanFollowsAndIsPaidForOnArrival(t *testing.T) {
	w := valleyOf(1)
	w.realm.Towns[town].Grain = 2000
	w.realm.Towns[village].Grain = 100_000
	caravan := cast(w, 0, Caravan, Staying, valleyCell(30, 0))
	visit(w, village)
	job := offerOf(t, w, EscortJob)
	load := int(caravan.Sacks)
	marchTo(t, w, job.Goal)
	run(w, 600)
	if apart := caravan.Pos.To(w.Player().Pos).Len(); apart > CellUnits || load == 0 {
		t.Errorf("it is %d units away, with %d sacks", apart, load)
	}
	stepsUntil(t, w, func() bool { return noted(w, JobDoneNote) })
	same(t, "coin", w.Campaign().Coin, 1600+job.Pay)
	same(t, "the town's store", w.Town(town).Grain, 2000+32*load)
}

func lurking(hour int, strength uint8) *World {
	w := valleyOf(1)
	leapTo(w, 1, hour)
	cast(w, 0, Bandits, Lurking, valleyAmbush).Strength = strength
	return w
}

func TestBanditsAreBolderInTheDark(t *testing.T) {
	for name, c := range map[string]struct {
		hour, cells int
		strength    uint8
		guard       uint8
		attack      bool
	}{
		"four by day": {12, 3, 4, 0, true}, "three by day": {12, 3, 3, 0, false}, "four by day, further off": {12, 4, 4, 0, false},
		"four by day, at a guard": {12, 3, 4, 1, false}, "two by night, further off, at a guard": {20, 6, 2, 1, true},
	} {
		w := lurking(c.hour, c.strength)
		w.campaign.Cart.Owned[GuardGear] = c.guard
		put(w, valleyAmbush.Offset(c.cells, 0))
		run(w, 700)
		same(t, name, w.Below(), c.attack)
	}
}

func TestBanditsAreSeenAtTwelveCellsByDayAndTwoByNight(t *testing.T) {
	for hour, sight := range map[int]int{12: 12, 20: 2} {
		for further, hidden := range []bool{false, true} {
			w := lurking(hour, 2)
			w.campaign.Cell = valleyAmbush.Offset(sight+further, 0)
			seen, _ := w.AppendParties(make([]PartyInfo, 0, 1), Area{W: MapSide, H: MapSide})
			same(t, "hidden", [2]bool{w.Party(0).Hidden, len(seen) == 0}, [2]bool{hidden, hidden})
		}
	}
}

func TestYieldingCostsHalfTheSacksAndAQuarterOfTheCoin(t *testing.T) {
	w := lurking(20, 3)
	w.campaign.Cart.Sacks = 10
	marchTo(t, w, valleyCell(1, 0))
	put(w, valleyAmbush)
	stepsUntil(t, w, w.Below)
	coin := w.Campaign().Coin
	apply(t, w, do(Yield, 0))
	same(t, "kept", [2]int{w.Campaign().Sacks, int(w.Campaign().Coin)}, [2]int{5, int(coin - coin/4)})
	same(t, "in the lair", w.campaign.Lairs[0].Sacks, 5)
	apply(t, w, enter)
	refuses(t, w, do(Yield, 0), "only bandits who have ambushed")
}

func slayAll(w *World) {
	for i := range w.below.Bodies {
		w.below.Bodies[i].Health = 0
	}
	w.Step()
}

func TestALairHoldsWhatWasRobbedAndPaysItsJob(t *testing.T) {
	w := valley()
	w.campaign.Lairs[0].Stash(35, 500)
	visit(w, village)
	job := offerOf(t, w, LairJob)
	put(w, job.Goal)
	refuses(t, w, do(Loot, 0), "guarded")
	apply(t, w, enter)
	same(t, "keepers", w.Avatar().Ambushers, 3)
	slayAll(w)
	same(t, "sacks and coin", [2]int{w.Campaign().Sacks, int(w.Campaign().Coin)}, [2]int{30, 1600 + 500 + 3*60 + 900})
	refuses(t, w, do(Loot, 0), "cart is full")
	w.campaign.Cart.Sacks = 0
	apply(t, w, do(Loot, 0))
	same(t, "the sacks that were left", w.Campaign().Sacks, 5)
	refuses(t, w, do(Loot, 0), "empty")
	apply(t, w, leave, enter)
	same(t, "keepers at once", w.Avatar().Ambushers, 0)
}

func TestAWaylaidCaravanCanBeRescued(t *testing.T) {
	t.Parallel()
	w := newCampaign(sharedMap(), DefaultParties)
	w.campaign.Cart.Owned[GuardGear] = 1
	for id := 0; !w.Campaign().CaravanAttacked; id = (id + 1) % w.Parties() {
		if p := w.Party(id); p.Kind == Caravan && p.Errand == Travelling && p.Sacks > 4 {
			w.current.state.Player.Pos = p.Drawn.Cell().Offset(8, 0).Centre()
			run(w, 32)
		}
		w.Step()
		if w.Below() {
			_ = w.Apply(do(Yield, 0))
		}
		if w.Tick() > 30*clock.TicksPerDay {
			t.Fatal("no cries were heard")
		}
		w.campaign.Cart.Rations = 8
	}
	plight := w.state().Campaign.Attack
	caravan, band := &w.realm.Parties[plight.Caravan], &w.realm.Parties[plight.Bandits]
	sacks, coin := int(caravan.Sacks)+int(band.Sacks)+w.Campaign().Sacks, w.Campaign().Coin
	bounty := 60 * Coin(band.Strength)
	w.current.state.Player.Pos = w.Campaign().AttackAt.Centre()
	w.campaign.SteppedBelow()
	apply(t, w, enter)
	same(t, "bandits", w.Avatar().Ambushers, int(band.Strength))
	slayAll(w)
	same(t, "the caravan's sacks and the player's", int(caravan.Sacks)+w.Campaign().Sacks, sacks)
	same(t, "coin", w.Campaign().Coin, coin+bounty+300)
	same(t, "still in plight", w.Campaign().CaravanAttacked, false)
}

func TestAnUnfedTownIsLostAndTheVerdictStands(t *testing.T) {
	w := valley()
	w.campaign.Home().Grain = 0
	runTo(w, 6)
	same(t, "people after a day", w.Campaign().People, 256-11)
	stepsUntil(t, w, func() bool { return w.Campaign().Outcome != Undecided })
	lost := w.Campaign()
	if lost.Outcome != Lost || lost.People >= 192 || lost.People < 183 || lost.Score != (Score{Days: 140, Coin: 16}) {
		t.Errorf("it ends as %+v", lost)
	}
	w.campaign.Home().People = 256
	leapTo(w, 129, 1)
	same(t, "the verdict in spring", [2]int{int(w.Campaign().Outcome), w.Campaign().Score.Total()}, [2]int{int(Lost), lost.Score.Total()})
}

func TestATownThatSeesSpringIsWon(t *testing.T) {
	w := valley()
	w.campaign.Home().People = 192
	w.current.state.Calendar.Now = 1<<20 - 2
	w.Step()
	same(t, "on winter's last tick", w.Campaign().Outcome, Undecided)
	w.Step()
	same(t, "on spring's first", w.Campaign().Outcome, Won)
	same(t, "the score", w.Campaign().Score, Score{People: 1920, Days: 2560, Granary: 480, Coin: 16, Spring: 2000})
	same(t, "the crop under the blight", w.campaign.Home().Crop, 0)
	runTo(w, 6)
	runTo(w, 6)
	same(t, "the fields grow again", w.campaign.Home().Crop > 0, true)
}
