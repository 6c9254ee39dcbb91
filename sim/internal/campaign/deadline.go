package campaign

import (
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/roads"
	"tickmarch/sim/internal/travel"
)

// fitDeadline gives an offer more time if the player, setting out now with its load, would otherwise be late.
// It forecasts the march by road. The route that the player is shown is that one, or a cheaper and quicker one.
func (w *Work) fitDeadline(j *jobs.Job) (possible bool) {
	spare, found := w.findWay(j)
	if !found {
		return false
	}
	p := w.project(travel.Way{Cells: w.way}, Camp{}, Order{})
	p.Cart.Goods[goods.Grain] += j.Sacks
	for len(p.Way.Cells) > 0 && p.Vitals.Health > 0 {
		p.Advance()
	}
	j.Before = max(j.Before, jobs.WholeHourAfter(p.Now, spare))
	return p.Vitals.Health > 0
}

// findWay sets the way to a job's goal, and returns the minutes that must be left on getting there.
func (w *Work) findWay(j *jobs.Job) (spare int, found bool) {
	search := w.trade.search.From(w.here)
	if j.Kind == jobs.Clear {
		w.way, found = search.AppendWayToLair(w.way[:0], w.Land.Haunts[j.To])
		return design.LairSpareMinutes, found
	}
	w.way = search.AppendWay(w.way[:0], j.To)
	return design.SpareMinutes, search.Cells[j.To] != roads.Unreachable
}
