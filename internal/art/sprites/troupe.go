package sprites

import (
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/sim"
)

var (
	faceColor   = paint.Hex(0xf0c096)
	strawColor  = paint.Hex(0xecc962)
	armourColor = paint.Hex(0xd3dae3)
	canvasColor = paint.Hex(0xf6eedb)
	bootColor   = paint.Hex(0x5a4030)
)

// hand is where a walker holds things.
var hand = joint{0.17, 0.19, 0.42}

func (p puppet) walker(coat, hat paint.RGB) {
	for _, side := range [...]float32{-1, 1} {
		foot := joint{side * p.swing * 0.17, side * 0.07, 0.03 + max(side*p.lift, 0)*0.1}
		p.rod(joint{0, side * 0.06, 0.3}, foot, 0.1, bootColor)
	}
	p.at(joint{up: mathf.Abs(p.lift) * 0.025}, 1).bust(coat, hat)
}

// bust is a person from the hips up.
func (p puppet) bust(coat, hat paint.RGB) {
	p.rod(joint{up: 0.36}, joint{up: 0.52}, 0.27, coat)
	p.rod(joint{0, -0.15, 0.56}, joint{p.swing * 0.14, -0.19, 0.36}, 0.085, coat.Times(0.85))
	p.rod(joint{0, 0.15, 0.56}, hand, 0.085, coat.Times(0.85))
	p.ball(hand.plus(joint{ahead: 0.01}), 0.08, faceColor)
	p.ball(joint{0.035, 0, 0.74}, 0.21, faceColor)
	p.ball(joint{-0.035, 0, 0.79}, 0.23, hat)
}

func (p puppet) horse(hide, mane paint.RGB) {
	for _, side := range [...]float32{-1, 1} {
		for _, end := range [...]float32{-1, 1} { // diagonal legs move together
			foot := joint{end*0.24 + side*end*p.swing*0.14, side * 0.08, 0.03 + max(side*end*p.lift, 0)*0.1}
			p.rod(joint{end * 0.22, side * 0.07, 0.36}, foot, 0.075, hide.Times(0.8-side*0.08))
		}
	}
	p.rod(joint{-0.2, 0, 0.44}, joint{0.2, 0, 0.44}, 0.28, hide)
	p.rod(joint{0.25, 0, 0.5}, joint{0.39, 0, 0.73}, 0.16, hide)
	p.rod(joint{0.41, 0, 0.76}, joint{0.56, 0, 0.64}, 0.135, hide)
	p.rod(joint{0.21, 0, 0.63}, joint{0.35, 0, 0.84}, 0.06, mane)
	p.rod(joint{-0.35, 0, 0.5}, joint{-0.45, p.swing * 0.04, 0.26}, 0.08, mane)
}

func (p puppet) farmers() {
	green := paint.PartyColors[sim.Farmers].Times(1.15)
	first, second := p.at(joint{0.13, 0.28, 0}, 0.98), p.at(joint{-0.15, -0.32, 0}, 0.9).outOfStep()
	for _, farmer := range [...]puppet{first, second} {
		farmer.walker(green, strawColor)
		farmer.brim(joint{up: 0.85}, 0.36, strawColor)
	}
	second.ball(joint{-0.18, 0, 0.55}, 0.3, paint.Hex(0xdcc596))
	first.rod(joint{0.17, 0.2, 0.12}, joint{0.24, 0.2, 0.92}, 0.04, paint.Timber.Times(1.5))
	for _, tine := range [...]float32{-0.07, 0, 0.07} {
		first.rod(joint{0.24 + tine*0.6, 0.2 + tine*0.6, 0.92}, joint{0.26 + tine, 0.2 + tine, 1.1}, 0.03, armourColor)
	}
}

func (p puppet) caravan() {
	p.at(joint{ahead: 0.46}, 0.78).horse(paint.Hex(0x9a6238), bootColor)
	cart := p.at(joint{-0.38, 0, mathf.Abs(p.lift) * 0.015}, 1)
	for _, side := range [...]float32{-1, 1} {
		cart.rod(joint{-0.34, side * 0.17, 0.3}, joint{0.34, side * 0.17, 0.3}, 0.12, paint.Timber.Times(1.35))
		cart.rod(joint{0.3, side * 0.13, 0.3}, joint{0.9, side * 0.13, 0.34}, 0.035, paint.Timber)
		cart.at(joint{-0.21, side * 0.27, 0.15}, 1).wheel()
		cart.at(joint{0.21, side * 0.27, 0.15}, 1).wheel()
	}
	// The tilt is a row of hoops, so that it is a barrel from every side.
	for hoop := range 9 {
		c := canvasColor
		if hoop%4 < 2 {
			c = paint.PartyColors[sim.Caravan].Times(1.1)
		}
		ahead := float32(hoop-4) * 0.075
		arch := [...]joint{
			{ahead, -0.2, 0.38}, {ahead, -0.18, 0.62}, {ahead, 0, 0.74}, {ahead, 0.18, 0.62}, {ahead, 0.2, 0.38},
		}
		for i := 1; i < len(arch); i++ {
			cart.rod(arch[i-1], arch[i], 0.11, c.Times(0.7+0.22*(arch[i-1].up+arch[i].up)))
		}
	}
	cart.rod(joint{-0.14, 0, 0.48}, joint{0.14, 0, 0.48}, 0.3, bootColor)
}

