package design

// A fight counts steps, 64 to the second, and tiles, about four to the metre. Damage is in whole points.
// The kinds of fighter are rows of package below.

// The player's sword.
const (
	SwordDamage     = 20
	FineSwordDamage = 28
	WeakPercent     = 40  // of the damage, for a swing that cannot be paid for
	RipostePercent  = 200 // of the damage, to an enemy who staggers
	SwingOpenSteps  = 20  // for which a swing takes the block down, and slows the walk
	BusyPacePercent = 50  // of the walk, while swinging or blocking
	// LastStamina is what an ambush frightens into anyone, so that they can still walk.
	LastStamina = 4
)

// Breath, which only swings and blocks spend.
const (
	FullBreath       = 600
	BreathPerStep    = 3
	BreathPauseSteps = 40 // after any effort, before it comes back. It is longer than a swing's cooldown
	SwingBreath      = 100
	BlowBreath       = 100 // for each that is blocked
	ArrowBreath      = 50
	ParryBreath      = 200 // that a parry gives back
)

// The block.
const (
	BlockCosinePercent = 34 // it covers 70 degrees to each side, and so does a shield
	BrokenSteps        = 96
	BrokenPercent      = 50 // of the blow that breaks it gets through
	ParrySteps         = 12 // after it is raised, in which one blow costs nothing and staggers
	ParryAgainSteps    = 48 // from one such chance to the next
	StaggerSteps       = 80
)

// The pace of a fight.
const (
	AmbushTiles     = 96  // from the player to the band
	AmbushWaitSteps = 192 // that the player has to look round, unless they strike first
	// RespiteSteps is the least from one attack on the player to the next, so that each can be seen and answered.
	RespiteSteps = 40
	// Until the player has dealt a wound, it is so many steps for each point of the attack's damage.
	UnprovokedStepsPerPoint = 10
	// ExposedSteps is how long no settlement shelters anyone, after the player's side has dealt a wound.
	ExposedSteps = 192
	SpellTiles   = 32 // within which the heal and the ward serve the player's side
)

// Fighters.
const (
	LevelPercent      = 12 // of health and damage, for each level
	LuckPercent       = 25 // by which a wound between fighters differs, either way
	RanksPercent      = 50 // of a wound gets through to one in the ranks, unless it is the player's
	NoticeTiles       = 200
	ChaseTiles        = 320
	CirclePercent     = 50 // the pace at which they work round to the player's flank
	LeastNervePercent = 34 // a squad breaks when at most so much of it stands
	MostNervePercent  = 45
	LeaderlessPercent = 25 // more, once its chief has fallen. While he stands it never breaks
)

// Arrows.
const (
	ArrowTilesPerSecond = 96
	ArrowSteps          = 96
	ArrowHitTiles       = 2  // from the middle of a body
	ArcherNearTiles     = 28 // within which an archer runs, between shots
)

// The baggage.
const (
	BaggageGuardTiles = 32 // within which the player or a hireling keeps thieves off
	PlunderSteps      = 256
	GetawaySteps      = 768 // for which a thief can still be caught
	ThiefPacePercent  = 55
	FewestToPlunder   = 3 // that a band needs, to spare a thief
)
