package board

import (
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func TestTheMarketLeadsToTheRecruitsAndEachButtonNamesItsOwn(t *testing.T) {
	r := newRig(t)
	r.open(command.Market)
	r.board().Scroll(9)
	r.choose("Hirelings", 0)
	r.WantMade(verb(command.Company))
	r.open(command.Company)
	r.choose(r.Sim.AppendRecruits(nil)[1].Name.String(), 0)
	r.WantMade(numbered(command.Hire, 2))

	r.Apply(sim.Hire, 1)
	r.Apply(sim.Hire, 0)
	second := r.Sim.AppendCompany(nil)[1].Name.String()
	r.choose(second, 0)
	r.WantMade()
	r.Press("Dismiss " + second)
	r.WantMade(numbered(command.Dismiss, 2))
}

func TestAHirelingsLineSaysWhatMattersMost(t *testing.T) {
	for want, h := range map[string]sim.HirelingInfo{
		"cannot fight for 2 days": {DaysUntilFit: 2, DaysUntilWhole: 5, WinsToLevel: 1},
		"healed in 1 day":         {DaysUntilWhole: 1, WinsToLevel: 1},
		"3 wins to level 2":       {Level: 1, WinsToLevel: 3},
		"a veteran":               {Level: sim.MostLevel},
	} {
		if got := string(condition(h).Text); !strings.HasSuffix(got, want) {
			t.Errorf("%+v reads %q", h, got)
		}
	}
}

func TestTheUpkeepWarnsOfALightPurse(t *testing.T) {
	p := new(page)
	p.Wages, p.Hirelings = 80, 2
	for coin, want := range map[sim.Coin]string{
		800: "They take 80 coin and 2 rations a day. Your coin covers 10 days.",
		100: "They take 80 coin and 2 rations a day. Your coin covers 1 day. The unpaid leave.",
	} {
		p.Coin = coin
		testbed.Equal(t, "the upkeep", string(upkeep(p).Text), want)
	}
}
