package text

import (
	"image/color"

	"tickmarch/sim"
)

// Effect appends what an event or a crisis takes and gives, as clauses.
func (t Line) Effect(e sim.Effect) Line {
	start := len(t)
	clause := func(words string) Line {
		if len(t) > start {
			return t.S("; ", words)
		}
		return t.S(words)
	}
	for i, s := range [...]sim.Stake{e.Price, e.Gain} {
		either := func(inPrice, inGain string) string { return [...]string{inPrice, inGain}[i] }
		if s.Coin > 0 {
			t = clause(either("you pay ", "you get ")).Coin(s.Coin)
		}
		if !s.Goods.Empty() {
			t = clause(either("you give ", "you get ")).Load(s.Goods)
		}
		if s.Stamina > 0 {
			t = clause("you spend ").Points(int64(s.Stamina)).S(" stamina")
		}
		if s.Granary > 0 {
			t = clause(either("the granary loses ", "the granary gains ")).Count(s.Granary, "sack")
		}
		if s.GranaryPercent > 0 {
			t = clause("the granary loses ").Int(s.GranaryPercent).S("% of its grain")
		}
		if s.HarvestPercent > 0 {
			t = clause("every field loses ").Int(s.HarvestPercent).S("% of what still stands")
		}
		if s.People > 0 {
			t = clause(either("home loses ", "home gains ")).Int(s.People).S(" people")
		}
		if s.Defenders > 0 && s.People > 0 {
			t = t.S(" and ").Count(s.Defenders, "defender")
		} else if s.Defenders > 0 {
			t = clause(either("home loses ", "home gains ")).Count(s.Defenders, "defender")
		}
		if s.Host > 0 {
			t = clause("").Int(s.Host).S(either(" men join the host", " men leave the host"))
		}
		if s.Delay > 0 {
			t = clause("the host comes up to ").Count(s.Delay, "day").S(" later")
		}
		if s.Hireling.Kind != sim.NoBody {
			t = clause("a hireling of level ").Int(int(s.Hireling.Level) + 1).S(" joins you, for a wage")
		}
		if s.Mark != (sim.Mark{}) {
			t = clause(s.Mark.Kind.String()).lasting(s.Mark.Days)
		}
	}
	if len(t) == start {
		return t.S("nothing happens")
	}
	return t
}

func (t Line) lasting(days int) Line {
	if days == 0 {
		return t.S(", all year")
	}
	return t.S(", for ").Count(days, "day")
}

// EffectColor sets a pure loss and a pure gain apart from the rest.
func EffectColor(e sim.Effect) color.RGBA {
	switch none := (sim.Stake{}); {
	case e.Price != none && e.Gain == none:
		return Caution
	case e.Price == none && e.Gain != none:
		return Good
	}
	return Ink
}

// OfSequel tells what will come of an answer, with a line for each way that it can go.
func OfSequel(s sim.Sequel) []Phrase {
	line := func(start Line, e sim.Effect) Phrase { return start.S(": ").Effect(e).In(EffectColor(e)) }
	switch day := Of("On ").Day(s.At); {
	case s.At == 0:
		return nil
	case s.With != "" && s.Odds > 0:
		return []Phrase{line(day.S(", since home has ", s.With), s.Then)}
	case s.With != "":
		return []Phrase{line(day, s.Else), line(Of("But with ", s.With, " by then"), s.Then)}
	case s.Odds < 100:
		return []Phrase{line(day.S(", at odds of ").Int(s.Odds).S("%"), s.Then), line(Of("Otherwise"), s.Else)}
	default:
		return []Phrase{line(day, s.Then)}
	}
}
