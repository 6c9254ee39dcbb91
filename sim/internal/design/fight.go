package design

// A fight counts steps, 64 to the second, and tiles, about four to the metre. Damage and stamina are in whole points.

// The player's sword.
const (
	SwordDamage     = 20
	FineSwordDamage = 28
	SwingStamina    = 3
	WeakPercent     = 50  // of the damage, for a swing that cannot be paid for
	RipostePercent  = 200 // of the damage, to an enemy who staggers
	SwingOpenSteps  = 20  // for which a swing takes the block down, and slows the walk
	BusyPacePercent = 50  // of the walk, while swinging or blocking
	// LastStamina is never spent on a swing or a block, so that a fighter can still walk. An ambush frightens it into anyone.
	LastStamina = 4
)

// The block.
const (
	BlowStamina        = 4 // for each that is blocked
	ArrowStamina       = 2
	BlockCosinePercent = 34 // it covers 70 degrees to each side
	BrokenSteps        = 96
	BrokenPercent      = 50 // of the blow that breaks it gets through
	ParrySteps         = 12 // after it is raised, in which one blow costs nothing and staggers
	ParryAgainSteps    = 48 // from one such chance to the next
	StaggerSteps       = 80
)

// Bandits with swords. Pace is in percent of the player's on the same ground.
const (
	BanditHealth        = 70
	BanditDamage        = 14
	BanditPacePercent   = 85
	BanditCircleTiles   = 12 // within which they work round to a flank
	BanditCirclePercent = 50
	LungePercent        = 85 // while winding up; the guard's too
	LungeTiles          = 10 // at which the blow is begun
	BanditWindupSteps   = 32
	BanditRecoverySteps = 56
	BanditNoticeTiles   = 200
)

// Archers. After the first member of a band, every second is one.
const (
	MembersPerArcher    = 2
	ArcherHealth        = 40
	ArcherPacePercent   = 80
	ArcherNearTiles     = 48 // within which they run, between shots
	ArcherRangeTiles    = 80
	FirstDrawSteps      = 128 // that an ambushed player has to look round
	DrawSteps           = 64
	ReloadSteps         = 72
	ArrowDamage         = 14
	ArrowTilesPerSecond = 96
	ArrowSteps          = 96
	ArrowHitTiles       = 2 // from the middle of a body
)

// The hired guard, whose wounds mend as the player's do.
const (
	GuardHealth        = 80
	GuardDamage        = 14
	GuardPacePercent   = 110
	GuardWindupSteps   = 24
	GuardRecoverySteps = 64
	GuardLeashTiles    = 96 // from the player, within which he goes for an enemy
	GuardHeelTiles     = 14
	GuardFitHealth     = 20 // that he needs to come below
)
