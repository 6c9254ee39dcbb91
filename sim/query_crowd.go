package sim

import "tickmarch/sim/internal/land"

// Area is a rectangle of cells. It may reach over the map's edges, and wraps.
type Area struct{ X, Y, W, H int }

// inSquares widens an area to whole squares of the grid, and to the map at most.
func (a Area) inSquares() Area {
	const mask = land.SquareSide - 1
	widen := func(start, length int) int { return min((start&mask+min(length, MapSide)+mask)&^mask, MapSide) }
	return Area{X: a.X & (MapSide - 1) &^ mask, Y: a.Y & (MapSide - 1) &^ mask, W: widen(a.X, a.W), H: widen(a.Y, a.H)}
}

func (a Area) contains(x, y int) bool {
	return (y-a.Y)&(MapSide-1) < a.H && (x-a.X)&(MapSide-1) < a.W
}

// AppendParties appends the parties in an area that are not Hidden, and perhaps some just outside.
// If they would not fit the capacity of parties, it appends none and reports false.
func (r *Reader) AppendParties(parties []PartyInfo, a Area) (_ []PartyInfo, fit bool) {
	if r.Parties() == 0 || a.W <= 0 || a.H <= 0 {
		return parties, true
	}
	a = a.inSquares()
	grid := r.realm.Grid()
	count := 0
	for y := 0; y < a.H; y += land.SquareSide {
		for x := 0; x < a.W; x += land.SquareSide {
			count += grid.InSquare(CellAt(a.X+x, a.Y+y))
		}
		if count > cap(parties)-len(parties) {
			return parties, false
		}
	}
	for id := 0; count > 0; id++ {
		if !a.contains(grid.SquareOf(id)) {
			continue
		}
		count--
		if p := r.Party(id); !p.Hidden {
			parties = append(parties, p)
		}
	}
	return parties, true
}

// Crowd counts the parties in a square block of cells, and gives their mean position. A side
// over MapSide counts as that. It is quickest if side and corner are multiples of 4.
func (r *Reader) Crowd(corner Cell, side int) (count int, centre Pos) {
	if r.Parties() == 0 {
		return 0, Pos{}
	}
	side = min(side, MapSide)
	grid := r.realm.Grid()
	grain := 1
	if side > land.SquareSide && (side|corner.X()|corner.Y())%land.SquareSide == 0 {
		grain = land.SquareSide
	}
	var sumX, sumY int64 // in half cells
	for y := 0; y < side; y += grain {
		for x := 0; x < side; x += grain {
			var n int
			if c := corner.Offset(x, y); grain == 1 {
				n = grid.InCell(c)
			} else {
				n = grid.InSquare(c)
			}
			count += n
			sumX += int64(n) * int64(2*x+grain-1)
			sumY += int64(n) * int64(2*y+grain-1)
		}
	}
	if count == 0 {
		return 0, Pos{}
	}
	mean := func(sum int64) int32 { return int32(sum * CellUnits / 2 / int64(count)) }
	return count, corner.Centre().Plus(Vec{X: mean(sumX), Y: mean(sumY)})
}
