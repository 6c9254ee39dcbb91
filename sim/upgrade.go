package sim

import (
	"slices"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/company"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/lairs"
	"tickmarch/sim/internal/market"
	"tickmarch/sim/internal/realm"
	v1 "tickmarch/sim/internal/v1"
	v1below "tickmarch/sim/internal/v1/below"
	v1campaign "tickmarch/sim/internal/v1/campaign"
	v1design "tickmarch/sim/internal/v1/design"
	v1jobs "tickmarch/sim/internal/v1/jobs"
	v1journal "tickmarch/sim/internal/v1/journal"
	v1lairs "tickmarch/sim/internal/v1/lairs"
	v1market "tickmarch/sim/internal/v1/market"
	v1realm "tickmarch/sim/internal/v1/realm"
)

// upgrade turns a state of the first two releases into today's, reusing the memory of s.
func upgrade(s *state, old *v1.World) {
	p := &old.Player
	s.Calendar = old.Calendar
	s.Divisor = old.Divisor
	s.Steps = old.Steps
	s.Player = player{below.Vitals(p.Vitals), append(s.Player.Route[:0], p.Route...), p.Cell, p.InCell, p.SafeUntil}
	upgradeRealm(&s.Realm, &old.Realm)
	upgradeBelow(&s.Below, old)
	if old.Campaign.Rules != 0 {
		upgradeCampaign(&s.Campaign, &old.Campaign)
		upgradeGuard(&s.Campaign, old)
	}
}

// upgradeEach converts a list into the memory of another.
func upgradeEach[New, Old comparable](into []New, old []Old, convert func(*Old) New) []New {
	into = slices.Grow(into[:0], len(old))
	for i := range old {
		into = append(into, convert(&old[i]))
	}
	return into
}

func upgradeRealm(s *realm.State, old *v1realm.State) {
	*s = realm.State{
		Parties: upgradeEach(s.Parties, old.Parties, upgradeParty),
		Towns:   upgradeEach(s.Towns, old.Towns, func(t *v1realm.Town) realm.Town { return realm.Town(*t) }),
		Lurkers: append(s.Lurkers[:0], old.Lurkers...),
		Random:  old.Random, Thinks: old.Thinks, NextTown: old.NextTown,
	}
}

func upgradeParty(p *v1realm.Party) realm.Party {
	return realm.Party{
		Walker: p.Walker, Glide: p.Glide, Waypoint: p.Waypoint, Mark: p.Mark, Until: p.Until, Home: p.Home,
		Kind: realm.Kind(p.Kind), Errand: realm.Errand(p.Errand), Camping: p.Camping,
		Sacks: p.Sacks, Skill: p.Skill, Strength: uint16(p.Strength),
	}
}

func upgradeBelow(s *below.State, world *v1.World) {
	old, a := &world.Below, &world.Below.Avatar
	*s = below.State{
		Active: old.Active, Visited: old.Visited, Ambush: old.Ambush, Escaped: old.Escaped, Random: old.Random,
		Arrows: s.Arrows[:0], Squads: s.Squads[:0],
		Avatar: below.Avatar{
			Held: a.Held, Facing: a.Facing, Pitch: a.Pitch, Z: a.Z, Rise: a.Rise,
			Airborne: a.Airborne, Dropped: a.Dropped, Warded: a.Warded,
			Cooldowns: a.Cooldowns, Hurt: a.Hurt, Stride: a.Stride, Block: below.Block(old.Fight.Block),
		},
		Bodies: upgradeEach(s.Bodies, old.Bodies, func(b *v1below.Body) below.Body {
			return upgradeBody(b, world.Traits(b.Kind))
		}),
		Bolts: upgradeEach(s.Bolts, old.Bolts, func(b *v1below.Bolt) below.Bolt { return below.Bolt(*b) }),
	}
	for id, a := range &old.Fight.Arrows {
		if a.Life > 0 {
			s.Arrows = append(s.Arrows, below.Arrow{
				Pos: a.Pos, Velocity: a.Velocity, Z: a.Z, Rise: a.Rise, Life: a.Life,
				ID: uint16(below.MaxBodies - 1 - id), Side: EnemySide, Damage: v1design.ArrowDamage,
			})
		}
	}
}

// upgradeKind gives the old outlaws and the old guard their sides.
func upgradeKind(old v1below.Kind) (BodyKind, Side) {
	switch old {
	case v1below.Bodyguard:
		return Swordsman, PlayerSide
	case v1below.Bandit, v1below.Archer:
		return BodyKind(old), EnemySide
	}
	return BodyKind(old), NoSide
}

// upgradeBody keeps the shares of health and of a wind-up, since the sandbox's bandits had less of both.
func upgradeBody(b *v1below.Body, was *v1below.Traits) below.Body {
	kind, side := upgradeKind(b.Kind)
	is := &below.Kinds[kind]
	rescale := func(value, from, to int) int {
		if value <= 0 || value > from {
			return value
		}
		return (value*to + from - 1) / from
	}
	body := below.Body{
		Pos: b.Pos, Facing: b.Facing, Stride: b.Stride, Target: below.Target(b.Target), Kind: kind, Side: side,
		Health: int16(rescale(int(b.Health), int(was.Health), int(is.Health))),
		Windup: uint8(rescale(int(b.Windup), int(was.Windup), int(is.Windup))),
		Hurt:   b.Hurt, Timer: b.Timer,
	}
	if side == PlayerSide {
		body.Roll = 1
	}
	return body
}

