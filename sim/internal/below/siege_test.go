package below

import (
	"fmt"
	"testing"

	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/travel"
)

// besieged is at the start of a siege of the eastern gate.
func besieged(t *testing.T, walls, defenders, host int, company ...Kind) *scene {
	s := road(t)
	s.SetConditions(Conditions{Pace: travel.Tick, Burden: travel.Unburdened, Home: ground.HomeWithWalls(walls)})
	s.BeginSiege(Assault{
		From: east, Walls: walls, Defenders: defenders, Company: recruits(company...), Host: host, NervePercent: 100,
	})
	return s
}

// slay strikes down the first so many who match.
func (s *scene) slay(count int, matches func(*Body) bool) {
	for i := 0; i < len(s.Bodies) && count > 0; i++ {
		if b := &s.Bodies[i]; b.stands() && matches(b) {
			b.Health = 0
			count--
		}
	}
	s.steps(2 * lookSteps)
}

func (s *scene) first(matches func(*Body) bool) *Body {
	for i := range s.Bodies {
		if matches(&s.Bodies[i]) {
			return &s.Bodies[i]
		}
	}
	return nil
}

func (s *scene) townsFoot(b *Body) bool { return s.OfTheTown(b) && b.Kind != Archer }
func perched(b *Body) bool              { return b.Perch > 0 }
func theWarlord(b *Body) bool           { return b.Kind == Warlord }
func hostsArcher(b *Body) bool          { return b.Side == EnemySide && b.Kind == Archer }

func TestEveryFighterOfASiegeHasAPlaceOnHisOwnSideOfTheGate(t *testing.T) {
	for walls := range MostWalls + 1 {
		for _, host := range []int{1, 9, design.MostHost} {
			s := besieged(t, walls, 200, host, Swordsman, Archer)
			name := fmt.Sprint("walls ", walls, ", host ", host)
			expect.Slice(t, name, []int{s.Standing(PlayerSide), s.Standing(EnemySide)}, 202+WallArchers(walls), host)
			expect.Equal(t, name+" has a warlord", s.first(theWarlord) != nil, true)
			astray := s.first(func(b *Body) bool {
				out, _ := s.Siege.frame(b.Pos)
				return (out > 100) != (b.Side == EnemySide) || !perched(b) && !s.terrain.Free(b.Pos)
			})
			expect.Equal(t, name+" has one astray", astray, nil)
			expect.NoError(t, s.Check(0))
		}
	}
}

func TestTheHostGivesUpAtItsNerveAndSoonerWithoutItsWarlord(t *testing.T) {
	foot := func(b *Body) bool { return b.Side == EnemySide && b.Level == design.HostLevel }
	s := besieged(t, 2, 30, 100)
	s.Siege.Nerve = 10 + design.WarlordsNerve
	for i := range s.Squads {
		s.Squads[i].Nerve = 0
	}
	s.slay(9, foot)
	expect.Equal(t, "morale", s.Morale(EnemySide), 100-900/(10+design.WarlordsNerve))
	expect.Equal(t, "before", s.Battle.Winner, NoSide)
	s.slay(1, theWarlord)
	expect.Equal(t, "after", s.Battle.Winner, PlayerSide)
	expect.Equal(t, "who still stand", s.Standing(EnemySide), 0)
}

func TestAHostThatCannotGetAtTheTownGoesHome(t *testing.T) {
	s := besieged(t, 2, 30, 100)
	s.Battle.Lull = longestLull
	s.steps(lookSteps)
	expect.Equal(t, "the winner", s.Battle.Winner, PlayerSide)
}

func TestTheTownsMoraleFallsWithItsFootAndTheGateWithTheLastOfThem(t *testing.T) {
	s := besieged(t, 2, 28, 100)
	s.slay(99, func(b *Body) bool { return perched(b) && b.Squad == s.first(perched).Squad })
	expect.Equal(t, "with half the archers", s.Morale(PlayerSide), 100)
	s.slay(14, s.townsFoot)
	expect.Equal(t, "with half the foot", s.Morale(PlayerSide), 50)
	expect.Equal(t, "the winner", s.Battle.Winner, NoSide)
	s.slay(14, s.townsFoot)
	expect.Equal(t, "the winner", s.Battle.Winner, EnemySide)
}

func TestTheCompanyHoldsTheGateOnlyWhileItIsThere(t *testing.T) {
	s := besieged(t, 2, 14, 100, Swordsman)
	s.slay(14, s.townsFoot)
	expect.Equal(t, "at the gate", s.Battle.Winner, NoSide)
	s.Bodies[0].Pos = s.Siege.at(-90, 0)
	s.steps(2 * lookSteps)
	expect.Equal(t, "in the town", s.Battle.Winner, EnemySide)
}

func TestThePlayerLeavesASiegeOnlyOnceItIsDecidedAndItIsOverAfterTheRout(t *testing.T) {
	s := besieged(t, 1, 14, 20)
	expect.Refused(t, s.CheckLeave(), "under attack")
	s.slay(14, s.townsFoot)
	expect.Accepted(t, s.CheckLeave())
	expect.Near(t, "the rout", s.stepsUntil(s.SiegeOver), design.RoutSteps, 2*lookSteps)
}

