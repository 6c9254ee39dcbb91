package sim

import (
	"slices"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/company"
	"tickmarch/sim/internal/test/expect"
)

// enlist gives the player hirelings of the lowest level, whose names are 1, 2 and so on.
func enlist(w *World, kinds ...BodyKind) {
	for _, kind := range kinds {
		k := &w.campaign.Company
		k.Add(company.New(Name(k.Size+1), kind, 0))
	}
}

// notesOf returns the journal's notes of one kind, oldest first.
func notesOf(w *World, kind NoteKind) []Note {
	notes := slices.DeleteFunc(w.AppendNotes(nil), func(n Note) bool { return n.Kind != kind })
	slices.Reverse(notes)
	return notes
}

func whoWasNoted(w *World, kind NoteKind) (names []Name) {
	for _, n := range notesOf(w, kind) {
		names = append(names, n.Who)
	}
	return names
}

func namesOf(hirelings []HirelingInfo) (names []Name) {
	for _, h := range hirelings {
		names = append(names, h.Name)
	}
	return names
}

// bodyOf returns a hireling's body below, or nil.
func bodyOf(w *World, hireling int) *below.Body {
	for _, b := range w.AppendBodies(nil, CellUnits) {
		if b.Hireling == hireling {
			return &w.below.Bodies[b.ID]
		}
	}
	return nil
}

func TestATownOffersThreeRecruitsAWeekAndAVillageOne(t *testing.T) {
	w := valley(Campaign)
	offered := w.AppendRecruits(nil)
	expect.Slice(t, "prices", []Coin{offered[0].Price, offered[1].Price, offered[2].Price}, 400, 400, 700)
	apply(t, w, do(Hire, 1), do(Hire, 1))
	expect.Equal(t, "the coin that a new player has left", w.Campaign().Coin, 500)
	expect.Equal(t, "the wages", w.Campaign().Wages, 130)
	expect.Slice(t, "the company", namesOf(w.AppendCompany(nil)), offered[1].Name, offered[2].Name)
	expect.Slice(t, "the notes", whoWasNoted(w, HiredNote), offered[1].Name, offered[2].Name)
	expect.Refused(t, w.Check(do(Hire, 1)), "no recruit 2")

	put(w, cell(30, 0))
	expect.Equal(t, "recruits in a village", len(w.AppendRecruits(nil)), 1)
	put(w, roadside)
	expect.Equal(t, "recruits on the road", len(w.AppendRecruits(nil)), 0)
	put(w, cell(0, 0))
	w.state().Calendar.Now = at(8, 20)
	expect.Slice(t, "those left at home", w.AppendRecruits(nil), offered[0])
	expect.Refused(t, w.Check(do(Hire, 0)), "shut")
	w.state().Calendar.Now = at(9, 8)
	expect.Equal(t, "recruits in the next week", len(w.AppendRecruits(nil)), 3)
	expect.Refused(t, w.Check(do(Hire, 2)), "that costs 700 coin")
}

func TestAGuardIsASwordsmanAndACompanyHasAtMostEight(t *testing.T) {
	w := valley(Campaign)
	w.campaign.Cart.Coin = 9000
	for range 8 {
		apply(t, w, do(Acquire, GuardGear))
	}
	expect.Equal(t, "the kind", w.AppendCompany(nil)[7].Kind, Swordsman)
	expect.Equal(t, "the coin", w.Campaign().Coin, 9000-8*400)
	expect.Equal(t, "rations that they can carry", w.Campaign().MostRations, 144)
	expect.Refused(t, w.Check(do(Acquire, GuardGear)), "no use for another")
	expect.Refused(t, w.Check(do(Hire, 0)), "at most 8")
	expect.Refused(t, w.Check(do(Dismiss, 8)), "no hireling 9")
}

// awayFromHome is where nobody feeds or robs the player.
func awayFromHome() *World {
	w := peaceful(8)
	put(w, cell(30, 0))
	return w
}

