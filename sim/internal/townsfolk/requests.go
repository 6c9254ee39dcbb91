package townsfolk

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/works"
)

// Need is what a request asks for. A row sets one part of it.
type Need struct {
	Goods       goods.Load
	Work        works.Kind
	WorkLevel   int  // that must be finished
	GranaryDays int  // that the granary must hold
	Lair        bool // any must have stood cleared since the asking
}

// Reward is what granting a request brings. A row sets one part of it.
type Reward struct {
	People        int // who come to live at home
	Work          works.Kind
	RebatePercent int // off the coin of that work
	Recruit       below.Kind
	RecruitLevel  int // from 0
}

// Request is something that one of the townsfolk asks for.
type Request struct {
	Asker        Person
	Title        string // follows "asks for"
	Plea, Thanks string
	Need         Need
	Reward       Reward
}

// requests holds more for each season than a game has, so that a second game differs.
var requests = [...][3]Request{
	clock.Spring: {{
		Miller, "timber for the mill", "The wheel is rotten. Mend it, and my men will help with a granary.",
		"It turns! Call on my men when you build.",
		Need{Goods: goods.Of(goods.Timber, 8)}, Reward{Work: works.Granary, RebatePercent: 25},
	}, {
		Smith, "iron for a shield", "My son would go with you, if I had iron for his shield.",
		"Bring him back in one piece.",
		Need{Goods: goods.Of(goods.Iron, 3)}, Reward{Recruit: below.ShieldBearer, RecruitLevel: 2},
	}, {
		Healer, "cloth for a sickroom", "With a sickroom, the families who fled the blight would come back.",
		"They are back already, with their bundles.",
		Need{Goods: goods.Of(goods.Cloth, 4)}, Reward{People: 12},
	}},
	clock.Summer: {{
		Reeve, "a palisade", "Show the town a palisade, and it will cart the stone for nothing.",
		"Now they believe in it. The rest will come cheaper.",
		Need{Work: works.Walls, WorkLevel: 1}, Reward{Work: works.Walls, RebatePercent: 15},
	}, {
		Child, "a lair to be cleared", "Bandits took my cousin. Clear a lair, and someone will know where.",
		"My cousin got away! And can shoot, and wants to go with you.",
		Need{Lair: true}, Reward{Recruit: below.Archer, RecruitLevel: 3},
	}, {
		Miller, "salt for the store", "Salt the floor before the rains, and a granary is half built.",
		"That will keep the damp out, and the price down.",
		Need{Goods: goods.Of(goods.Salt, 10)}, Reward{Work: works.Granary, RebatePercent: 25},
	}},
	clock.Autumn: {{
		Smith, "timber for charcoal", "Give me charcoal, and I will arm the militia at cost.",
		"The forge will not go cold before spring.",
		Need{Goods: goods.Of(goods.Timber, 20)}, Reward{Work: works.Militia, RebatePercent: 20},
	}, {
		Reeve, "a stocked granary", "The hill farms will winter here, if they see that we can feed them.",
		"They have seen the sacks, and they are staying.",
		Need{GranaryDays: 20}, Reward{People: 16},
	}, {
		Healer, "salt for the winter", "With salted meat, I could take in the orphans from up the road.",
		"They are thin, but they will do.",
		Need{Goods: goods.Of(goods.Salt, 10)}, Reward{People: 14},
	}},
	clock.Winter: {{
		Child, "cloth for blankets", "There are children sleeping in the ditch. Mother says: if we had blankets.",
		"They're in our loft now. One of them snores.",
		Need{Goods: goods.Of(goods.Cloth, 8)}, Reward{People: 14},
	}, {
		Smith, "iron for a sword", "An old captain lodges with me, who lacks only a sword.",
		"The best that I ever made, and in the right hand.",
		Need{Goods: goods.Of(goods.Iron, 6)}, Reward{Recruit: below.Swordsman, RecruitLevel: 4},
	}, {
		Reeve, "a militia", "A veteran at the inn will stand with us, but not alone.",
		"One look at the drill was enough. You have a veteran.",
		Need{Work: works.Militia, WorkLevel: 1}, Reward{Recruit: below.ShieldBearer, RecruitLevel: 4},
	}},
}

// InYear is how many requests a game has.
const InYear = len(requests) * design.RequestsInSeason

// Asking is a request with its dates in one game.
type Asking struct {
	*Request
	At, Before clock.Tick
}

// Asked returns the request that has a place in a seed's year, from 0 to InYear-1.
func Asked(seed uint64, place int) Asking {
	season, turn := place/design.RequestsInSeason, place%design.RequestsInSeason
	choices := &requests[season]
	first := int(fixed.Hash(seed+41, uint32(season), 0) % uint64(len(choices)))
	day := season*clock.DaysPerSeason + design.FirstRequestDay - 1 + turn*design.RequestGapDays
	midnight := clock.Tick(day) * clock.TicksPerDay
	before := midnight + design.RequestDays*clock.TicksPerDay
	return Asking{&choices[(first+turn)%len(choices)], design.NextDawn(midnight), before}
}
