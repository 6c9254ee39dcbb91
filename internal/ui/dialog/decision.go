package dialog

import (
	"image/color"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/command"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/sim"
)

// question is the words for a kind of decision. Its options' figures are the world's.
type question struct {
	title   string
	width   float32
	scene   func(*sim.Reader, sim.DecisionInfo) widget.Widget // what stands above the options
	answers map[string]answer                                 // by an option's word
}

// answer is the words for an option.
type answer struct {
	icon    icons.Icon
	name    string
	odds    string // follows the percentage
	failure string // comes before what is risked
	ends    string // follows it
	fatal   string // how the answer can kill a player who is weak, or ""
}

var questions = map[sim.DecisionKind]question{
	sim.HostDecision: hostQuestion,
	sim.Encounter: {"Bandits bar the way", 620, newSides, map[string]answer{
		sim.FightWord: {icon: icons.Swing, name: "Fight", odds: "to win", failure: "If you fall", fatal: "If you fall"},
		sim.PayWord:   {icon: icons.Coin, name: "Pay them off"},
		sim.FleeWord: {
			icon: icons.Fast, name: "Flee", odds: "to get away", failure: "If caught", ends: "you must fight",
			fatal: "If you are caught and fall",
		},
		sim.SendWord: {
			icon: icons.Rally, name: "Let the company fight it out", odds: "to win", failure: "If they lose",
			ends: "some may die",
		},
	}},
}

// decisionSheet has no Escape, which therefore opens the menu.
func decisionSheet(screens *screen.Stack, w *sim.Reader, d sim.DecisionInfo) *widget.Sheet {
	if d.Incident.Word != "" {
		return incidentSheet(screens, w, d)
	}
	q := questions[d.Kind]
	s := &widget.Sheet{Title: q.title, Width: q.width}
	s.Add(q.scene(w, d))
	for i, o := range d.Options() {
		row := newOption(q.answers[o.Word], o, w.Defeat().Mortal)
		row.choose = screens.Emits(command.Command{Verb: command.Choose, N: uint64(i + 1), Given: true})
		s.Add(row)
	}
	return s
}

// option is a button with an answer's name and odds, over what is at stake.
type option struct {
	widget.OneStop
	answer
	chance   text.Phrase
	lines    []text.Phrase
	disabled bool // It still sends its command, so that the game says why it refuses.
	choose   func()
}

func newOption(a answer, o sim.Option, weak bool) *option {
	row := &option{answer: a, disabled: o.Refusal.Refused()}
	if row.disabled {
		row.lines = []text.Phrase{text.Of().Capital(o.Refusal.Error()).In(text.Dim)}
		return row
	}
	if o.Odds != sim.NoOdds {
		row.chance = text.Of().Int(o.Odds).S("% ", a.odds).In(text.Gold)
	}
	row.lines = []text.Phrase{terms(o).In(text.Ink)}
	if risk := a.risk(o.Risk, weak); len(risk.Text) > 0 {
		row.lines = append(row.lines, risk)
	}
	if o.Ruinous {
		row.lines = append(row.lines, text.Of("Too few people would be left: the year is lost").In(text.Alarm))
	}
	return row
}

// terms tells what an option costs and wins if it goes as meant.
func terms(o sim.Option) text.Line {
	switch none := (sim.Stake{}); {
	case o.Price == none && o.Gain == none:
		return text.Of("Costs nothing")
	case o.Price == none:
		return appendStake(text.Of("Wins "), o.Gain)
	case o.Gain == none:
		return appendStake(text.Of("Costs "), o.Price)
	}
	return appendStake(appendStake(text.Of("Costs "), o.Price).S(", and wins "), o.Gain)
}

// risk tells what happens if it goes wrong. It is empty for an answer that cannot.
func (a answer) risk(lost sim.Stake, weak bool) text.Phrase {
	var t text.Line
	switch loses := lost != (sim.Stake{}); {
	case a.fatal != "" && weak:
		return text.Of("You are still weak from your defeat. ", a.fatal, ", you die").In(text.Alarm)
	case loses && a.ends != "":
		t = appendStake(text.Of(a.failure, ": you lose "), lost).S(", and ", a.ends)
	case loses:
		t = appendStake(text.Of(a.failure, ": you lose "), lost)
	case a.ends != "":
		t = text.Of(a.failure, ": ", a.ends)
	}
	return t.In(text.Caution)
}

// appendStake lists the parts of a stake that are not zero.
func appendStake(t text.Line, s sim.Stake) text.Line {
	var parts []string
	add := func(has bool, part text.Line) {
		if has {
			parts = append(parts, string(part))
		}
	}
	add(s.People > 0, text.Of().Int(s.People).S(" people"))
	add(s.Coin > 0, text.Of().Coin(s.Coin))
	for g, count := range s.Goods {
		add(count > 0, text.Of().Part(s.Goods, sim.Good(g)))
	}
	add(s.Stamina > 0, text.Of().Points(int64(s.Stamina)).S(" stamina"))
	add(s.Days > 0, text.Of().Count(s.Days, "day"))
	add(s.Escort, text.Of("the caravan"))
	return t.List(parts)
}

func (o *option) Press(int) { o.choose() }

func (o *option) RowHeight(c *canvas.Canvas) float32 {
	return float32(1+len(o.lines))*c.Body.Height() + c.Px(10)
}

// drawAnswerFace marks the focus by an outline, since the colours of the lines would not show on gold.
// It returns the colour for the answer's name.
func drawAnswerFace(c *canvas.Canvas, r canvas.Rect, focused, disabled bool) color.RGBA {
	tint := c.Face(r, false)
	if focused {
		tint = text.Gold
	}
	if disabled {
		c.Fill(r, canvas.CardColor.Solid())
		tint = text.Dim
	}
	if focused {
		c.Outline(r, text.Gold)
		c.Fill(r.Left(c.Px(4)), text.Gold)
	}
	return tint
}

func (o *option) Draw(c *canvas.Canvas, r canvas.Rect, _ int, focused bool) {
	tint := drawAnswerFace(c, r, focused, o.disabled)
	c.Icon(o.icon, r.X+c.Px(26), r.Y+r.H/2, 28, tint)
	rows := r.From(r.X+c.Px(42)).Inset(c.Pad, c.Px(5))
	head := c.Right(c.Strong, rows.CutTop(c.Body.Height()), o.chance.Text, o.chance.Color)
	c.Left(c.Strong, head, c.Line(o.name), tint)
	for _, line := range o.lines {
		c.Left(c.Body, rows.CutTop(c.Body.Height()), line.Text, line.Color)
	}
}
