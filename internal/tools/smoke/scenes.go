package smoke

import (
	"fmt"
	"image"
	"slices"

	"tickmarch/internal/art"
	"tickmarch/render"
	"tickmarch/sim"
)

var scenes = []struct {
	name        string
	hideMailbox bool
	play        func(*take)
}{
	{name: "daylight", play: daylight},
	{name: "water", play: water},
	{name: "seasons", play: seasons},
	{name: "hud_mode", play: hudSpellsTheMode},
	{name: "fifo_fallback", play: fifoFallback, hideMailbox: true},
	{name: "subworld_time", play: subworldTime},
	{name: "subworld_day", play: subworldDay},
	{name: "tree_shadow", play: treeShadow},
	{name: "edges", play: edges},
	{name: "subworld_night", play: subworldNight},
	{name: "subworld_fight", play: subworldFight},
}

func daylight(t *take) {
	t.skipTo(1, 12)
	t.Do("hud; turns 2")
	noon := t.shoot("_noon")
	t.skipTo(2, 0)
	midnight := t.shoot("_midnight")
	t.expect(brightness(noon) > 1.5*brightness(midnight), fmt.Sprintf("noon has a brightness of %.0f and midnight of %.0f", brightness(noon), brightness(midnight)))
	t.expect(share(midnight, part(midnight, 0.47, 0.45, 0.53, 0.55), isWarm) > 0.05, "the player's town is not lit at night")
}

// water compares the picture with the map wherever a cell and its neighbours agree.
func water(t *take) {
	t.skipTo(1, 12)
	t.Do("hud; zoom 5; turns 2")
	picture := t.shoot("")
	worldMap := t.World().Map()
	cells, blue := map[sim.Terrain]int{}, map[sim.Terrain]int{}
	for c := range sim.Cell(sim.MapSide * sim.MapSide) {
		x, y := t.PixelOf(c.Centre())
		terrain := worldMap.At(c).Terrain
		at := image.Pt(int(x), int(y))
		clear := at.In(part(picture, 0, 0.12, 1, 0.8)) && (terrain == sim.Sea || terrain == sim.Open)
		for way := 0; clear && way < 8; way++ {
			clear = worldMap.At(sim.Neighbour(c, way)).Terrain == terrain
		}
		if !clear {
			continue
		}
		cells[terrain]++
		if isBlue(picture.RGBAAt(at.X, at.Y)) {
			blue[terrain]++
		}
	}
	t.expect(min(cells[sim.Sea], cells[sim.Open]) > 500 && blue[sim.Sea] > cells[sim.Sea]*95/100 && blue[sim.Open] < cells[sim.Open]*5/100,
		fmt.Sprintf("%d of %d sea cells are blue, and %d of %d on land", blue[sim.Sea], cells[sim.Sea], blue[sim.Open], cells[sim.Open]))
}

func seasons(t *take) {
	t.Do("hud; zoom 8")
	spring := t.shoot("_spring")
	t.skipTo(80, 12)
	autumn := t.shoot("_autumn")
	t.skipTo(112, 12)
	winter := t.shoot("_winter")
	green := func(p *image.RGBA) float64 { return share(p, p.Rect, isGreen) }
	t.expect(green(spring) > 0.4 && green(autumn) < green(spring)/3, "autumn is as green as spring")
	t.expect(share(winter, winter.Rect, isPale) > 0.3 && share(spring, spring.Rect, isPale) < 0.1, "there is no snow in winter, or some in spring")
}

