package session

import (
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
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

func TestANoteNamesItsGoodsAndItsJob(t *testing.T) {
	m := testbed.World(t).Map()
	home, _ := m.Settlement(0)
	for want, n := range map[string]sim.Note{
		"Bought 1 bar of iron in HOME for 9 coin.": {
			Kind: sim.BoughtNote, Count: 1, Goods: sim.Load{sim.Iron: 1}, Coin: 9,
		},
		"Sold 3 sacks in HOME for 9 coin.": {Kind: sim.SoldNote, Count: 3, Coin: 9}, // as an old save has it
		"Promised to take a letter to HOME, for 9 coin.": {
			Kind: sim.JobTakenNote, Count: int32(sim.LetterJob), Coin: 9,
		},
		"Took 2 sacks, 3 kegs of salt and 9 coin from the lair near HOME.": {
			Kind: sim.LootedNote, Count: 5, Goods: sim.Load{sim.Grain: 2, sim.Salt: 3}, Coin: 9,
		},
	} {
		if got := strings.Replace(Word(m, n).Text, home, "HOME", 1); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
