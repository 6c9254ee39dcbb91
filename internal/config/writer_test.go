package config_test

import (
	"os"
	"testing"

	"tickmarch/internal/config"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
)

func TestOnlyWhatThePlayerChangesIsKeptInTheFileAsItIsNow(t *testing.T) {
	path := fileWith(t, "")
	s := config.Defaults()
	s.Smooth = true // as by a flag
	writer := config.NewSettingsWriter(path, &s)
	testbed.Must(t, os.WriteFile(path, []byte("volume = 5\n"), 0o666))
	s.HUD = false
	s.Keys.Bind(config.Rest, platform.KeyH)
	testbed.Must(t, writer.Turn())
	expectFile(t, path, "volume = 5\n")
	testbed.Must(t, writer.Close())
	expectFile(t, path, "volume = 5\nhud = false\n[keys]\nrest = [\"H\"]\nhalt = []\n")
}

func TestAFailureIsToldOnceAndTheChangeIsKeptOnceTheFileIsMended(t *testing.T) {
	path := fileWith(t, "sise = 1\n")
	s := config.Defaults()
	writer := config.NewSettingsWriter(path, &s)
	s.HUD = false
	var err error
	for err == nil {
		err = writer.Turn()
	}
	testbed.Fails(t, err, "line 1", "no such setting")
	s.Mute = true
	testbed.Must(t, writer.Close())
	testbed.Must(t, os.WriteFile(path, nil, 0o666))
	testbed.Must(t, writer.Close())
	expectFile(t, path, "hud = false\nmute = true\n")
}

func TestWatchingTheSettingsAllocatesNothing(t *testing.T) {
	s := config.Defaults()
	writer := config.NewSettingsWriter(fileWith(t, ""), &s)
	if n := testing.AllocsPerRun(100, func() { _ = writer.Turn() }); n != 0 {
		t.Errorf("a turn allocates %v times", n)
	}
}
