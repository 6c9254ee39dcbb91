package sound

import "tickmarch/sim"

var eventSounds = map[sim.EventKind]id{
	sim.WentBelow: descend, sim.CameUp: ascend, sim.Ambushed: ambush, sim.AmbushBeaten: relief,
	sim.Struck: struck, sim.Dropped: spent, sim.Arrived: arrival, sim.Died: death,
	sim.Jumped: jump, sim.Landed: land, sim.WoundUp: windUp, sim.Hit: hit, sim.Killed: kill,
	sim.Blocked: block, sim.Parried: parry, sim.BlockBroken: blockBroken, sim.SwungWeakly: weakSwing,
	sim.Drew: bowDrawn, sim.Loosed: bowLoosed, sim.Shielded: shielded, sim.Routed: rout, sim.Ordered: followCall,
	sim.Plundering: alarm, sim.Plundered: theft, sim.BattleEnded: defeat, sim.SiegeBegan: warHorn,
}

var orderCalls = [sim.OrderCount]id{sim.Follow: followCall, sim.Hold: holdCall, sim.Charge: chargeCall}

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

	sim.HiredNote: pledge, sim.PromotedNote: discovery, sim.MendedNote: arrival, sim.WokeNote: arrival,
	sim.ChiefSlainNote: reward, sim.PaidOffNote: theft, sim.PlunderedNote: theft, sim.FledNote: relief,
	sim.UnpaidNote: badNews, sim.UnfedNote: badNews, sim.WoundedNote: badNews, sim.SlainNote: badNews,
	sim.ScatteredNote: badNews, sim.RoutedNote: badNews, sim.WagesLowNote: badNews, sim.CaughtNote: badNews,
	sim.FoodLowNote: badNews, sim.OpenedSackNote: sack, sim.DefeatedNote: death,

	sim.WarlordWordNote: warHorn, sim.HostDatedNote: badNews, sim.HostThinnedNote: discovery,
	sim.HostMustersNote: alarm, sim.HostMarchesNote: warHorn, sim.HostNearNote: alarm, sim.HostCameNote: ambush,
	sim.HostDispersedNote: victory, sim.FoughtAloneNote: alarm, sim.FellAtWallsNote: death,
	sim.WarlordSlainNote: reward, sim.HostBeatenNote: relief, sim.TookWarChestNote: coin,
	sim.HomeSackedNote: badNews, sim.TributePaidNote: theft, sim.GatesOpenedNote: badNews,

	sim.WorkBegunNote: pledge, sim.WorkFinishedNote: reward, sim.DeliveredNote: sack, sim.UnloadedNote: sack,
	sim.RequestedNote: discovery, sim.GrantedNote: reward, sim.RequestLapsedNote: badNews, sim.DampNote: badNews,
	sim.RumouredNote: discovery, sim.WarnedNote: alarm, sim.AnsweredNote: pledge, sim.FollowedNote: arrival,
}

// reaches gives, for events that happen to other bodies, the distance in tiles that halves their volume.
var reaches = map[sim.EventKind]float32{
	sim.WoundUp: 24, sim.Hit: 24, sim.Shielded: 24, sim.Killed: 24, sim.Drew: 60, sim.Loosed: 60,
}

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
	far   int64 // from the listener, if it has a place
}

func soundOf(event sim.Event) id {
	switch event.Kind {
	case sim.Used:
		return actionSounds[event.Action]
	case sim.Noted:
		return noteSounds[event.Note.Kind]
	case sim.BattleEnded:
		if event.Side == sim.PlayerSide {
			return victory
		}
	case sim.WoundUp:
		if cry, has := beastWindUps[event.Body]; has {
			return cry
		}
	}
	return eventSounds[event.Kind]
}

// Hear queues an event's sound for the next Turn. Of many that are alike it keeps the nearest.
func (e *Engine) Hear(event sim.Event) {
	h := queuedSound{sound: soundOf(event), from: source{pos: event.Pos, reach: reaches[event.Kind] * sim.TileUnits}}
	if event.Kind == sim.WoundUp && event.Side == sim.PlayerSide {
		return // a wind-up is a warning, and a friend's would be a false one
	}
	if e.listener.placed && h.from.reach > 0 {
		h.far = e.listener.pos.To(event.Pos).Len()
	}
	if float32(h.far) > earshot*h.from.reach {
		return
	}
	var furthest *queuedSound
	alike := 0
	for i := range e.heard {
		earlier := &e.heard[i]
		if h.sound == weakSwing && earlier.sound == swing {
			*earlier = h // it is the same swing
			return
		}
		if earlier.sound == h.sound {
			alike++
			if furthest == nil || earlier.far > furthest.far {
				furthest = earlier
			}
		}
	}
	if alike < mostAlike {
		e.heard = append(e.heard, h)
	} else if h.far < furthest.far {
		*furthest = h
	}
}

func (e *Engine) answerEvents() {
	for _, h := range e.heard {
		if h.sound == followCall { // the event does not say which order it was
			h.sound = orderCalls[e.listener.order]
		}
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
