// Package models builds the library of meshes that scenery and figures are instances of.
package models

import (
	"slices"
	"sync"

	"tickmarch/internal/art/geom"
	"tickmarch/render"
)

// LOD is how finely the shared meshes are modelled.
type LOD uint8

// The levels of detail.
const (
	Fine LOD = iota
	Plain
	Coarse
	lodCount
)

// SizeClass decides from how far away a mesh is drawn.
type SizeClass uint8

// The size classes.
const (
	Standing SizeClass = iota // trees, buildings and figures
	Shrub                     // undergrowth and stones
	Turf                      // grass and flowers
	SizeClassCount
)

// ID names a mesh of the library. Those before Limb are scenery, and the rest are parts of figures.
type ID uint8

const (
	OakTrunk ID = iota
	OakCrown
	BirchTrunk
	BirchCrown
	BareTree
	Pine
	PineSnow
	Cactus
	Rock
	Haystack

	Cottage
	CottageRoof
	Townhouse
	TownhouseRoof
	Hall
	HallRoof
	Tower
	Spire
	Well
	LampPost
	Parapet

	Rampart
	Turret
	TurretRoof
	Gateway
	Hangings
	Palisade
	Watchtower
	TimberGateway
	Stall
	Stripes
	Shutters
	Grain
	Produce
	Pottery
	Crates
	Shelter
	Hoard
	Stakes
	Hummock
	Stump
	Barn
	Sacks
	Scaffold
	PlankWalk
	Flagpole
	Hurdle

	Bush
	Twigs
	Sapling
	Fern
	Stones
	Garden
	Grass
	Wheat
	Daisies
	Buttercups
	Campions
	Cornflowers
	Toadstools

	Limb
	Knob
	Torso
	Head
	Hair
	Hat
	Hood
	Helmet
	Crest
	Horns
	Greatsword
	Axe
	Spear
	Hoe
	Shield
	TallShield
	RoundShield
	Quiver
	Cape
	Banner
	Standard
	Ladder
	Flank
	WolfHead
	BoarHead
	HorseHead
	OxHead
	Wagon
	Cart
	Sack
	Wheel
	Tent
	TentRoof
	Hearth
	Flame
	Sword
	Sleeve
	FineSword
	Bow
	Arrow
	meshCount
)

// hours says when a mesh is shown.
type hours uint8

const (
	always    hours = iota
	whileOpen       // of the markets
	whileShut
)

// meshDesc says how a mesh is made and drawn. Those that take a tint are modelled in white.
type meshDesc struct {
	sculpt     func(sculptor)
	size       SizeClass
	sway       float32
	shadowless bool
	hours      hours
	sinks      bool // far off it loses only height, so that no gap opens in a wall
}

