package trader_test

import (
	"slices"
	"testing"

	"tickmarch/internal/test/bots/trader"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

type bot struct {
	name string
	play func(trader.Game)
}

func heeding(heeds trader.Heeds) func(trader.Game) {
	return func(g trader.Game) { trader.Play(g, heeds) }
}

var (
	idle     = bot{"idle", trader.Idle}
	sensible = bot{"sensible", heeding(trader.Sensible)}
	blind    = bot{"blind", heeding(trader.Heeds{})}
)

// maps holds those that were generated, by seed.
type maps map[uint64]*sim.Map

// tally is how a bot did on the seeds from 1 up.
type tally struct {
	wins         int
	days, scores []int
}

func (m maps) play(t testing.TB, b bot, seeds uint64) (sum tally) {
	for seed := uint64(1); seed <= seeds; seed++ {
		w, err := sim.New(sim.Config{Seed: seed, Map: m[seed], Parties: sim.DefaultParties, Mode: sim.Campaign})
		testbed.Must(t, err)
		m[seed] = w.Map()
		b.play(w)
		end := w.Campaign()
		if end.Outcome == sim.Won {
			sum.wins++
		}
		sum.days = append(sum.days, int(end.Ended.Day()))
		sum.scores = append(sum.scores, end.Score.Total())
	}
	return sum
}

func TestSenseWinsAndIdlenessLoses(t *testing.T) {
	m := maps{}
	if nothing, sense := m.play(t, idle, 1), m.play(t, sensible, 1); nothing.wins != 0 || sense.wins != 1 {
		t.Errorf("idle ended as %+v, and sensible as %+v", nothing, sense)
	}
}

func median(values []int) float64 {
	return float64(slices.Sorted(slices.Values(values))[len(values)/2])
}

// BenchmarkBalance gives the manual's table, and fails if the game is out of balance. Run it with -benchtime 1x.
func BenchmarkBalance(b *testing.B) {
	m, wins := maps{}, map[string]int{}
	for _, player := range []bot{
		idle, sensible, blind,
		{"blind to hours", heeding(trader.Heeds{Seasons: true, Deadlines: true})},
		{"blind to seasons", heeding(trader.Heeds{Hours: true, Deadlines: true})},
		{"blind to deadlines", heeding(trader.Heeds{Hours: true, Seasons: true})},
	} {
		b.Run(player.name, func(b *testing.B) {
			var sum tally
			for b.Loop() {
				sum = m.play(b, player, 40)
			}
			wins[player.name] = sum.wins
			b.ReportMetric(float64(sum.wins), "wins/40")
			b.ReportMetric(median(sum.days), "median-day")
			b.ReportMetric(median(sum.scores), "median-score")
		})
	}
	if sense, ran := wins[sensible.name]; wins[idle.name] > 0 || ran && (sense < 30 || 2*wins[blind.name] > sense) {
		b.Errorf("the wins are %v", wins)
	}
}
