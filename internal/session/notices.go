package session

import (
	"tickmarch/internal/command"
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
	Text string
	Tone Tone
}

// NoticeOf turns a refusal into a warning, and any other error into a failure.
func NoticeOf(err error) Notice {
	if command.IsRefusal(err) {
		return Notice{err.Error(), Warning}
	}
	return Notice{err.Error(), Failure}
}

func (s *Session) report(err error) {
	if err != nil {
		s.host.Notify(NoticeOf(err))
	}
}

var announcements = map[sim.EventKind]Notice{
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
			s.steering.blockOrdered = false
		}
		if e.Kind == sim.Died && s.isOwnGame() {
			s.saves.autosave()
		}
		s.announce(e)
		if s.madeCamp(e) {
			s.restInCamp()
		}
		s.host.Happened(e)
	}
}

func (s *Session) madeCamp(e sim.Event) bool {
	return e.Kind == sim.Dropped && s.world.Campaign().Camped && !s.world.Below()
}

func (s *Session) announce(e sim.Event) {
	notice, known := announcements[e.Kind]
	switch {
	case e.Kind == sim.Noted:
		s.host.Notify(Word(s.world.Map(), e.Note))
	case s.madeCamp(e):
		s.host.Notify(Notice{"You make camp, spent, and will march on when you can.", Plain})
	case known:
		s.host.Notify(notice)
	}
}
