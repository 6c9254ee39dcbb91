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

	Decision  *DecisionReport  `json:"decision"` // null unless one waits
	Company   []HirelingReport `json:"company"`
	Senseless bool             `json:"senseless"`

	Home    HomeReport     `json:"home"`
	Warlord *WarlordReport `json:"warlord"` // null until word of one has come

	Difficulty string `json:"difficulty"`
	Order      string `json:"order"` // travel, wait or none
}

// DecisionReport has the words that choose takes, in their order.
type DecisionReport struct {
	Kind    string   `json:"kind"`
	Options []string `json:"options"`
}

// HirelingReport is a member of the company.
type HirelingReport struct {
	Name         string `json:"name"`
	Kind         string `json:"kind"`
	Level        int    `json:"level"`
	HP           int    `json:"hp"`
	DaysUntilFit int    `json:"days_until_fit"`
}

var hirelingKinds = map[sim.BodyKind]string{
	sim.Swordsman: "swordsman", sim.ShieldBearer: "shield-bearer", sim.Archer: "archer",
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
		Company: []HirelingReport{}, Senseless: w.Defeat().Senseless, Difficulty: w.Difficulty().String(),
	}
	r.Warlord = describeWarlord(w)
	r.Home = describeHome(w)
	switch order := w.StandingOrder(); {
	case order.Travelling:
		r.Order = "travel"
	case order.WaitsUntil != 0:
		r.Order = "wait"
	default:
		r.Order = "none"
	}
	for _, h := range w.AppendCompany(nil) {
		member := HirelingReport{h.Name.String(), hirelingKinds[h.Kind], h.Level, h.Health, h.DaysUntilFit}
		r.Company = append(r.Company, member)
	}
	if decision, waiting := w.Decision(); waiting {
		r.Decision = &DecisionReport{Kind: decision.Kind.String()}
		for _, option := range decision.Options() {
			r.Decision.Options = append(r.Decision.Options, option.Word)
		}
	}
	if market, found := w.Market(); found {
		r.Market = &MarketReport{market.Open, market.Buy, market.Sell}
	}
	return r
}
