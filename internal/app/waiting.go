package app

import (
	"runtime"
	"slices"
	"time"

	"tickmarch/internal/session"
	"tickmarch/platform"
)

const (
	// quickTurns pass before progress is shown, so that a quick load does not flash.
	quickTurns = 8
	// Progress is drawn only every progressTurns, which leaves the processor to the task.
	progressTurns = 3
	// A game that is closed as it starts gives its first world lastTurns, so that its outputs are usually complete.
	lastTurns = 48
	// pollInterval is how often a script's long command looks at the window.
	pollInterval = 50 * time.Millisecond
)

// Await polls the window and draws the progress, on the beat. Input is kept for the turn that follows.
// Closing the game ends the wait. So does cancelling the task, once its progress shows.
func (h host) Await(task *session.Task) (done bool) {
	a := h.app
	first := a.World() == nil
	earlier := len(a.inbox.waiting)
	patience := 0
	if first {
		patience = lastTurns
	}
	for turn := 0; ; turn++ {
		select {
		case <-task.Done():
			return true
		default:
		}
		a.inbox.poll(a.Window, a.Now())
		progress := task.Progress()
		progress.Cancellable = progress.Cancellable && !first // there is nothing to go back to
		shown := first || turn >= quickTurns
		switch {
		case a.isClosing() && patience == 0:
			a.dropPresses()
			return false
		case a.isClosing():
			patience--
		case shown && progress.Cancellable && slices.ContainsFunc(a.inbox.waiting[earlier:], isCancel):
			task.Cancel()
			a.dropPresses()
			return false
		}
		if shown && turn%progressTurns == 0 {
			a.display.showProgress(progress)
		}
		a.Beat.Wait()
		runtime.Gosched() // for a game that has no beat
	}
}

// isClosing looks at this turn's input too, where the request may come after the command that is waiting.
func (a *App) isClosing() bool {
	return a.Stopped() || slices.ContainsFunc(a.inbox.waiting, isQuit) || slices.ContainsFunc(a.inbox.taken, isQuit)
}

// pollForClosing keeps the window answering during a script's long command.
func (a *App) pollForClosing() bool {
	if now := a.Now(); now-a.inbox.polledAt >= pollInterval {
		a.inbox.poll(a.Window, now)
	}
	return a.isClosing()
}

// dropPresses keeps what was pressed during a wait that was given up from starting another. Releases stay.
func (a *App) dropPresses() {
	a.inbox.waiting = slices.DeleteFunc(a.inbox.waiting, func(e platform.Event) bool {
		return e.Kind == platform.KeyPress || e.Kind == platform.MousePress || e.Kind == platform.PadPress
	})
}

func isQuit(e platform.Event) bool { return e.Kind == platform.Quit }

func isCancel(e platform.Event) bool {
	return e.Kind == platform.KeyPress && e.Key == platform.KeyEscape ||
		e.Kind == platform.PadPress && e.PadButton == platform.PadB
}
