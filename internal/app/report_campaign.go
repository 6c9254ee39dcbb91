package app

import "tickmarch/sim"

// CampaignReport is the goal and the player's goods.
type CampaignReport struct {
	Outcome string         `json:"outcome"`
	Coin    sim.Coin       `json:"coin"`
	Rations int            `json:"rations"`
	Sacks   int            `json:"sacks"`
	Goods   map[string]int `json:"goods"` // in the cart
	Debt    sim.Coin       `json:"debt"`
	Earned  sim.Coin       `json:"earned"`
	Spent   sim.Coin       `json:"spent"`
	Market  *MarketReport  `json:"market"` // null outside a settlement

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

// MarketReport has the prices of the next sack of grain, and of the next unit of each good.
type MarketReport struct {
	Open  bool                   `json:"open"`
	Buy   sim.Coin               `json:"buy"`
	Sell  sim.Coin               `json:"sell"`
	Purse sim.Coin               `json:"purse"`
	Goods map[string]StallReport `json:"goods"`
}

// StallReport is one good at a market.
type StallReport struct {
	Buy   sim.Coin `json:"buy"`
	Sell  sim.Coin `json:"sell"`
	Stock int      `json:"stock"`
}

func (r *CampaignReport) addTrade(w *sim.Reader) {
	c := w.Campaign()
	books, _ := w.Books()
	r.Goods, r.Debt = map[string]int{}, c.Debt
	r.Earned, r.Spent = books.Earned, books.Spent
	if m, found := w.Market(); found {
		r.Market = &MarketReport{m.Open, m.Buy, m.Sell, m.Purse, map[string]StallReport{}}
	}
	for g := sim.Grain; w.DealsIn(g); g++ {
		r.Goods[g.String()] = int(c.Goods[g])
		if stall, found := w.Stall(g); found {
			r.Market.Goods[g.String()] = StallReport{stall.Buy, stall.Sell, stall.Stock}
		}
	}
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
	r.addTrade(w)
	return r
}
