package board

import (
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

// fillEnd is the journal's last page.
func fillEnd(p *page) {
	p.title = text.Of(p.Home(), " is lost")
	if p.Outcome == sim.Won {
		p.title = text.Of(p.Home(), " sees spring")
	}
	p.right.Add(newHeading("How it ended", text.Of().Day(p.Ended)), prose(p.Verdict(false).In(text.Ink)))
	summary.AddScore(p.right, p.Score)
	summary.AddBestScores(p.right, p.world, p.saves())
	addEpilogue(p)
	p.left.Add(newHeading("The year", nil))
	summary.AddCharts(p.left, p.world, 92)
}

func addEpilogue(p *page) {
	p.left.Add(newHeading("Epilogue", nil))
	summary.AddEpilogue(p.left, p.world)
}
