package mapview

import "tickmarch/sim"

const (
	// squareSide is the side, in cells, of the blocks that a seenCrowd counts besides the cells.
	squareSide    = 4
	squaresAcross = sim.MapSide / squareSide
	// countedAFrame is how many parties a frame counts. At that rate a million take two seconds.
	countedAFrame = 8192
	unseen        = -1
)

// seenCrowd counts the parties that the player of a campaign can see, where the world's own
// counts would give hidden bandits away. It takes no memory until there is a crowd to draw.
type seenCrowd struct {
	filed            []int32 // by party: its cell, or unseen
	inCell, inSquare []int32
	next             int
	steps            uint64 // of the world, when it was last counted
}

func (s *seenCrowd) forget() { *s = seenCrowd{} }

// update counts a share of the parties, or all of them after a gap in which nobody looked.
func (s *seenCrowd) update(w *sim.Reader) {
	const longestGap = 1024
	share := min(w.Parties(), countedAFrame)
	if s.filed == nil {
		s.filed = make([]int32, w.Parties())
		s.inCell = make([]int32, sim.MapSide*sim.MapSide)
		s.inSquare = make([]int32, squaresAcross*squaresAcross)
		for id := range s.filed {
			s.filed[id] = unseen
		}
		share = w.Parties()
	}
	if uint64(w.Steps())-s.steps > longestGap {
		share = w.Parties()
	}
	s.steps = uint64(w.Steps())
	for range share {
		s.next = (s.next + 1) % len(s.filed)
		at := int32(unseen)
		if p := w.Party(s.next); !p.Hidden {
			at = int32(p.Drawn.Cell())
		}
		s.add(s.filed[s.next], -1)
		s.add(at, 1)
		s.filed[s.next] = at
	}
}

func squareOf(c sim.Cell) int { return c.Y()/squareSide*squaresAcross + c.X()/squareSide }

func (s *seenCrowd) add(at, parties int32) {
	if at != unseen {
		s.inCell[at] += parties
		s.inSquare[squareOf(sim.Cell(at))] += parties
	}
}

// crowd is [sim.World.Crowd] for a block whose side is a power of two, and whose corner a multiple of that.
func (s *seenCrowd) crowd(corner sim.Cell, side int) (count int, centre sim.Pos) {
	grain := 1
	if side > squareSide {
		grain = squareSide
	}
	var sumX, sumY int64 // in half cells
	for y := 0; y < side; y += grain {
		for x := 0; x < side; x += grain {
			cell := corner.Offset(x, y)
			n := s.inSquare[squareOf(cell)]
			if grain == 1 {
				n = s.inCell[cell]
			}
			count += int(n)
			sumX += int64(n) * int64(2*x+grain-1)
			sumY += int64(n) * int64(2*y+grain-1)
		}
	}
	mean := func(sum int64) int32 { return int32(sum * sim.CellUnits / 2 / int64(max(count, 1))) }
	return count, corner.Centre().Plus(sim.Vec{X: mean(sumX), Y: mean(sumY)})
}
