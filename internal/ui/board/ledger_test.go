package board

import (
	"fmt"
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

// buyBest buys some of the best load at home, and returns that trade.
func (r *rig) buyBest(units int) sim.Sale {
	best, _ := r.Sim.BestTrade()
	testbed.Must(r.T, r.Sim.Apply(sim.Command{Op: sim.Buy, X: int32(units), Y: int32(best.Good)}))
	return best
}

func TestTheMarketDealsInTheGoodThatIsChosenAndADealMovesNoButton(t *testing.T) {
	r := newRig(t)
	best, _ := r.Sim.BestTrade()
	r.open(command.Market)
	r.Tap(down, down)
	for range best.Good {
		r.Tap(right)
	}
	r.Tap(enter)
	title := "Buy " + best.Good.String()
	box := r.entry(title).choices[1].box
	r.choose(title, 1)
	r.choose("Sell "+best.Good.String(), 2)
	r.WantMade(deal(command.Buy, best.Good, 5),
		command.Command{Verb: command.Sell, X: int32(best.Good), All: true, Given: true})
	r.buyBest(5)
	if moved := r.entry(title).choices[1].box; moved != box {
		t.Errorf("the button moved from %v to %v", box, moved)
	}
}

func TestTheLedgerOpensOnTheCargoWithItsBestMarketFirst(t *testing.T) {
	r := newRig(t)
	best, _ := r.Sim.BestTrade()
	r.open(command.Ledger)
	r.choose(fmt.Sprint(best.Units, " ", best.Good.Unit(best.Units)), 0)
	r.WantMade(deal(command.Buy, best.Good, best.Units))
	r.open(command.Ledger)
	r.buyBest(best.Units)
	r.open(command.Ledger)
	first := r.board().panes[0].Widgets[2].(*entry)
	name, _ := r.Sim.Map().Settlement(best.Settlement)
	got := fmt.Sprintf("%s %s %s", first.title.Text, first.figures[0].Text, first.figures[1].Text)
	if want := fmt.Sprintf("%s +%d %d a day", name, best.Profit(), best.PerDay()); got != want {
		t.Errorf("the first market is %q, want %q", got, want)
	}
	r.CheckLayout("the ledger")
	r.open(command.Market)
	r.CheckLayout("the market")
}

func TestTheMarketLeadsFromTheBestBuyToItsSale(t *testing.T) {
	r := newRig(t)
	best, _ := r.Sim.BestTrade()
	name, cell := r.Sim.Map().Settlement(best.Settlement)
	load := fmt.Sprint(best.Units, " ", best.Good.Unit(best.Units))
	r.open(command.Market)
	r.entry("Nothing to sell")
	r.choose(load, 0)
	r.WantMade(deal(command.Buy, best.Good, best.Units))
	r.buyBest(best.Units)
	r.entry("Sell " + best.Good.String())
	if where := string(r.entry(load).lines[0].Text); !strings.HasPrefix(where, "to "+name+", by ") {
		t.Errorf("the load is to go %q", where)
	}
	route := r.Sim.Map().Route(r.Sim.Player().Pos.Cell(), cell)
	testbed.Must(t, r.Sim.Apply(sim.Command{Op: sim.March, Route: route}))
	for r.Sim.Player().RouteLeft > 0 && !r.Sim.Deciding() {
		r.Sim.Step()
	}
	if sell := r.entry(load).choices[0]; string(sell.name) != "Sell" || sell.disabled {
		t.Errorf("in %s the button is %q, and disabled is %v", name, sell.name, sell.disabled)
	}
}

func TestAMarketsArrivalIsThatOfTheOrderWhichGoOffersFirst(t *testing.T) {
	r := newRig(t)
	r.StepUntil("the afternoon", func() bool { return r.Sim.Tick().Hour() == 17 })
	r.open(command.Market)
	route, _ := r.Preview(r.Neighbours()[0])
	end := r.Sim.ForecastTravel(route, 0)
	want := string(text.Of("by ").ShortWhen(end.Arrival, r.Sim.Tick()))
	nearest := r.board().panes[1].Widgets[4].(*entry)
	if got := string(nearest.lines[0].Text); end.Nights == 0 || !strings.HasSuffix(got, want) {
		t.Errorf("it says %q; want %q, after %d inns", got, want, end.Nights)
	}
}

func TestAMarketAwayFromHomeLeadsBackThere(t *testing.T) {
	r := newRig(t)
	home := r.Sim.Player().Pos.Cell()
	r.SeekWork()
	r.open(command.Market)
	r.choose(fmt.Sprint("Home has grain for ", r.Sim.Campaign().GranaryDays, " days"), 0)
	r.WantMade(command.OnCell(command.PlanJourney, home))
}

func TestTheChosenGoodOutlastsAChangeOfTab(t *testing.T) {
	r := newRig(t)
	r.open(command.Market)
	r.board().good = sim.Salt
	r.open(command.Ledger)
	testbed.Equal(t, "the good", r.board().good, sim.Salt)
}

func TestTheLedgerShowsADebt(t *testing.T) {
	r := newRig(t)
	r.Apply(sim.Accept, 0)
	best, _ := r.Sim.BestTrade()
	r.buyBest(best.Units)
	r.Apply(sim.Abandon, 0)
	r.open(command.Ledger)
	r.entry(fmt.Sprint("You owe ", r.Sim.Campaign().Debt, " coin"))
}

func TestTheLedgerWordsAPriceElsewhereAsAnEstimate(t *testing.T) {
	r := newRig(t)
	r.open(command.Ledger)
	for _, s := range r.Sim.AppendSales(nil, sim.Grain)[:2] {
		name, _ := r.Sim.Map().Settlement(s.Settlement)
		testbed.Equal(t, name, string(r.entry(name).figures[0].Text), fmt.Sprint("may pay ", s.Quote.Sell))
	}
	home, _ := r.Sim.Map().Settlement(r.Sim.Map().Capital())
	testbed.Equal(t, home, strings.HasPrefix(string(r.entry(home).figures[0].Text), "pays "), true)
}
