package land

import (
	"math"
	"slices"

	"tickmarch/sim/internal/fixed"
)

const (
	districtSide = 32 // each district has at most one settlement
	fieldReach   = 2
	longestRoad  = 72 // cells, as the crow flies
)

func (g *generator) foundSettlements() {
	taken := map[string]bool{}
	for y := 0; y < Side; y += districtSide {
		for x := 0; x < Side; x += districtSide {
			site, appeal := g.bestSite(CellAt(x, y))
			needed := g.random.Between(1, 50)
			if appeal < needed {
				continue
			}
			g.Terrain[site] = Village
			roll := g.random.Below(400)
			if roll < appeal {
				g.Terrain[site] = Town
			}
			name := g.name()
			for taken[name] {
				name = g.name()
			}
			taken[name] = true
			g.Settlements = append(g.Settlements, Settlement{Name: name, Cell: site})
		}
	}
}

func (g *generator) bestSite(corner Cell) (best Cell, bestAppeal int) {
	const margin = 5
	for range 16 {
		c := corner.Offset(g.random.Between(margin, districtSide-margin), g.random.Between(margin, districtSide-margin))
		appeal := [terrainCount]int{Open: 80, Forest: 36, Snow: 14, Desert: 16}[g.Terrain[c]]
		if appeal == 0 || g.anyWithin(c, fieldReach, Wet) {
			continue
		}
		if g.anyWithin(c, fieldReach+2, Wet) {
			appeal += appeal / 2
		}
		if appeal > bestAppeal {
			best = c
			bestAppeal = appeal
		}
	}
	return best, bestAppeal
}

var (
	nameHeads = []string{
		"Alder", "Ash", "Bar", "Birch", "Black", "Bram", "Brook", "Cald", "Clay", "Cold", "Crow", "Dun", "East",
		"Elm", "Fair", "Fen", "Fern", "Fox", "Gil", "Gold", "Green", "Grey", "Hart", "Haw", "Hazel", "High", "Hol",
		"Iron", "Kings", "Lang", "Lark", "Lind", "Long", "Marl", "Mill", "Moss", "Nether", "Nor", "Oak", "Otter",
		"Pen", "Raven", "Red", "Rush", "Salt", "Sand", "Stan", "Swan", "Thorn", "Wen", "West", "Whit", "Willow",
		"Wyn",
	}
	nameTails = []string{
		"borough", "bourne", "bridge", "bury", "by", "combe", "cote", "croft", "dale", "den", "field", "ford",
		"garth", "gate", "ham", "haven", "holt", "hurst", "ley", "march", "mere", "moor", "shaw", "stead", "stow",
		"thorpe", "ton", "vale", "well", "wick", "wold", "worth",
	}
)

func (g *generator) name() string {
	return nameHeads[g.random.Below(len(nameHeads))] + nameTails[g.random.Below(len(nameTails))]
}

func distanceSquared(a, b Cell) int {
	dx, dy := a.To(b)
	return dx*dx + dy*dy
}

// layRoads joins each pair of settlements that has no third one nearly between them.
func (g *generator) layRoads() {
	g.Links = make([]uint8, CellCount)
	dry := labelRegions(func(c Cell) bool { return g.Terrain[c] != Sea })
	for i, a := range g.Settlements {
		for j, b := range g.Settlements[:i] {
			direct := distanceSquared(a.Cell, b.Cell)
			between := func(third Settlement) bool {
				toA, toB := distanceSquared(a.Cell, third.Cell), distanceSquared(b.Cell, third.Cell)
				return max(toA, toB) < direct && toA+toB < direct*3/2
			}
			unreachable := direct > longestRoad*longestRoad || dry[a.Cell] != dry[b.Cell]
			if unreachable || slices.ContainsFunc(g.Settlements, between) {
				continue
			}
			limit := uint32(fixed.Sqrt(uint64(direct))+8) * stride[0] * 26
			if cells := cheapest(a.Cell, b.Cell, g.roadCost, 8, limit); cells != nil && len(cells) <= maxRoadLength {
				g.Roads = append(g.Roads, Road{uint16(i), uint16(j), cells})
				g.link(cells)
			}
		}
	}
}

