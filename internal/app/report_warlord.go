package app

import "tickmarch/sim"

// WarlordReport weighs the host against home's defence.
type WarlordReport struct {
	Name      string `json:"name"`
	Stage     string `json:"stage"`
	Day       uint64 `json:"day"` // on which the host comes, or 0 until that is known
	Host      int    `json:"host"`
	Defenders int    `json:"defenders"`
	Odds      int    `json:"odds"`
	OddsAway  int    `json:"odds_away"`
	Tribute   int    `json:"tribute"`
	Ending    string `json:"ending"`
}

func describeWarlord(w *sim.Reader) *WarlordReport {
	h, known := w.Warlord()
	if !known {
		return nil
	}
	r := &WarlordReport{
		Name: h.Name, Stage: h.Stage.String(), Ending: h.Ending.String(), Host: h.Expected, Defenders: h.Defenders,
		Odds: h.Odds, OddsAway: h.OddsAway, Tribute: h.Tribute.Sacks,
	}
	if h.Arrives != 0 {
		r.Day = h.Arrives.Day()
	}
	return r
}