var meshDescs = [meshCount]meshDesc{
	OakTrunk:   {sculpt: sculptOakTrunk},
	OakCrown:   {sculpt: sculptOakCrown, sway: 0.014},
	BirchTrunk: {sculpt: sculptBirchTrunk},
	BirchCrown: {sculpt: sculptBirchCrown, sway: 0.018},
	BareTree:   {sculpt: sculptBareTree},
	Pine:       {sculpt: sculptPine, sway: 0.009},
	PineSnow:   {sculpt: sculptSnowyPine, sway: 0.005},
	Cactus:     {sculpt: sculptCactus},
	Rock:       {sculpt: sculptRock},
	Haystack:   {sculpt: sculptHaystack},

	Cottage:       {sculpt: CottageStyle.sculptWalls},
	CottageRoof:   {sculpt: CottageStyle.sculptRoof},
	Townhouse:     {sculpt: TownhouseStyle.sculptWalls},
	TownhouseRoof: {sculpt: TownhouseStyle.sculptRoof},
	Hall:          {sculpt: HallStyle.sculptWalls},
	HallRoof:      {sculpt: HallStyle.sculptRoof},
	Tower:         {sculpt: sculptTower},
	Spire:         {sculpt: sculptSpire},
	Well:          {sculpt: sculptWell},
	LampPost:      {sculpt: sculptLampPost},
	Parapet:       {sculpt: sculptParapet},

	Rampart:       {sculpt: sculptRampart, sinks: true},
	Turret:        {sculpt: sculptTurret, sinks: true},
	TurretRoof:    {sculpt: sculptTurretRoof, sinks: true},
	Gateway:       {sculpt: sculptGateway, sinks: true},
	Hangings:      {sculpt: sculptHangings, sinks: true, shadowless: true},
	Palisade:      {sculpt: sculptPalisade, sinks: true},
	Watchtower:    {sculpt: sculptWatchtower, sinks: true},
	TimberGateway: {sculpt: sculptTimberGateway, sinks: true},
	Stall:         {sculpt: sculptStall},
	Stripes:       {sculpt: sculptStripes, shadowless: true},
	Shutters:      {sculpt: sculptShutters, shadowless: true, hours: whileShut},
	Grain:         {sculpt: sculptGrain, shadowless: true, hours: whileOpen},
	Produce:       {sculpt: sculptProduce, shadowless: true, hours: whileOpen},
	Pottery:       {sculpt: sculptPottery, shadowless: true, hours: whileOpen},
	Crates:        {sculpt: sculptCrates},
	Shelter:       {sculpt: sculptShelter},
	Hoard:         {sculpt: sculptHoard},
	Stakes:        {sculpt: sculptStakes},
	Hummock:       {sculpt: sculptHummock, shadowless: true},
	Stump:         {sculpt: sculptStump, size: Shrub, shadowless: true},
	Barn:          {sculpt: sculptBarn},
	Sacks:         {sculpt: sculptSacks, size: Shrub},
	Scaffold:      {sculpt: sculptScaffold, sinks: true},
	PlankWalk:     {sculpt: sculptPlankWalk, sinks: true},
	Flagpole:      {sculpt: sculptFlagpole},
	Hurdle:        {sculpt: sculptHurdle, size: Shrub},

	Bush:        {sculpt: sculptBush, size: Shrub, sway: 0.04},
	Twigs:       {sculpt: sculptTwigs, size: Shrub},
	Sapling:     {sculpt: sculptSapling, size: Shrub, sway: 0.04},
	Fern:        {sculpt: sculptFern, size: Shrub, sway: 0.08, shadowless: true},
	Stones:      {sculpt: sculptStones, size: Shrub},
	Garden:      {sculpt: sculptGarden, size: Shrub},
	Grass:       {sculpt: sculptGrass, size: Turf, sway: 0.18, shadowless: true},
	Wheat:       {sculpt: sculptWheat, size: Turf, sway: 0.14, shadowless: true},
	Daisies:     {sculpt: flowers(white), size: Turf, sway: 0.15, shadowless: true},
	Buttercups:  {sculpt: flowers(hex(0xffd84a)), size: Turf, sway: 0.15, shadowless: true},
	Campions:    {sculpt: flowers(hex(0xf09ad0)), size: Turf, sway: 0.15, shadowless: true},
	Cornflowers: {sculpt: flowers(hex(0x9aa8ff)), size: Turf, sway: 0.15, shadowless: true},
	Toadstools:  {sculpt: sculptToadstools, size: Turf, shadowless: true},

	Limb:        {sculpt: sculptLimb},
	Knob:        {sculpt: sculptKnob},
	Torso:       {sculpt: sculptTorso},
	Head:        {sculpt: sculptHead},
	Hair:        {sculpt: sculptHair},
	Hat:         {sculpt: sculptHat},
	Hood:        {sculpt: sculptHood},
	Helmet:      {sculpt: sculptHelmet},
	Crest:       {sculpt: sculptCrest},
	Horns:       {sculpt: sculptHorns},
	Greatsword:  {sculpt: sculptGreatsword},
	Axe:         {sculpt: sculptAxe},
	Spear:       {sculpt: sculptSpear},
	Hoe:         {sculpt: sculptHoe},
	Shield:      {sculpt: sculptShield},
	TallShield:  {sculpt: sculptTallShield},
	RoundShield: {sculpt: sculptRoundShield},
	Quiver:      {sculpt: sculptQuiver},
	Cape:        {sculpt: sculptCape},
	Banner:      {sculpt: sculptBanner, sway: 0.12},
	Standard:    {sculpt: sculptStandard, sway: 0.12},
	Ladder:      {sculpt: sculptLadder},
	Flank:       {sculpt: sculptFlank},
	WolfHead:    {sculpt: sculptWolfHead},
	BoarHead:    {sculpt: sculptBoarHead},
	HorseHead:   {sculpt: sculptHorseHead},
	OxHead:      {sculpt: sculptOxHead},
	Wagon:       {sculpt: sculptWagon},
	Cart:        {sculpt: sculptCart},
	Sack:        {sculpt: sculptSack},
	Wheel:       {sculpt: sculptWheel},
	Tent:        {sculpt: sculptTent},
	TentRoof:    {sculpt: sculptTentRoof},
	Hearth:      {sculpt: sculptHearth},
	Flame:       {sculpt: sculptFlame, shadowless: true},
	Sword:       {sculpt: sculptSword, shadowless: true},
	Sleeve:      {sculpt: sculptLimb, shadowless: true},
	FineSword:   {sculpt: sculptFineSword, shadowless: true},
	Bow:         {sculpt: sculptBow},
	Arrow:       {sculpt: sculptArrow, shadowless: true},
}

// Library holds the meshes that scenery and figures are instances of. It never changes.
type Library struct {
	Models [meshCount][lodCount]render.Model
}

// SharedLibrary models the library on its first call.
var SharedLibrary = sync.OnceValue(func() *Library {
	l := new(Library)
	for id, desc := range meshDescs {
		var finer geom.Triangles
		for lod := range lodCount {
			var t geom.Triangles
			desc.sculpt(sculptor{out: &t, place: geom.AxesAt(vec{}), lod: lod})
			if slices.Equal(t, finer) {
				l.Models[id][lod] = l.Models[id][lod-1] // one draw for both
				continue
			}
			l.Models[id][lod] = render.Model{Mesh: indexed(t), Sway: desc.sway, Shadowless: desc.shadowless}
			finer = t
		}
	}
	return l
})

// indexed returns a mesh in which equal vertices are one.
func indexed(t geom.Triangles) *render.Mesh {
	var g render.Geometry
	seen := make(map[render.Vertex3D]uint32, len(t))
	for _, v := range t {
		index, ok := seen[v]
		if !ok {
			index = uint32(len(g.Vertices))
			seen[v] = index
			g.Vertices = append(g.Vertices, v)
		}
		g.Indices = append(g.Indices, index)
	}
	mesh := render.NewMesh(len(t) / 3)
	if err := mesh.SetGeometry(g); err != nil {
		panic(err) // the mesh was made to measure
	}
	return mesh
}
