package smoke

import (
	"image"
	"slices"

	"tickmarch/internal/art"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
)

type scene struct {
	name        string
	hideMailbox bool
	showsHUD    bool
	play        func(*take)
}

var scenes = []scene{
	{name: "daylight", play: daylight},
	{name: "water", play: water},
	{name: "seasons", play: seasons},
	{name: "hud_mode", play: hudSpellsTheMode, showsHUD: true},
	{name: "fifo_fallback", play: fifoFallback, hideMailbox: true, showsHUD: true},
	{name: "subworld_time", play: subworldTime},
	{name: "subworld_day", play: subworldDay},
	{name: "tree_shadow", play: treeShadow},
	{name: "edges", play: edges},
	{name: "subworld_night", play: subworldNight},
	{name: "subworld_fight", play: subworldFight},
	{name: "subworld_lord", play: subworldLord},
	{name: "subworld_haze", play: subworldHaze},
	{name: "subworld_banks", play: subworldBanks},
	{name: "battle", play: battle},
}

func daylight(t *take) {
	t.skipTo(1, 12)
	t.Do("hud; turns 2")
	noon := t.shoot("_noon")
	t.skipTo(2, 0)
	midnight := t.shoot("_midnight")
	t.expectAbove("the brightness of noon over that of midnight", brightness(noon)/brightness(midnight), 1.5)
	town := part(midnight, 0.47, 0.45, 0.53, 0.55)
	t.expectAbove("the share of the player's town that is lit at night", share(midnight, town, isWarm), 0.05)
}

// water compares the picture with the map wherever a cell and its neighbours agree.
func water(t *take) {
	t.skipTo(1, 12)
	t.Do("hud; zoom 5; turns 2")
	picture := t.shoot("")
	worldMap := t.World().Map()
	cells, blue := map[sim.Terrain]float64{}, map[sim.Terrain]float64{}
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
	t.expectAbove("cells of sea in sight", cells[sim.Sea], 500)
	t.expectAbove("cells of open land in sight", cells[sim.Open], 500)
	t.expectAbove("the share of the sea's cells that are blue", blue[sim.Sea]/cells[sim.Sea], 0.95)
	t.expectBelow("the share of the land's cells that are blue", blue[sim.Open]/cells[sim.Open], 0.05)
}

func seasons(t *take) {
	t.Do("hud; zoom 8")
	spring := t.shoot("_spring")
	t.skipTo(80, 12)
	autumn := t.shoot("_autumn")
	t.skipTo(112, 12)
	winter := t.shoot("_winter")
	green := func(p *image.RGBA) float64 { return share(p, p.Rect, isGreen) }
	t.expectAbove("the share of spring that is green", green(spring), 0.4)
	t.expectBelow("the green of autumn over that of spring", green(autumn)/green(spring), 1.0/3)
	t.expectAbove("the share of winter that is snow", share(winter, winter.Rect, isPale), 0.3)
	t.expectBelow("the share of spring that is snow", share(spring, spring.Rect, isPale), 0.1)
}

func hudSpellsTheMode(t *take) {
	t.Do("turns 4")
	status := t.Status()
	picture := t.shoot("")
	if slices.Contains(status.Offered, render.Mailbox) {
		expectEqual(t, "the present mode when MAILBOX is on offer", status.Mode, render.Mailbox)
	}
	kit, err := art.NewKit(art.KitScale(picture.Rect.Dx(), picture.Rect.Dy()))
	if err != nil {
		t.Fail(err)
		return
	}
	for _, mode := range []render.PresentMode{render.Mailbox, render.FIFO, render.NoSwapchain} {
		var word render.Frame
		word.Reset(picture.Rect.Dx(), picture.Rect.Dy())
		word.Text(kit.Strong, 0, 0, []byte(mode), paint.White.Solid())
		spelt := contains(picture, part(picture, 0, 0, 0.2, 0.03), t.captureFrame(&word))
		expectEqual(t, "the HUD spells "+string(mode)+" under "+string(status.Mode), spelt, mode == status.Mode)
	}
}

func fifoFallback(t *take) {
	status := t.Status()
	expectEqual(t, "the present mode without MAILBOX", status.Mode, render.FIFO)
	expectEqual(t, "the reason for that mode", status.Choice, render.Fallback)
	hudSpellsTheMode(t)
}

// subworldTime draws only some of its steps, since the count is what it checks.
func subworldTime(t *take) {
	w := t.world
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
	expectEqual(t, "the parties' thinks in 2048 steps on the map", above, 54_400)
	expectEqual(t, "the parties' thinks in 2048 steps below", below, 850)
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
	sky := part(town, 0, 0, 0.7, 0.2)
	t.expectAbove("the share of blue between the town's clouds and towers", share(town, sky, isBlue), 0.2)
	t.Do("leave")
	t.MarchTo(t.Woodland)
	t.Do("enter; face 0.3 -1; turns 4")
	forest := t.shoot("_forest")
	floor, skyline := part(forest, 0.2, 0.6, 0.6, 0.85), part(forest, 0, 0.2, 1, 0.42)
	t.expectAbove("the share of the forest's floor that is green", share(forest, floor, isGreen), 0.6)
	t.expectAbove("the share of the skyline that is trees", share(forest, skyline, isGreen), 0.15)
}

func subworldNight(t *take) {
	t.Do("hud; enter; turns 2")
	day := t.picture(t.Capture)
	t.Do("leave")
	t.skipTo(1, 20)
	t.Do("enter; turns 4")
	night := t.shoot("")
	t.expectAbove("the brightness of day over that of night", brightness(day)/brightness(night), 2)
	houses := part(night, 0, 0.3, 0.6, 0.6)
	t.expectAbove("the share of the houses that is lit windows", share(night, houses, isWarm), 0.001)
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
	expectEqual(t, "the bandits have struck within 600 turns", w.Player().Health < sim.FullHealth, true)
	t.expectBelow("the share of the picture's edge that is red before the wound", edge(before), 0.1)
	t.expectAbove("the share of the picture's edge that is red after the wound", edge(wounded), 0.5)
	middle := part(wounded, 0.1, 0.2, 0.9, 0.8)
	t.expectAbove("the share of the picture that is the bandits' red", share(wounded, middle, isRed), 0.003)
}
