package replay

import (
	"errors"
	"io"
	"slices"
	"testing"

	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func play(t *testing.T, data []byte) *Player {
	t.Helper()
	recording, err := Read("game.replay", data)
	testbed.Must(t, err)
	player, err := recording.Play()
	testbed.Must(t, err)
	return player
}

func playToTheEnd(p *Player) (err error) {
	for err == nil && !p.Over() {
		err = p.Step()
	}
	return err
}

// rewrite passes each record of a file through change.
func rewrite(t *testing.T, data []byte, change func(*record)) []byte {
	out := slices.Clone(data[:len(magic)+4])
	for _, r := range documented(t, data) {
		change(&r)
		out = r.appendTo(out)
	}
	return out
}

// Every release adds a replay here, and none is ever changed.
func TestReplaysOfReleasesOpen(t *testing.T) {
	recording, err := Open("testdata/version1.replay")
	testbed.Must(t, err)
	p, err := recording.Play()
	testbed.Must(t, errors.Join(err, playToTheEnd(p), p.Seek(p.Length())))
	if p.World().Steps() != 5762 || p.World().Tick() != 8338 || !p.World().Below() {
		t.Errorf("it ends on step %d, tick %d", p.World().Steps(), p.World().Tick())
	}
}

func TestSeekingBothWaysFindsTheMomentsThatWerePlayed(t *testing.T) {
	p := play(t, adventure(t).finish(t))
	hashes := map[uint64]uint64{}
	end := p.Length()
	stops := []uint64{end, 1, snapshotSteps + 1, snapshotSteps - 1, 0, end - 2*snapshotSteps - 50, 2 * snapshotSteps}
	for hashes[0] = p.Hash(); !p.Over(); {
		testbed.Must(t, p.Step())
		if slices.Contains(stops, p.Position()) {
			hashes[p.Position()] = p.Hash()
		}
	}
	for _, step := range stops {
		testbed.Must(t, p.Seek(step))
		if p.Position() != step || p.Hash() != hashes[step] {
			t.Errorf("seeking step %d found another world, at %d", step, p.Position())
		}
	}
}

func TestADivergenceNamesItsCheckpointAndPart(t *testing.T) {
	g := newGame(t)
	g.run(600)
	testbed.Must(t, g.Apply(sim.Command{Op: sim.SetMana})) // behind the recorder's back
	g.run(600)
	testbed.Fails(t, playToTheEnd(play(t, g.finish(t))), "game.replay diverges at checkpoint 4, step 768, in: player")
}

func TestARecordingFollowsTheGameIntoALoadedWorld(t *testing.T) {
	g := newGame(t)
	g.run(100)
	var snapshot sim.Snapshot
	g.CopyTo(&snapshot)
	save, err := new(store.Encoder).Encode(&snapshot, 0)
	testbed.Must(t, err)
	g.run(300)
	loaded, _, err := store.Decode(save)
	testbed.Must(t, err)
	g.recorder.Begin(&g.World.Reader, &loaded.Reader, false)
	g.World = loaded
	g.run(50)
	p := play(t, g.finish(t))
	testbed.Must(t, playToTheEnd(p))
	if p.Length() != 450 || p.World().Steps() != 150 || p.Hash() != g.Hash() {
		t.Errorf("%d steps ended on the world's step %d", p.Length(), p.World().Steps())
	}
}

func TestOtherRulesOpenAtTheSnapshots(t *testing.T) {
	g := newGame(t)
	g.run(snapshotSteps + 500)
	p := play(t, rewrite(t, g.finish(t), func(r *record) {
		if r.kind == rulesRecord {
			r.payload = order.AppendUint32(nil, sim.RulesVersion+1)
		}
	}))
	for _, c := range []struct{ seek, arrive uint64 }{{0, 0}, {10, 16384}, {1 << 30, 16884}, {16000, 0}} {
		testbed.Must(t, p.Seek(c.seek))
		if p.Playable() || !p.Over() || uint64(p.World().Steps()) != c.arrive {
			t.Errorf("seeking %d opened step %d", c.seek, p.World().Steps())
		}
	}
}

func TestACutOffReplayPlaysAsFarAsItGoesAndABadOneIsRefused(t *testing.T) {
	g := newGame(t)
	g.run(1000)
	good := g.finish(t)
	p := play(t, good[:len(good)-100])
	testbed.Must(t, playToTheEnd(p))
	if !p.Unfinished || p.Hash() != g.Hash() {
		t.Errorf("it played to step %d", p.Position())
	}
	changed := func(at int, to byte) []byte { return slices.Replace(slices.Clone(good), at, at+1, to) }
	for cause, data := range map[string][]byte{
		"empty":                  nil,
		"not a Tickmarch replay": []byte("TICKSAVE"),
		"cut off":                good[:20],
		"newer version":          changed(len(magic), Version+1),
		"damaged at byte":        changed(500, ^good[500]),
		"out of order":           rewrite(t, good, func(r *record) { r.step *= 1000 }),
	} {
		_, err := Read("bad.replay", data)
		testbed.Fails(t, err, "bad.replay", cause)
	}
}

func TestAFailedWriteIsReportedAndNeverBlocksTheGame(t *testing.T) {
	_, out := io.Pipe()
	out.Close()
	g := &game{World: testbed.World(t), recorder: NewRecorder(out, Paced)}
	g.recorder.Begin(nil, &g.World.Reader, true)
	for range 2000 {
		g.do(sim.Command{Op: sim.Halt})
		g.run(1)
	}
	if err := g.recorder.Close(&g.World.Reader); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

// FuzzReplay reads its input as a file, and also as one record behind good checksums, which it then plays.
func FuzzReplay(f *testing.F) {
	start := order.AppendUint32([]byte(magic), Version)
	start = record{rulesRecord, 0, order.AppendUint32(nil, sim.RulesVersion)}.appendTo(start)
	start = record{seedRecord, 0, make([]byte, 12)}.appendTo(start)
	f.Add(start, uint8(markRecord), uint8(0))
	march := sim.Command{Op: sim.March, Route: []sim.Cell{sim.CellAt(646, 240)}}
	f.Add(appendCommand(nil, march), uint8(commandRecord), uint8(3))
	f.Add(appendCommand(nil, sim.Command{Op: sim.Walk, X: 1}), uint8(commandRecord), uint8(4))
	for op := sim.Buy; op <= sim.Block; op++ {
		f.Add(appendCommand(nil, sim.Command{Op: op, X: 1}), uint8(commandRecord), uint8(128+op))
	}
	f.Add(make([]byte, 48), uint8(checkpointRecord), uint8(9))
	f.Fuzz(func(t *testing.T, data []byte, k, step uint8) {
		if r, err := Read("fuzz", data); (r == nil) == (err == nil) {
			t.Fatalf("got the recording %p and the error %v", r, err)
		}
		file := record{kind(k), uint64(step), data}.appendTo(slices.Clone(start))
		r, err := Read("fuzz", record{markRecord, 260, nil}.appendTo(file))
		if err != nil || kind(k) == seedRecord { // generating would take all the time
			return
		}
		w := testbed.Generate(t, sim.Config{Mode: sim.Mode(step / 128)})
		if step%2 == 0 {
			testbed.Must(t, w.Apply(sim.Command{Op: sim.Enter}))
		}
		p := &Player{Recording: r, moment: moment{game: todaysGame{w}}, in: reader{file: r.file, size: r.size}}
		p.next, err = p.in.after(r.openings[0].head)
		testbed.Must(t, err)
		if err := errors.Join(p.playRecords(), playToTheEnd(p)); err == nil && p.Position() != 260 {
			t.Fatalf("it stopped on step %d for no reason", p.Position())
		}
	})
}

func TestSeekingIntoAnotherWorldTakesThatWorldsMap(t *testing.T) {
	g := newGame(t)
	g.run(snapshotSteps)
	first := g.Hash()
	g.run(1)
	other, err := sim.New(sim.Config{Seed: testbed.Seed + 1, Parties: 10})
	testbed.Must(t, err)
	g.recorder.Begin(&g.World.Reader, &other.Reader, true)
	g.World = other
	g.run(10)
	p := play(t, g.finish(t))
	for _, c := range []struct{ step, hash uint64 }{
		{p.Length(), g.Hash()},
		{snapshotSteps, first},
		{p.Length(), g.Hash()},
	} {
		testbed.Must(t, p.Seek(c.step))
		if p.Hash() != c.hash {
			t.Errorf("seeking step %d found another world", c.step)
		}
	}
}

func TestZerosThatAPowerCutLeftAreNoDamage(t *testing.T) {
	zeros := make([]byte, 4096)
	r, err := Read("a", append(handMade(record{markRecord, 9, nil}), zeros...))
	if err != nil || !r.Unfinished || r.Length() != 9 {
		t.Errorf("got %+v, %v", r, err)
	}
	_, err = Read("a", append(handMade(record{endRecord, 9, nil}), zeros...))
	testbed.Fails(t, err, "damaged")
}