func TestEachHirelingTakesAWageAndARationADayOrLeaves(t *testing.T) {
	for name, c := range map[string]struct {
		coin, coinLeft       Coin
		rations, rationsLeft int32
		unpaid, unfed        []Name
	}{
		"all kept":      {120, 0, 4, 0, nil, nil},
		"short of coin": {119, 39, 9, 6, []Name{3}, nil},
		"short of food": {500, 460, 2, 0, nil, []Name{2, 3}},
	} {
		w := awayFromHome()
		enlist(w, Swordsman, Archer, ShieldBearer)
		w.campaign.Cart.Coin, w.campaign.Cart.Rations = c.coin, c.rations
		run(w, clock.TicksPerDay)
		expect.Equal(t, name+", coin", w.Campaign().Coin, c.coinLeft)
		expect.Equal(t, name+", rations", w.campaign.Cart.Rations, c.rationsLeft)
		expect.Equal(t, name+", the player is hungry", w.Hungry(), false)
		expect.Slice(t, name+", unpaid", whoWasNoted(w, UnpaidNote), c.unpaid...)
		expect.Slice(t, name+", unfed", whoWasNoted(w, UnfedNote), c.unfed...)
		expect.Equal(t, name+", a warning of wages", len(notesOf(w, WagesLowNote)) == 1, c.coinLeft < 40)
	}
}

func TestMealsAreTheDaysUntilThePlayerGoesHungry(t *testing.T) {
	for rations, days := range map[int32]int{0: 0, 1: 1, 3: 1, 4: 2, 7: 3} {
		w := awayFromHome()
		enlist(w, Swordsman, Archer)
		w.campaign.Cart.Rations = rations
		expect.Equal(t, "meals", w.Campaign().Meals, days)
		expect.Equal(t, "starving", w.Outlook() == Starving, days == 0)
		stepsUntil(t, w, w.Hungry)
		expect.Equal(t, "the first hungry day", int(w.Tick().Day()), days+2)
	}
}

func TestTheBodiesBelowFollowHiringAndDismissal(t *testing.T) {
	w := valley(Campaign)
	enlist(w, Swordsman, Archer, ShieldBearer)
	apply(t, w, enter)
	bodyOf(w, 2).Health = 9
	w.Step()
	apply(t, w, do(Dismiss, 0), do(Acquire, GuardGear))
	w.Step()
	expect.Equal(t, "standing", w.Avatar().Standing[0], 3)
	for i, h := range w.AppendCompany(nil) {
		expect.Equal(t, "the kind", bodyOf(w, i).Kind, h.Kind)
		expect.Equal(t, "the one with the wound", h.Health == 9, i == 1)
	}
	apply(t, w, leave, enter)
	expect.Equal(t, "the wound, on coming back", bodyOf(w, 1).Health, 9)
}

func TestOfThoseStruckDownThreeInTenDieAndTheRestAreLaidUp(t *testing.T) {
	w := valley(Campaign)
	put(w, roadside)
	dead := 0
	for range 200 {
		w.campaign.Company = company.Company{}
		enlist(w, Swordsman, Archer)
		apply(t, w, enter)
		bodyOf(w, 0).Health = 0
		run(w, 2)
		note, left := w.AppendNotes(nil)[0], w.AppendCompany(nil)
		expect.Equal(t, "who fell", note.Who, 1)
		expect.Equal(t, "the other's body", bodyOf(w, len(left)-1).Kind, Archer)
		if note.Kind == SlainNote {
			dead++
			expect.Slice(t, "after a death", namesOf(left), 2)
		} else {
			expect.Slice(t, "days until fit", []int{left[0].DaysUntilFit, left[1].DaysUntilFit}, 4, 0)
		}
		apply(t, w, leave)
	}
	expect.Near(t, "the dead", dead, 60, 20)
}

func TestOneWhoIsLaidUpStaysOffTheFieldUntilMended(t *testing.T) {
	w := valley(Campaign)
	enlist(w, Swordsman, Archer)
	w.campaign.Company.Roll[0].Fall()
	w.campaign.Cart.Rations = 48
	run(w, 3*clock.TicksPerDay)
	stepsUntil(t, w, func() bool { return w.Tick()+2 == w.campaign.NextMeal() })
	apply(t, w, enter)
	expect.Equal(t, "standing", w.Avatar().Standing[0], 1)
	run(w, 3*clock.StepsPerTickBelow)
	expect.Slice(t, "mended", whoWasNoted(w, MendedNote), 1)
	expect.Equal(t, "his health below", int(bodyOf(w, 0).Health), w.AppendCompany(nil)[0].Health)
}
