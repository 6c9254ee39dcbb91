package ui

import (
	"fmt"
	"testing"

	"tickmarch/internal/view"
	"tickmarch/sim"
)

func TestEachTurnOfAFightIsToldAndFits(t *testing.T) {
	running := sim.Timer{Left: 9, Whole: 32}
	for words, happen := range map[string]func(*Status){
		"Block broken: no stamina":    func(s *Status) { s.Avatar.Broken, s.Avatar.Blocked = running, running },
		"Parried! Strike now":         func(s *Status) { s.Avatar.Parried = running },
		"Blocked":                     func(s *Status) { s.Avatar.Blocked, s.Threats = running, []view.Threat{{Shot: true}} },
		"An archer is drawing: move!": func(s *Status) { s.Threats = []view.Threat{{Shot: true, Unseen: true, Bearing: 3}} },
		"Too tired: weak swings":      func(s *Status) { s.Avatar.Tired, s.Avatar.Cooldowns[sim.Swing] = true, running },
		"":                            func(s *Status) { s.Avatar.Tired = true },
	} {
		r := newRig(t, 0)
		r.crowd()
		r.status.Below = true
		r.status.MayBlock = true
		r.status.Avatar.GuardDown = true
		happen(&r.status)
		if got, _ := newsOf(&r.status); got != words {
			t.Errorf("got %q, want %q", got, words)
		}
		for _, size := range [][2]int{{400, 300}, {540, 960}, {1280, 720}} {
			r.resize(size[0], size[1])
			r.checkLayout(fmt.Sprint(words, " at ", size))
		}
	}
}
