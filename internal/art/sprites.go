package art

import (
	"image"
	"image/color"
	"math"

	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Role is who a figure on the map shows.
type Role uint8

// The roles.
const (
	FarmersRole Role = iota
	CaravanRole
	LordRole
	BanditsRole
	PlayerRole
)

var roles = [...]struct {
	build func(puppet)
	color RGB
}{
	FarmersRole: {puppet.farmers, PartyColors[sim.Farmers]},
	CaravanRole: {puppet.caravan, PartyColors[sim.Caravan]},
	LordRole:    {puppet.lord, PartyColors[sim.Lord]},
	BanditsRole: {puppet.bandits, PartyColors[sim.Bandits]},
	PlayerRole:  {puppet.player, Gold},
}

var partyRoles = map[sim.PartyKind]Role{sim.Farmers: FarmersRole, sim.Caravan: CaravanRole, sim.Lord: LordRole, sim.Bandits: BanditsRole}

// PartyRole is the role of a kind of party, if it has one.
func PartyRole(kind sim.PartyKind) (Role, bool) {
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
	// SpriteSide is the largest that a sprite is drawn at 1280x720.
	SpriteSide = 80
	// SpriteFoot is the share of a sprite that lies above the point it stands on.
	SpriteFoot = 0.76

	mostSpriteSide = 160  // bounds the sheet's memory
	spriteUnit     = 0.44 // the share of the side that is one unit of a figure
	spritesAcross  = 12
	ticksPerPose   = 8

	// A role's sprites are its poses for each facing, and then its camp.
	facings        = 5 // from north by east to south; the west is their mirror image
	walkPoses      = 4
	poses          = walkPoses + 1 // the last stands
	campPoses      = 2
	spritesPerRole = facings*poses + campPoses
)

// index is the sprite's place on the sheet.
func (s Sprite) index() (i int, mirrored bool) {
	first := int(s.Role) * spritesPerRole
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

// spriteSheet holds every pose of every role.
type spriteSheet struct {
	texture *render.Texture
	side    int
}

func newSpriteSheet(scale float32) spriteSheet {
	s := spriteSheet{side: min(int(SpriteSide*scale), mostSpriteSide)}
	across := spritesAcross * (s.side + 2)
	canvas := image.NewRGBA(image.Rect(0, 0, across, across))
	var strokes []stroke
	for i := range len(roles) * spritesPerRole {
		place := s.place(i)
		side := float32(s.side)
		foot := point{float32(place.Min.X) + side/2, float32(place.Min.Y) + side*SpriteFoot}
		paintSprite(brush{canvas.SubImage(place).(*image.RGBA), foot, side * spriteUnit, 1}, i, &strokes)
	}
	s.texture = render.NewTexture(canvas)
	return s
}

func (s spriteSheet) place(i int) image.Rectangle {
	corner := image.Pt(i%spritesAcross, i/spritesAcross).Mul(s.side + 2).Add(image.Pt(1, 1))
	return image.Rectangle{corner, corner.Add(image.Pt(s.side, s.side))}
}

func paintSprite(b brush, i int, strokes *[]stroke) {
	role := roles[i/spritesPerRole]
	i %= spritesPerRole
	paintBase(b, role.color)
	if i >= facings*poses {
		paintCamp(b, role.color, float32(i%campPoses*2-1))
		return
	}
	*strokes = (*strokes)[:0]
	sin, cos := SinCos(float32(i/poses) * math.Pi / 4)
	p := puppet{strokes: strokes, facing: point{sin, -cos}, size: 1}
	if pose := i % poses; pose < walkPoses {
		p.lift, p.swing = SinCos(float32(pose) * 2 * math.Pi / walkPoses)
	}
	role.build(p)
	p.paint(b)
}

// paintBase rings the ground in the colour that the party's icon has.
func paintBase(b brush, c RGB) {
	eraser := b
	eraser.alpha = 0
	b.oval(point{}, 0.72, 0.39, shadow, 0.8)
	b.oval(point{}, 0.69, 0.36, c.Times(1.2), 1)
	eraser.oval(point{}, 0.6, 0.29, RGB{}, 1)
	b.oval(point{}, 0.61, 0.3, shadow.Mix(c, 0.3), 0.7)
}

// Sprite draws a figure that stands on a point, side pixels wide.
func (k *Kit) Sprite(f *render.Frame, s Sprite, x, y, side float32, tint color.RGBA) {
	i, mirrored := s.index()
	from := k.sprites.place(i)
	src := render.Rect{X: float32(from.Min.X), Y: float32(from.Min.Y), W: float32(from.Dx()), H: float32(from.Dy())}
	if mirrored {
		src.X += src.W
		src.W = -src.W
	}
	f.Blit(render.Smooth, k.sprites.texture, src, render.Rect{X: x - side/2, Y: y - side*SpriteFoot, W: side, H: side}, tint)
}
