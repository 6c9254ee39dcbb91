package sim

import "testing"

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
		w.AppendRecruits(w.AppendCompany(nil))
		w.Decision()
		_ = w.Apply(chooseSend)
		for op := Buy; op < opCount; op++ {
			_ = w.Apply(Command{Op: op, X: round % 2})
		}
		_ = w.Apply(leave) // the map's ticks come faster
	}
	reload(t, w)
}

// FuzzState reaches what a save's checksum shields: whatever loads must run.
func FuzzState(f *testing.F) {
	for _, w := range busyWorlds(f) {
		f.Add(encode(f, w))
	}
	f.Add(encodeOld(f, downgrade(hiring())))
	f.Fuzz(func(t *testing.T, data []byte) {
		if w, err := Decode(valleyMap(), data); err == nil {
			exercise(t, w)
		}
	})
}
