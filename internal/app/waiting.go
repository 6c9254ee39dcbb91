package app

import (
	"runtime"
	"slices"

	"tickmarch/internal/session"
	"tickmarch/platform"
)

const (
	// quickTurns pass before progress is shown, so that a quick load does not flash.
	quickTurns = 8
	// Progress is drawn only every progressTurns, which leaves the processor to the task.
	progressTurns = 3
)

// Await polls the window and draws the progress, on the beat. Input is kept for the turn that follows.
// Closing the game ends the wait, unless there is no world yet to close it from.
func (h host) Await(task *session.Task) (done bool) {
	a := h.app
	first := a.World() == nil
	for turn := 0; ; turn++ {
		select {
		case <-task.Done():
			return true
		default:
		}
		a.inbox.poll(a.Window, a.Now())
		if !first && (a.Stopped() || slices.ContainsFunc(a.inbox.waiting, isQuit)) {
			return false
		}
		if (first || turn >= quickTurns) && turn%progressTurns == 0 {
			a.display.showProgress(task.Progress())
		}
		a.Beat.Wait()
		runtime.Gosched() // for a game that has no beat
	}
}

func isQuit(e platform.Event) bool { return e.Kind == platform.Quit }
