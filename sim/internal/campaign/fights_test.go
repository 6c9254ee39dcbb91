package campaign

import (
	"testing"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/test/expect"
)

func (g *game) goBelowAt(c land.Cell) {
	g.moveTo(c)
	g.notes = nil
	g.Below.Enter()
	g.Entered()
}

func (g *game) expectFight(want Fight, enemies int) {
	g.Helper()
	expect.Equal(g, "the fight", g.Banditry.Fight, want)
	expect.Equal(g, "enemies", g.Below.Ambushers(), enemies)
}

func (g *game) slayAll() {
	g.Below.Bodies = nil
	g.SteppedBelow()
}

func TestGoingBelowInALairWakesItsOwnKeepersRoundTheFire(t *testing.T) {
	g := valley(t)
	g.Lairs[far].Stash(goods.Load{80}, 0)
	g.goBelowAt(farLair)
	g.expectFight(Fight{Keepers, far}, 5)
	last := g.Below.Bodies[len(g.Below.Bodies)-1]
	expect.Equal(t, "by the fire", fixed.Within(last.Pos.To(ground.Camp(farLair)), 24*land.TileUnits), true)
	g.Below.Leave()
	g.BrokeOff()
	g.expectFight(Fight{}, 0)
	g.goBelowAt(nearLair)
	g.expectFight(Fight{Keepers, near}, 3)
}

func TestWalkingIntoALairBelowWakesItsKeepersOnce(t *testing.T) {
	g := valley(t)
	g.moveTo(farLair)
	g.expectFight(Fight{}, 0)
	g.goBelowAt(farLair.Offset(1, 0))
	g.expectFight(Fight{}, 0)
	for _, east := range []int{0, 1, 0} {
		g.Player.Pos = farLair.Offset(east, 0).Centre()
		g.SteppedBelow()
		g.expectFight(Fight{Keepers, far}, 3)
	}
}

func TestClearingALairWinsItsHoardItsBountyAndItsOwnJobAlone(t *testing.T) {
	g := valley(t)
	g.Lairs[near].Stash(goods.Load{5}, 50)
	g.Lairs[far].Stash(goods.Load{45}, 500)
	g.hold(nearBounty, villageHaul, farBounty) // the village has the index of the far haunt
	g.goBelowAt(farLair)
	g.slayAll()
	g.expectFight(Fight{}, 0)
	g.expectJobs(nearBounty, villageHaul)
	g.expectCart(18, 1600+500+4*200+700)
	g.expectHoard(far, 27, 0)
	g.expectHoard(near, 5, 50)
	expect.Equal(t, "the treasury", g.Treasury, -800)
	expect.Slice(t, "keepers", []int{g.Lairs[near].Keepers(g.now()), g.Lairs[far].Keepers(g.now())}, 3, 0)
	errands := []realm.Errand{g.party(nearBand).Errand, g.party(farBand).Errand}
	expect.Slice(t, "the bands", errands, realm.Lurking, realm.Mustering)
	g.expectNotes(note{journal.Looted, town, 18, 1300}, note{journal.JobDone, town, int32(jobs.Clear), 700})

	g.Below.Leave()
	g.goBelowAt(farLair)
	g.expectFight(Fight{}, 0)
}

func TestTheLairThatFallsIsTheOneWhoseKeepersWereFought(t *testing.T) {
	g := valley(t)
	g.Lairs[far].Stash(goods.Load{7}, 0)
	g.Realm.Lurkers[far] = nearBand
	g.goBelowAt(farLair)
	g.Player.Pos = roadside.Centre()
	g.slayAll()
	g.expectCart(7, 1600+600)
	g.expectBurdenBelow(65)
	expect.Equal(t, "a band of another haunt", g.party(nearBand).Errand, realm.Lurking)
}

func TestALairIsNotWonWithAKeeperLeftOrByTheDead(t *testing.T) {
	g := valley(t)
	g.goBelowAt(nearLair)
	g.Below.Bodies = []below.Body{{Kind: below.Archer, Side: below.EnemySide, Health: 1}}
	g.SteppedBelow()
	g.expectFight(Fight{Keepers, near}, 1)
	g.Player.Health = 0
	g.slayAll()
	g.expectCart(0, 1600)
}

