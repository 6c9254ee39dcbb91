package works

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
)

// Site is how far one work has come.
type Site struct {
	Level  uint8
	Rebate uint8      // percent off the coin of each level to come
	Due    clock.Tick // when the next level is finished, or 0 if it is not under way
	Stock  goods.Load // left for the next level that is yet to be begun
}

// UnderWay reports whether a level is being built.
func (s *Site) UnderWay() bool { return s.Due != 0 }

// Begun is the highest level that is finished or under way.
func (s *Site) Begun() int {
	if s.UnderWay() {
		return int(s.Level) + 1
	}
	return int(s.Level)
}

// Sites holds one for each kind.
type Sites [KindCount]Site

// Describe describes the sites to a codec.
func (s *Sites) Describe(c *codec.Codec) {
	codec.Array(c, s[:], func(c *codec.Codec, site *Site) {
		codec.Int(c, &site.Level)
		codec.Int(c, &site.Rebate)
		codec.Int(c, &site.Due)
		site.Stock.Describe(c)
	})
}

// Possible reports whether the rules can run on the sites.
func (s *Sites) Possible() bool {
	for k := range KindCount {
		if s[k].Begun() > k.Top() || s[k].Rebate > design.MostRebatePercent || !s[k].Stock.Possible() {
			return false
		}
	}
	return true
}

// Built is the level that is finished.
func (s *Sites) Built(k Kind) *Level { return &rows[k].Levels[s[k].Level] }

// Begun is the highest level that is finished or under way.
func (s *Sites) Begun(k Kind) *Level { return &rows[k].Levels[s[k].Begun()] }

// BuiltAt is the level that will be finished by an instant to come, if no other is begun.
func (s *Sites) BuiltAt(k Kind, at clock.Tick) *Level {
	if at >= s[k].Due {
		return s.Begun(k)
	}
	return s.Built(k)
}

// Next is the level that would be begun next. Its coin is less the rebate, and its goods are less the stock.
func (s *Sites) Next(k Kind) (next Level, exists bool) {
	site := &s[k]
	if site.Begun() == k.Top() {
		return Level{}, false
	}
	next = rows[k].Levels[site.Begun()+1]
	next.Coin -= next.Coin * design.Coin(site.Rebate) / 100
	next.Goods = next.Goods.Minus(next.Goods.Min(site.Stock))
	return next, true
}

// UnderWay counts the works that are being built.
func (s *Sites) UnderWay() (count int) {
	for k := range s {
		if s[k].UnderWay() {
			count++
		}
	}
	return count
}

// Cheapen takes so many percent more off the coin of a work's levels to come.
func (s *Sites) Cheapen(k Kind, percent int) {
	s[k].Rebate = uint8(min(int(s[k].Rebate)+percent, design.MostRebatePercent))
}

// Rations is how many more the town eats in a day, for the level's fighters.
func (l *Level) Rations() int { return l.Fighters * design.MilitiaRations }

// Damp reports whether a level of the granary takes more than it keeps dry.
func (l *Level) Damp() bool { return l.DrySacks < l.MostSacks }

// DueIfBegun is the dawn on which a level is finished that is begun at an instant.
func (l *Level) DueIfBegun(now clock.Tick) clock.Tick {
	return design.NextDawn(now) + clock.Tick(l.Days-1)*clock.TicksPerDay
}

// LastStart is the dawn before which a level must be begun, to be finished by an instant.
func (l *Level) LastStart(before clock.Tick) clock.Tick {
	return design.NextDawn(before) - clock.Tick(l.Days)*clock.TicksPerDay
}
