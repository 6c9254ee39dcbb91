package art

import "tickmarch/sim"

// Icon is a small picture. Those that are white are meant to be tinted.
type Icon uint8

// The icons.
const (
	FarmersIcon Icon = iota
	CaravanIcon
	LordIcon
	BanditsIcon
	CampIcon
	PlayerIcon
	DotIcon
	GlowIcon
	RingIcon
	PauseIcon
	PlayIcon
	FastIcon
	MoonIcon
	SunIcon
	SwingIcon
	BoltIcon
	HealIcon
	WardIcon
	BlockIcon
	iconCount
)

const (
	iconSide    = 28
	iconsAcross = 5
)

// PartyColors tells the kinds of party apart.
var PartyColors = [...]RGB{sim.Farmers: Hex(0x4c9a3f), sim.Caravan: Hex(0xd98a1f), sim.Lord: Hex(0x3d6fd1), sim.Bandits: Hex(0xc23434)}

// Gold is the player's colour.
var Gold = Hex(0xffd666)

var royalPurple, windowDark = Hex(0x5b2a86), Hex(0x3a3238)

var (
	partyIcons  = map[sim.PartyKind]Icon{sim.Farmers: FarmersIcon, sim.Caravan: CaravanIcon, sim.Lord: LordIcon, sim.Bandits: BanditsIcon}
	actionIcons = map[sim.Action]Icon{sim.Swing: SwingIcon, sim.CastBolt: BoltIcon, sim.CastHeal: HealIcon, sim.CastWard: WardIcon}
)

// PartyIcon is the token of a kind of party, or a dot for a kind that has none.
func PartyIcon(kind sim.PartyKind) Icon { return iconOf(partyIcons, kind) }

// ActionIcon is the symbol of a swing or a spell, or a dot for one that has none.
func ActionIcon(action sim.Action) Icon { return iconOf(actionIcons, action) }

func iconOf[Key comparable](icons map[Key]Icon, key Key) Icon {
	if icon, listed := icons[key]; listed {
		return icon
	}
	return DotIcon
}

func (icon Icon) paint(b brush) {
	for kind, token := range partyIcons {
		if token == icon {
			b.disc(point{}, 0.96, shadow)
			b.disc(point{}, 0.88, White)
			b.disc(point{}, 0.78, PartyColors[kind])
		}
	}
	icon.paintToken(b)
	icon.paintCampaign(b)
}

func (icon Icon) paintToken(b brush) {
	switch icon {
	case FarmersIcon:
		b.line(point{0, -0.5}, point{0, 0.55}, 0.13, White)
		b.curve(point{-0.32, -0.48}, point{-0.36, 0.06}, point{0, 0.04}, 0.13, White)
		b.curve(point{0.32, -0.48}, point{0.36, 0.06}, point{0, 0.04}, 0.13, White)
	case CaravanIcon:
		b.polygon(White, point{-0.3, -0.45}, point{0.3, -0.45}, point{0.52, -0.2}, point{0.48, 0.14}, point{-0.48, 0.14}, point{-0.52, -0.2})
		b.disc(point{-0.27, 0.36}, 0.17, White)
		b.disc(point{0.27, 0.36}, 0.17, White)
	case LordIcon:
		b.polygon(White, point{-0.52, -0.34}, point{0.3, 0.38}, point{-0.42, 0.38})
		b.polygon(White, point{0.52, -0.34}, point{0.42, 0.38}, point{-0.3, 0.38})
		b.polygon(White, point{0, -0.52}, point{0.34, 0.38}, point{-0.34, 0.38})
	case BanditsIcon:
		for _, side := range [2]float32{-1, 1} {
			b.line(point{side * 0.42, -0.42}, point{-side * 0.4, 0.4}, 0.15, White)
			b.line(point{-side * 0.42, 0.08}, point{-side * 0.08, 0.42}, 0.11, White)
		}
	case CampIcon:
		b.polygon(shadow, point{0, -0.9}, point{0.98, 0.72}, point{-0.98, 0.72})
		b.polygon(White, point{0, -0.68}, point{0.78, 0.61}, point{-0.78, 0.61})
		b.polygon(shadow, point{0, -0.05}, point{0.24, 0.62}, point{-0.24, 0.62})
	case PlayerIcon:
		paintShield(b, shadow)
		paintShield(b.at(point{}, 0.88), Gold)
		paintShield(b.at(point{}, 0.68), royalPurple)
		b.polygon(Gold, point{0, -0.42}, point{0.27, -0.04}, point{0, 0.36}, point{-0.27, -0.04})
	default:
		icon.paintSymbol(b)
	}
}

