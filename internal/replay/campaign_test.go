package replay

import (
	"errors"
	"flag"
	"os"
	"testing"

	"tickmarch/internal/store"
	"tickmarch/internal/test/bots/fighter"
	"tickmarch/internal/test/bots/trader"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// The replay is of campaign rules 1: a fight with three bandits, and then some days of a sensible trader.
const (
	campaignReplay = "testdata/campaign1.replay"
	campaignHash   = 0x67b1708d127cfa11
)

func lastHash(t *testing.T, data []byte) uint64 {
	p := play(t, data)
	testbed.Must(t, playToTheEnd(p))
	return p.Hash()
}

func TestTheStoredCampaignPlaysBitForBit(t *testing.T) {
	data, err := os.ReadFile(campaignReplay)
	testbed.Must(t, err)
	if got := lastHash(t, data); got != campaignHash {
		t.Errorf("it ends on %#x", got)
	}
}

func TestANewCampaignIsRecordedAsASave(t *testing.T) {
	g := recorded(testbed.Campaign(t))
	g.do(sim.Command{Op: sim.Buy, X: 2})
	g.run(10)
	data := g.finish(t)
	records := documented(t, data)
	expectKinds(t, records, 1, 3, 5, 4, 5, 6, 8)
	if !store.HasMap(records[1].payload) || store.HasMap(records[5].payload) || lastHash(t, data) != g.Hash() {
		t.Error("the map is not there just once, or the game plays otherwise")
	}
}

var storeCampaign = flag.String("campaign", "", "record the bots' campaign as `STEM`.replay, and its fight as STEM.sav")

// recordedGame is a bot's game that is recorded, and seems decided after some days.
type recordedGame struct {
	*game
	end clock.Tick
}

func (r recordedGame) Step() { r.run(1) }

func (r recordedGame) Apply(c sim.Command) error {
	err := r.World.Apply(c)
	if err == nil {
		r.recorder.Command(c)
	}
	return err
}

func (r recordedGame) Campaign() sim.CampaignInfo {
	info := r.World.Campaign()
	if r.Tick() >= r.end {
		info.Outcome = sim.Won
	}
	return info
}

func TestTheBotsCampaignPlaysAsItWasRecorded(t *testing.T) {
	r := recordedGame{recorded(testbed.Campaign(t)), 9 * clock.TicksPerDay}
	testbed.Must(t, r.Apply(sim.Command{Op: sim.Buy, X: 2}))
	testbed.Must(t, fighter.Provoke(r.World, 3, r.Apply, r.Step))
	testbed.Must(t, r.Apply(sim.Command{Op: sim.Block, X: 1}))
	r.run(200)
	var inFight sim.Snapshot
	r.CopyTo(&inFight)
	fighter.Fight(r.World, fighter.Skilled, r.Apply, r.Step)
	testbed.Must(t, r.Apply(sim.Command{Op: sim.Leave}))
	_, home := r.Map().Settlement(r.Map().Capital())
	testbed.Must(t, r.Apply(sim.Command{Op: sim.March, Route: r.Map().Route(r.Player().Pos.Cell(), home)}))
	for r.Player().RouteLeft > 0 {
		r.Step()
	}
	trader.Play(r)
	data := r.finish(t)
	if got := lastHash(t, data); got != r.Hash() || r.World.Campaign().Coin <= 1600 {
		t.Errorf("it ends on %#x and not %#x, with %d coin", got, r.Hash(), r.World.Campaign().Coin)
	}
	if *storeCampaign != "" {
		save, err := new(store.Encoder).Encode(&inFight, 0)
		testbed.Must(t, errors.Join(err, os.WriteFile(*storeCampaign+".sav", save, 0o666)))
		testbed.Must(t, os.WriteFile(*storeCampaign+".replay", data, 0o666))
		t.Logf("the replay ends on %#x", r.Hash())
	}
}
