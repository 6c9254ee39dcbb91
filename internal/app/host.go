package app

import (
	"fmt"

	"tickmarch/internal/session"
	"tickmarch/sim"
)

// host is the app as its session sees it.
type host struct{ app *App }

func (h host) ModalState() session.ModalState {
	state := h.app.ui.ModalState()
	state.Away = h.app.playerAway()
	return state
}

func (h host) Paced() bool { return h.app.Beat != Beat(noBeat{}) }

func (h host) Notify(n session.Notice) {
	a := h.app
	if n.Tone == session.Receipt && !a.Game.Live && !a.ui.ConsoleOpen() {
		return
	}
	a.ui.Notify(n)
	if n.Tone == session.Failure {
		fmt.Fprintln(a.Log, n.Full())
	}
}

func (h host) Happened(e sim.Event) {
	h.app.sounds.hear(e)
	switch e.Kind {
	case sim.WentBelow, sim.CameUp:
		h.app.display.camera().Follow()
	case sim.Struck:
		h.app.ui.ShowBlow()
	case sim.Died:
		h.showDeath()
	}
	if h.app.personPlays() {
		h.app.ui.Happened(e)
	}
}

func (h host) showDeath() {
	if h.app.session.State().Dead {
		h.app.ui.ShowDeath(h.app.personPlays())
	}
}

func (h host) WorldReplaced(fresh bool) {
	h.app.meter.ExcludeTurn("load")
	h.app.sounds.forget()
	if fresh {
		h.app.ui.Reset()
	}
	if h.app.session.State().Title {
		h.app.ui.ShowTitle()
	}
	if w := h.app.World(); fresh && h.app.personPlays() && w.Steps() == 0 {
		h.app.ui.Welcome()
	}
	h.showDeath()
	h.app.display.showWorld(fresh)
}
