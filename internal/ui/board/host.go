package board

import (
	"slices"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

// addHost weighs the host against home, and gives the three answers to it.
func addHost(p *page) {
	h, known := p.world.Warlord()
	if !known || h.Stage == sim.HostOver {
		return
	}
	when := text.Of("comes in late winter")
	if h.Arrives != 0 {
		when = text.Of("comes on ").Day(h.Arrives).S(", in ").Count(int(h.Arrives.Day()-min(p.Now, h.Arrives).Day()), "day")
	}
	p.left.Add(newHeading(h.Name, when), prose(text.Of(h.Trait).In(text.Ink)), summary.NewScales(h))

	fight := newEntry(icons.Swing, nil, text.Of().Int(h.OddsAway).S("% if you are away. Walls and militia add to both"))
	fight.title = text.Of("Meet it: ").Int(h.Odds).S("% to win, with you at home").In(summary.OddsColor(h.Odds))
	dares := text.Of("Clear its lairs, and late. Under ").Int(h.DaringMen).S(", it does not dare")
	thin := newEntry(icons.Lair, text.Of("Thin it: ").Int(h.Men).S(" men today, and growing"), dares)
	rate := text.Of("In person. Coin can stand for ").Int(h.CoinPercent).S("%, at ").Int(int(h.CoinPerSack)).S(" a sack")
	pay := newEntry(icons.Sack, text.Of("Buy it off: ").Count(h.Tribute.Sacks, "sack").S(" of grain"), rate)
	pay.lines = append(pay.lines, summary.TributeStanding(h.Tribute))
	p.left.Add(fight, thin, pay)
}

// addDeeds lists what has changed the host or home's defence, newest first.
func addDeeds(p *page) {
	deeds := p.world.AppendDeeds(nil)
	if len(deeds) > 0 {
		p.left.Add(newHeading("What each deed changed", nil))
	}
	for _, d := range slices.Backward(deeds) {
		words := text.Of(d.Cause.String(), " near ", p.Name(int(d.Place)), ": ")
		change, good := d.Host, d.Host < 0
		switch {
		case d.Days != 0:
			words, change, good = text.Of(d.Cause.String(), ", in days: "), d.Days, d.Days > 0
		case d.Defenders != 0:
			words, change, good = text.Of(d.Cause.String(), ": defenders "), d.Defenders, d.Defenders > 0
		default:
			words = words.S("host ")
		}
		if change > 0 {
			words = words.S("+")
		}
		tint := text.Caution
		if good {
			tint = text.Good
		}
		p.left.Add(&note{at: d.At, words: words.Int(int(change)).In(tint)})
	}
}
