package clock_test

import (
	"fmt"
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"tickmarch/sim/clock"
)

func TestLadderWalksAWholeDay(t *testing.T) {
	for _, midnight := range []clock.Tick{0, 8192 * 1000, math.MaxUint64 - 8191} {
		minute := -1
		for offset := range clock.Tick(8192) {
			now := midnight + offset
			if now.Hour()*60+now.Minute() != now.MinuteOfDay() {
				t.Fatalf("tick %d: hour and minute disagree", now)
			}
			if now.MinuteOfDay() == minute {
				continue
			}
			minute++
			if now.MinuteOfDay() != minute {
				t.Fatalf("tick %d skips minute %d", now, minute)
			}
			if got := midnight.AfterMinutes(uint64(minute)); got != now {
				t.Fatalf("minute %d leads to tick %d, want its first tick %d", minute, got, now)
			}
		}
		if minute != 1439 {
			t.Fatalf("the day ends on minute %d", minute)
		}
	}
}

func TestReadings(t *testing.T) {
	for tick, want := range map[clock.Tick]string{
		0:              "00:00 day 1 (1) Spring 1",
		2730:           "07:59 day 1 (1) Spring 1",
		clock.Start:    "08:00 day 1 (1) Spring 1",
		32 * 8192:      "00:00 day 33 (1) Summer 1",
		1<<20 - 1:      "23:59 day 128 (32) Winter 1",
		1 << 20:        "00:00 day 129 (1) Spring 2",
		math.MaxUint64: "23:59 day 2251799813685248 (32) Winter 17592186044416",
	} {
		got := fmt.Sprintf("%s day %d (%d) %v %d",
			tick.AppendClock(nil), tick.Day(), tick.DayOfSeason(), tick.Season(), tick.Year())
		if got != want {
			t.Errorf("tick %d reads %q, want %q", tick, got, want)
		}
	}
}

func TestWholeDaysLeaveNoResidue(t *testing.T) {
	for days := range uint64(300) {
		if got, want := clock.Start.AfterMinutes(days*1440), clock.Tick(2731+days*8192); got != want {
			t.Fatalf("%d days end on %d, want %d", days, got, want)
		}
	}
}

func TestOneLongAdvanceEqualsManyShort(t *testing.T) {
	short := clock.Calendar{Now: clock.Start}
	long := clock.Calendar{Now: clock.Start}
	var sum clock.Elapsed
	for range 10_000 {
		e := short.Advance(1)
		sum.Minutes += e.Minutes
		sum.Hours += e.Hours
		sum.Midnights += e.Midnights
	}
	if whole := long.Advance(10_000); whole != sum || long != short {
		t.Fatalf("one advance gives %+v %+v, many give %+v %+v", whole, long, sum, short)
	}
	if want := (clock.Elapsed{Minutes: 1757, Hours: 29, Midnights: 1}); sum != want || long.DaysQueued != 1 {
		t.Fatalf("got %+v and %d days queued, want %+v and 1", sum, long.DaysQueued, want)
	}
}

func TestDurationsEndOnAReading(t *testing.T) {
	reading := func(t clock.Tick) uint64 {
		n := new(big.Int).SetUint64(uint64(t))
		return n.Mul(n, big.NewInt(1440)).Div(n, big.NewInt(8192)).Uint64()
	}
	rapid.Check(t, func(t *rapid.T) {
		from := clock.Tick(rapid.Uint64().Draw(t, "from"))
		n := rapid.Uint64Min(1).Draw(t, "minutes")
		end := from.AfterMinutes(n)
		if n > reading(math.MaxUint64)-reading(from) {
			if end != math.MaxUint64 {
				t.Fatalf("a wait past the end of time ends on %d", end)
			}
		} else if reading(end)-reading(from) != n || reading(end-1)-reading(from) != n-1 {
			t.Fatalf("the wait ends on %d", end)
		}
	})
}

func TestDivisorKeepsItsRemainderHoweverSplit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var divisor clock.Divisor
		var steps, ticks uint64
		for _, run := range rapid.SliceOf(rapid.Uint64Max(1<<40)).Draw(t, "runs") {
			steps += run
			ticks += uint64(divisor.Add(clock.Steps(run)))
		}
		if ticks != steps/64 || uint64(divisor) != steps%64 {
			t.Fatalf("%d steps gave %d ticks and %d over", steps, ticks, divisor)
		}
	})
}

func ExampleTick_AfterMinutes() {
	end := clock.Start.AfterMinutes(90)
	fmt.Printf("%s after %d ticks\n", end.AppendClock(nil), end-clock.Start)
	// Output: 09:30 after 512 ticks
}
