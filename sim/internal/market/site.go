package market

import (
	"slices"

	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/roads"
)

// Site is what the map decides about a settlement's market.
type Site struct {
	Kind  land.Terrain // a town or a village
	Makes [goods.Count]bool

	purse design.Coin // that it tends to
	local goods.Load  // in percent, by which its prices differ by chance
	cells goods.Load  // by road from the nearest maker
}

// Survey works out every settlement's site. Home makes one good, which its neighbours lack,
// and each of the others is made within design.SourceCells of it.
func Survey(m *land.Map, net roads.Net) []Site {
	sites := make([]Site, len(m.Settlements))
	fitness := make([]goods.Load, len(sites))
	for i := range sites {
		sites[i] = found(m, i)
		fitness[i] = fitnessOf(m, i)
		best := fittest(fitness[i])
		lucky := roll(m, i, 2*goods.Count, 100) < design.MakerChance
		sites[i].Makes[best] = i == int(m.Capital) || lucky && fitness[i][best] >= 100
	}
	for _, road := range net[m.Capital] {
		sites[road.To].Makes[fittest(fitness[m.Capital])] = false
	}
	search := roads.NewSearch(m, net)
	for g := goods.Grain + 1; g < goods.Count; g++ {
		ensureMaker(sites, g, fitness, search.From(int(m.Capital)).Cells)
	}
	for g := goods.Grain + 1; g < goods.Count; g++ {
		search.FromAll(func(settlement int) bool { return sites[settlement].Makes[g] })
		for i := range sites {
			sites[i].cells[g] = int32(min(search.Cells[i], design.FarthestCells))
		}
	}
	return sites
}

func roll(m *land.Map, settlement int, die goods.Good, sides uint64) int32 {
	return int32(fixed.Hash(m.Seed+31, uint32(settlement), uint32(die)) % sides)
}

func found(m *land.Map, settlement int) Site {
	s := Site{Kind: m.Terrain[m.Settlements[settlement].Cell], purse: design.VillagePurse}
	switch {
	case settlement == int(m.Capital):
		s.purse = design.HomePurse
	case s.Kind == land.Town:
		s.purse = design.TownPurse
	}
	for g := range goods.Count {
		s.local[g] = 100 - design.LocalPercent + roll(m, settlement, g, 2*design.LocalPercent+1)
	}
	return s
}

// fitnessOf is how well the land suits each good: 100 is enough to make it, and the rest is mostly chance.
func fitnessOf(m *land.Map, settlement int) (fitness goods.Load) {
	const reach, stride = design.SurveyCells, 2
	const samples = (2*reach/stride + 1) * (2*reach/stride + 1)
	var seen [land.Town + 1]int32
	for dy := -reach; dy <= reach; dy += stride {
		for dx := -reach; dx <= reach; dx += stride {
			seen[m.Terrain[m.Settlements[settlement].Cell.Offset(dx, dy)]]++
		}
	}
	for g := goods.Grain + 1; g < goods.Count; g++ {
		for _, terrain := range g.Row().Land {
			fitness[g] += 100 * 100 * seen[terrain] / samples / g.Row().LandPercent
		}
		if fitness[g] >= 100 {
			fitness[g] = 100 + roll(m, settlement, goods.Count+g, 100)
		}
	}
	return fitness
}

func fittest(fitness goods.Load) goods.Good {
	others := fitness[goods.Grain+1:]
	return goods.Grain + 1 + goods.Good(slices.Index(others, slices.Max(others)))
}

// ensureMaker has the fittest settlement near home make a good, if none there does. One that is idle comes first.
func ensureMaker(sites []Site, g goods.Good, fitness []goods.Load, fromHome []int) {
	reach := roads.Unreachable - 1
	for _, cells := range fromHome {
		if cells > 0 {
			reach = min(reach, max(cells, design.SourceCells))
		}
	}
	best, bestScore := -1, int32(0)
	for i := range sites {
		if fromHome[i] > reach {
			continue
		}
		if sites[i].Makes[g] {
			return
		}
		score := fitness[i][g] + sites[i].local[g]
		if !slices.Contains(sites[i].Makes[:], true) {
			score += 60
		}
		if fromHome[i] > 0 && score > bestScore {
			best, bestScore = i, score
		}
	}
	if best >= 0 {
		sites[best].Makes[g] = true
	}
}
