package session

import "tickmarch/sim"

// keptPreviews is more than any one screen asks for.
const keptPreviews = 64

// previews are routes that were only asked about. They are searched for beside the loop, one
// at a time, and reach neither the world nor the recording. There is no queue: whoever still
// wants a route asks again, so the newest wish is the next to be served.
type previews struct {
	kept      [keptPreviews]preview // a ring
	found     int
	searching chan preview // nil while no search runs
}

type preview struct {
	trip
	route []sim.Cell
}

type trip struct {
	worldMap   *sim.Map
	from, goal sim.Cell
}

func (t trip) search(found chan<- preview) {
	result := preview{trip: t}
	defer func() {
		_ = recover() // marching there meets the same fault, and reports it
		found <- result
	}()
	result.route = t.worldMap.Route(t.from, t.goal)
}

func (p *previews) collect(wait bool) (collected bool) {
	if p.searching == nil || !wait && len(p.searching) == 0 {
		return false
	}
	p.kept[p.found%keptPreviews] = <-p.searching
	p.found++
	p.searching = nil
	return true
}

// Preview returns the route that a march to a cell would take, or nil if there is none. It never waits: if that is not known yet, ask again.
func (s *Session) Preview(goal sim.Cell) (route []sim.Cell, known bool) {
	p := &s.previews
	wish := trip{s.world.Map(), s.world.Player().Pos.Cell(), goal}
	if !wish.worldMap.Connected(wish.from, goal) {
		return nil, true
	}
	p.collect(false)
	for i := range p.kept {
		if p.kept[i].trip == wish {
			return p.kept[i].route, true
		}
	}
	if p.searching == nil {
		p.searching = make(chan preview, 1)
		go wish.search(p.searching)
	}
	return nil, false
}

// Previews counts the searches that have ended.
func (s *Session) Previews() int {
	s.previews.collect(false)
	return s.previews.found
}

// AwaitPreview waits for the search that is running, and reports whether there was one. It is for screenshots.
func (s *Session) AwaitPreview() bool { return s.previews.collect(true) }

// Halted reports whether the last march was broken off short of its goal.
func (s *Session) Halted() bool {
	p := s.world.Player()
	return s.march.begun && s.march.found == nil && p.RouteLeft == 0 && p.Pos.Cell() != s.march.goal
}
