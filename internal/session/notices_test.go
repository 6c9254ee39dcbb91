package session_test

import (
	"errors"
	"fmt"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/test/testbed"
)

func TestAnExplainedErrorHasWordsForThePlayerAndKeepsItsOwnForTheLog(t *testing.T) {
	full := errors.New("cannot write a.sav")
	for err, want := range map[error]session.Notice{
		full: {Text: "cannot write a.sav", Tone: session.Failure},
		fmt.Errorf("line 1: %w", session.Explain(full, "Not saved.")): {
			Text: "Not saved.", Tone: session.Failure, Detail: "line 1: cannot write a.sav",
		},
		session.Explain(command.Refused(full), "Not now."): {
			Text: "Not now.", Tone: session.Warning, Detail: "cannot write a.sav",
		},
	} {
		if got := session.NoticeOf(err); got != want || got.Full() != err.Error() {
			t.Errorf("%q gives %+v", err, got)
		}
	}
	if session.Explain(nil, "Not saved.") != nil {
		t.Error("no error became one")
	}
}

func TestAnAmbushIsAnnounced(t *testing.T) {
	r := person(t)
	r.drawChase()
	r.do("halt; turns 600")
	testbed.Equal(t, "told", r.told("Ambush!"), true)
}
