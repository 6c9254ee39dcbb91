package sim

import (
	"testing"

	"pgregory.net/rapid"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
)

// ledger is all the coin and the grain that there is.
type ledger struct {
	coin     Coin // in the hands of the player, the markets and the bandits
	treasury Coin
	rations  int
}

func ledgerOf(w *World) ledger {
	c := &w.state().Campaign
	l := ledger{coin: c.Cart.Coin, treasury: c.Treasury, rations: int(c.Cart.Rations)}
	sacks := int(c.Cart.Sacks + c.Cart.Consigned)
	for i := range c.Markets {
		l.coin += c.Markets[i].Purse
		l.rations += int(w.realm.Towns[i].Grain)
	}
	for _, lair := range c.Lairs {
		l.coin += lair.Coin
		sacks += int(lair.Sacks)
	}
	for _, job := range c.Jobs {
		l.coin += job.Pay
	}
	for i := range w.realm.Parties {
		sacks += int(w.realm.Parties[i].Sacks)
	}
	l.rations += sacks * design.RationsInSack
	return l
}

// These games end long before the harvest, which alone makes grain.
func TestNoCommandsMakeCoinOrGrainFromNothing(outer *testing.T) {
	outer.Parallel()
	robbed := valleyOf(12)
	robbed.campaign.Lairs[0].Stash(50, 700)
	robbed.realm.Towns[town].Grain = 2000
	starts := []*World{robbed, robbed, trading(outer), springAmbush(outer, trading(outer))}
	rapid.Check(outer, func(t *rapid.T) {
		w := reload(t, rapid.SampledFrom(starts).Draw(t, "start"))
		last := ledgerOf(w)
		audit := func(byCommand bool) {
			now := ledgerOf(w)
			if now.coin+now.treasury != last.coin+last.treasury || now.rations > last.rations || !w.campaign.Cart.Possible() {
				t.Fatalf("%+v became %+v, with the cart %+v", last, now, w.campaign.Cart)
			}
			if byCommand && now.coin > last.coin {
				t.Fatalf("a command drew %d coin from the treasury", now.coin-last.coin)
			}
			last = now
		}
		t.Repeat(map[string]func(*rapid.T){
			"command": func(t *rapid.T) {
				_ = w.Apply(randomCommand(t, w))
				audit(true)
			},
			"deal": func(t *rapid.T) {
				_ = w.Apply(do(Op(rapid.IntRange(int(Buy), int(Abandon)).Draw(t, "op")), rapid.IntRange(0, 12).Draw(t, "x")))
				audit(true)
			},
			"move": func(t *rapid.T) {
				if !w.Below() && w.Map() == valleyMap() {
					apply(t, w, Command{Op: Halt})
					put(w, rapid.SampledFrom([]Cell{valleyCell(0, 0), valleyCell(30, 0), valleyCell(60, 0), valleyAmbush, valleyLair}).Draw(t, "to"))
				}
				audit(false)
			},
			"win": func(*rapid.T) {
				slayAll(w)
				audit(false)
			},
			"wait": func(t *rapid.T) {
				run(w, rapid.IntRange(1, 2000).Draw(t, "steps"))
				audit(false)
			},
			"": func(*rapid.T) {
				if w.Dead() {
					w.current.state.Player.Health = FullHealth
				}
			},
		})
	})
}

func TestNoRoundTripAtOneMarketGains(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		w := valley()
		at := rapid.IntRange(home, town).Draw(t, "settlement")
		w.realm.Towns[at].People = rapid.Int32Range(20, 5000).Draw(t, "people")
		w.realm.Towns[at].Grain = rapid.Int32Range(0, 300).Draw(t, "days") * w.realm.Towns[at].People
		w.campaign.Cart.Coin = 50_000
		w.campaign.Cart.Sacks = 15
		visit(w, at)
		for _, sacks := range rapid.SliceOf(rapid.IntRange(-30, 30)).Draw(t, "trades") {
			_ = w.Apply(do(map[bool]Op{true: Buy, false: Sell}[sacks > 0], max(sacks, -sacks)))
			if c := w.Campaign(); c.Sacks >= 15 && c.Coin > 50_000 {
				t.Fatalf("the cart has %d sacks and %d coin", c.Sacks, c.Coin)
			}
		}
	})
}

func TestACampaignsTickAllocatesNothing(t *testing.T) {
	w := trading(t)
	apply(t, w, do(Accept, 0), do(Buy, 5))
	marchTo(t, w, w.AppendJobs(nil)[0].Goal)
	if n := testing.AllocsPerRun(1, func() { run(w, 3*clock.TicksPerDay) }); n != 0 {
		t.Errorf("three days allocate %v times", n)
	}
}

func TestLoadingRefusesACampaignThatTheRulesCannotRunOn(t *testing.T) {
	for name, spoil := range map[string]func(*World){
		"a market too few":   func(w *World) { w.state().Campaign.Markets = w.state().Campaign.Markets[1:] },
		"debt":               func(w *World) { w.campaign.Cart.Coin = -1 },
		"an overfull cart":   func(w *World) { w.campaign.Cart.Sacks = 31 },
		"three mules":        func(w *World) { w.campaign.Cart.Owned[MuleGear] = 3 },
		"sacks of no job":    func(w *World) { w.campaign.Cart.Consigned = 1 },
		"a job to nowhere":   func(w *World) { w.state().Campaign.Jobs[0].To = 4 },
		"a plight of nobody": func(w *World) { w.state().Campaign.Attack.Until = 1 },
		"an unknown note":    func(w *World) { w.campaign.Journal.Notes[0].Kind = 200 },
		"too long a chart":   func(w *World) { w.campaign.Journal.Charted = 200 },
		"a hole in a lair":   func(w *World) { w.campaign.Lairs[0].Sacks = -1 },
	} {
		w := valley()
		spoil(w)
		if _, err := Decode(w.Map(), encode(t, w)); err == nil {
			t.Errorf("a campaign with %s loaded", name)
		}
	}
}
