package company

import (
	"testing"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/test/expect"
)

func TestEveryFieldIsSaved(t *testing.T) {
	expect.Saved(t, func(c *codec.Codec, k *Company) { k.Describe(c) })
}

func TestLevelsComeAfter1And3And6And10WinsAndEachRaisesTheWage(t *testing.T) {
	h := New(1, below.Archer, 0)
	var promotedAt []int
	var wages []design.Coin
	for wins := 1; wins <= 300; wins++ {
		if h.Win() {
			promotedAt = append(promotedAt, wins)
			wages = append(wages, h.Wage())
		}
	}
	expect.Slice(t, "wins", promotedAt, 1, 3, 6, 10)
	expect.Slice(t, "wages", wages, 90, 140, 190, 240)
	expect.Equal(t, "the fighter's level after 300", h.Fighter().Level, 4)
}

func TestOneWhoFellIsFitInFourDaysAndWholeWhenForecast(t *testing.T) {
	for _, kind := range Kinds {
		h := New(1, kind, 2)
		h.Fall()
		expect.Equal(t, "the health that is fielded", h.Fighter().Health, 0)
		expect.Equal(t, "days until whole", h.DaysUntilWhole(), 5)
		for day := 1; day <= 6; day++ {
			expect.Equal(t, "mended", h.Heal(), day == 4)
			expect.Equal(t, "fit", h.Fighter().Health > 0, day >= 4)
			expect.Equal(t, "days left", h.DaysUntilWhole(), max(5-day, 0))
		}
		expect.Equal(t, "the health", h.Health, h.FullHealth())
	}
}

func TestRecruitsAreOfEachKindAndNoNameIsUsedTwice(t *testing.T) {
	for luck := range uint64(200) {
		var k Company
		for !k.Full() {
			names, kinds := map[string]bool{"": true, k.Guard(luck).Name.String(): true}, map[below.Kind]bool{}
			for _, h := range k.Members() {
				names[h.Name.String()] = true
			}
			for place := range 3 {
				names[k.Recruit(luck, place).Name.String()] = true
				kinds[k.Recruit(luck, place).Kind] = true
			}
			expect.Equal(t, "names", len(names), 5+int(k.Size))
			expect.Equal(t, "kinds", len(kinds), 3)
			k.Add(k.Recruit(luck, 0).Hireling)
		}
	}
}

func TestAChiefHasNoHirelingsName(t *testing.T) {
	expect.Equal(t, "the first", ChiefName(0).String(), "Red Hob")
	expect.Equal(t, "the last", ChiefName(47).String(), "Quiet Noll")
	expect.Equal(t, "past the last", Name(73).String(), "")
}

func TestAnImpossibleCompanyIsFoundOut(t *testing.T) {
	for name, spoil := range map[string]func(*Company){
		"too many":        func(k *Company) { k.Size = 9 },
		"a wolf":          func(k *Company) { k.Roll[1].Kind = below.Wolf },
		"an unknown kind": func(k *Company) { k.Roll[1].Kind = 200 },
		"a corpse":        func(k *Company) { k.Roll[1].Health = 0 },
		"too much health": func(k *Company) { k.Roll[1].Health++ },
	} {
		var k Company
		k.Add(k.Guard(0))
		k.Add(k.Guard(0))
		expect.Equal(t, "possible at first", k.Possible(), true)
		spoil(&k)
		expect.Equal(t, name, k.Possible(), false)
	}
}