func upgradeCampaign(s *campaign.State, old *v1campaign.State) {
	k, verdict := &old.Cart, &old.Verdict
	s.Cart = cart.Cart{
		Coin: design.Coin(k.Coin), Rations: k.Rations, Goods: Load{Grain: k.Sacks}, Consigned: k.Consigned,
		Owned: k.Owned, Marched: k.Marched, Hunger: k.Hunger,
	}
	s.Books = cart.OpenBooks(&s.Cart)
	s.Treasury = design.Coin(old.Treasury)
	s.Lairs = upgradeEach(s.Lairs, old.Lairs, func(l *v1lairs.Lair) lairs.Lair {
		return lairs.Lair{
			Goods: Load{Grain: l.Sacks}, Coin: design.Coin(l.Coin), QuietUntil: l.QuietUntil, Known: l.Known,
		}
	})
	s.Cell = old.Cell
	s.LodgedUntil = old.LodgedUntil
	s.Verdict = campaign.Verdict{
		Outcome: campaign.Outcome(verdict.Outcome), At: verdict.At,
		Score: campaign.Score(verdict.Score), JobsDone: verdict.JobsDone,
	}
	upgradeJournal(&s.Journal, &old.Journal)
	s.Markets = upgradeEach(s.Markets, old.Markets, upgradeMarket)
	s.Boards = upgradeEach(s.Boards, old.Boards, func(b *v1campaign.Board) (board campaign.Board) {
		board.Caravan = b.Caravan
		copy(board.TakenOn[:], b.TakenOn[:])
		return board
	})
	s.Offers.Settlement = old.Offers.Settlement
	s.Offers.Day = old.Offers.Day
	upgradeEach(s.Offers.Jobs[:], old.Offers.Jobs[:], upgradeJob)
	upgradeEach(s.Jobs[:], old.Jobs[:], upgradeJob)
	s.Attack = campaign.CaravanAttack(old.Plight)
	s.Fight = campaign.Fight{Foe: campaign.Foe(old.Fight.Foe), Haunt: old.Fight.Haunt}
	s.Random = old.Random
	s.Camp = campaign.Camp(old.Camp)
}

// upgradeGuard makes the guard a swordsman with the same share of health. One who was down is fit in a day.
func upgradeGuard(s *campaign.State, old *v1.World) {
	s.Company = company.Company{}
	if s.Cart.Owned[cart.Guard] == 0 {
		return
	}
	s.Cart.Owned[cart.Guard] = 0
	guard := s.Company.Guard(0)
	left := v1design.GuardHealth - int(old.Below.Fight.GuardWounds/Point)
	guard.Health = int16(max((left*int(guard.Health)+v1design.GuardHealth-1)/v1design.GuardHealth, 1))
	standing := func(b v1below.Body) bool { return b.Kind == v1below.Bodyguard && b.Health > 0 }
	if left < v1design.GuardFitHealth && !slices.ContainsFunc(old.Below.Bodies, standing) {
		guard.Abed = 1
	}
	s.Company.Add(guard)
}

// upgradeMarket takes the purse of today for the one that was seen, and the least fall for grain's.
func upgradeMarket(old *v1market.Market) market.Market {
	const fall = market.FallUnits * design.PricePerSack
	q := &old.Known
	purse := Coin(old.Purse)
	posted := Coin(old.Posted)
	m := market.Market{Purse: purse, Pressure: Load{Grain: old.Pressure}}
	m.Posted.Purse = purse
	m.Posted.Goods[Grain] = market.Price{Buy: posted, Sell: posted * design.SellPercent / 100, Fall: fall}
	m.Known = market.Prices{Purse: purse, At: q.At, Heard: q.Heard}
	m.Known.Goods[Grain] = market.Price{Buy: Coin(q.Buy), Sell: Coin(q.Sell), Fall: fall}
	return m
}

func upgradeJob(j *v1jobs.Job) jobs.Job {
	return jobs.Job{
		Kind: jobs.Kind(j.Kind), From: j.From, To: j.To, Sacks: j.Sacks, Party: j.Party,
		Pay: design.Coin(j.Pay), Before: j.Before,
	}
}

func upgradeJournal(j *journal.Journal, old *v1journal.Journal) {
	upgradeEach(j.Notes[:], old.Notes[:], upgradeNote)
	upgradeEach(j.Days[:], old.Days[:], func(d *v1journal.Day) journal.Day {
		return journal.Day{People: d.People, Granary: d.Granary, Coin: design.Coin(d.Coin)}
	})
	j.Written = old.Written
	j.Charted = old.Charted
}

func upgradeNote(n *v1journal.Note) journal.Note {
	note := journal.Note{At: n.At, Kind: NoteKind(n.Kind), Place: n.Place, Count: n.Count, Coin: Coin(n.Coin)}
	switch note.Kind {
	case BoughtNote, SoldNote, GaveNote, RobbedNote, PilferedNote, BountyNote, LootedNote, RescuedNote:
		note.Goods[Grain] = n.Count
	}
	return note
}
