package sound

import "tickmarch/sim"

var eventSounds = map[sim.EventKind]id{
	sim.WentBelow: descend, sim.CameUp: ascend, sim.Ambushed: ambush, sim.AmbushBeaten: relief,
	sim.Struck: struck, sim.Dropped: spent, sim.Arrived: arrival, sim.Died: death,
	sim.Jumped: jump, sim.Landed: land, sim.WoundUp: windUp, sim.Hit: hit, sim.Killed: kill,
	sim.Blocked: block, sim.Parried: parry, sim.BlockBroken: blockBroken, sim.SwungWeakly: weakSwing,
	sim.Drew: bowDrawn, sim.Loosed: bowLoosed,
}

var actionSounds = map[sim.Action]id{sim.Swing: swing, sim.CastBolt: bolt, sim.CastHeal: heal, sim.CastWard: ward}

var beastWindUps = map[sim.BodyKind]id{sim.Wolf: growl, sim.Boar: grunt}

var noteSounds = map[sim.NoteKind]id{
	sim.BoughtNote: coin, sim.SoldNote: coin, sim.ProvisionedNote: coin, sim.AcquiredNote: coin, sim.LodgedNote: coin,
	sim.GaveNote: sack, sim.JobTakenNote: pledge,
	sim.JobDoneNote: reward, sim.BountyNote: reward, sim.LootedNote: reward, sim.RescuedNote: reward,
	sim.RobbedNote: theft, sim.PilferedNote: theft, sim.CaravanAttackedNote: alarm,
	sim.LairFoundNote: discovery, sim.SkilledNote: discovery,
	sim.JobFailedNote: badNews, sim.HungeredNote: badNews, sim.DismissedNote: badNews, sim.GranaryLowNote: badNews,
	sim.TownStarvedNote: badNews,
	sim.WonNote:         victory, sim.LostNote: defeat,
}

// reaches gives, for events that happen to other bodies, the distance in tiles that halves their volume.
var reaches = map[sim.EventKind]float32{sim.WoundUp: 24, sim.Hit: 24, sim.Killed: 24, sim.Drew: 60, sim.Loosed: 60}

const (
	mostAlike = 2 // in one turn
	earshot   = 8 // reaches

	// During fast-forward, these are the fewest turns between any two events, and between two of one kind.
	hurriedGap      = 24
	hurriedGapAlike = 96
)

// queuedSound is a sound that is queued until the end of its turn.
type queuedSound struct {
	sound id
	from  source
}

func soundOf(event sim.Event) id {
	switch event.Kind {
	case sim.Used:
		return actionSounds[event.Action]
	case sim.Noted:
		return noteSounds[event.Note.Kind]
	case sim.WoundUp:
		if cry, has := beastWindUps[event.Body]; has {
			return cry
		}
	}
	return eventSounds[event.Kind]
}

// Hear queues an event's sound for the next Turn.
func (e *Engine) Hear(event sim.Event) {
	h := queuedSound{soundOf(event), source{pos: event.Pos, reach: reaches[event.Kind] * sim.TileUnits}}
	if e.listener.placed && h.from.reach > 0 && float32(e.listener.pos.To(event.Pos).Len()) > earshot*h.from.reach {
		return
	}
	alike := 0
	for i, earlier := range e.heard {
		if h.sound == weakSwing && earlier.sound == swing {
			e.heard[i] = h // it is the same swing
			return
		}
		if earlier.sound == h.sound {
			alike++
		}
	}
	if alike < mostAlike && len(e.heard) < cap(e.heard) {
		e.heard = append(e.heard, h)
	}
}

func (e *Engine) answerEvents() {
	for _, h := range e.heard {
		switch {
		case h.from.reach == 0 && e.since(h.sound) == 0: // twice at once would only be louder
		case !e.situation.Hurried || recipes[h.sound].vital:
			e.playUnlessRecent(h.sound, 1, h.from)
		case e.turn-e.lastEvent >= hurriedGap && e.since(h.sound) >= hurriedGapAlike:
			e.lastEvent = e.turn
			e.play(h.sound, hurriedShare, h.from)
		}
	}
}
