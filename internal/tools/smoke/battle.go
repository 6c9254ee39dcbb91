package smoke

import (
	"image/color"
)

// isPurple is the livery of the player's side.
func isPurple(c color.RGBA) bool { return int(c.B) > int(c.G)+30 && int(c.R) > int(c.G)+10 }

// battle has enough fighters for every level of detail and for impostors, and few enough for a software device.
func battle(t *take) {
	t.Do("hud; battle 2048")
	hosts := t.shoot("_hosts")
	t.expectAbove("the share of the picture that is the player's host", share(hosts, hosts.Rect, isPurple), 0.005)
	t.FightUntilFallen(100)
	melee := t.shoot("_melee")
	middle := part(melee, 0.05, 0.2, 0.95, 0.8)
	t.expectAbove("the share of the melee that is the player's host", share(melee, middle, isPurple), 0.005)
	t.expectAbove("the share of the melee that is the enemy's red", share(melee, middle, isRed), 0.001)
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
