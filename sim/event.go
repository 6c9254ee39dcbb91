package sim

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
)

// EventKind is what an [Event] reports. More kinds may be added.
type EventKind uint8

// The kinds of event. WoundUp, Hit, Killed, Drew and Loosed happen to another body, the rest to the player.
const (
	WentBelow    EventKind = iota + 1 // by Enter, or just before Ambushed
	CameUp                            // by Leave
	Ambushed                          // on the map or below
	AmbushBeaten                      // the last ambusher fell; fleeing does not count
	Struck                            // lost Damage to a blow of Body, or to a fall if Body is zero
	Dropped                           // stamina ran out, or was set to 0
	Arrived                           // at the end of the route
	Died                              // health ran out, or was set to 0
	Used                              // swung or cast Action; lowering the ward is not reported
	Jumped                            // left the ground by Jump
	Landed                            // after a jump or a fall
	WoundUp                           // Body began a blow, at the player or at another body
	Hit                               // Body lost Damage, to the player or to another body
	Killed                            // Body died of the Hit just before
	Noted                             // a campaign wrote Note in its journal
	Blocked                           // stopped a blow or an arrow of Body, for stamina
	Parried                           // stopped a blow of Body just in time, and Body staggers
	BlockBroken                       // lacked the stamina to stop Body; Struck follows
	SwungWeakly                       // lacked the stamina for the swing just Used
	Drew                              // Body began to draw a bow
	Loosed                            // Body shot an arrow
)

var eventNames = [...]string{
	WentBelow: "went below", CameUp: "came up", Ambushed: "ambushed", AmbushBeaten: "ambush beaten",
	Struck: "struck", Dropped: "dropped", Arrived: "arrived", Died: "died", Used: "used",
	Jumped: "jumped", Landed: "landed", WoundUp: "wound up", Hit: "hit", Killed: "killed", Noted: "noted",
	Blocked: "blocked", Parried: "parried", BlockBroken: "block broken", SwungWeakly: "swung weakly",
	Drew: "drew", Loosed: "loosed",
}

// String names the kind.
func (k EventKind) String() string {
	if int(k) >= len(eventNames) || eventNames[k] == "" {
		return "unknown"
	}
	return eventNames[k]
}

// Event is something that happened. Fields that its kind does not mention are zero.
type Event struct {
	Kind   EventKind
	Step   clock.Steps // [Reader.Steps] just after the step or command that caused it
	Pos    Pos         // of whoever it happened to
	Body   BodyKind
	Action Action
	Damage Points
	Note   Note
}

// AppendEvents appends the events of the steps and commands since the last call,
// oldest first. A world keeps only the newest 1024, and neither saves nor hashes them.
func (w *World) AppendEvents(dst []Event) []Event {
	return w.events.drain(dst)
}

const maxEvents = 1024

// eventQueue is a ring that overwrites its oldest entry.
type eventQueue struct {
	ring          [maxEvents]Event
	read, written uint64
}

func (q *eventQueue) push(e Event) {
	q.ring[q.written%maxEvents] = e
	q.written++
	if q.written-q.read > maxEvents {
		q.read++
	}
}

func (q *eventQueue) drain(dst []Event) []Event {
	for ; q.read < q.written; q.read++ {
		dst = append(dst, q.ring[q.read%maxEvents])
	}
	return dst
}

func (w *World) emit(e Event) {
	e.Step = w.Steps()
	w.events.push(e)
}

func (w *World) emitAtPlayer(e Event) {
	e.Pos = w.state().Player.Pos
	w.emit(e)
}

// emitEmptiedBars reports the bars that have run out since before.
func (w *World) emitEmptiedBars(before below.Vitals) {
	p := &w.state().Player
	if before.Stamina > 0 && p.Stamina == 0 {
		w.emitAtPlayer(Event{Kind: Dropped})
	}
	if before.Health > 0 && p.Health == 0 {
		w.emitAtPlayer(Event{Kind: Died})
	}
}

// belowObserver turns what the subworld reports into events.
type belowObserver struct{ w *World }

func (o belowObserver) Used(action Action) { o.w.emitAtPlayer(Event{Kind: Used, Action: action}) }
func (o belowObserver) Jumped()            { o.w.emitAtPlayer(Event{Kind: Jumped}) }
func (o belowObserver) Landed()            { o.w.emitAtPlayer(Event{Kind: Landed}) }

func (o belowObserver) Struck(by BodyKind, damage Points) {
	o.w.emitAtPlayer(Event{Kind: Struck, Body: by, Damage: damage})
}

func (o belowObserver) WoundUp(b *below.Body) {
	o.w.emit(Event{Kind: WoundUp, Pos: b.Pos, Body: b.Kind})
}

func (o belowObserver) Hit(b *below.Body, damage Points) {
	o.w.emit(Event{Kind: Hit, Pos: b.Pos, Body: b.Kind, Damage: damage})
	if b.Health == 0 {
		o.w.emit(Event{Kind: Killed, Pos: b.Pos, Body: b.Kind})
	}
}

var combatEvents = [below.CombatEventCount]EventKind{
	below.Blocked: Blocked, below.Parried: Parried, below.BlockBroken: BlockBroken,
	below.SwungWeakly: SwungWeakly, below.Drew: Drew, below.Loosed: Loosed,
}

func (o belowObserver) Fought(event below.CombatEvent, at Pos, enemy BodyKind) {
	o.w.emit(Event{Kind: combatEvents[event], Pos: at, Body: enemy})
}
