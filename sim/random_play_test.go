package sim

import (
	"fmt"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/test/expect"
)

// randomPlayer gives commands, of which some are refused. It plays the same game for the same seed.
type randomPlayer struct{ fixed.Random }

func (p *randomPlayer) command(w *World) Command {
	c := Command{Op: Op(p.Below(int(opCount) + 1)), X: int32(p.Between(-1, 3)), Y: int32(p.Between(-1, 1))}
	_, inMarket := w.Market()
	switch roll := p.Below(32); {
	case roll == 0:
		c.X = int32(p.Next())
		c.Z = int32(p.Next())
	case roll >= 16 && w.Deciding():
		c.Op = Choose
	case roll >= 30 && inMarket:
		c.Op = Hire
	case roll >= 16 && inMarket:
		c.Op = Op(p.Between(int(Buy), int(Abandon)))
		c.Y = int32(p.Below(int(GoodCount) + 1))
	case roll < 16 && w.Below():
		return p.fight(w)
	case roll < 6 && w.Player().RouteLeft == 0:
		goals := [...]Cell{cell(0, 0), cell(30, 0), cell(60, 0), cell(30, 20), nearLair, farLair}
		march := routeTo(w, goals[p.Below(len(goals))])
		march.Op = [...]Op{March, Travel}[p.Below(2)]
		return march
	}
	if c.Op >= SetHealth && c.Op <= SetStamina {
		c.X = int32(Points(p.Between(1, 110)) * Point)
	}
	return c
}

func (p *randomPlayer) fight(w *World) Command {
	way := Vec{X: 1}
	for _, b := range w.AppendBodies(nil, CellUnits) {
		if b.Hostile && b.Health > 0 {
			way = w.Player().Pos.To(b.Pos)
		}
	}
	moves := [...]Command{
		{Op: Walk, X: way.X, Y: way.Y}, {Op: Face, X: way.X, Y: way.Y}, do(Use, Swing), do(Use, CastBolt),
		do(Block, p.Below(2)), do(GiveOrder, p.Below(3)), do(SetHealth, FullHealth), leave,
	}
	return moves[p.Below(len(moves))]
}

func (p *randomPlayer) steps(w *World) int {
	if w.Below() {
		return p.Below(16)
	}
	return p.Below(200)
}

// busyWorlds are in a market, on a march with jobs at dusk, in a lair, below at home,
// at an encounter, and in an ambush in both modes.
func busyWorlds(t testing.TB) []*World {
	marching, raiding := hiring(), hiring()
	apply(t, marching, do(Buy, 2), do(Accept, 1), do(Accept, 1), routeTo(marching, cell(60, 0)))
	marching.state().Calendar.Now = at(1, 17)
	apply(t, raiding, do(Accept, 2))
	raiding.campaign.Cart = cart.Cart{Hunger: 1, Coin: 300, Owned: [GearCount]uint8{SwordGear: 1}}
	enlist(raiding, Swordsman, Archer)
	put(raiding, nearLair)
	apply(t, raiding, enter)
	lively := newWorld(valleyMap(), 24)
	lively.play(campaign.New)
	lively.campaign.Cart = cart.Cart{Coin: 9000, Rations: 2, Goods: Load{12, 3, 3, 3, 3}}
	enlist(lively, Swordsman)
	apply(t, lively, enter)
	waylaid := encountered(t, Swordsman, ShieldBearer, Archer)
	return []*World{hiring(), marching, raiding, lively, ambushed(t, Campaign), waylaid, ambushed(t, Sandbox)}
}

// randomGames is how many are played from each start. The soak tests raise it.
var randomGames = 3

// playAtRandom runs a test on copies of each busy world.
func playAtRandom(t *testing.T, test func(*testing.T, *World, *randomPlayer)) {
	for i, start := range busyWorlds(t) {
		for game := range randomGames {
			t.Run(fmt.Sprintf("start %d game %d", i, game), func(t *testing.T) {
				test(t, reload(t, start), &randomPlayer{fixed.Random(game<<8 + i)})
			})
		}
	}
}

const commandsInAGame = 150

