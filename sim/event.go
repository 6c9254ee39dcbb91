package sim

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/fixed"
)

// EventKind is what an [Event] reports. More kinds may be added.
type EventKind uint8

// The kinds of event. WoundUp, Hit, Killed, Drew, Loosed and Shielded happen to another body.
const (
	WentBelow    EventKind = iota + 1 // by Enter, or just before Ambushed
	CameUp                            // by Leave
	Ambushed                          // on the map or below
	AmbushBeaten                      // the last ambusher fell or fled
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
	Blocked                           // stopped a blow or an arrow of Body, for breath
	Parried                           // stopped a blow of Body just in time, and Body staggers
	BlockBroken                       // lacked the breath to stop Body; Struck follows
	SwungWeakly                       // lacked the breath for the swing just Used
	Drew                              // Body began to draw a bow
	Loosed                            // Body shot an arrow
	Shielded                          // Body took a blow or an arrow on its shield
	Routed                            // Side broke, and all of it flees
	Ordered                           // the player gave an order, which AvatarInfo shows
	Plundering                        // an enemy began to plunder the baggage
	Plundered                         // and runs off with a load
	BattleEnded                       // Side won
	SiegeBegan                        // at home's walls, just after WentBelow
)

var eventNames = [...]string{
	WentBelow: "went below", CameUp: "came up", Ambushed: "ambushed", AmbushBeaten: "ambush beaten",
	Struck: "struck", Dropped: "dropped", Arrived: "arrived", Died: "died", Used: "used",
	Jumped: "jumped", Landed: "landed", WoundUp: "wound up", Hit: "hit", Killed: "killed", Noted: "noted",
	Blocked: "blocked", Parried: "parried", BlockBroken: "block broken", SwungWeakly: "swung weakly",
	Drew: "drew", Loosed: "loosed", Shielded: "shielded", Routed: "routed", Ordered: "ordered",
	Plundering: "plundering", Plundered: "plundered", BattleEnded: "battle ended",
	SiegeBegan: "siege began",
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
	Side   Side // of the body that it happened to, or that was routed or won
	Action Action
	Damage Points
	Note   Note
}

// AppendEvents appends the events of the steps and commands since the last call, oldest first. A world neither saves
// nor hashes them. It keeps the newest 1024 of the crowd's apart from the newest 1024 others, so that the crowd's
// never push out one that concerns the player or ends a fight. In a great fight it tells only of the crowd nearby.
func (w *World) AppendEvents(dst []Event) []Event {
	own, crowd := &w.events.own, &w.events.crowd
	for !own.empty() || !crowd.empty() {
		ring := own
		if own.empty() || !crowd.empty() && crowd.oldest().serial < own.oldest().serial {
			ring = crowd
		}
		dst = append(dst, ring.oldest().Event)
		ring.read++
	}
	return dst
}

const (
	maxEvents = 1024
	// With more bodies than greatFight, the crowd's events are told only within earshot.
	greatFight = 128
	earshot    = 48 * TileUnits
)

type queuedEvent struct {
	Event
	serial uint64
}

// eventRing overwrites its oldest entry.
type eventRing struct {
	entries       [maxEvents]queuedEvent
	read, written uint64
}

func (r *eventRing) empty() bool { return r.read == r.written }

func (r *eventRing) oldest() *queuedEvent { return &r.entries[r.read%maxEvents] }

type eventQueue struct{ own, crowd eventRing }

func (w *World) push(r *eventRing, e Event) {
	e.Step = w.Steps()
	r.entries[r.written%maxEvents] = queuedEvent{e, w.events.own.written + w.events.crowd.written}
	r.written++
	if r.written-r.read > maxEvents {
		r.read++
	}
}

func (w *World) emit(e Event) { w.push(&w.events.own, e) }

// emitOfBody tells what a body did or suffered.
func (w *World) emitOfBody(kind EventKind, b *below.Body, damage Points) {
	e := Event{Kind: kind, Pos: b.Pos, Body: b.Kind, Side: b.Side, Damage: damage}
	hireling := b.Side == PlayerSide && w.Mode() != Battle && b.Roll > 0
	leads := b.Kind == Chief || b.Kind == Warlord
	switch {
	case b.TargetsPlayer() || kind == Plundering || kind == Plundered || b.Health == 0 && (hireling || leads):
		w.emit(e)
	case len(w.below.Bodies) <= greatFight || fixed.Within(w.state().Player.Pos.To(b.Pos), earshot):
		w.push(&w.events.crowd, e)
	}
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

func (o belowObserver) Hit(b *below.Body, damage Points) {
	o.w.din.Blows++
	o.w.emitOfBody(Hit, b, damage)
	if b.Health == 0 {
		o.w.din.Deaths++
		o.w.emitOfBody(Killed, b, 0)
	}
}

var combatEvents = [below.CombatEventCount]EventKind{
	below.Blocked: Blocked, below.Parried: Parried, below.BlockBroken: BlockBroken, below.SwungWeakly: SwungWeakly,
	below.WoundUp: WoundUp, below.Drew: Drew, below.Loosed: Loosed, below.Shielded: Shielded,
	below.Plundering: Plundering, below.Plundered: Plundered,
	below.Ordered: Ordered, below.Routed: Routed, below.BattleEnded: BattleEnded,
}

func (o belowObserver) Fought(event below.CombatEvent, enemy BodyKind) {
	o.w.emitAtPlayer(Event{Kind: combatEvents[event], Body: enemy})
}

func (o belowObserver) Acted(event below.CombatEvent, b *below.Body) {
	switch event {
	case below.Loosed:
		o.w.din.Shots++
	case below.Shielded:
		o.w.din.Shielded++
	}
	o.w.emitOfBody(combatEvents[event], b, 0)
}

func (o belowObserver) Decided(event below.CombatEvent, side Side) {
	o.w.emitAtPlayer(Event{Kind: combatEvents[event], Side: side})
}
