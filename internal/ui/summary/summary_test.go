package summary

import (
	"image/color"
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

func TestTheGranaryIsColouredByItsDaysUntilItLastsToSpring(t *testing.T) {
	for _, c := range []struct {
		days, lacks int
		want        color.RGBA
	}{{5, 1, text.Alarm}, {6, 1, text.Caution}, {10, 1, text.Caution}, {11, 1, text.Ink}, {5, 0, text.Good}} {
		s := Campaign{Terms: sim.Terms{WarningDays: 5}}
		s.GranaryDays, s.SacksToSpring = c.days, c.lacks
		if got := s.GranaryColor(); got != c.want {
			t.Errorf("%+v: it is %v", c, got)
		}
	}
}

func TestTheVerdictTellsAWinFromADeathAndAFamine(t *testing.T) {
	s := Of(&testbed.Campaign(t).Reader)
	for _, c := range []struct {
		outcome       sim.Outcome
		byDeath       bool
		verdict, year string
	}{
		{sim.Won, true, "You have won.", "The year is won"},
		{sim.Lost, true, "You died,", "The year is lost"},
		{sim.Lost, false, "You have lost.", "The year is lost"},
	} {
		s.Outcome = c.outcome
		verdict, year := string(s.Verdict(c.byDeath)), string(s.AppendYear(nil))
		if !strings.HasPrefix(verdict, c.verdict) || year != c.year {
			t.Errorf("%+v: it says %q, and %q", c, verdict, year)
		}
	}
}