func TestCheckAgreesWithApplyAndNeitherChangesNorAllocates(t *testing.T) {
	accepted, refused := map[Op]bool{}, map[Op]bool{}
	playAtRandom(t, func(t *testing.T, w *World, p *randomPlayer) {
		for range commandsInAGame {
			c := p.command(w)
			hash := w.Hash()
			var why Refusal
			if allocations := testing.AllocsPerRun(1, func() { why = w.Check(c) }); allocations > 0 {
				t.Fatalf("checking %+v allocates %v times", c, allocations)
			}
			expect.Equal(t, "the hash after a check", w.Hash(), hash)
			w.AppendEvents(nil)
			err := w.Apply(c)
			if why.Refused() {
				refused[c.Op] = true
				expect.Equal[error](t, "the refusal", err, why)
				expect.Equal(t, "the hash after it", w.Hash(), hash)
				expectEvents(t, w)
			} else {
				accepted[c.Op] = true
				expect.NoError(t, err)
			}
			run(w, p.steps(w))
		}
	})
	if len(accepted) < 22 || len(refused) < 22 {
		t.Errorf("only %v were accepted, and %v refused", accepted, refused)
	}
}

// idleCommands ask for what is so already.
func idleCommands(w *World, lastWalk, lastFace Command) []Command {
	idle := []Command{do(SetMana, w.Player().Mana)}
	if w.Player().RouteLeft == 0 && w.StandingOrder().WaitsUntil == 0 {
		idle = append(idle, Command{Op: Halt})
	}
	if w.Below() {
		block := map[bool]int{true: 1}[w.Avatar().Blocking]
		idle = append(idle, lastWalk, lastFace, do(Block, block))
	}
	return idle
}

// A session may leave such commands out of its recording, or send them on any step.
func TestACommandThatAsksForNothingNewChangesNothingOnAnyStep(t *testing.T) {
	playAtRandom(t, func(t *testing.T, w *World, p *randomPlayer) {
		var last [opCount]Command
		forget := func() {
			last[Walk] = Command{Op: Walk}
			last[Face] = Command{Op: Face, X: 1}
		}
		forget()
		for range commandsInAGame / 3 {
			c := p.command(w)
			err := w.Apply(c)
			if err == nil {
				last[c.Op] = c
			}
			for range p.steps(w)/4 + 1 {
				if !w.Below() {
					forget()
				}
				w.Step()
				if w.Dead() {
					return
				}
				hash := w.Hash()
				apply(t, w, idleCommands(w, last[Walk], last[Face])...)
				if w.Hash() != hash {
					t.Fatalf("an idle command changed the world after step %d", w.Steps())
				}
			}
		}
	})
}

func TestSavingAndLoadingAtAnyStepChangesNothing(t *testing.T) {
	playAtRandom(t, func(t *testing.T, kept *World, p *randomPlayer) {
		saved := reload(t, kept)
		for range commandsInAGame {
			c := p.command(kept)
			expect.Equal(t, "the answer", saved.Apply(c), kept.Apply(c))
			steps := p.steps(kept)
			run(kept, steps)
			run(saved, steps)
			if p.Below(3) == 0 {
				saved = reload(t, saved)
			}
			if kept.Hash() != saved.Hash() {
				t.Fatalf("the worlds differ: %v and %v", kept.AppendParts(nil), saved.AppendParts(nil))
			}
		}
	})
}

func TestStepsAndTheQueriesOfAFrameAllocateNothing(t *testing.T) {
	events := make([]Event, 0, 1024)
	parties := make([]PartyInfo, 0, 24)
	for i, w := range busyWorlds(t) {
		steps := map[bool]int{false: clock.TicksPerDay, true: 200}[w.Below()]
		allocations := testing.AllocsPerRun(1, func() {
			for range steps {
				w.Step()
				w.InDanger()
				events = w.AppendEvents(events[:0])
			}
			w.Crowd(0, 64)
			w.AppendParties(parties, Area{W: MapSide, H: MapSide})
		})
		expect.Equal(t, fmt.Sprint("allocations in world ", i), allocations, 0)
	}
}

// A recording starts from the new world's save, and the person from the new world itself.
func TestANewWorldGoesOnAsItsSaveDoes(t *testing.T) {
	for _, mode := range []Mode{Sandbox, Campaign} {
		made := generated(mode, DefaultParties)
		saved := reload(t, made)
		for _, w := range []*World{made, saved} {
			apply(t, w, enter)
			run(w, 64)
		}
		expect.Equal(t, mode.String(), made.Hash(), saved.Hash())
	}
}
