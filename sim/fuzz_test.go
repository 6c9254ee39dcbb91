package sim

import (
	"reflect"
	"slices"
	"testing"

	"tickmarch/sim/internal/test/expect"
)

// askEverything calls each query, so that a new one cannot be forgotten. Its numbers are n, and its lists are empty.
func askEverything(r *Reader, n int) {
	reader := reflect.ValueOf(r)
	for i := range reader.NumMethod() {
		if slices.Contains([]string{"CopyTo", "Clone", "Party", "Hash", "AppendParts"}, reader.Type().Method(i).Name) {
			continue
		}
		query := reader.Method(i)
		args := make([]reflect.Value, query.Type().NumIn())
		for at := range args {
			args[at] = reflect.Zero(query.Type().In(at))
			if args[at].CanInt() || args[at].CanUint() {
				args[at] = reflect.ValueOf(n).Convert(args[at].Type())
			}
		}
		query.Call(args)
	}
	r.ForecastWait(r.NextDawn())
}

// exercise asks and does all that a player could, and loads the world again after.
func exercise(t *testing.T, w *World) error {
	for round := range int32(3) {
		run(w, 70)
		askEverything(&w.Reader, int(round))
		for id := range w.Parties() {
			w.Party(id)
		}
		for _, n := range w.AppendNotes(nil) {
			Tale(n)
			WorkName(n)
			w.Map().Request(n)
		}
		_ = w.Apply(chooseSend)
		for op := Buy; op < opCount; op++ {
			_ = w.Apply(Command{Op: op, X: round % 2})
		}
		_ = w.Apply(leave) // the map's ticks come faster
	}
	_, err := Decode(w.Map(), encode(t, w))
	return err
}

// lateWorlds are at the gates, in a siege, at a crisis, and in a settlement with a sequel due at dawn.
func lateWorlds(t testing.TB) []*World {
	asked, due := peaceful(8), peaceful(8)
	apply(t, asked, announce("refugees"))
	apply(t, due, announce("lender"), do(Choose, 1))
	for id := range due.campaign.Incidents.Records {
		due.campaign.Incidents.Records[id].Due = at(2, 6)
	}
	due.state().Calendar.Now = at(2, 6) - 2
	return []*World{hostAtGates(t, 1, 45), besieged(t, 2, 45), asked, due}
}

// FuzzState reaches what a save's checksum shields: whatever loads must run.
func FuzzState(f *testing.F) {
	for _, w := range append(busyWorlds(f), lateWorlds(f)...) {
		f.Add(encode(f, w))
	}
	f.Add(encodeOld(f, downgrade(hiring())))
	f.Fuzz(func(t *testing.T, data []byte) {
		if w, err := Decode(valleyMap(), data); err == nil {
			expect.NoError(t, exercise(t, w))
		}
	})
}
