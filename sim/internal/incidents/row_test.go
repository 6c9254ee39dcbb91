package incidents

import (
	"regexp"
	"strings"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/marks"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/works"
)

// eachRow runs a test on every event and crisis, so a new row is tested with no new code.
func eachRow(t *testing.T, test func(t *testing.T, id ID, row *Row)) {
	for id := range Count {
		t.Run(id.Row().Word, func(t *testing.T) { test(t, id, id.Row()) })
	}
}

func TestThereAreEnoughForASecondGameToDiffer(t *testing.T) {
	if len(crises) < 5 || len(events) < 16 {
		t.Errorf("there are %d crises and %d events", len(crises), len(events))
	}
}

func TestEveryRowHasItsWordsAndEachCanBeTyped(t *testing.T) {
	typable, rows := regexp.MustCompile(`^[a-z]+$`).MatchString, map[string]bool{}
	eachRow(t, func(t *testing.T, id ID, row *Row) {
		expect.Equal(t, "its word is its own", typable(row.Word) && !rows[row.Word], true)
		rows[row.Word] = true
		expect.Equal(t, "it has its texts", row.Title != "" && row.Omen != "" && row.Scene != "", true)
		expect.Equal(t, "its answers fit", len(row.Answers) >= 2 && len(row.Answers) <= decision.MostOptions, true)
		answers := map[string]bool{}
		for i, a := range row.Answers {
			expect.Equal(t, a.Word+" is its own word", typable(a.Word) && !answers[a.Word] && a.Name != "", true)
			answers[a.Word] = true
			follows, putsOff := a.Later.Name != "", id.Crisis() && i == 0
			expect.Equal(t, a.Word+" is told", a.Now.Told != "", !putsOff)
			expect.Equal(t, a.Word+"'s sequel is told", a.Later.Then.Told != "", follows)
			expect.Equal(t, a.Word+"'s failure is told", a.Later.Else.Told != "", !a.Later.Certain())
			expect.Equal(t, a.Word+" has days", a.Later.Days > 0, follows && !id.Crisis())
			expect.Equal(t, a.Word+" has odds and a need", a.Later.Odds != 0 && a.Later.Needs.Words != "", false)
			for _, o := range a.Outcomes() {
				expect.Equal(t, a.Word+" fits a note", len(o.Told) <= 96 && !strings.Contains(o.Told, "{"), true)
			}
		}
	})
}

func TestTheFirstAnswerCostsNothingNowAndCannotBeRefused(t *testing.T) {
	eachRow(t, func(t *testing.T, id ID, row *Row) {
		first := row.Answers[0].Now
		expect.Equal(t, "the price", first.Price, stake{})
		expect.Equal(t, "who joins", first.Gain.Hireling, stake{}.Hireling)
		if id.Crisis() {
			expect.Equal(t, "putting it off", first, Outcome{})
		}
	})
}

func TestEveryAnswerThatCostsLeavesSomethingBehind(t *testing.T) {
	eachRow(t, func(t *testing.T, id ID, row *Row) {
		remembered := false
		for i, a := range row.Answers {
			gain := a.Now.Gain
			lasts := a.Later.Name != "" || a.Now.Price.People > 0 ||
				stake{Mark: gain.Mark, Hireling: gain.Hireling} != stake{}
			expect.Equal(t, a.Word+" lasts", lasts || i == 0 && !id.Crisis(), true)
			for _, o := range a.Outcomes() {
				remembered = remembered || o.Legacy != ""
			}
		}
		expect.Equal(t, "the epilogue can tell of it", remembered, true)
	})
}

func changesPace(o *Outcome) bool {
	for _, kind := range [...]marks.Kind{o.Price.Mark.Kind, o.Gain.Mark.Kind} {
		if kind == marks.Swift || kind == marks.Flood || kind == marks.Frost {
			return true
		}
	}
	return false
}

// A forecast knows of certain marks, and of nothing else that a sequel could do to a march.
func TestNoRowCanSpoilAForecast(t *testing.T) {
	eachRow(t, func(t *testing.T, id ID, row *Row) {
		first := &row.Answers[0]
		expect.Equal(t, "the first answer changes the pace",
			changesPace(&first.Now) || !id.Crisis() && changesPace(&first.Later.Then), false)
		expect.Equal(t, "the first answer fills the cart",
			first.Now.Gain.Coin != 0 || !first.Now.Gain.Goods.Empty(), false)
		for _, a := range row.Answers {
			for _, o := range [...]*Outcome{&a.Later.Then, &a.Later.Else} {
				expect.Equal(t, a.Word+" leaves the pace to chance", changesPace(o) && !a.Later.Certain(), false)
				for _, s := range [...]stake{o.Price, o.Gain} {
					expect.Equal(t, a.Word+" reaches the road",
						stake{Goods: s.Goods, Stamina: s.Stamina, Hireling: s.Hireling}, stake{})
					expect.Equal(t, a.Word+" holds more than coin back", s.Coin != 0 && s != stake{Coin: s.Coin}, false)
				}
			}
		}
	})
}

func TestEverySequelComesInTimeToMatter(t *testing.T) {
	eachRow(t, func(t *testing.T, id ID, row *Row) {
		expect.Equal(t, "its days", design.FirstRumourDay <= row.Days[0] && row.Days[0] <= row.Days[1], true)
		for _, a := range row.Answers {
			last, limit := row.Days[1]+design.EventDays+a.Later.Days, clock.DaysPerYear
			if id.Crisis() {
				last = row.Days[1] + design.CrisisDays
			}
			for _, o := range a.Outcomes() {
				if o.Price.Host+o.Gain.Host+o.Price.Defenders+o.Gain.Defenders > 0 {
					limit = min(limit, design.EarliestHost)
				}
				if o.Gain.Delay > 0 {
					limit = design.EarliestHost - design.HostMarchDays
				}
			}
			if last > limit {
				t.Errorf("%s can end on day %d, after day %d", a.Word, last, limit)
			}
		}
	})
}

func TestANotesCodeGivesItsStepBackAndAnOddOneGivesNone(t *testing.T) {
	step := Step{Count - 1, 1, Else}
	got, exists := StepOf(int32(step.Code()))
	expect.Equal(t, "the step", got, step)
	expect.Equal(t, "it exists", exists, true)
	for _, odd := range []Step{{ID: Count}, {Answer: decision.MostOptions}, {Moment: moments}} {
		_, exists = StepOf(int32(odd.Code()))
		expect.Equal(t, "an odd one exists", exists, false)
	}
}

func TestASequelThatNeedsAWorkCountsWhatWillStandOnItsDay(t *testing.T) {
	sequel := Sequel{Name: "raid", Needs: Need{works.Walls, "walls"}}
	var sites works.Sites
	sites[works.Militia].Level = 1
	expect.Equal(t, "with another work", sequel.OddsAt(500, &sites), 0)
	sites[works.Walls].Due = 500
	expect.Slice(t, "before and on its day", []int{sequel.OddsAt(499, &sites), sequel.OddsAt(500, &sites)}, 0, 100)
}
