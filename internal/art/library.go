package art

import (
	"slices"
	"sync"

	"tickmarch/render"
)

// Grade is how finely the shared meshes are modelled.
type Grade uint8

// The grades.
const (
	Fine Grade = iota
	Plain
	Coarse
	gradeCount
)

// Stature says from how far off a thing is worth seeing.
type Stature uint8

// The statures.
const (
	Standing Stature = iota // trees, buildings and figures
	Shrub                   // undergrowth and stones
	Turf                    // grass and flowers
	StatureCount
)

// meshID names a mesh of the library.
type meshID uint8

const (
	oakTrunkMesh meshID = iota
	oakCrownMesh
	birchTrunkMesh
	birchCrownMesh
	bareTreeMesh
	pineMesh
	pineSnowMesh
	cactusMesh
	rockMesh
	haystackMesh

	cottageMesh
	cottageRoofMesh
	townhouseMesh
	townhouseRoofMesh
	hallMesh
	hallRoofMesh
	towerMesh
	spireMesh
	wellMesh
	lampPostMesh
	parapetMesh

	rampartMesh
	turretMesh
	turretRoofMesh
	gatewayMesh
	hangingsMesh
	palisadeMesh
	watchtowerMesh
	timberGatewayMesh
	stallMesh
	stripesMesh
	shuttersMesh
	grainMesh
	produceMesh
	potteryMesh
	cratesMesh
	shelterMesh
	hoardMesh
	stakesMesh
	hummockMesh
	stumpMesh

	bushMesh
	twigsMesh
	saplingMesh
	fernMesh
	stonesMesh
	gardenMesh
	grassMesh
	wheatMesh
	daisiesMesh
	buttercupsMesh
	campionsMesh
	cornflowersMesh
	toadstoolsMesh

	limbMesh
	knobMesh
	torsoMesh
	headMesh
	hairMesh
	hatMesh
	hoodMesh
	helmetMesh
	bladeMesh
	spearMesh
	hoeMesh
	shieldMesh
	bannerMesh
	flankMesh
	wolfHeadMesh
	boarHeadMesh
	horseHeadMesh
	oxHeadMesh
	wagonMesh
	wheelMesh
	tentMesh
	tentRoofMesh
	hearthMesh
	flameMesh
	swordMesh
	sleeveMesh
	fineSwordMesh
	bowMesh
	arrowMesh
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
	stature    Stature
	sway       float32
	shadowless bool
	hours      hours
	sinks      bool // far off it loses only height, so that no gap opens in a wall
}

