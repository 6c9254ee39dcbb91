package sim

import (
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/travel"
)

// The values that commands and queries are made of.
type (
	// Cell is a square of the map, which wraps.
	Cell = land.Cell
	// Pos is a point of the world, above and below. It wraps by overflowing.
	Pos = land.Pos
	// Vec is a displacement in the units of a Pos, or a direction of length DirectionUnits.
	Vec = fixed.Vec
	// Points is an amount of health, mana or stamina.
	Points = travel.Points
	// Terrain is what covers a cell.
	Terrain = land.Terrain
	// PartyKind is what a party is.
	PartyKind = realm.Kind
	// Errand is what a party is doing.
	Errand = realm.Errand
	// Ground is the subworld's surface at one point.
	Ground = ground.Sample
	// Prop is a piece of the subworld's scenery.
	Prop = ground.Prop
	// PropKind is a kind of scenery.
	PropKind = ground.PropKind
	// BodyKind is a kind of person or creature below.
	BodyKind = below.Kind
	// Action is a swing or a spell.
	Action = below.Action
)

// Sizes and units.
const (
	MapSide        = land.Side
	CellUnits      = land.CellUnits
	TileUnits      = land.TileUnits
	DirectionUnits = fixed.Unit
	SeaLevel       = land.SeaLevel
	LatticeTiles   = ground.LatticeTiles // between the corners of the ground's triangles, which are cut from north-west to south-east
	PlotTiles      = ground.PlotTiles    // each plot has at most one prop
	RoadHalfWidth  = ground.RoadHalfWidth

	Point       = travel.Point
	FullHealth  = travel.FullHealth
	FullMana    = travel.FullMana
	FullStamina = travel.FullStamina
)

// The terrains.
const (
	Sea      = land.Sea
	River    = land.River
	Open     = land.Open
	Field    = land.Field
	Forest   = land.Forest
	Snow     = land.Snow
	Desert   = land.Desert
	Swamp    = land.Swamp
	Mountain = land.Mountain
	Village  = land.Village
	Town     = land.Town
)

// The kinds of party.
const (
	Farmers = realm.Farmers
	Caravan = realm.Caravan
	Lord    = realm.Lord
	Bandits = realm.Bandits
)

// The errands.
const (
	Staying    = realm.Staying
	Mustering  = realm.Mustering
	Working    = realm.Working
	Lurking    = realm.Lurking
	Waylaid    = realm.Waylaid
	Fighting   = realm.Fighting
	Travelling = realm.Travelling
	Outbound   = realm.Outbound
	Homebound  = realm.Homebound
	Hunting    = realm.Hunting
	Chasing    = realm.Chasing
	Looting    = realm.Looting
	Following  = realm.Following
)

// The kinds of scenery.
const (
	Oak      = ground.Oak
	Pine     = ground.Pine
	DeadTree = ground.DeadTree
	Cactus   = ground.Cactus
	Rock     = ground.Rock
	Haystack = ground.Haystack
	House    = ground.House
	Tower    = ground.Tower
)

// The kinds of body.
const (
	Villager  = below.Villager
	Bandit    = below.Bandit
	Wolf      = below.Wolf
	Boar      = below.Boar
	Archer    = below.Archer    // a bandit with a bow
	Bodyguard = below.Bodyguard // the hired guard
)

// The actions.
const (
	Swing       = below.Swing
	CastBolt    = below.CastBolt
	CastHeal    = below.CastHeal
	CastWard    = below.CastWard
	ActionCount = below.ActionCount
)

// CellAt wraps a column and a row onto the map.
func CellAt(x, y int) Cell { return land.CellAt(x, y) }

// Neighbour is the next cell along one of eight ways, clockwise from east. Other ways wrap round.
func Neighbour(c Cell, way int) Cell { return land.Neighbour(c, way&7) }
