// Package sprites paints the figures that walk on the map.
package sprites

import (
	"image"
	"math"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Role is who a figure on the map shows.
type Role uint8

// The roles.
const (
	Farmers Role = iota
	Caravan
	Lord
	Bandits
	Player
)

var roles = [...]struct {
	build func(puppet)
	color paint.RGB
	tent  icons.Icon
}{
	Farmers: {puppet.farmers, paint.PartyColors[sim.Farmers], icons.FarmersTent},
	Caravan: {puppet.caravan, paint.PartyColors[sim.Caravan], icons.CaravanTent},
	Lord:    {puppet.lord, paint.PartyColors[sim.Lord], icons.LordTent},
	Bandits: {puppet.bandits, paint.PartyColors[sim.Bandits], icons.BanditsTent},
	Player:  {puppet.player, paint.Gold, icons.Camp},
}

var partyRoles = map[sim.PartyKind]Role{
	sim.Farmers: Farmers, sim.Caravan: Caravan, sim.Lord: Lord, sim.Bandits: Bandits,
}

// RoleOf is the role of a kind of party, if it has one.
func RoleOf(kind sim.PartyKind) (Role, bool) {
	role, ok := partyRoles[kind]
	return role, ok
}

// Sprite is a figure on the map at an instant.
type Sprite struct {
	Role    Role
	Facing  sim.Vec // zero is towards the viewer
	Walking bool
	Camping bool
	Tick    clock.Tick // drives the walk and the fire
}

const (
	// Side is the largest that a sprite is drawn at 1280x720.
	Side = 80
	// Foot is the share of a sprite that lies above the point it stands on.
	Foot = 0.76

	mostSpriteSide = 160  // bounds the sheet's memory
	spriteUnit     = 0.44 // the share of the side that is one unit of a figure
	spritesAcross  = 12
	ticksPerPose   = 8

	// A role's sprites are its poses for each facing, and then its camp.
	facings    = 5 // from north by east to south; the west is their mirror image
	walkPoses  = 4
	poses      = walkPoses + 1 // the last stands
	campPoses  = 2
	SpritesPer = facings*poses + campPoses
)

// Index is the sprite's place on the sheet.
func (s Sprite) Index() (i int, mirrored bool) {
	first := int(s.Role) * SpritesPer
	beat := s.Tick / ticksPerPose
	if s.Camping {
		return first + facings*poses + int(beat%campPoses), false
	}
	facing := facings - 1
	if s.Facing != (sim.Vec{}) {
		facing = int(math.Round(math.Atan2(math.Abs(float64(s.Facing.X)), -float64(s.Facing.Y)) / (math.Pi / 4)))
	}
	pose := walkPoses
	if s.Walking {
		pose = int(beat % walkPoses)
	}
	return first + facing*poses + pose, s.Facing.X < 0 && facing%(facings-1) != 0
}

// Sheet holds every pose of every role.
type Sheet struct {
	Texture *render.Texture
	side    int
}

func NewSheet(scale float32) Sheet {
	s := Sheet{side: min(int(Side*scale), mostSpriteSide)}
	across := spritesAcross * (s.side + 2)
	canvas := image.NewRGBA(image.Rect(0, 0, across, across))
	var strokes []stroke
	for i := range len(roles) * SpritesPer {
		paintSprite(paint.BrushIn(canvas, s.Place(i), Foot, float32(s.side)*spriteUnit), i, &strokes)
	}
	s.Texture = render.NewTexture(canvas)
	return s
}

func (s Sheet) Place(i int) image.Rectangle {
	corner := image.Pt(i%spritesAcross, i/spritesAcross).Mul(s.side + 2).Add(image.Pt(1, 1))
	return image.Rectangle{corner, corner.Add(image.Pt(s.side, s.side))}
}

func paintSprite(b paint.Brush, i int, strokes *[]stroke) {
	role := roles[i/SpritesPer]
	i %= SpritesPer
	paintBase(b, role.color)
	if i >= facings*poses {
		paintCamp(b, role.tent, role.color, float32(i%campPoses*2-1))
		return
	}
	*strokes = (*strokes)[:0]
	sin, cos := mathf.SinCos(float32(i/poses) * math.Pi / 4)
	p := puppet{strokes: strokes, facing: pt(sin, -cos), size: 1}
	if pose := i % poses; pose < walkPoses {
		p.lift, p.swing = mathf.SinCos(float32(pose) * 2 * math.Pi / walkPoses)
	}
	role.build(p)
	p.paint(b)
}

// paintBase rings the ground in the colour that the party's icon has.
func paintBase(b paint.Brush, c paint.RGB) {
	eraser := b
	eraser.Alpha = 0
	b.Oval(paint.Point{}, 0.72, 0.39, paint.Shadow, 0.8)
	b.Oval(paint.Point{}, 0.69, 0.36, c.Times(1.2), 1)
	eraser.Oval(paint.Point{}, 0.6, 0.29, paint.RGB{}, 1)
	b.Oval(paint.Point{}, 0.61, 0.3, paint.Shadow.Mix(c, 0.3), 0.7)
}

// Indoors reports whether a party is inside a settlement, where no figure is drawn for it.
func Indoors(p *sim.PartyInfo) bool {
	return p.Kind != sim.Bandits && p.Heading == sim.Vec{} && (p.Errand == sim.Staying || p.Errand == sim.Mustering)
}
