package session

import (
	"fmt"

	"tickmarch/internal/command"
	"tickmarch/sim"
)

// keptPreviews is more than any one screen asks for.
const keptPreviews = 64

// Routes searches for paths beside the loop: the one to march by, and those that screens only ask about.
type Routes struct {
	world *sim.Reader

	goal    sim.Cell // of the last march in this world
	hasGoal bool
	manner  manner // likewise
	pending manner // of the march that is being searched for
	march   search
	offer   sim.Cell // a goal that the player has yet to be asked about
	offered bool

	// Previews are searched for one at a time. There is no queue: whoever still wants one asks again.
	preview  search
	previews [keptPreviews]found // a ring
	ended    int
}

type trip struct {
	worldMap   *sim.Map
	from, goal sim.Cell
}

type found struct {
	trip
	route []sim.Cell
	err   error
}

// search delivers a path search's result, and is nil while none runs. Setting it to nil discards the result.
type search chan found

func (t trip) search() search {
	result := make(search, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				result <- found{trip: t, err: fmt.Errorf("internal error in the path search: %v", cause)}
			}
		}()
		result <- found{trip: t, route: t.worldMap.Route(t.from, t.goal)}
	}()
	return result
}

func (s *search) collect(wait bool) (result found, ended bool) {
	if *s == nil || !wait && len(*s) == 0 {
		return found{}, false
	}
	result = <-*s
	*s = nil
	return result, true
}

// reset forgets the last world, whose map the previews would hold on to.
func (r *Routes) reset(w *sim.Reader) { *r = Routes{world: w, ended: r.ended} }

func (r *Routes) tripTo(goal sim.Cell) trip {
	return trip{r.world.Map(), r.world.Player().Pos.Cell(), goal}
}

// find begins the search for a march.
func (r *Routes) find(goal sim.Cell, how manner) error {
	unreachable := func(why string) error {
		return command.Refuse(fmt.Sprintf("%d, %d is unreachable: %s", goal.X(), goal.Y(), why))
	}
	t := r.tripTo(goal)
	switch {
	case t.worldMap.At(goal).Weight == 0:
		return unreachable("it is deep water")
	case !t.worldMap.Connected(t.from, goal):
		return unreachable("there is water in the way, and no bridge")
	}
	if !how.offers { // or else the player may yet stay
		r.aim(goal, how)
	}
	r.pending = how
	if known, is := r.recall(t); is { // The march then begins on the tick for which it was forecast.
		r.march = make(search, 1)
		r.march <- known
	} else {
		r.march = t.search()
	}
	return nil
}

// aim remembers a march, so that it can be taken up again without asking.
func (r *Routes) aim(goal sim.Cell, how manner) {
	r.goal, r.hasGoal = goal, true
	r.manner = manner{op: how.op, hurries: how.hurries}
}

func (r *Routes) recall(t trip) (_ found, known bool) {
	for _, result := range r.previews {
		if result.trip == t && result.err == nil {
			return result, true
		}
	}
	return found{}, false
}

func (r *Routes) remember(result found) {
	r.previews[r.ended%keptPreviews] = result
	r.ended++
}

func (r *Routes) cancel() { r.march = nil }

func (r *Routes) shortOfGoal() bool { return r.hasGoal && r.world.Player().Pos.Cell() != r.goal }

// Halted reports whether the last march was broken off short of its goal.
func (r *Routes) Halted() bool {
	return r.shortOfGoal() && r.march == nil && r.world.Player().RouteLeft == 0
}

// Preview returns the route that a march to a cell would take, or nil if there is none.
// It never waits: if the route is not known yet, ask again.
func (r *Routes) Preview(goal sim.Cell) (route []sim.Cell, known bool) {
	wish := r.tripTo(goal)
	if !wish.worldMap.Connected(wish.from, goal) {
		return nil, true
	}
	r.collectPreview(false)
	for i := range r.previews {
		if r.previews[i].trip == wish {
			return r.previews[i].route, true
		}
	}
	if r.preview == nil {
		r.preview = wish.search()
	}
	return nil, false
}

// Previews counts the searches for previews that have ended.
func (r *Routes) Previews() int {
	r.collectPreview(false)
	return r.ended
}

// AwaitPreview waits for the search that is running, and reports whether there was one. It is for screenshots.
func (r *Routes) AwaitPreview() bool { return r.collectPreview(true) }

// collectPreview ignores a failed search, because a march to that cell fails in the same way and reports it.
func (r *Routes) collectPreview(wait bool) bool {
	result, ended := r.preview.collect(wait)
	if ended {
		r.remember(result)
	}
	return ended
}
