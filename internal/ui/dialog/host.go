package dialog

import (
	"tickmarch/internal/art/icons"
	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/sim"
)

const gateFalls = "If the gate falls, at worst"

var hostQuestion = question{"The host is at the gates", 760, newParley, map[string]answer{
	sim.FightWord: {
		icon: icons.Swing, name: "Lead the defence", odds: "to win, and your sword adds to that",
		failure: gateFalls, fatal: "If you fall",
	},
	sim.SendWord:  {icon: icons.Rally, name: "Let the captains lead", odds: "to win", failure: gateFalls},
	sim.PayWord:   {icon: icons.Sack, name: "Pay the tribute"},
	sim.YieldWord: {icon: icons.Banner, name: "Open the gates"},
}}

// parley is the two sides, over the warlord's demand.
type parley struct {
	*summary.Scales
	lines [2]text.Phrase
}

func newParley(w *sim.Reader, _ sim.DecisionInfo) widget.Widget {
	h, _ := w.Warlord()
	c := w.Campaign()
	demand := text.Of(h.Name, " demands ").Count(h.Tribute.Sacks, "sack").S(". ")
	demand = append(demand, summary.TributeStanding(h.Tribute).Text...).S(".")
	people := text.Of("Home has ").Int(c.People).S(" people, and the year is lost below ").Int(c.PeopleToWin).S(".")
	return &parley{summary.NewScales(h), [2]text.Phrase{demand.In(text.Ink), people.In(text.Faint)}}
}

func (p *parley) RowHeight(c *canvas.Canvas) float32 {
	return p.Scales.RowHeight(c) + 2*c.Body.Height() + c.Px(6)
}

func (p *parley) Draw(c *canvas.Canvas, r canvas.Rect, _ int, _ bool) {
	p.Scales.Draw(c, r.CutTop(p.Scales.RowHeight(c)), 0, false)
	r.CutTop(c.Px(3))
	for _, line := range p.lines {
		c.Centre(c.Body, r.CutTop(c.Body.Height()), line.Text, line.Color)
	}
}

// hostNews has the title of each note about the warlord that opens a screen.
var hostNews = map[sim.NoteKind]string{
	sim.WarlordWordNote: "A warlord rises", sim.HostDatedNote: "The day is known",
	sim.HostMustersNote:   "The host musters",
	sim.HostDispersedNote: "The host melts away", sim.HostBeatenNote: "The town stands", sim.HomeSackedNote: "The sack",
}

// TellOfHost opens a screen for a note about the warlord, if it is one that the player must not miss.
// What a player misses while senseless is told on waking, and a lost year has a screen of its own.
func (d *Dialogs) TellOfHost(n sim.Note) {
	w := d.Game.World()
	title, matters := hostNews[n.Kind]
	h, known := w.Warlord()
	answered := d.Screens.Has(screen.Decision) // ShowOutcome tells of that
	if !matters || !known || answered || w.Defeat().Senseless || w.Campaign().Outcome != sim.Undecided {
		return
	}
	if h.Stage == sim.HostOver {
		d.showNotes(title, notesSince(w, min(n.At, h.Arrives)))
		return
	}
	s := &widget.Sheet{Title: title, Width: 620, Escape: d.Screens.Emits(screen.Verb(command.Back))}
	say := func(p text.Phrase) { s.Add(&widget.Label{Phrase: p, Centred: true}) }
	say(text.Of(session.Word(w.Map(), n).Text, " ", h.Trait).In(text.Ink))
	s.Add(summary.NewScales(h))
	odds := text.Of("As things stand, home wins ").Count(h.Odds, "time").S(" in 100 with you there.")
	say(odds.In(summary.OddsColor(h.Odds)))
	for _, line := range summary.OddsOnceBuilt(h) {
		say(line)
	}
	say(text.Of("Thin the host by clearing its lairs, meet it with walls and a militia, or buy it off with ").
		Count(h.Tribute.Sacks, "sack").S(" of grain.").In(text.Faint))
	s.AddButton("Go on", s.Escape)
	s.AddButton("Weigh it in the journal", d.Screens.Emits(screen.Verb(command.Back), screen.Verb(command.Journal)))
	d.Screens.Show(screen.News, s, screen.FullGrace)
}
