package app

import "tickmarch/sim"

// CampaignReport is the goal and the player's goods.
type CampaignReport struct {
	Outcome string        `json:"outcome"`
	Coin    sim.Coin      `json:"coin"`
	Rations int           `json:"rations"`
	Sacks   int           `json:"sacks"`
	Market  *MarketReport `json:"market"` // null outside a settlement

	People      int  `json:"people"`
	GranaryDays int  `json:"granary_days"`
	Jobs        int  `json:"jobs"`
	Camped      bool `json:"camped"`
	Score       int  `json:"score"`
}

// MarketReport has the prices of the next sack.
type MarketReport struct {
	Open bool     `json:"open"`
	Buy  sim.Coin `json:"buy"`
	Sell sim.Coin `json:"sell"`
}

func describeCampaign(w *sim.Reader) *CampaignReport {
	if w.Mode() != sim.Campaign {
		return nil
	}
	c := w.Campaign()
	r := &CampaignReport{
		Outcome: c.Outcome.String(), Score: c.Score.Total(), People: c.People, GranaryDays: c.GranaryDays,
		Coin: c.Coin, Rations: c.Rations, Sacks: c.Sacks, Jobs: len(w.AppendJobs(nil)), Camped: c.Camped,
	}
	if market, found := w.Market(); found {
		r.Market = &MarketReport{market.Open, market.Buy, market.Sell}
	}
	return r
}
