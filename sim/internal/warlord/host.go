package warlord

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/lairs"
)

// usualDay stands for the day of the host while the player does not know that.
const usualDay = (design.EarliestHost + design.LatestHost) / 2

// growthBetween adds up the seasons' weights for the midnights after one instant, up to another.
func growthBetween(from, to clock.Tick) (weight int) {
	for season, each := range design.SwornGrowth {
		first := max(season*clock.DaysPerSeason+1, int(from.Day())+1)
		last := min((season+1)*clock.DaysPerSeason, int(to.Day()))
		weight += each * max(last-first+1, 0)
	}
	return weight
}

// growth is the parts of a man that a lair raises from one instant to another, if its hoard stays as it is.
func (s *State) growth(l *lairs.Lair, from, to clock.Tick) int32 {
	hoard := min(int64(l.Goods.Total())+int64(l.Coin/design.CoinPerUnit), design.FullHoard)
	fed := design.LeanPercent + (design.FatPercent-design.LeanPercent)*hoard/design.FullHoard
	year := int64(s.Row().Sworn) * lairs.PartsOfAMan * int64(s.Percent) / 100 * fed / 100
	daily := year / int64(s.Sworn) / int64(growthBetween(0, At(usualDay, 0)))
	return int32(daily) * int32(growthBetween(max(from, l.QuietUntil), to))
}

// Grow raises the men of the midnights from one instant to another.
func (s *State) Grow(all []lairs.Lair, from, to clock.Tick) {
	for _, haunt := range s.SwornHaunts() {
		l := &all[haunt]
		l.Swear(s.growth(l, from, to))
	}
}

// Expected is the men that a sworn lair will send, as far as the player can tell.
func (s *State) Expected(l *lairs.Lair, now clock.Tick) int {
	day := s.Arrives
	if s.Stage < Dated {
		day = At(usualDay, design.HostHour)
	}
	return int(l.Sworn+s.growth(l, now, day)) / lairs.PartsOfAMan
}

// Men is the size of the host now, and that which it will have on its day.
func (s *State) Men(all []lairs.Lair, now clock.Tick) (today, expected int) {
	today, expected = int(s.Band), int(s.Band)
	for _, haunt := range s.SwornHaunts() {
		today += all[haunt].SwornMen()
		expected += s.Expected(&all[haunt], now)
	}
	return min(today, design.MostHost), min(expected, design.MostHost)
}

// Tribute is the sacks that buy a host off.
func (s *State) Tribute(men int) int {
	return men * design.TributePercent * s.Row().TributePercent / (100 * 100)
}
