package hud

import (
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

// step is one of the first things to do in a campaign. The next follows from the world, so a load keeps the place.
type step struct {
	title, how string
	board      string // where it is done
	binding    config.Action
	verb       command.Verb
	lastDay    uint64 // on which it is asked for, so that a player who will not do it is left alone
	done       func(*sim.Reader) bool
}

func noted(kind sim.NoteKind) func(*sim.Reader) bool {
	return func(w *sim.Reader) bool { return w.HasNoted(kind) }
}

func hasSetOut(w *sim.Reader) bool { return w.CellsMarched() > 0 || w.Player().RouteLeft > 0 }

var steps = [...]step{
	{
		"Take a job", "Accept one that has time to spare. It pays when you arrive.",
		"Jobs", config.Jobs, command.Jobs, 2,
		func(w *sim.Reader) bool { return w.HasNoted(sim.JobTakenNote) || hasSetOut(w) },
	},
	{
		"Buy a load", "“Best trades” names one that sells for more elsewhere.",
		"Market", config.Market, command.Market, 3,
		func(w *sim.Reader) bool { return w.HasNoted(sim.BoughtNote) || hasSetOut(w) },
	},
	{
		"Set out", "Choose Go beside a job or a market, or pick a place on the map. The clock hurries by itself.",
		"Jobs", config.Jobs, command.Jobs, 3, hasSetOut,
	},
	{
		"Sell at a profit", "Sell what you carry, and buy the next load. Take a job too, if one goes the same way.",
		"Market", config.Market, command.Market, 6, noted(sim.SoldNote),
	},
	{
		"Hire a fighter", "Bandits prey on a lone cart. Keep coin for wages, and a ration a day each.",
		"Company", config.Company, command.Company, 9, noted(sim.HiredNote),
	},
	{
		"Feed home", "Buy grain in a village, where it is cheap. Give it at home's market.",
		"Market", config.Market, command.Market, 28, noted(sim.GaveNote),
	},
	{
		"Begin a work at home", "Works take coin, goods and days. Home lists who makes the goods.",
		"Home", config.Home, command.Home, 32, noted(sim.WorkBegunNote),
	},
}

// nextStep counts from 1. It is 0 if none is left.
func nextStep(w *sim.Reader) int {
	if w.Mode() != sim.Campaign || w.Campaign().Outcome != sim.Undecided {
		return 0
	}
	for i := range steps {
		if w.Tick().Day() <= steps[i].lastDay && !steps[i].done(w) {
			return i + 1
		}
	}
	return 0
}

// appendWay names the key of the step's board. A pad has no button for some boards, and reaches them by the tabs.
func (s *step) appendWay(t text.Line, keys *text.Keys) text.Line {
	if keys.Name(s.binding) == "" {
		return t.Hint(keys, "Market (%k), then the tab ", config.Market).S(s.board)
	}
	return t.S(s.board).Hint(keys, " (%k)", s.binding)
}

// drawStep is a small card at the top left. A click on it opens the step's board.
func (p *Panels) drawStep(number int) {
	c, s := p.c, &steps[number-1]
	line := c.Body.Height() + c.Px(2)
	box := canvas.Rect{X: c.Pad, Y: c.Pad, W: c.Px(270)}
	box.H = float32(2+canvas.CountLines(c.Body, c.Line(s.how), box.W-2*c.Pad))*line + 2*c.Pad
	if !p.place(&box, canvas.Down) {
		return
	}
	p.onClick(box, command.Command{Verb: s.verb})
	rows := box.Inset(c.Pad, c.Pad)
	head := c.Right(c.Body, rows.CutTop(line), c.Line("Step ").Int(number).S(" of ").Int(len(steps)), text.Faint)
	c.Left(c.Strong, head, c.Line(s.title), text.Gold)
	c.Paragraph(c.Body, rows.Top(line), 0, c.Line(s.how).In(text.Ink))
	c.Left(c.Strong, rows.Bottom(line), s.appendWay(c.Line("› "), p.keys), text.Gold)
}

// DrawStepOver puts the next step in one line over a board, which covers its card.
func (p *Panels) DrawStepOver(board canvas.Rect, g *Guide) {
	if g.step == 0 {
		return
	}
	c, s := p.c, &steps[g.step-1]
	line := c.Line("Step ").Int(g.step).S(": ", s.title, " (", s.board, "). ", s.how)
	c.Tag(c.Body, board.X, board.Y-c.Body.Height()-c.Pad-c.Px(2), 0, canvas.Up, line.In(text.Gold))
}
