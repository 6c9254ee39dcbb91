package sound

import "testing"

// feed tops up a device that takes 512 frames at a time, in turns that last so many frames.
// It counts the takes that found too few, and gives the most that were queued.
func feed(q *Queue, turns int, length func(turn int) int) (gaps, most int) {
	var queued, owed int
	for turn := range turns {
		queued += q.TopUp(queued)
		most = max(most, queued)
		for owed += length(turn); owed >= 512; owed -= 512 {
			if queued < 512 {
				gaps++
			}
			queued = max(queued-512, 0)
		}
	}
	return gaps, most
}

func every(frames int) func(int) int { return func(int) int { return frames } }

func TestAQueueOfUnderThreeTurnsOutlastsALateTurnAt60Hz(t *testing.T) {
	gaps, most := feed(new(Queue), 20000, func(turn int) int {
		if turn%301 == 300 {
			return 1600
		}
		return 800
	})
	if gaps != 0 || most != 2048 {
		t.Errorf("there were %d gaps, and up to %d frames", gaps, most)
	}
}

func TestASlowMachineGetsALongerQueueUntilItIsQuickAgain(t *testing.T) {
	var q Queue
	if gaps, _ := feed(&q, 3000, every(Rate/15)); gaps > 6 {
		t.Errorf("15 turns a second left %d gaps", gaps)
	}
	feed(&q, 1200, every(750))
	if got := q.TopUp(1500); got != 548 {
		t.Errorf("it is still topped up to %d", 1500+got)
	}
}

func TestTheQueueIsBounded(t *testing.T) {
	for frames, want := range map[int]int{0: 2048, Rate: 8192} {
		if _, most := feed(new(Queue), 1000, every(frames)); most != want {
			t.Errorf("turns in which the device takes %d frames queue up to %d", frames, most)
		}
	}
}