var meshDescs = [meshCount]meshDesc{
	oakTrunkMesh:   {sculpt: sculptOakTrunk},
	oakCrownMesh:   {sculpt: sculptOakCrown, sway: 0.014},
	birchTrunkMesh: {sculpt: sculptBirchTrunk},
	birchCrownMesh: {sculpt: sculptBirchCrown, sway: 0.018},
	bareTreeMesh:   {sculpt: sculptBareTree},
	pineMesh:       {sculpt: sculptPine, sway: 0.009},
	pineSnowMesh:   {sculpt: sculptSnowyPine, sway: 0.005},
	cactusMesh:     {sculpt: sculptCactus},
	rockMesh:       {sculpt: sculptRock},
	haystackMesh:   {sculpt: sculptHaystack},

	cottageMesh:       {sculpt: cottage.sculptWalls},
	cottageRoofMesh:   {sculpt: cottage.sculptRoof},
	townhouseMesh:     {sculpt: townhouse.sculptWalls},
	townhouseRoofMesh: {sculpt: townhouse.sculptRoof},
	hallMesh:          {sculpt: hall.sculptWalls},
	hallRoofMesh:      {sculpt: hall.sculptRoof},
	towerMesh:         {sculpt: sculptTower},
	spireMesh:         {sculpt: sculptSpire},
	wellMesh:          {sculpt: sculptWell},
	lampPostMesh:      {sculpt: sculptLampPost},
	parapetMesh:       {sculpt: sculptParapet},

	rampartMesh:       {sculpt: sculptRampart, sinks: true},
	turretMesh:        {sculpt: sculptTurret, sinks: true},
	turretRoofMesh:    {sculpt: sculptTurretRoof, sinks: true},
	gatewayMesh:       {sculpt: sculptGateway, sinks: true},
	hangingsMesh:      {sculpt: sculptHangings, sinks: true, shadowless: true},
	palisadeMesh:      {sculpt: sculptPalisade, sinks: true},
	watchtowerMesh:    {sculpt: sculptWatchtower, sinks: true},
	timberGatewayMesh: {sculpt: sculptTimberGateway, sinks: true},
	stallMesh:         {sculpt: sculptStall},
	stripesMesh:       {sculpt: sculptStripes, shadowless: true},
	shuttersMesh:      {sculpt: sculptShutters, shadowless: true, hours: whileShut},
	grainMesh:         {sculpt: sculptGrain, shadowless: true, hours: whileOpen},
	produceMesh:       {sculpt: sculptProduce, shadowless: true, hours: whileOpen},
	potteryMesh:       {sculpt: sculptPottery, shadowless: true, hours: whileOpen},
	cratesMesh:        {sculpt: sculptCrates},
	shelterMesh:       {sculpt: sculptShelter},
	hoardMesh:         {sculpt: sculptHoard},
	stakesMesh:        {sculpt: sculptStakes},
	hummockMesh:       {sculpt: sculptHummock, shadowless: true},
	stumpMesh:         {sculpt: sculptStump, stature: Shrub, shadowless: true},

	bushMesh:        {sculpt: sculptBush, stature: Shrub, sway: 0.04},
	twigsMesh:       {sculpt: sculptTwigs, stature: Shrub},
	saplingMesh:     {sculpt: sculptSapling, stature: Shrub, sway: 0.04},
	fernMesh:        {sculpt: sculptFern, stature: Shrub, sway: 0.08, shadowless: true},
	stonesMesh:      {sculpt: sculptStones, stature: Shrub},
	gardenMesh:      {sculpt: sculptGarden, stature: Shrub},
	grassMesh:       {sculpt: sculptGrass, stature: Turf, sway: 0.18, shadowless: true},
	wheatMesh:       {sculpt: sculptWheat, stature: Turf, sway: 0.14, shadowless: true},
	daisiesMesh:     {sculpt: flowers(White), stature: Turf, sway: 0.15, shadowless: true},
	buttercupsMesh:  {sculpt: flowers(Hex(0xffd84a)), stature: Turf, sway: 0.15, shadowless: true},
	campionsMesh:    {sculpt: flowers(Hex(0xf09ad0)), stature: Turf, sway: 0.15, shadowless: true},
	cornflowersMesh: {sculpt: flowers(Hex(0x9aa8ff)), stature: Turf, sway: 0.15, shadowless: true},
	toadstoolsMesh:  {sculpt: sculptToadstools, stature: Turf, shadowless: true},

	limbMesh:      {sculpt: sculptLimb},
	knobMesh:      {sculpt: sculptKnob},
	torsoMesh:     {sculpt: sculptTorso},
	headMesh:      {sculpt: sculptHead},
	hairMesh:      {sculpt: sculptHair},
	hatMesh:       {sculpt: sculptHat},
	hoodMesh:      {sculpt: sculptHood},
	helmetMesh:    {sculpt: sculptHelmet},
	bladeMesh:     {sculpt: sculptBlade},
	spearMesh:     {sculpt: sculptSpear},
	hoeMesh:       {sculpt: sculptHoe},
	shieldMesh:    {sculpt: sculptShield},
	bannerMesh:    {sculpt: sculptBanner, sway: 0.12},
	flankMesh:     {sculpt: sculptFlank},
	wolfHeadMesh:  {sculpt: sculptWolfHead},
	boarHeadMesh:  {sculpt: sculptBoarHead},
	horseHeadMesh: {sculpt: sculptHorseHead},
	oxHeadMesh:    {sculpt: sculptOxHead},
	wagonMesh:     {sculpt: sculptWagon},
	wheelMesh:     {sculpt: sculptWheel},
	tentMesh:      {sculpt: sculptTent},
	tentRoofMesh:  {sculpt: sculptTentRoof},
	hearthMesh:    {sculpt: sculptHearth},
	flameMesh:     {sculpt: sculptFlame, shadowless: true},
	swordMesh:     {sculpt: sculptSword, shadowless: true},
	sleeveMesh:    {sculpt: sculptLimb, shadowless: true},
	fineSwordMesh: {sculpt: sculptFineSword, shadowless: true},
	bowMesh:       {sculpt: sculptBow},
	arrowMesh:     {sculpt: sculptArrow, shadowless: true},
}

// Library holds the meshes that scenery and figures are instances of. It never changes.
type Library struct {
	models [meshCount][gradeCount]render.Model
}

// SharedLibrary models the library on its first call.
var SharedLibrary = sync.OnceValue(func() *Library {
	l := new(Library)
	for id, desc := range meshDescs {
		var finer Triangles
		for grade := range gradeCount {
			var t Triangles
			desc.sculpt(sculptor{out: &t, place: axesAt(vec{}), grade: grade})
			if slices.Equal(t, finer) {
				l.models[id][grade] = l.models[id][grade-1] // one draw for both
				continue
			}
			l.models[id][grade] = render.Model{Mesh: t.indexed(), Sway: desc.sway, Shadowless: desc.shadowless}
			finer = t
		}
	}
	return l
})

// indexed returns a mesh in which equal vertices are one.
func (t Triangles) indexed() *render.Mesh {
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
