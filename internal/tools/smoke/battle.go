package smoke

import (
	"image/color"
)

// isPurple is the livery of the player's side.
func isPurple(c color.RGBA) bool { return int(c.B) > int(c.G)+30 && int(c.R) > int(c.G)+10 }

// battle looks along the gap between two hosts, which are long enough for every level of detail and for impostors.
func battle(t *take) {
	t.Do("hud; battle 4096; walk -0.8 -1.02; turns 1")
	for step := 0; step < 760 && t.err == nil; step++ {
		if step == 570 {
			t.Do("walk 0 0; face 1 0; turns 1")
		}
		t.world.Step()
	}
	picture := t.shoot("")
	left, right := part(picture, 0, 0.45, 0.5, 0.75), part(picture, 0.5, 0.45, 1, 0.75)
	t.expectAbove("the share of the left that is the enemy's red", share(picture, left, isRed), 0.05)
	t.expectAbove("the share of the right that is the player's purple", share(picture, right, isPurple), 0.05)
	t.expectBelow("the share of the left that is the player's purple", share(picture, left, isPurple), 0.002)
	far := part(picture, 0.5, 0.48, 0.6, 0.56)
	t.expectAbove("the share of the line's far end that is purple", share(picture, far, isPurple), 0.02)
}

// FightUntilFallen runs a battle, without drawing it, until so many have fallen.
func (s *Stage) FightUntilFallen(fallen int) {
	const mostSteps = 1 << 14
	for steps := 0; s.err == nil; steps++ {
		if info, _ := s.world.Battle(); info.Fallen[0]+info.Fallen[1] >= fallen {
			return
		}
		s.require(steps < mostSteps, Failure{"the battle's first losses", "within four minutes", "too few"})
		s.world.Step()
	}
}
