package campaign

import (
	"cmp"

	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/refusal"
)

// Decisions puts a question to the player, and carries the answer out.
type Decisions struct {
	*decision.Decision
	campaign *Campaign
}

// answer is one option of a kind of decision. Each function is given the decision's subject.
type answer struct {
	word    string                                         // empty if the terms have it
	offered func(c *Campaign) bool                         // nil for one that always is
	terms   func(c *Campaign, subject int) decision.Option // changes nothing
	do      func(c *Campaign, subject int, terms decision.Option)
}

// answers has a row for each kind of decision. What an answer does is given the terms that the player was shown.
var answers = [decision.KindCount][]answer{
	decision.Encounter: {
		{word: decision.Fight, terms: fightTerms, do: fight},
		{word: decision.Pay, terms: payTerms, do: pay},
		{word: decision.Flee, terms: fleeTerms, do: flee},
		{word: decision.Send, terms: sendTerms, do: send, offered: hasCompany},
	},
	decision.Event:  incidentAnswers(),
	decision.Crisis: incidentAnswers(),
	decision.Host: {
		{word: decision.Fight, terms: siegeTerms, do: leadDefence},
		{word: decision.Send, terms: siegeTerms, do: sendCaptains},
		{word: decision.Pay, terms: tributeTerms, do: payTribute},
		{word: decision.Yield, terms: openGatesTerms, do: openGates},
	},
}

func (d *Decisions) ask(kind decision.Kind, subject int) {
	*d.Decision = decision.Decision{Kind: kind, Subject: uint32(subject)}
}

// Waiting reports whether there is a question for a player who is alive.
func (d *Decisions) Waiting() bool { return d.Kind != decision.None && d.campaign.Player.Health > 0 }

// option returns one by its place among those that are offered, or nil.
func (d *Decisions) option(index int) (*answer, decision.Option) {
	for i := range answers[d.Kind] {
		a := &answers[d.Kind][i]
		if a.offered != nil && !a.offered(d.campaign) {
			continue
		}
		if index == 0 {
			terms := a.terms(d.campaign, int(d.Subject))
			terms.Word = cmp.Or(terms.Word, a.word)
			return a, terms
		}
		index--
	}
	return nil, decision.Option{}
}

// AppendOptions appends those of the decision that waits.
func (d *Decisions) AppendOptions(options []decision.Option) []decision.Option {
	for index := 0; ; index++ {
		a, terms := d.option(index)
		if a == nil {
			return options
		}
		options = append(options, terms)
	}
}

// CheckChoose is the check of Choose.
func (d *Decisions) CheckChoose(index int) refusal.Reason {
	if !d.Waiting() {
		return refusal.Because("no decision waits")
	}
	a, terms := d.option(index)
	if a == nil {
		return refusal.Because("there is no option %d", int64(index)+1)
	}
	return terms.Refusal
}

// Choose answers, by a place in AppendOptions. The answer may ask another question.
func (d *Decisions) Choose(index int) {
	a, terms := d.option(index)
	subject := int(d.Subject)
	*d.Decision = decision.Decision{}
	a.do(d.campaign, subject, terms)
}
