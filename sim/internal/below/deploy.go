package below

import (
	"math"
	"slices"

	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

const (
	largestBand  = 16
	largestSquad = 64
	mostFiles    = 16
	mostColumns  = 16 // of squads, side by side
	rankSpacing  = 4  // tiles
	lineSpacing  = 28 * tile
	maxSquads    = 1024
)

// deployment sets a list of fighters on the field.
type deployment struct {
	w        *World
	side     Side
	fighters []Fighter
	front    land.Pos // its middle
	facing   fixed.Vec
	wait     uint8
	refuge   land.Pos // a free place, for whoever has no room at his post

	rolls int // that the side has already used
	gap   int // before which no body is Gone
}

// deploy makes one band of a short list, and lines of squads of a long one.
func (d *deployment) deploy() {
	w := d.w
	for i := range w.Bodies {
		if w.Bodies[i].Side == d.side {
			d.rolls = max(d.rolls, int(w.Bodies[i].Roll))
		}
	}
	w.Bodies = slices.Grow(w.Bodies, len(d.fighters))
	w.Arrows = slices.Grow(w.Arrows, len(w.Bodies)+len(d.fighters))
	if len(d.fighters) > largestBand {
		d.formLines()
		return
	}
	squad := uint16(0)
	var rows [kindCount]int
	for roll, f := range d.fighters {
		if f.Health <= 0 {
			continue
		}
		if squad == 0 {
			squad = d.newSquad(d.front, 0)
		}
		d.set(roll, f, squad, bandPost(f.Kind, rows[f.Kind]))
		rows[f.Kind]++
	}
}

// join adds a fighter to the side's band, at the first free post of his kind.
func (d *deployment) join(roll int, f Fighter) {
	w := d.w
	squad := uint16(1 + slices.IndexFunc(w.Squads, func(s Squad) bool { return s.Side == d.side && !s.ranked() }))
	if squad == 0 {
		squad = d.newSquad(d.front, 0)
	}
	nth := 0
	holdsPost := func(b Body) bool { return b.Squad == squad && b.stands() && b.Post == bandPost(f.Kind, nth) }
	for nth < largestBand && slices.ContainsFunc(w.Bodies, holdsPost) {
		nth++
	}
	d.set(roll, f, squad, bandPost(f.Kind, nth))
}

// bandPost puts each kind in a row of its own, to the left and right in turn. The middle is left for the player.
func bandPost(kind Kind, nth int) Post {
	return Post{int8((nth%2*2 - 1) * (6 + nth/2*5)), Kinds[kind].back}
}

// formLines stands squads of one kind side by side. Every third line, from the second, is of archers.
func (d *deployment) formLines() {
	size := min(max(len(d.fighters)/6, 8), largestSquad)
	files := min(max((size+2)/3, 4), mostFiles)
	swords, shields := d.squadsOf(size, Chief, Swordsman), d.squadsOf(size, ShieldBearer)
	bows := d.squadsOf(size, Archer)
	var foot [][]int
	for i := range max(len(swords), len(shields)) {
		foot = append(foot, swords[min(i, len(swords)):min(i+1, len(swords))]...)
		foot = append(foot, shields[min(i, len(shields)):min(i+1, len(shields))]...)
	}
	columns := min(int(fixed.Sqrt(uint64(2*(len(foot)+len(bows)))))+1, mostColumns)
	for line := 0; len(foot)+len(bows) > 0; line++ {
		from := &foot
		if len(foot) == 0 || line%3 == 1 && len(bows) > 0 {
			from = &bows
		}
		n := min(columns, len(*from))
		for column, rolls := range (*from)[:n] {
			aside := int32((2*column+1-n)*(files*rankSpacing+4)) * tile / 2
			at := d.front.Plus(clockwise(d.facing).Times(aside)).Plus(d.facing.Times(-int32(line) * lineSpacing))
			d.formRanks(rolls, at, files)
		}
		*from = (*from)[n:]
	}
}

// squadsOf shares the fighters of some kinds evenly among the fewest squads of at most a size.
func (d *deployment) squadsOf(size int, kinds ...Kind) (squads [][]int) {
	var rolls []int
	for roll, f := range d.fighters {
		if f.Health > 0 && slices.Contains(kinds, f.Kind) {
			rolls = append(rolls, roll)
		}
	}
	n := (len(rolls) + size - 1) / size
	for i := range n {
		squads = append(squads, rolls[i*len(rolls)/n:(i+1)*len(rolls)/n])
	}
	return squads
}

func (d *deployment) formRanks(rolls []int, front land.Pos, files int) {
	squad := d.newSquad(front, uint8(files))
	for i, roll := range rolls {
		d.set(roll, d.fighters[roll], squad, rankPost(i, len(rolls), files))
	}
}

// rankPost is that of the nth of so many, in ranks of so many files.
func rankPost(nth, size, files int) Post {
	rank := nth / files
	inRank := min(size-rank*files, files)
	return Post{int8((2*(nth%files) + 1 - inRank) * rankSpacing / 2), int8(rank * rankSpacing)}
}

// newSquad has a nerve of its own, unless it is the company, which stands by the player to the last.
func (d *deployment) newSquad(front land.Pos, files uint8) uint16 {
	w := d.w
	s := Squad{
		Pos: front, Home: front, Middle: front, Facing: d.facing, Side: d.side, Files: files, Wait: d.wait,
		First: MaxBodies, Gap: math.MaxUint16, Leash: rankLeash,
	}
	if files > 0 {
		s.Offset = w.Player.Pos.To(front)
	}
	if d.side == EnemySide || w.InBattle() && (files > 0 || !w.Siege.Begun) {
		s.Nerve = uint8(w.Random.Between(design.LeastNervePercent, design.MostNervePercent))
	}
	i := slices.Index(w.Squads, Squad{})
	if i < 0 {
		i = len(w.Squads)
		w.Squads = append(w.Squads, Squad{})
	}
	w.Squads[i] = s
	return uint16(i + 1)
}

func (s *Squad) add(index int) {
	s.First, s.End = min(s.First, uint16(index)), max(s.End, uint16(index+1))
	s.Size++
	s.Standing++
}

func (d *deployment) set(roll int, f Fighter, squad uint16, post Post) {
	w := d.w
	s := &w.Squads[squad-1]
	at := d.roomNear(s.placeOf(post))
	index, placed := w.place(Body{
		Kind: f.Kind, Level: f.Level, Health: f.Health, Side: d.side, Roll: uint16(d.rolls + roll + 1),
		Pos: at, Facing: d.facing, Squad: squad, Post: post,
	}, d.gap)
	if placed {
		d.gap = index + 1
		s.add(index)
	}
}

// roomNear looks all round a post for free ground, and then gives up for the refuge.
func (d *deployment) roomNear(post land.Pos) land.Pos {
	for ring := range int32(4) {
		for _, way := range land.Compass {
			at := post.Plus(fixed.Vec{X: int32(way.X) * ring * separation, Y: int32(way.Y) * ring * separation})
			if d.w.terrain.Free(at) && (d.side == PlayerSide || d.w.Siege.Begun || !d.w.terrain.Settled(at)) {
				return at
			}
		}
	}
	return d.refuge
}

// bandTogether makes a band of the fighters of a side who have no squad, as those of an old save have not.
func (w *World) bandTogether(side Side) {
	squad := uint16(0)
	var rows [kindCount]int
	for i := range w.Bodies {
		b := &w.Bodies[i]
		if b.Side != side || b.Squad != 0 {
			continue
		}
		if squad == 0 {
			d := deployment{w: w, side: side, facing: fixed.Vec{X: fixed.Unit}}
			squad = d.newSquad(b.Pos, 0)
			s := &w.Squads[squad-1]
			s.Pos = b.Pos.Plus(s.placeOf(bandPost(b.Kind, 0)).To(b.Pos)) // so that he is at his post
			s.Home = s.Pos
		}
		b.Squad, b.Post = squad, bandPost(b.Kind, rows[b.Kind]%largestBand)
		rows[b.Kind]++
		w.Squads[squad-1].add(i)
	}
}

// disband takes a side off the field, dead and alive.
func (s *State) disband(side Side) {
	for i := range s.Bodies {
		if s.Bodies[i].Side == side {
			s.Bodies[i] = Body{}
		}
	}
	for i := range s.Squads {
		if s.Squads[i].Side == side {
			s.Squads[i] = Squad{}
		}
	}
	s.Arrows = slices.DeleteFunc(s.Arrows, func(a Arrow) bool { return a.Side == side })
}