func (p puppet) wheel() {
	rim := func(eighth float32) joint {
		sin, cos := mathf.SinCos(eighth * 0.7854)
		return joint{cos * 0.14, 0, sin * 0.14}
	}
	for i := range 8 {
		p.rod(rim(float32(i)), rim(float32(i+1)), 0.05, bootColor)
	}
	turn := mathf.Abs(p.lift)
	p.rod(rim(turn), rim(turn+4), 0.035, strawColor)
	p.rod(rim(turn+2), rim(turn+6), 0.035, strawColor)
}

func (p puppet) lord() {
	blue := paint.PartyColors[sim.Lord].Times(1.1)
	p.at(joint{}, 1.1).horse(paint.Hex(0xf2efe8), paint.Hex(0x77706c))
	rider := p.at(joint{-0.02, 0, 0.38 + mathf.Abs(p.lift)*0.03}, 0.88)
	rider.bust(blue, armourColor)
	rider.rod(joint{-0.04, 0, 0.93}, joint{-0.17, 0, 0.9}, 0.07, blue)
	for _, side := range [...]float32{-1, 1} {
		p.rod(joint{-0.14, side * 0.13, 0.46}, joint{0.08, side * 0.13, 0.46}, 0.22, blue)
		p.rod(joint{0, side * 0.17, 0.62}, joint{0.07, side * 0.21, 0.36}, 0.08, armourColor)
	}
	p.rod(joint{0.14, 0.18, 0.5}, joint{0.14, 0.18, 1.42}, 0.035, paint.Timber.Times(1.4))
	for row, c := range [...]paint.RGB{blue, paint.White, blue} {
		up := 1.38 - 0.07*float32(row)
		p.rod(joint{0.1, 0.19, up}, joint{-0.3 + 0.1*float32(row%2), 0.42, up + p.swing*0.03}, 0.08, c)
	}
}

func (p puppet) bandits() {
	red := paint.PartyColors[sim.Bandits].Times(1.15)
	left := p.at(joint{-0.26, -0.32, 0}, 0.86).outOfStep()
	for _, bandit := range [...]puppet{left, p.at(joint{-0.2, 0.34, 0}, 0.86), p.at(joint{0.3, 0, 0}, 0.98)} {
		bandit.walker(paint.Hex(0x4d444c), red)
		bandit.rod(joint{0.04, -0.08, 0.62}, joint{0.04, 0.08, 0.62}, 0.12, red)
		bandit.rod(hand, hand.plus(joint{0.22, 0.05, 0.28}), 0.05, armourColor)
	}
}

func (p puppet) player() {
	p = p.at(joint{}, 1.4)
	cloak := paint.RoyalPurple.Times(1.45)
	p.walker(cloak, paint.Gold)
	for _, side := range [...]float32{-1, 1} {
		hem := joint{-0.17 - mathf.Abs(p.swing)*0.07, side * 0.08, 0.26}
		p.rod(joint{-0.08, side * 0.05, 0.56}, hem, 0.17, cloak.Times(0.9))
	}
	p.rod(joint{0.1, -0.22, 0.48}, joint{0.1, -0.22, 0.38}, 0.24, paint.Gold)
	p.ball(joint{0.12, -0.24, 0.44}, 0.1, paint.RoyalPurple)
	p.rod(hand, hand.plus(joint{0.16, 0.04, 0.42}), 0.05, armourColor)
	p.rod(hand.plus(joint{-0.04, -0.04, 0.09}), hand.plus(joint{0.09, 0.06, 0.04}), 0.04, paint.Gold)
}

func paintCamp(b paint.Brush, tent icons.Icon, c paint.RGB, flicker float32) {
	const size = 0.62
	tent.PaintTent(b.At(pt(-0.12, 0.06-size*icons.TentFoot), size), c.Mix(canvasColor, 0.55))
	b.Line(pt(0.28, 0.26), pt(0.56, 0.2), 0.08, bootColor)
	b.Line(pt(0.28, 0.19), pt(0.56, 0.27), 0.08, bootColor)
	b.Polygon(paint.Hex(0xff7a26), pt(0.42+flicker*0.06, -0.16), pt(0.54, 0.12), pt(0.42, 0.22), pt(0.3, 0.12))
	b.Polygon(paint.Hex(0xffe27a), pt(0.42-flicker*0.03, 0), pt(0.49, 0.18), pt(0.35, 0.18))
}