func paintShield(b brush, c RGB) {
	b.polygon(c, point{0, -0.96}, point{0.8, -0.74}, point{0.68, 0.4}, point{0, 0.98}, point{-0.68, 0.4}, point{-0.8, -0.74})
}

func (icon Icon) paintSymbol(b brush) {
	eraser := b
	eraser.alpha = 0
	switch icon {
	case DotIcon:
		b.disc(point{}, 0.94, shadow)
		b.disc(point{}, 0.68, White)
	case GlowIcon:
		b.fill(b.pixel(point{-1, -1}), b.pixel(point{1, 1}), White, 1, func(x, y float32) float32 {
			x, y = (x-b.origin.x)/b.unit, (y-b.origin.y)/b.unit
			fade := clamp01(1 - sqrt(x*x+y*y))
			return 0.5 - fade*fade
		})
	case RingIcon:
		b.disc(point{}, 0.94, White)
		eraser.disc(point{}, 0.76, RGB{})
	case PauseIcon:
		b.box(-0.46, -0.55, -0.12, 0.55, White)
		b.box(0.12, -0.55, 0.46, 0.55, White)
	case PlayIcon:
		b.polygon(White, point{-0.4, -0.58}, point{0.58, 0}, point{-0.4, 0.58})
	case FastIcon:
		b.polygon(White, point{-0.68, -0.52}, point{0.06, 0}, point{-0.68, 0.52})
		b.polygon(White, point{0.02, -0.52}, point{0.76, 0}, point{0.02, 0.52})
	case MoonIcon:
		b.disc(point{}, 0.62, White)
		eraser.disc(point{0.3, -0.2}, 0.52, RGB{})
	case SunIcon:
		b.disc(point{}, 0.4, White)
		for ray := range 8 {
			sin, cos := SinCos(float32(ray) * 0.7854)
			b.line(point{cos * 0.6, sin * 0.6}, point{cos * 0.82, sin * 0.82}, 0.12, White)
		}
	case SwingIcon:
		b.polygon(White, point{0.8, -0.8}, point{0.7, -0.44}, point{-0.2, 0.46}, point{-0.46, 0.2}, point{0.44, -0.7})
		b.line(point{-0.62, 0.06}, point{-0.06, 0.62}, 0.16, White)
		b.line(point{-0.3, 0.3}, point{-0.7, 0.7}, 0.18, White)
	case BlockIcon:
		b.polygon(White, point{-0.95, 0.25}, point{-0.66, 0.08}, point{0.45, 0.08}, point{0.45, 0.42}, point{-0.66, 0.42})
		b.line(point{0.48, -0.12}, point{0.48, 0.62}, 0.16, White)
		b.line(point{0.5, 0.25}, point{0.88, 0.25}, 0.18, White)
		for _, lean := range [3]float32{-0.4, 0, 0.4} {
			b.line(point{lean/2 - 0.2, -0.2}, point{lean*1.2 - 0.2, -0.66}, 0.12, White)
		}
	case BoltIcon:
		b.polygon(White, point{0.3, -0.9}, point{0.08, 0.16}, point{-0.55, 0.16})
		b.polygon(White, point{-0.08, -0.16}, point{0.55, -0.16}, point{-0.3, 0.9})
	case HealIcon:
		b.disc(point{-0.33, -0.26}, 0.42, White)
		b.disc(point{0.33, -0.26}, 0.42, White)
		b.polygon(White, point{-0.66, 0}, point{0, -0.2}, point{0.66, 0}, point{0, 0.74})
	case WardIcon:
		paintShield(b.at(point{}, 0.85), White)
	}
}
