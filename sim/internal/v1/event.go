package v1

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
	"tickmarch/sim/internal/v1/below"
	"tickmarch/sim/internal/v1/journal"
)

// The kinds of event, which have the values of sim's.
const (
	wentBelow = iota + 1
	cameUp
	ambushed
	ambushBeaten
	struck
	dropped
	arrivedEvent
	died
	used
	jumped
	landed
	woundUp
	hit
	killed
	noted
	firstFeat // the rest are in the order of below.Feat
)

// maxEvents bounds a list that nobody empties.
const maxEvents = 1024

// Event is something that happened.
type Event struct {
	Kind   uint8
	Step   clock.Steps
	Pos    land.Pos
	Body   below.Kind
	Action below.Action
	Damage travel.Points
	Note   journal.Note
}

func (w *World) emit(e Event) {
	if len(w.Events) == maxEvents {
		w.Events = w.Events[:0]
	}
	e.Step = w.Steps
	w.Events = append(w.Events, e)
}

func (w *World) emitAtPlayer(e Event) {
	e.Pos = w.Player.Pos
	w.emit(e)
}

// emitEmptiedBars reports the bars that have run out since before.
func (w *World) emitEmptiedBars(before below.Vitals) {
	if before.Stamina > 0 && w.Player.Stamina == 0 {
		w.emitAtPlayer(Event{Kind: dropped})
	}
	if before.Health > 0 && w.Player.Health == 0 {
		w.emitAtPlayer(Event{Kind: died})
	}
}

// belowObserver turns what the subworld reports into events.
type belowObserver struct{ w *World }

func (o belowObserver) Used(action below.Action) { o.w.emitAtPlayer(Event{Kind: used, Action: action}) }
func (o belowObserver) Jumped()                  { o.w.emitAtPlayer(Event{Kind: jumped}) }
func (o belowObserver) Landed()                  { o.w.emitAtPlayer(Event{Kind: landed}) }
func (o belowObserver) WoundUp(b *below.Body) {
	o.w.emit(Event{Kind: woundUp, Pos: b.Pos, Body: b.Kind})
}

func (o belowObserver) Struck(by below.Kind, damage travel.Points) {
	o.w.emitAtPlayer(Event{Kind: struck, Body: by, Damage: damage})
}

func (o belowObserver) Hit(b *below.Body, damage travel.Points) {
	o.w.emit(Event{Kind: hit, Pos: b.Pos, Body: b.Kind, Damage: damage})
	if b.Health == 0 {
		o.w.emit(Event{Kind: killed, Pos: b.Pos, Body: b.Kind})
	}
}

func (o belowObserver) Did(feat below.Feat, at land.Pos, enemy below.Kind) {
	o.w.emit(Event{Kind: firstFeat + uint8(feat), Pos: at, Body: enemy})
}