func TestASackThatIsWonAtALairFeedsTheHungryOnThatStep(t *testing.T) {
	g := valley(t)
	g.Cart = cart.Cart{Hunger: 2}
	g.Lairs[near].Stash(goods.Load{1}, 0)
	g.goBelowAt(nearLair)
	g.slayAll()
	expect.Equal(t, "the cart", g.Cart, cart.Cart{Coin: 600, Rations: 31, Marched: 1})
}

func TestLootingTakesWhatFitsFromTheClearedLairUnderfoot(t *testing.T) {
	g := valley(t)
	g.Lairs[near].Clear(g.now())
	g.moveTo(farLair.Offset(0, 1))
	expect.Refused(t, g.Banditry.CheckLoot(), "no lair here")
	g.moveTo(farLair)
	expect.Refused(t, g.Banditry.CheckLoot(), "guarded")
	g.Lairs[far].Clear(g.now())
	expect.Refused(t, g.Banditry.CheckLoot(), "empty")
	g.Cart.Goods[goods.Grain] = 30
	g.Lairs[far].Stash(goods.Load{}, 1)
	expect.Accepted(t, g.Banditry.CheckLoot())
	g.Lairs[far].Stash(goods.Load{5}, 0)
	g.Banditry.Loot()
	expect.Refused(t, g.Banditry.CheckLoot(), "cart is full")
	g.Cart.Goods[goods.Grain] = 29
	expect.Accepted(t, g.Banditry.CheckLoot())
	g.Banditry.Loot()
	g.expectCart(30, 1601)
	g.expectHoard(far, 4, 0)
}

// ambushed carries 11 sacks, and has been caught by the far band, which carries 7.
func ambushed(t *testing.T) *game {
	g := valley(t)
	g.Cart.Goods[goods.Grain] = 11
	g.party(farBand).Sacks = 7
	g.goBelowAt(roadside)
	g.Below.SpringAmbush(farBand, below.AppendBand(nil, 4))
	g.Ambushed()
	return g
}

func TestYieldingCostsHalfTheSacksAndAQuarterOfTheCoinOnce(t *testing.T) {
	g := ambushed(t)
	g.hold(townHaul)
	expect.Accepted(t, g.Banditry.CheckYield())
	g.Banditry.Yield()
	expect.Refused(t, g.Banditry.CheckYield(), "only bandits who have ambushed you")
	g.Fought(farBand, 4)
	g.expectCart(5, 1200)
	g.expectHoard(far, 6, 400)
	g.expectJobs(townHaul)
	g.expectNotes(note{journal.Robbed, home, 6, 400})
	g.expectBurdenBelow(66)
}

func TestAMadeUpAmbushRobsForTheFirstLair(t *testing.T) {
	g := ambushed(t)
	g.Below.Ambush = 0
	expect.Refused(t, g.Banditry.CheckYield(), "only bandits")
	g.Below.Ambush = lord + 1
	g.Banditry.Yield()
	g.expectCart(5, 1200)
	g.expectHoard(0, 6, 400)
}

func TestEachLoadThatAThiefGetsAwayWithIsThreeSacksOrElse100Coin(t *testing.T) {
	for _, c := range []struct {
		sacks, lost int32
		coin        design.Coin
	}{{11, 6, 0}, {4, 4, 0}, {3, 3, 100}, {0, 0, 200}} {
		g := ambushed(t)
		g.Cart.Goods[goods.Grain] = c.sacks
		thief := below.Body{Kind: below.Swordsman, Side: below.EnemySide, Health: 1, Laden: true, Fleeing: true}
		g.Below.Bodies = []below.Body{thief, thief, thief}
		g.Below.Bodies[1].Health = 0
		g.Fought(farBand, 0)
		g.BrokeOff()
		purse := c.coin / 4
		g.expectCart(c.sacks-c.lost+7, 1600-c.coin+800+purse)
		g.expectHoard(far, c.lost, c.coin-purse)
		g.expectNotes(note{journal.Plundered, home, c.lost, c.coin}, note{journal.Bounty, home, 7, 800 + purse})
	}
}

