package store

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/cespare/xxhash/v2"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func encode(t testing.TB, w *sim.World) []byte {
	var snapshot sim.Snapshot
	w.CopyTo(&snapshot)
	data, err := new(Encoder).Encode(&snapshot, 0)
	testbed.Must(t, err)
	return data
}

// resealed gives a changed save the right checksum, so that the reader gets further.
func resealed(data []byte) []byte {
	body := slices.Clone(data[:max(len(data)-checksumSize, 0)])
	return binary.LittleEndian.AppendUint64(body, xxhash.Sum64(body))
}

// Every release adds a save here, and none is ever changed.
func TestSavesOfReleasesOpenWhole(t *testing.T) {
	loaded, err := Load("testdata/version1.sav")
	testbed.Must(t, err)
	w := loaded.World
	name, _ := w.Map().Settlement(0)
	avatar := w.Avatar()
	kept(t, "seed", w.Map().Seed(), 7)
	kept(t, "the first settlement", name, "Brookden")
	kept(t, "its people", w.Town(0).People, 271)
	kept(t, "tick", w.Tick(), 8338)
	kept(t, "steps", w.Steps(), 5762)
	kept(t, "parties", w.Parties(), 850)
	kept(t, "stamina", w.Player().Stamina, 97986732)
	kept(t, "below, in the air and warded", w.Below() && avatar.Airborne && avatar.Warded, true)
	kept(t, "ambushers", avatar.Ambushers, 3)
	kept(t, "the bolt's cooldown", avatar.Cooldowns[sim.CastBolt].Left, 57)
	goesOnFighting(t, w)
}

func TestTheStoredCampaignOpensWhole(t *testing.T) {
	loaded, err := Load("testdata/campaign1.sav")
	testbed.Must(t, err)
	w := loaded.World
	c := w.Campaign()
	kept(t, "tick", w.Tick(), 9811)
	kept(t, "coin", c.Coin, 736)
	kept(t, "sacks", c.Sacks, 1)
	kept(t, "days of grain", c.GranaryDays, 28)
	kept(t, "ambushers", w.Avatar().Ambushers, 3)
	kept(t, "blocking", w.Avatar().Blocking, true)
}

func TestABadSaveIsNamedWithItsCause(t *testing.T) {
	good := encode(t, testbed.World(t))
	path := filepath.Join(tempDir(t), "bad.sav")
	changed := func(at int, to ...byte) []byte { return slices.Replace(slices.Clone(good), at, at+len(to), to...) }
	for _, c := range []struct {
		cause string
		data  []byte
	}{
		{"empty", nil},
		{"not a Tickmarch save", []byte("\x89PNG\r\n\x1a\n and so on")},
		{"cut off", good[:5]},
		{"cut off", good[:len(good)-1]},
		{"checksum", changed(len(good)/2, ^good[len(good)/2])},
		{"checksum", append(slices.Clone(good), 0)},
		{"newer version", changed(len(magic), Version+1)},
		{"past the limit", resealed(changed(headerSize-4, 0xff, 0xff, 0xff, 0xff))},
		{"stated size", resealed(changed(headerSize-4, 1, 0, 0, 0))},
	} {
		testbed.Must(t, os.WriteFile(path, c.data, 0o666))
		_, err := Load(path)
		testbed.Fails(t, err, path, c.cause)
	}
	testbed.Must(t, os.Truncate(path, MaxBytes+1))
	_, tooLarge := Load(path)
	_, folder := Load(tempDir(t))
	testbed.Fails(t, errors.Join(tooLarge, folder), "limit of 200 MiB", "not a plain file")
}

func FuzzSave(f *testing.F) {
	w := testbed.World(f)
	for _, seed := range []*sim.World{w, testbed.Campaign(f)} {
		var snapshot sim.Snapshot
		seed.CopyTo(&snapshot)
		small, err := new(Encoder).EncodeState(&snapshot)
		testbed.Must(f, err)
		f.Add(small)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		loaded, err := DecodeState(resealed(data), w.Map(), sim.Decode)
		if (loaded == nil) == (err == nil) {
			t.Fatalf("got the world %p and the error %v", loaded, err)
		}
		for i := 0; err == nil && i < 32; i++ {
			loaded.Step()
		}
	})
}