// roadCost favours level, light ground and roads that exist. Bridges are dear, and cross square on.
func (g *generator) roadCost(from, to Cell, way int) uint32 {
	switch terrain := g.Terrain[to]; {
	case g.Links[from]&(1<<way) != 0:
		return 8
	case terrain == Sea, terrain == River && g.Terrain[from] == River:
		return 0
	case way&1 == 1 && (terrain == River || g.Terrain[from] == River ||
		Wet(g.Terrain[Neighbour(from, way-1)]) || Wet(g.Terrain[Neighbour(from, (way+1)%8)])):
		return 0
	case terrain == River:
		return 110
	}
	climb := fixed.Abs(g.relief[to]-g.relief[from]) / 80
	rough := (fixed.Hash(g.Seed, uint32(to.X()/3), uint32(to.Y()/3)) % 7) // makes roads wind
	return 2*uint32(terrains[g.Terrain[to]].weight) + 4 + uint32(climb) + uint32(rough)
}

func (g *generator) dropLonelySettlements() {
	joined := make([]bool, len(g.Settlements))
	for _, road := range g.Roads {
		joined[road.From] = true
		joined[road.To] = true
	}
	var kept []Settlement
	index := make([]uint16, len(g.Settlements))
	for i, s := range g.Settlements {
		index[i] = uint16(len(kept))
		if joined[i] {
			kept = append(kept, s)
		} else {
			g.Terrain[s.Cell] = g.Terrain[s.Cell.Offset(1, 0)]
		}
	}
	g.Settlements = kept
	for i := range g.Roads {
		g.Roads[i].From = index[g.Roads[i].From]
		g.Roads[i].To = index[g.Roads[i].To]
	}
}

func (g *generator) clearFields() {
	for i := range g.Settlements {
		s := &g.Settlements[i]
		for dy := -fieldReach; dy <= fieldReach; dy++ {
			for dx := -fieldReach; dx <= fieldReach; dx++ {
				switch c := s.Cell.Offset(dx, dy); {
				case c == s.Cell:
				case Apart(c, s.Cell) == 1:
					if g.Terrain[c] == Forest || g.Terrain[c] == Mountain {
						g.Terrain[c] = Open
					}
				case g.Links[c] == 0:
					roll := g.random.Below(3)
					if roll > 0 || len(s.Fields) == 0 {
						g.Terrain[c] = Field
						s.Fields = append(s.Fields, c)
					}
				}
			}
		}
		if len(s.Fields) == 0 {
			s.Fields = []Cell{s.Cell}
		}
	}
}

func (g *generator) findHaunts() {
	for _, road := range g.Roads {
		ambush := road.Cells[len(road.Cells)/2]
		crowded := slices.ContainsFunc(g.Haunts, func(h Haunt) bool { return Apart(h.Ambush, ambush) <= 2*HauntReach })
		if crowded || g.anyWithin(ambush, HauntReach, func(t Terrain) bool { return Wet(t) || t.Settled() }) {
			continue
		}
		haunt := Haunt{ambush, ambush}
		for range 12 { // the roughest ground makes the best hiding place
			c := ambush.Offset(g.random.Between(-HauntReach, HauntReach), g.random.Between(-HauntReach, HauntReach))
			rougher := terrains[g.Terrain[c]].weight > terrains[g.Terrain[haunt.Lair]].weight
			if Apart(c, ambush) >= 3 && g.Links[c] == 0 && (haunt.Lair == ambush || rougher) {
				haunt.Lair = c
			}
		}
		g.Haunts = append(g.Haunts, haunt)
	}
}

// chooseCapital looks for a temperate town with varied country around it.
func (g *generator) chooseCapital() {
	best := math.MinInt
	for i, s := range g.Settlements {
		score := -fixed.Abs(fixed.Abs(s.Cell.Y()-Side/2)-Side/5) / 16
		for _, sight := range []Terrain{Sea, River, Forest, Mountain} {
			if g.anyWithin(s.Cell, 16, func(t Terrain) bool { return t == sight }) {
				score += 10
			}
		}
		for _, other := range g.Settlements {
			if Apart(s.Cell, other.Cell) < 48 {
				score += 2
			}
		}
		if g.Terrain[s.Cell] == Town {
			score += 100
		}
		if score > best {
			best = score
			g.Capital = uint16(i)
		}
	}
}
