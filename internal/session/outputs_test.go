package session_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/replay"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
)

func picture() ([]byte, error) { return []byte("a picture"), nil }

func TestAScreenshotGoesToItsPathOrTheFolderAndOnlyASuccessIsTold(t *testing.T) {
	r := person(t)
	testbed.Must(t, r.Saves().WriteScreenshot("", func() ([]byte, error) { return nil, errors.New("no picture") }))
	testbed.Fails(t, r.Settle(), "no picture")
	testbed.Equal(t, "notices of the failure", len(r.notices), 0)
	named := filepath.Join(t.TempDir(), "a.png")
	testbed.Must(t, errors.Join(r.Saves().WriteScreenshot(named, picture), r.Saves().WriteScreenshot("", picture)))
	testbed.Must(t, r.Settle())
	testbed.Equal(t, "the named one", string(must(os.ReadFile(named))), "a picture")
	testbed.Equal(t, "told of both", r.told(named) && r.told(string(r.folder)), true)
}

func TestNoSaveOrScreenshotReplacesTheRecordingOrAFileOfAnotherKind(t *testing.T) {
	recording, save := filepath.Join(t.TempDir(), "a.replay"), filepath.Join(t.TempDir(), "a.sav")
	r := newRig(t, session.Config{Record: recording})
	testbed.Fails(t, r.try("save "+recording), "cannot write", "recording")
	testbed.Must(t, r.Do(command.Command{Verb: command.Save, Text: save}))
	testbed.Fails(t, r.Saves().WriteScreenshot(save, picture), "cannot write")
}

func TestARescueLeavesASaveAndAReplayAndSaysWhere(t *testing.T) {
	for _, record := range []string{"", filepath.Join(t.TempDir(), "a.replay")} {
		r := newRig(t, session.Config{Record: record})
		r.do("turns 7")
		err := r.Rescue(errors.New("the cause"))
		saves, _ := filepath.Glob(filepath.Join(string(r.folder), "*", "world-7*.sav"))
		replays, _ := filepath.Glob(filepath.Join(string(r.folder), "*", "world-7*.replay"))
		if len(saves) != 1 || len(replays) != 1 {
			t.Fatalf("it left %q and %q, and gave %v", saves, replays, err)
		}
		testbed.Fails(t, err, "the cause", saves[0], replays[0])
		testbed.Equal(t, "the save's hash", must(store.Load(saves[0])).World.Hash(), r.Hash())
		recording := must(replay.Open(replays[0]))
		testbed.Equal(t, "the replay's length", recording.Length(), 7)
		recording.Close()
	}
}

func TestARescueThatFailsSaysSo(t *testing.T) {
	r := person(t)
	r.full.Store(true)
	testbed.Fails(t, r.Rescue(errors.New("the cause")), "the cause", "the disk is full")
}
