package session

import (
	"cmp"
	"errors"

	"tickmarch/internal/command"
	"tickmarch/internal/userfile"
	"tickmarch/sim"
)

// Tone is the kind of a notice.
type Tone uint8

// The tones.
const (
	Plain   Tone = iota
	Receipt      // a file was written; scripts do not show it
	Warning      // a refusal or a danger
	Failure
)

// Notice is something to tell the player.
type Notice struct {
	Text   string // in a player's words, so it names no file
	Tone   Tone
	Detail string // a fuller text for the terminal and the console, or ""
}

// Full is what the terminal and the console show.
func (n Notice) Full() string { return cmp.Or(n.Detail, n.Text) }

// template is a notice's text and tone in a table.
type template struct {
	text string
	tone Tone
}

func (t template) notice() Notice { return Notice{Text: t.text, Tone: t.tone} }

type explained struct {
	error
	words string
}

func (e explained) Unwrap() error { return e.error }

// Explain gives an error the words that its notice shows. The error's own text stays, and nil stays nil.
func Explain(err error, words string) error {
	if err == nil {
		return nil
	}
	return explained{err, words}
}

// explainFailure words a failure by what failed and the innermost cause, which names no file.
func explainFailure(what string, err error) error {
	if _, done := errors.AsType[explained](err); done || err == nil || command.IsRefusal(err) {
		return err
	}
	cause := err
	for errors.Unwrap(cause) != nil {
		cause = errors.Unwrap(cause)
	}
	return Explain(err, what+": "+cause.Error()+".")
}

// NoticeOf turns a refusal into a warning, and any other error into a failure.
func NoticeOf(err error) Notice {
	n := Notice{Text: userfile.InOneLine(err), Tone: Failure}
	if command.IsRefusal(err) {
		n.Tone = Warning
	}
	if e, is := errors.AsType[explained](err); is {
		n.Text, n.Detail = e.words, n.Text
	}
	return n
}

func (s *Session) report(err error) {
	if err != nil {
		s.host.Notify(NoticeOf(err))
	}
}

var announcements = map[sim.EventKind]template{
	sim.Ambushed:     {"Ambush! Bandits have caught you in the open.", Warning},
	sim.AmbushBeaten: {"The bandits are beaten.", Plain},
	sim.Dropped:      {"You drop, spent. Rest to get your stamina back.", Warning},
}

// takeEvents handles the world's new events, and passes them on to the host.
func (s *Session) takeEvents() {
	s.events = s.driver.source().AppendEvents(s.events[:0])
	if len(s.events) > 0 {
		s.driver.show()
	}
	for _, e := range s.events {
		if e.Kind == sim.WentBelow || e.Kind == sim.CameUp {
			s.routes.cancel()
			s.steering.walkOrdered = !s.config.Live
		}
		if e.Kind == sim.Struck {
			s.lastWound = e
		}
		if e.Kind == sim.Died && s.isOwnGame() {
			s.saves.autosave()
		}
		if e.Kind == sim.Noted && e.Note.Kind == sim.DefeatedNote && s.isOwnGame() {
			s.saves.saveCheckpoint() // before the next, in which the player has been robbed, replaces it
		}
		if endsCampaign(e) && s.isOwnGame() {
			s.saves.enterScore()
		}
		s.announce(e)
		if e.Kind == sim.Noted && needsPlayer(e.Note) {
			s.pace.fastForward.interrupted = true
		}
		if s.madeCamp(e) {
			s.pace.restInCamp()
		}
		s.host.Happened(e)
	}
}

func (s *Session) madeCamp(e sim.Event) bool {
	return e.Kind == sim.Dropped && s.world.Campaign().Camped && !s.world.Below()
}

func (s *Session) announce(e sim.Event) {
	announcement, known := announcements[e.Kind]
	switch {
	case e.Kind == sim.Noted:
		s.host.Notify(Word(s.world.Map(), e.Note))
	case s.madeCamp(e):
		s.host.Notify(Notice{Text: "You make camp, spent, and will march on when you can."})
	case known:
		s.host.Notify(announcement.notice())
	}
}