func hudSpellsTheMode(t *take) {
	t.Do("turns 4")
	status := t.Status()
	picture := t.shoot("")
	if slices.Contains(status.Offered, render.Mailbox) {
		t.expect(status.Mode == render.Mailbox, "MAILBOX is on offer and was not taken")
	}
	kit, err := art.NewKit(art.KitScale(picture.Rect.Dx(), picture.Rect.Dy()))
	for _, mode := range []render.PresentMode{render.Mailbox, render.FIFO, render.NoSwapchain} {
		var word *image.RGBA
		if err == nil {
			var alone render.Frame
			alone.Reset(picture.Rect.Dx(), picture.Rect.Dy())
			alone.Text(kit.Strong, 0, 0, []byte(mode), art.White.Solid())
			word, err = t.renderer.Capture(&alone)
		}
		if err != nil {
			t.Fail(err)
			return
		}
		spelt := contains(picture, part(picture, 0, 0, 0.2, 0.03), word)
		t.expect(spelt == (mode == status.Mode), fmt.Sprintf("the mode is %s; that the HUD spells %s is %t", status.Mode, mode, spelt))
	}
}

func fifoFallback(t *take) {
	status := t.Status()
	t.expect(status.Mode == render.FIFO && status.Choice == render.Fallback, fmt.Sprintf("without MAILBOX the mode is %s (%s)", status.Mode, status.Choice))
	hudSpellsTheMode(t)
}

// subworldTime draws only some of its steps, since the count is what it checks.
func subworldTime(t *take) {
	w := t.World()
	thinksIn2048Steps := func() uint64 {
		before := w.Thinks()
		for range 32 {
			for range 63 {
				w.Step()
			}
			t.Do("turns 1")
		}
		return w.Thinks() - before
	}
	above := thinksIn2048Steps()
	t.Do("enter")
	below := thinksIn2048Steps()
	t.expect(above == 54_400 && below == 850, fmt.Sprintf("2048 steps gave %d thinks above and %d below", above, below))
}

// Woodland is forest with more forest all around.
func (s *Stage) Woodland(c sim.Cell) bool {
	for way := range 8 {
		if near := s.World().Map().At(sim.Neighbour(c, way)); near.Terrain != sim.Forest {
			return false
		}
	}
	return s.World().Map().At(c).Terrain == sim.Forest
}

func subworldDay(t *take) {
	t.Do("hud; enter; face -1 0.3; turns 4")
	town := t.shoot("_town")
	t.expect(share(town, part(town, 0, 0, 0.7, 0.2), isBlue) > 0.6, "the sky over the town is not blue")
	t.Do("leave")
	t.MarchTo(t.Woodland)
	t.Do("enter; face 0.3 -1; turns 4")
	forest := t.shoot("_forest")
	t.expect(share(forest, part(forest, 0.2, 0.6, 0.6, 0.85), isGreen) > 0.6, "the forest's floor is not green")
	t.expect(share(forest, part(forest, 0, 0.2, 1, 0.42), isGreen) > 0.15, "no trees stand against the sky")
}

func subworldNight(t *take) {
	t.Do("hud; enter; turns 2")
	day := t.picture()
	t.Do("leave")
	t.skipTo(1, 20)
	t.Do("enter; turns 4")
	night := t.shoot("")
	t.expect(brightness(day) > 2*brightness(night), fmt.Sprintf("day has a brightness of %.0f and night of %.0f", brightness(day), brightness(night)))
	t.expect(share(night, part(night, 0, 0.3, 0.6, 0.6), isWarm) > 0.001, "no window is lit")
}

func subworldFight(t *take) {
	t.Do("hud")
	t.findTrouble()
	w := t.World()
	edge := func(p *image.RGBA) float64 { return share(p, part(p, 0, 0.2, 0.003, 0.8), isRed) }
	t.Do("turns 100; cast bolt; turns 5")
	before := t.shoot("_charge")
	for turns := 0; turns < 600 && t.err == nil && w.Player().Health == sim.FullHealth; turns++ {
		t.Do("turns 1")
	}
	t.Do("attack; turns 1")
	wounded := t.shoot("_wound")
	t.expect(w.Player().Health < sim.FullHealth, "the bandits never struck")
	t.expect(edge(before) < 0.1 && edge(wounded) > 0.5, "the wound does not redden the picture's edge")
	t.expect(share(wounded, part(wounded, 0.1, 0.2, 0.9, 0.8), isRed) > 0.003, "no bandit is to be seen")
}
