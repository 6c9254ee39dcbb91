package sim

import (
	"math"
	"reflect"
	"testing"
)

// exercise asks and does all that a player could, and loads the world again after.
func exercise(t *testing.T, w *World) {
	for round := range int32(3) {
		run(w, 70)
		w.AppendForecasts(nil, nil)
		w.AppendBodies(nil, CellUnits)
		w.AppendArrows(nil)
		for id := range w.Parties() {
			w.Party(id)
		}
		w.Campaign()
		w.Market()
		w.Terms()
		w.Deal(30)
		w.AppendJobs(w.AppendOffers(nil))
		w.AppendLairs(nil)
		w.AppendNotes(nil)
		w.AppendDays(nil)
		for op := Buy; op <= Block; op++ {
			_ = w.Apply(Command{Op: op, X: round % 2})
		}
		_ = w.Apply(leave) // the map's ticks come faster
	}
	if _, err := Decode(w.Map(), encode(t, w)); err != nil {
		panic(err)
	}
}

// FuzzState reaches what a save's checksum shields: whatever loads must run.
func FuzzState(f *testing.F) {
	w := newWorld(sharedMap(), 40)
	run(w, 1500)
	f.Add(encode(f, w))
	w.ambush(0)
	apply(f, w, use(CastBolt), walkEast)
	f.Add(encode(f, w))
	f.Add(encode(f, trading(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		if w, err := Decode(sharedMap(), data); err == nil {
			exercise(t, w)
		}
	})
}

// busyValleys are campaigns just before midnight: in a market with a job, and in an ambush.
func busyValleys(t *testing.T) []*World {
	market := valleyOf(6)
	market.realm.Towns[town].Grain = 2000
	market.campaign.Lairs[0].Stash(5, 500)
	visit(market, village)
	apply(t, market, do(Accept, 0), do(Buy, 2))
	ambush := reload(t, market)
	put(ambush, valleyAmbush)
	cast(ambush, 0, Bandits, Fighting, valleyAmbush).Strength = 3
	ambush.ambush(0)
	apply(t, ambush, use(CastBolt))
	late := reload(t, market)
	late.current.state.Calendar.Now = 8190
	ambush.current.state.Calendar.Now = 8190
	return []*World{market, late, ambush}
}

// Changing bytes at random seldom finds one of a campaign's few fields among its many markets.
func TestNoOddNumberInASavedCampaignBreaksTheGame(t *testing.T) {
	t.Parallel()
	for _, w := range busyValleys(t) {
		w.current.state.Player.Route = []Cell{w.Player().Pos.Cell().Offset(1, 0)}
		spoil := func(v reflect.Value, path string) {
			if v.Kind() == reflect.Bool {
				return
			}
			was := reflect.ValueOf(v.Interface())
			defer v.Set(was)
			for _, n := range []int64{0, 1, 3, -1, math.MaxInt32, math.MinInt32, math.MaxInt64, math.MinInt64} {
				v.Set(reflect.ValueOf(n).Convert(v.Type()))
				if loaded, err := Decode(w.Map(), encode(t, w)); err == nil {
					survives(t, loaded, path, n)
				}
			}
		}
		s := &w.current.state
		eachNumber(t, reflect.ValueOf(&s.Campaign).Elem(), "Campaign", spoil)
		eachNumber(t, reflect.ValueOf(&s.Campaign.Markets[village]).Elem(), "Market", spoil)
		eachNumber(t, reflect.ValueOf(&s.Campaign.Boards[village]).Elem(), "Board", spoil)
		eachNumber(t, reflect.ValueOf(&s.Below.Arrows).Elem(), "Arrows", spoil)
		eachNumber(t, reflect.ValueOf(&s.Below.Avatar.Block).Elem(), "Block", spoil)
	}
}

func survives(t *testing.T, w *World, path string, n int64) {
	defer func() {
		if cause := recover(); cause != nil {
			t.Errorf("with %s at %d: %v", path, n, cause)
		}
	}()
	exercise(t, w)
}