func TestWallsCoverTheGateAndTheWalkForTheTownTheCompanyAndThePlayer(t *testing.T) {
	s := besieged(t, 2, 14, 20, Swordsman)
	cover, blow := walls[2].cover, wound{damage: 40, by: nobody, direction: west, means: bySpell}
	lost := func(b *Body, out int32) int16 {
		b.Pos, b.Health = s.Siege.at(out, 0), 100
		s.strike(b, blow)
		return 100 - b.Health
	}
	inGate, onWall := (20*(100-cover)+50)/100, (20*(50-cover)+50)/100
	town := s.first(s.townsFoot)
	expect.Slice(t, "the town", []int16{lost(town, 9), lost(town, 11), lost(s.first(perched), 0)}, inGate, 20, onWall)
	expect.Equal(t, "a hireling", lost(&s.Bodies[0], 0), inGate)
	expect.Equal(t, "the host", lost(s.first(hostsArcher), 0), 20)
	playerLost := func(climb Climb, out int32) int16 {
		s.Avatar.Climb = climb
		s.Player.Pos = s.Siege.at(out, 0)
		s.Player.Health = 100 * point
		s.Player.wound(200*point, Swordsman, east)
		return int16(100 - s.Player.Health/point)
	}
	got := []int16{playerLost(OnGround, 0), playerLost(OnGround, 20), playerLost(OnWall, 0)}
	expect.Slice(t, "the player", got, 100-cover, 100, 50-cover)
}

func TestTheHostStormsAGateAFewSquadsAtATimeAndTheWarlordWaits(t *testing.T) {
	s := besieged(t, 2, 60, 200)
	s.steps(20 * second)
	near := 0
	for i := range s.Bodies {
		if out, _ := s.Siege.frame(s.Bodies[i].Pos); s.Bodies[i].Side == EnemySide && s.Bodies[i].stands() && out < 40 {
			near++
		}
	}
	expect.Near(t, "at the gate", near, 35, 20)
	out, _ := s.Siege.frame(s.first(theWarlord).Pos)
	expect.Equal(t, "the warlord is behind", out > waitingTiles, true)
	s.Siege.Nerve = uint8(min(s.hosts[EnemySide].fallen+s.hosts[EnemySide].fled, 100))
	s.steps(3 * second)
	nearer, _ := s.Siege.frame(s.first(theWarlord).Pos)
	expect.Equal(t, "he comes when the host wavers", nearer < out-10, true)
}

func TestAChargeTakesTheTownOutOfItsGateAndHoldBringsItBack(t *testing.T) {
	s := besieged(t, 2, 14, 20)
	out := func() int32 {
		out, _ := s.Siege.frame(s.first(s.townsFoot).Pos)
		return out
	}
	s.GiveOrder(Charge)
	s.stepsUntil(func() bool { return out() > 20 })
	s.GiveOrder(Hold)
	s.stepsUntil(func() bool { return out() < 10 })
	expect.Equal(t, "the winner", s.Battle.Winner, NoSide)
}

func TestThePlayerKeepsToTheWalkAndClimbsDownAndUpByTheLadder(t *testing.T) {
	for walls := 1; walls <= MostWalls; walls++ {
		s := besieged(t, walls, 14, 1)
		height := func() int32 { return (s.Avatar.Z - s.terrain.Footing(s.Player.Pos)) / tile }
		expect.Equal(t, "the height", height(), s.Siege.wall().walk)
		s.Player.Hold(fixed.Vec{X: 1, Y: -1})
		s.steps(2 * second)
		out, aside := s.Siege.frame(s.Player.Pos)
		expect.Slice(t, "at the walk's end", []int32{out, aside}, -s.Siege.wall().back, int32(s.Siege.WalkFrom))
		s.Player.Hold(fixed.Vec{})
		s.Player.Jump()
		s.stepsUntil(func() bool { return s.Avatar.Climb == OnGround })
		expect.Equal(t, "down, unhurt and free", height() == 0 && !s.wounded() && s.terrain.Free(s.Player.Pos), true)
		s.moveTo(s.Siege.Ladder(-1))
		s.Player.Jump()
		s.steps(second)
		expect.Equal(t, "up the other ladder", height(), s.Siege.wall().walk)
	}
}

func TestThereIsNoLadderOutsideTheWallFarFromOneOrWithoutWalls(t *testing.T) {
	s, open := besieged(t, 2, 14, 1), besieged(t, 0, 14, 1)
	at := func(s *scene, out, along int32) bool {
		s.Avatar.Climb = OnGround
		s.moveTo(s.Siege.at(out, int32(s.Siege.WalkFrom)+ladderAlong+along))
		return s.Player.AtLadder()
	}
	got := []bool{at(s, -8, 11), at(s, -8, 13), at(s, 3, 0), at(open, -8, 0)}
	expect.Slice(t, "at a ladder", got, true, false, false, false)
}

func TestOnlyArchersGoForThoseOnTheWall(t *testing.T) {
	s := besieged(t, 2, 14, 20)
	onWall := firstBody
	for !perched(s.body(onWall)) {
		onWall++
	}
	for _, mark := range []Target{thePlayer, onWall} {
		_, byBow := actor{Body: s.first(hostsArcher), w: s.World}.locate(mark)
		_, bySword := actor{Body: s.first(theWarlord), w: s.World}.locate(mark)
		expect.Slice(t, "in reach", []bool{byBow, bySword}, true, false)
	}
}
