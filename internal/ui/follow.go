package ui

import (
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Welcome tells a newcomer how to begin.
func (u *UI) Welcome() {
	if u.inCampaign() {
		u.guide.ShowGoal(u.game.World())
		return
	}
	if u.game.World().Mode() == sim.Battle { // whose hint comes as any other
		return
	}
	const format = "%k goes down into your cell. %k opens the menu."
	hint := text.Of().HowToMarch(&u.keys).S(" ").Hint(&u.keys, format, config.Enter, config.Menu)
	u.Notify(session.Notice{Text: string(hint)})
}

// Guide follows each turn that a person plays. It gives hints, and opens the market for one who waited for it.
func (u *UI) Guide(state session.State) {
	w := u.game.World()
	u.boards.Hints, u.away = u.inCampaign(), state.Away
	if w.Dead() {
		return
	}
	if u.wakesAt == w.Tick() && w.Player().RouteLeft == 0 && summary.Daylight(w.Tick()) {
		u.boards.OfferMarket()
	}
	u.wakesAt = max(state.RestsUntil, w.StandingOrder().WaitsUntil)
	u.guide.Follow(w, state.Resting || state.Hurrying)
	u.guide.FollowSteps(w, len(u.game.ListSaves().Scores) == 0)
	u.teach(w)
	u.awaitBattleEnd(w)
}

// teach gives the lessons while the setting asks for them, unless the player has nothing to block with.
func (u *UI) teach(w *sim.Reader) {
	if !u.settings.Lessons || u.keys.Name(config.Block) == "" {
		u.teacher.Release()
	} else if u.teacher.Follow(w) {
		u.settings.Lessons = false
	}
}

// awaitBattleEnd lets the player watch the rout for a while, before a screen tells who won.
func (u *UI) awaitBattleEnd(w *sim.Reader) {
	const watchTurns = 3 * clock.StepsPerSecond
	if b, _ := w.Battle(); b.Winner != sim.NoSide && u.Clear() {
		u.overFor++
		if u.overFor == watchTurns {
			u.menus.ShowBattleEnd(b)
		}
	}
}

// FollowDecision keeps a decision's screen open while it waits, in a script too. A person is then told what came of it.
func (u *UI) FollowDecision(deciding, person bool) {
	if u.dialogs.Follow(deciding) && person {
		u.dialogs.ShowOutcome()
	}
}

// ShowBlow marks where the blow came from that has just wounded the player, in a script or a replay too.
func (u *UI) ShowBlow() { u.panels.ShowBlow(u.game.World().Avatar().HurtFrom) }

// Happened answers an event of a world that a person plays.
func (u *UI) Happened(e sim.Event) {
	switch {
	case u.game.World().Dead():
	case e.Kind == sim.WentBelow || e.Kind == sim.CameUp: // the card was for the other world
		u.guide.Dismiss()
	case e.Kind == sim.Arrived:
		if u.guide.ShowsGoal() {
			u.guide.Dismiss()
		}
		u.greet()
		u.boards.OfferMarket()
	case e.Kind == sim.Noted && (e.Note.Kind == sim.WonNote || e.Note.Kind == sim.LostNote):
		u.boards.ShowEnd()
	case e.Kind == sim.Noted && e.Note.Kind == sim.WokeNote:
		u.dialogs.ShowWaking()
	case e.Kind == sim.Noted && e.Note.Kind == sim.FollowedNote:
		u.dialogs.ShowSequels()
	case e.Kind == sim.Noted:
		u.dialogs.TellOfHost(e.Note)
	}
}

// greet lets one of the townsfolk meet a player who has come home.
func (u *UI) greet() {
	if who, found := u.game.World().Greeter(); found {
		u.Notify(session.Notice{Text: who.Name + " " + who.Trade + ": " + who.Words()})
	}
}
