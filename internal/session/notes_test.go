package session

import (
	"testing"

	"tickmarch/sim"
)

func TestBadNewsAndVictoryNeedThePlayerAndOtherNewsDoesNot(t *testing.T) {
	for kind, needed := range map[sim.NoteKind]bool{
		sim.WonNote: true, sim.LostNote: true, sim.PilferedNote: true, sim.SkilledNote: false, sim.LairFoundNote: false,
	} {
		if needsPlayer(sim.Note{Kind: kind}) != needed {
			t.Errorf("note %d: want %t", kind, needed)
		}
	}
}
