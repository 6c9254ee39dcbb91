package below

import (
	"math"

	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

// Order is what the player's side has been told. The values are stored in saves and replays.
type Order uint8

// The orders.
const (
	Follow Order = iota // keep by the player, and fight what comes near
	Hold                // stand, and fight only what comes to hand
	Charge              // go for the enemy
	OrderCount
)

// String names the order.
func (o Order) String() string {
	if o >= OrderCount {
		return "unknown"
	}
	return [...]string{Follow: "follow", Hold: "hold", Charge: "charge"}[o]
}

// Distances, in tiles.
const (
	rankLeash    = 12 // from his post, within which a fighter in the ranks takes on a foe
	contactTiles = 96 // between the middles of two squads, beyond which none of their fighters can meet
	mingledTiles = 20 // and within which they are among one another
	rushTiles    = 64 // and within which a line breaks into a run
)

// leashes holds the same as rankLeash for a band, by its order.
var leashes = [OrderCount]uint8{Follow: 28, Hold: 16, Charge: 40}

// Paces, in percent of the player's.
const (
	marchPercent = 50
	rushPercent  = 75
	pressPercent = 15 // of a line that is partly engaged
)

// Squad is fighters who move together and break together. It is a band of mixed kinds, or ranks of one.
// Each keeps to his Post while no foe is within the leash of it, which is what keeps a line a line.
type Squad struct {
	Pos              land.Pos // the middle of its front
	Facing, Velocity fixed.Vec
	Home             land.Pos  // where the enemy waits
	Offset           fixed.Vec // from the player, while it follows
	First, End       uint16    // the bodies among which its members are
	Size             uint16    // at the start; 0 marks a gap
	Files            uint8     // 0 for a band
	Side             Side
	Nerve            uint8 // it breaks when at most so many percent stand
	Wait             uint8 // steps before it sets out
	Roused           bool

	// These are as of its last think.
	Middle   land.Pos
	Standing uint16
	Foe      uint16 // a squad's index plus one
	Gap      uint16 // tiles to that
	Leash    uint8  // tiles
	Shoots   bool   // it is all archers, or was when the last of it stood
}

func describeSquad(c *codec.Codec, s *Squad) {
	land.DescribePos(c, &s.Pos)
	describeVec(c, &s.Facing)
	describeVec(c, &s.Velocity)
	land.DescribePos(c, &s.Home)
	describeVec(c, &s.Offset)
	codec.Int(c, &s.First)
	codec.Int(c, &s.End)
	codec.Int(c, &s.Size)
	codec.Int(c, &s.Files)
	codec.Int(c, &s.Side)
	codec.Int(c, &s.Nerve)
	codec.Int(c, &s.Wait)
	codec.Bool(c, &s.Roused)
	land.DescribePos(c, &s.Middle)
	codec.Int(c, &s.Standing)
	codec.Int(c, &s.Foe)
	codec.Int(c, &s.Gap)
	codec.Int(c, &s.Leash)
	codec.Bool(c, &s.Shoots)
}

func (s *Squad) possible(squads int) bool {
	return s.Side < sideCount && int(s.Foe) <= squads && fixed.Within(s.Velocity, tile/2)
}

func (s *Squad) ranked() bool { return s.Files > 0 }

func (s *Squad) placeOf(p Post) land.Pos {
	return s.Pos.Plus(clockwise(s.Facing).Times(int32(p.Aside) * tile)).Plus(s.Facing.Times(-int32(p.Back) * tile))
}

func (s *Squad) span(bodies []Body) (first, end int) {
	end = min(int(s.End), len(bodies))
	return min(int(s.First), end), end
}

// members yields those of a squad who stand, with their indices.
func (s *State) members(squad uint16) func(yield func(int, *Body) bool) {
	return func(yield func(int, *Body) bool) {
		first, end := s.Squads[squad-1].span(s.Bodies)
		for i := first; i < end; i++ {
			if b := &s.Bodies[i]; b.Squad == squad && b.stands() && !yield(i, b) {
				return
			}
		}
	}
}

// order is the player's for their side. The enemy holds until he is roused and ready.
func (s *Squad) order(w *World) Order {
	switch {
	case s.Side == PlayerSide:
		return w.Order
	case s.Roused && s.Wait == 0:
		return Charge
	}
	return Hold
}

// GiveOrder takes effect at once. A band that is to hold does so where the player stands, facing as they do.
func (w *World) GiveOrder(order Order) {
	w.Order = order
	for i := range w.Squads {
		switch s := &w.Squads[i]; {
		case s.Side != PlayerSide:
		case s.ranked():
			s.Offset = w.Player.Pos.To(s.Pos)
		case order == Hold:
			s.Pos, s.Facing = w.Player.Pos, w.Avatar.Facing
			s.Velocity = fixed.Vec{}
		}
	}
	w.observer.Decided(Ordered, PlayerSide)
}

// captain is a squad in the middle of its step.
type captain struct {
	*Squad
	w  *World
	id uint16
}

func (c captain) step() {
	countDown(&c.Wait)
	if (uint16(c.w.Phase)+c.id)%lookSteps == 0 {
		c.think()
	}
	c.Pos = c.Pos.Plus(c.Velocity)
}

func (c captain) think() {
	c.Velocity = fixed.Vec{}
	count := c.count()
	if c.Standing == 0 {
		return
	}
	if c.breaks(count) {
		c.w.rout(c.id)
		return
	}
	if c.w.Siege.Begun && c.ranked() {
		c.besiege(count)
		return
	}
	c.chooseFoe()
	quarry, found := c.quarry()
	c.Roused = c.Side == PlayerSide || found
	order := c.order(c.w)
	c.Leash = leashes[order]
	if c.ranked() && (count.busy > 0 || c.Gap > mingledTiles) {
		c.Leash = rankLeash
	}
	switch {
	case order == Charge && found && c.ranked():
		c.advance(quarry, count.busy)
	case order == Charge && found:
		c.turnTo(c.Pos.To(quarry))
		c.moveTo(quarry, strikeReach, rushPercent)
	case c.Side == EnemySide && !c.w.InBattle():
		c.moveTo(c.Home, tile, marchPercent)
	case order == Follow || order == Charge && !c.w.InBattle():
		c.follow(quarry, found)
	case found && !c.ranked():
		c.turnTo(c.Pos.To(quarry))
	}
	if c.Side == EnemySide && order == Charge {
		c.w.Baggage.tempt(c.w, c.id)
	}
}

// headcount is what a squad learns by counting its members.
type headcount struct {
	busy     int  // who have just struck or shot, or are about to
	bloodied bool // one of them is wounded
	led      bool // its chief stands
}

func (c captain) count() (count headcount) {
	var x, y int64
	c.Standing = 0
	for _, b := range c.w.members(c.id) {
		c.Shoots = (c.Shoots || c.Standing == 0) && b.traits().shoots
		c.Standing++
		count.led = count.led || b.traits().leads
		count.bloodied = count.bloodied || b.Health < b.FullHealth()
		if b.Windup > 0 || b.Timer > 0 {
			count.busy++
		}
		way := c.Pos.To(b.Pos)
		x, y = x+int64(way.X), y+int64(way.Y)
	}
	n := max(int64(c.Standing), 1)
	c.Middle = c.Pos.Plus(fixed.Vec{X: int32(x / n), Y: int32(y / n)})
	return count
}

// frame gives the tiles that a way goes ahead and aside, by the squad's facing.
func (s *Squad) frame(way fixed.Vec) (ahead, aside int64) {
	return way.Dot(s.Facing) / (fixed.Unit * tile), fixed.Abs(way.Dot(clockwise(s.Facing))) / (fixed.Unit * tile)
}

// chooseFoe prefers the squad straight ahead to a nearer one aside, so that a line does not bunch.
func (c captain) chooseFoe() {
	c.Foe, c.Gap = 0, math.MaxUint16
	least := int64(math.MaxInt64)
	for i := range c.w.Squads {
		other := &c.w.Squads[i]
		if other.Side != c.Side.other() || other.Standing == 0 {
			continue
		}
		ahead, aside := c.frame(c.Middle.To(other.Middle))
		if cost := ahead*ahead + 2*aside*aside; cost < least {
			c.Foe, least = uint16(i+1), cost
		}
	}
	if c.Foe != 0 {
		c.Gap = uint16(min(c.Middle.To(c.w.Squads[c.Foe-1].Middle).Len()/tile, math.MaxUint16))
	}
}

// quarry is the nearest of the other side that the squad knows of. Ranks go for the middle of their foe.
func (c captain) quarry() (at land.Pos, found bool) {
	w := c.w
	sight := int32(design.NoticeTiles * tile)
	switch {
	case w.InBattle():
		sight = math.MaxInt32
	case c.Roused:
		sight = design.ChaseTiles * tile
	}
	consider := func(other land.Pos) {
		if way := c.Middle.To(other); fixed.Within(way, sight) && !w.truce(other) {
			at, found = other, true
			sight = int32(way.Len())
		}
	}
	switch {
	case c.Foe == 0:
	case c.ranked():
		consider(w.Squads[c.Foe-1].Middle)
	default:
		for _, b := range w.members(c.Foe) {
			consider(b.Pos)
		}
	}
	if c.Side == EnemySide && !w.InBattle() && w.Player.Health > 0 {
		consider(w.Player.Pos)
	}
	return at, found
}

// advance brings ranks up to their foe. They stand while enough of them fight, and press on as those grow few.
func (c captain) advance(quarry land.Pos, busy int) {
	enough := int(c.Standing+5) / 6
	if c.Shoots {
		enough = int(c.Standing+1) / 2
	}
	if busy >= enough || c.heldBack() {
		return
	}
	switch ahead, aside := c.frame(c.Middle.To(quarry)); {
	case c.Gap > rushTiles && ahead > aside: // so that a line stays dressed until it must wheel
		quarry = c.Pos.Plus(c.Facing.Times(rushTiles * tile))
	case c.Gap > mingledTiles:
		c.turnTo(c.Middle.To(quarry))
	}
	pace := int32(marchPercent)
	switch {
	case busy > 0:
		pace = pressPercent
	case c.Gap < rushTiles:
		pace = rushPercent
	}
	c.moveTo(quarry, tile, pace)
}

// heldBack keeps a squad in reserve behind a friend who is nearer to the enemy. It leaves room for archers between.
func (c captain) heldBack() bool {
	room := int64(2*lineSpacing/tile - 4)
	if c.Shoots {
		room = lineSpacing/tile - 4
	}
	for i := range c.w.Squads {
		other := &c.w.Squads[i]
		if other.Side != c.Side || other.Standing == 0 || other.Gap >= c.Gap || other.Shoots && !c.Shoots {
			continue
		}
		ahead, aside := c.frame(c.Pos.To(other.Pos))
		if ahead >= 0 && ahead < room && aside < int64(c.Files)*rankSpacing*3/4 {
			return true
		}
	}
	return false
}

// follow keeps to the player. A band faces the enemy or the walk, and so does not swing round with every glance.
func (c captain) follow(quarry land.Pos, found bool) {
	p := &c.w.Player
	if c.ranked() {
		c.moveTo(p.Pos.Plus(c.Offset), 2*tile, 100)
		return
	}
	c.Pos = p.Pos
	if p.Held != (fixed.Vec{}) && !p.Dropped {
		c.Velocity = p.Held.Times(int32(int64(c.w.terrain.stepLength(p.Pos)) * p.pacePercent() / 100))
	}
	if found {
		c.turnTo(c.Pos.To(quarry))
	} else {
		c.turnTo(p.Held)
	}
}

// moveTo sets out for a goal, round whatever bars the way, unless it is near enough.
func (c captain) moveTo(goal land.Pos, near, pace int32) {
	t := &c.w.terrain
	if !fixed.Within(c.Pos.To(goal), near) {
		way := c.Pos.To(t.flow.Toward(c.Pos, goal))
		c.Velocity = limited(scaled(way, 1, lookSteps), t.stepLength(c.Middle)*pace/100)
	}
}

// turnTo wheels a little. Ranks wheel slowly, since their ends have far to walk.
func (c captain) turnTo(way fixed.Vec) {
	if way == (fixed.Vec{}) {
		return
	}
	most := int32(fixed.Unit / 3)
	if c.ranked() {
		most = fixed.Unit / 16
	}
	goal := fixed.Resized(way, fixed.Unit)
	if right := clockwise(c.Facing); goal.Dot(c.Facing) < 0 && goal.Dot(right) >= 0 {
		goal = right
	} else if goal.Dot(c.Facing) < 0 {
		goal = scaled(right, -1, 1)
	}
	c.Facing = fixed.Resized(sum(c.Facing, limited(sum(goal, scaled(c.Facing, -1, 1)), most)), fixed.Unit)
}
