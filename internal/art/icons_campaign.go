package art

import "tickmarch/sim"

// The icons of a campaign. Only the first two are meant to be tinted.
const (
	DawnIcon Icon = iconCount + iota
	ArrowIcon
	SackIcon
	CoinIcon
	BreadIcon
	PeopleIcon
	CartIcon
	MuleIcon
	BedIcon
	BookIcon
	HomeIcon
	JobIcon
	LairIcon
	PlightIcon
	allIcons
)

var (
	hessian, twine = Hex(0xdcbc7e), Hex(0x7a5526)
	timberBrown    = Hex(0xb98349)
	parchment      = Hex(0xf2e8cf)
)

func paintBadge(b brush, rim, field RGB) {
	b.disc(point{}, 0.98, shadow)
	b.disc(point{}, 0.9, rim)
	b.disc(point{}, 0.77, field)
}

func (icon Icon) paintCampaign(b brush) {
	switch icon {
	case DawnIcon:
		eraser := b
		eraser.alpha = 0
		b.disc(point{0, 0.35}, 0.42, White)
		eraser.box(-1, 0.35, 1, 1, RGB{})
		b.line(point{-0.85, 0.52}, point{0.85, 0.52}, 0.13, White)
		for ray := range 5 {
			sin, cos := SinCos(0.3 + float32(ray)*0.635)
			b.line(point{cos * 0.62, 0.35 - sin*0.62}, point{cos * 0.85, 0.35 - sin*0.85}, 0.12, White)
		}
	case ArrowIcon:
		b.line(point{-0.75, 0}, point{0.2, 0}, 0.26, White)
		b.polygon(White, point{0.05, -0.55}, point{0.9, 0}, point{0.05, 0.55})
	case SackIcon:
		b.polygon(hessian, point{-0.36, -0.84}, point{0.36, -0.84}, point{0.14, -0.4}, point{-0.14, -0.4})
		b.oval(point{0, 0.22}, 0.62, 0.68, hessian, 1)
		b.oval(point{0, 0.62}, 0.68, 0.28, hessian, 1)
		b.line(point{-0.24, -0.45}, point{0.24, -0.45}, 0.15, twine)
		b.line(point{0, 0}, point{0, 0.62}, 0.09, twine)
		for _, y := range [2]float32{0.22, 0.46} {
			b.line(point{-0.2, y - 0.18}, point{0, y}, 0.09, twine)
			b.line(point{0.2, y - 0.18}, point{0, y}, 0.09, twine)
		}
	case CoinIcon:
		b.disc(point{}, 0.76, Gold)
		b.disc(point{}, 0.58, Gold.Times(0.72))
		b.polygon(Gold, point{0, -0.4}, point{0.3, 0}, point{0, 0.4}, point{-0.3, 0})
	case BreadIcon:
		b.oval(point{0, 0.08}, 0.88, 0.52, Hex(0xd4924a), 1)
		for _, x := range [3]float32{-0.4, 0, 0.4} {
			b.line(point{x + 0.1, -0.24}, point{x - 0.08, 0.14}, 0.13, parchment)
		}
	case PeopleIcon:
		paintBust(b.at(point{0.36, -0.08}, 0.82), Hex(0x8fa3c0))
		paintBust(b.at(point{-0.26, 0.04}, 1), parchment)
	case CartIcon:
		b.disc(point{-0.42, -0.36}, 0.3, hessian)
		b.disc(point{0.12, -0.38}, 0.32, hessian)
		b.polygon(timberBrown, point{-0.88, -0.3}, point{0.56, -0.3}, point{0.44, 0.26}, point{-0.76, 0.26})
		b.line(point{0.4, 0.1}, point{0.92, -0.1}, 0.12, timberBrown)
		b.disc(point{-0.16, 0.42}, 0.4, parchment)
		b.disc(point{-0.16, 0.42}, 0.24, twine)
	case MuleIcon:
		coat := Hex(0xb7a894)
		b.oval(point{-0.18, 0.08}, 0.58, 0.3, coat, 1)
		b.line(point{0.26, 0}, point{0.52, -0.38}, 0.28, coat)
		b.line(point{0.52, -0.42}, point{0.82, -0.24}, 0.24, coat)
		b.line(point{0.46, -0.5}, point{0.36, -0.86}, 0.12, coat)
		b.line(point{-0.56, 0.2}, point{-0.6, 0.8}, 0.15, coat)
		b.line(point{0.2, 0.2}, point{0.22, 0.8}, 0.15, coat)
		b.box(-0.42, -0.32, 0.04, 0.2, twine)
	case BedIcon:
		b.box(-0.88, -0.56, -0.72, 0.62, timberBrown)
		b.box(0.72, -0.1, 0.88, 0.62, timberBrown)
		b.box(-0.8, 0.2, 0.8, 0.4, timberBrown)
		b.oval(point{-0.46, -0.02}, 0.22, 0.18, parchment, 1)
		b.box(-0.2, -0.18, 0.72, 0.2, Hex(0x7f9fe0))
	case BookIcon:
		for _, side := range [2]float32{-1, 1} {
			b.oval(point{side * 0.42, -0.45}, 0.38, 0.16, parchment, 1)
			b.box(side*0.42-0.38, -0.45, side*0.42+0.38, 0.58, parchment)
			for _, y := range [3]float32{-0.24, 0.02, 0.28} {
				b.line(point{side * 0.2, y}, point{side * 0.64, y}, 0.08, twine)
			}
		}
	default:
		icon.paintMark(b)
	}
}

func paintBust(b brush, c RGB) {
	b.disc(point{0, -0.42}, 0.3, c)
	b.oval(point{0, 0.3}, 0.48, 0.38, c, 1)
	b.box(-0.48, 0.3, 0.48, 0.7, c)
}

// paintMark paints those that stand on the map.
func (icon Icon) paintMark(b brush) {
	switch icon {
	case HomeIcon:
		paintBadge(b, Gold, royalPurple)
		b.polygon(Gold, point{0, -0.58}, point{0.58, -0.02}, point{-0.58, -0.02})
		b.box(-0.38, -0.06, 0.38, 0.46, Gold)
		b.box(-0.11, 0.12, 0.11, 0.47, royalPurple)
	case JobIcon:
		paintBadge(b, White, Hex(0x13808c))
		b.line(point{-0.28, -0.48}, point{-0.28, 0.52}, 0.13, White)
		b.polygon(White, point{-0.28, -0.52}, point{0.52, -0.2}, point{-0.28, 0.12})
	case LairIcon:
		field := Hex(0x2b1416)
		paintBadge(b, PartyColors[sim.Bandits], field)
		b.disc(point{0, -0.1}, 0.45, parchment)
		b.box(-0.25, 0.1, 0.25, 0.52, parchment)
		b.disc(point{-0.19, -0.06}, 0.14, field)
		b.disc(point{0.19, -0.06}, 0.14, field)
		b.box(-0.04, 0.3, 0.04, 0.53, field)
	case PlightIcon:
		paintBadge(b, White, Hex(0xe2531c))
		b.line(point{0, -0.42}, point{0, 0.08}, 0.22, White)
		b.disc(point{0, 0.42}, 0.14, White)
	}
}
