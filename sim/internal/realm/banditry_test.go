package realm

import (
	"fmt"
	"testing"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

var ambush = cell(75, 0) // of the far haunt; its square begins at cell(72, 0)

// passing has party 0 travel into the square in which party 2 last lay in wait.
func passing(kind Kind, lurker Party) (*Realm, *spy) {
	traveller := onRoad(kind, cell(71, 0), testmap.FarVillage)
	traveller.Sacks = 11
	r, hooks := valley(traveller, party(Bandits, Lurking, cell(45, 0)), lurker)
	r.Lurkers = []uint32{1, 2}
	r.thinks(0, 1)
	return r, hooks
}

func TestLurkersTakeTheLesserHalfOfACaravansSacksAndHoldItUp(t *testing.T) {
	r, hooks := passing(Caravan, party(Bandits, Lurking, ambush))
	caravan, bandits := &r.Parties[0], &r.Parties[2]
	expect.Slice(t, "sacks", []uint8{caravan.Sacks, bandits.Sacks}, 6, 5)
	expect.Slice(t, "errands", []Errand{caravan.Errand, bandits.Errand}, Waylaid, Homebound)
	expect.Equal(t, "the other band's errand", r.Parties[1].Errand, Lurking)
	expect.Equal(t, "the delay", minutesLeft(caravan, noon), 45)
	expect.Slice(t, "hooks", hooks.calls, "waylaid 0 2")
}

func TestBanditsWhoHaveLeftOrBelongElsewhereRobNobody(t *testing.T) {
	stranger := party(Bandits, Lurking, ambush)
	stranger.Home = testmap.NearHaunt
	for _, lurker := range []Party{party(Bandits, Homebound, ambush), stranger} {
		r, _ := passing(Caravan, lurker)
		expect.Equal(t, "the caravan's errand", r.Parties[0].Errand, Travelling)
		expect.Equal(t, "the bandits", r.Parties[2], lurker)
	}
}

func TestOnlyATravellerWhoEntersTheSquareIsRobbed(t *testing.T) {
	for _, passer := range []Party{
		onRoad(Caravan, cell(73, 0), testmap.FarVillage), party(Farmers, Homebound, cell(76, 0)),
	} {
		r, _ := valley(party(Bandits, Lurking, ambush), passer)
		expect.Equal(t, "errand", r.thinks(1, 2).Errand, passer.Errand)
	}
}

func TestALordWhoPassesLurkersHuntsThem(t *testing.T) {
	r, hooks := passing(Lord, party(Bandits, Lurking, ambush))
	lord := &r.Parties[0]
	expect.Slice(t, "errands", []Errand{lord.Errand, r.Parties[2].Errand}, Hunting, Homebound)
	expect.Equal(t, "the quarry", lord.Mark, 2)
	expect.Slice(t, "hooks", hooks.calls)
	before := lord.Pos
	expect.Near(t, "a think's pursuit", before.To(r.thinks(0, 1).Pos).X, roadThink, 10)
}

func TestALordGivesUpAQuarryThatIsGone(t *testing.T) {
	for _, quarry := range []Party{
		party(Bandits, Mustering, ambush), party(Bandits, Fighting, ambush), party(Caravan, Staying, ambush),
	} {
		r, _ := valley(quarry, party(Lord, Hunting, ambush))
		expect.Equal(t, "the lord's errand", r.thinks(1, 1).Errand, Travelling)
		expect.Equal(t, "the quarry", r.Parties[0], quarry)
	}
}

func TestALordWinsInProportionToStrengthAndTheLoserIsMustered(t *testing.T) {
	lord, bandits := party(Lord, Hunting, ambush), party(Bandits, Homebound, ambush)
	bandits.Strength = 1
	bandits.Pos = bandits.Pos.Plus(fixed.Vec{X: land.CellUnits * 3 / 4})
	r, _ := valley(bandits, lord)
	outcomes := map[[2]Errand]int{}
	for range 2000 {
		copy(r.Parties, []Party{bandits, lord})
		r.thinks(1, 1)
		outcomes[[2]Errand{r.Parties[0].Errand, r.Parties[1].Errand}]++
	}
	expect.Near(t, "wins of three against one", outcomes[[2]Errand{Mustering, Travelling}], 1500, 60)
	expect.Near(t, "losses", outcomes[[2]Errand{Homebound, Mustering}], 500, 60)

	bandits.Pos.X++
	copy(r.Parties, []Party{bandits, lord})
	expect.Equal(t, "the errand of a lord just out of reach", r.thinks(1, 1).Errand, Hunting)
}

func TestLurkersAreListedAtTheirOwnHaunt(t *testing.T) {
	r, _ := valley(Party{}, party(Bandits, Lurking, ambush))
	r.now--
	r.thinks(1, 1)
	expect.Slice(t, "lurkers", r.Lurkers, 0, 1)
}

func TestBanditsChaseOnlyExposedPreyWithinSixCellsAndOnlyIfTheyDare(t *testing.T) {
	for name, c := range map[string]struct {
		prey       Prey
		shy, wants bool
	}{
		"fair game":          {Prey{cell(81, -6).Centre(), true}, false, true},
		"too far":            {Prey{cell(82, 0).Centre(), true}, false, false},
		"near another haunt": {Prey{cell(45, 0).Centre(), true}, false, false},
		"sheltered":          {Prey{cell(78, 0).Centre(), false}, false, false},
		"too dangerous":      {Prey{cell(78, 0).Centre(), true}, true, false},
	} {
		r, hooks := valley(party(Bandits, Lurking, ambush), party(Bandits, Chasing, ambush))
		r.prey = c.prey
		hooks.shy = c.shy
		expect.Equal(t, name+": chased", r.Chased(c.prey), c.wants)
		want := []Errand{Homebound, Outbound}
		if c.wants {
			want = []Errand{Chasing, Chasing}
		}
		expect.Slice(t, name, []Errand{r.thinks(0, 1).Errand, r.thinks(1, 1).Errand}, want...)
	}
}

func TestPreyIsNotChasedByBanditsWhoLurkOrCamp(t *testing.T) {
	camped := party(Bandits, Chasing, ambush)
	camped.Camping = true
	r, _ := valley(party(Bandits, Lurking, ambush), camped)
	expect.Equal(t, "chased", r.Chased(Prey{ambush.Centre(), true}), false)
}

func TestOnlyTheFirstOfTwoBandsCatchesThePrey(t *testing.T) {
	parties := make([]Party, 64)
	parties[2] = party(Bandits, Chasing, ambush)
	parties[3] = parties[2]
	r, _ := valley(parties...)
	prey := Prey{cell(77, 0).Centre(), true}
	_, caught := r.Think(noon+1, prey)
	expect.Equal(t, "caught from two cells", caught, false)
	catcher, caught := r.Think(noon+33, prey)
	expect.Equal(t, "the catcher", fmt.Sprint(catcher, caught), "2 true")
	expect.Slice(t, "errands", []Errand{r.Parties[2].Errand, r.Parties[3].Errand}, Fighting, Outbound)
}

func TestTheFirstPartyCanBeTheCatcher(t *testing.T) {
	r, _ := valley(party(Bandits, Chasing, ambush))
	catcher, caught := r.Think(noon+31, Prey{ambush.Centre(), true})
	expect.Equal(t, "the catcher", fmt.Sprint(catcher, caught), "0 true")
}

func TestSurvivorsGoHomeAndABeatenBandIsMustered(t *testing.T) {
	r, _ := valley(party(Bandits, Fighting, ambush), party(Bandits, Fighting, ambush))
	r.Resolve(1, 1, noon)
	want := party(Bandits, Homebound, ambush)
	want.Strength = 1
	expect.Slice(t, "parties", r.Parties, party(Bandits, Fighting, ambush), want)

	later := testmap.At(4, 0)
	r.Resolve(0, 0, later)
	expect.Equal(t, "errand", r.Parties[0].Errand, Mustering)
	expect.Equal(t, "place", r.Parties[0].Pos, cell(75, 4).Centre())
	expect.Near(t, "minutes", minutesLeft(&r.Parties[0], later), 1440, 720)
}
