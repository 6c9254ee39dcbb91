//go:build soak

package trader_test

import "testing"

func TestSoakSenseWinsAndBlindnessAndIdlenessLose(t *testing.T) {
	m := maps{}
	nothing := m.play(t, idle, 6)
	sense := m.play(t, sensible, 6)
	blindness := m.play(t, blind, 6)
	if nothing.wins != 0 || sense.wins < 5 || 2*blindness.wins > sense.wins {
		t.Errorf("of six seeds, idle wins %d, sensible %d and blind %d", nothing.wins, sense.wins, blindness.wins)
	}
}