func TestFleeingCostsHalfTheSacksAndHalfOfAnEscortedLoad(t *testing.T) {
	g := ambushed(t)
	g.hold(townHaul, townEscort)
	g.Fought(farBand, 1)
	g.expectCart(5, 1600-500)
	g.expectHoard(far, 6+10, 0)
	g.expectJobs(townHaul)
	expect.Equal(t, "the village's store", g.grain(village), 50_000+32*11)
	expect.Equal(t, "another caravan's sacks", g.party(caravan).Sacks, 21)
}

func TestBeatingAnAmbushWins200AHeadAndTheBandsSacks(t *testing.T) {
	g := ambushed(t)
	g.Banditry.Attack = CaravanAttack{caravan, nearBand, at(1, 15)}
	g.Fought(farBand, 0)
	g.expectCart(18, 1600+800)
	expect.Equal(t, "the treasury", g.Treasury, -800)
	expect.Equal(t, "the fight", g.Banditry.Fight, Fight{})
	g.expectNotes(note{journal.Bounty, home, 7, 800})
	g.expectBurdenBelow(66)
}

func TestAWinCountsOnlyForHirelingsWhoAreOnTheirFeet(t *testing.T) {
	g := ambushed(t)
	abed, fit := g.hireGuard(), g.hireGuard()
	abed.Fall()
	g.Fought(farBand, 0)
	expect.Equal(t, "the wins of one who is laid up", abed.Wins, 0)
	expect.Equal(t, "the wins of one who is fit", fit.Wins, 1)
}

// rescuing has gone below after the near band robbed a caravan in a cell of the road.
func rescuing(t *testing.T, caravanEast, playerEast int) *game {
	g := valley(t)
	g.party(caravan).Pos = cell(caravanEast, 0).Centre()
	g.moveTo(cell(playerEast, 0))
	g.waylay(caravan, nearBand)
	g.goBelowAt(g.Cell)
	return g
}

func TestGoingBelowBesideAWaylaidCaravanPicksAFightWithItsRobbers(t *testing.T) {
	rescuing(t, 44, 42).expectFight(Fight{}, 0)
	rescuing(t, 31, 30).expectFight(Fight{}, 0)
	rescuing(t, 1, 0).expectFight(Fight{}, 0)
	g := rescuing(t, 44, 43)
	g.expectFight(Fight{Foe: Looters}, 3)
	expect.Equal(t, "the band", g.Below.Ambush, nearBand+1)
	expect.Equal(t, "its errand", g.party(nearBand).Errand, realm.Fighting)
	expect.Refused(t, g.Banditry.CheckYield(), "only bandits who have ambushed you")

	g.Cart.Goods[goods.Grain] = 4
	g.Fought(nearBand, 1)
	g.expectCart(4, 1600)
	g.Below.Leave()
	g.party(nearBand).Errand = realm.Homebound
	g.goBelowAt(g.Cell)
	g.expectFight(Fight{}, 0)
}

func TestARescueWinsHalfTheStolenSacksAnd300FromTheNearestMarket(t *testing.T) {
	for room, share := range map[int32]int32{30: 5, 2: 2} {
		g := rescuing(t, 44, 43)
		g.Cart.Goods[goods.Grain] = 30 - room
		g.Fought(nearBand, 0)
		g.expectCart(30-room+share, 1600+600+15+300)
		expect.Equal(t, "the caravan's sacks", int32(g.party(caravan).Sacks), 21+11-share)
		expect.Equal(t, "it waits until", g.party(caravan).Until, uint16(g.now()))
		expect.Equal(t, "the village's purse", g.purse(village), 2700)
		expect.Equal(t, "the attack", g.Banditry.Attack, CaravanAttack{})
		g.expectNotes(note{journal.Rescued, village, share, 915})
		g.expectBurdenBelow(g.Cart.Burden())
	}
}

func TestLootersWithNoCaravanAreOnlyABounty(t *testing.T) {
	g := rescuing(t, 44, 43)
	g.Banditry.Attack = CaravanAttack{}
	g.Fought(nearBand, 0)
	g.expectNotes(note{journal.Bounty, village, 11, 615})
}
