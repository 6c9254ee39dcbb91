package view

import (
	"math"

	"tickmarch/internal/art"
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/weather"
	"tickmarch/render"
	"tickmarch/sim"
)

// The more parties there are in sight, the more plainly they are drawn: as
// tokens, then as dots, then as crowds.
const (
	mostTokens = 150
	mostDots   = 1000
)

// The names of what moves on the map.
const (
	playerPin = iota + 1
	firstPartyPin
)

func (v *View) drawMap(f *render.Frame, w *sim.World, o Options) {
	kit := o.Kit
	light := weather.DaylightAt(w.Tick())
	v.drawGround(f, light.MapTint())
	v.drawLamps(f, kit, light.Night)
	if w.Mode() == sim.Campaign {
		v.drawStages(f, kit, o.Preview, previewColors)
		v.drawStages(f, kit, v.marks.march, marchColors)
	} else {
		v.drawRoute(f, w, kit)
	}
	v.drawParties(f, w, kit)
	v.drawLabels(f, w, kit)
	v.drawMarks(f, kit)
	x, y := v.Camera.Pixel(w.Player().Pos)
	f.Pin(playerPin, x, y)
	kit.Icon(f, icons.Glow, x, y, kit.Px(64), paint.Gold.Light(0.25+0.3*light.Night))
	v.drawPlayer(f, w, kit, x, y)
	v.drawCamp(f, kit, x, y)
}

// eachSettlement visits those in sight.
func (v *View) eachSettlement(visit func(i int, town bool, x, y float32)) {
	for i := range v.worldMap.Settlements() {
		_, cell := v.worldMap.Settlement(i)
		if x, y := v.Camera.Pixel(cell.Centre()); v.Camera.sees(x, y, 80+3*v.Camera.scale) {
			visit(i, v.worldMap.At(cell).Terrain == sim.Town, x, y)
		}
	}
}

func (v *View) drawLamps(f *render.Frame, kit *art.Kit, night float32) {
	if night == 0 {
		return
	}
	v.eachSettlement(func(i int, town bool, x, y float32) {
		radius := v.settlementRadius(i)
		kit.Icon(f, icons.Glow, x, y, min(radius*5+4, radius*2+120), paint.Hex(0xff9c40).Light(night*0.85))
		v.drawWindows(f, kit, i, x, y, night)
	})
}

// drawRoute dots the way in gold, and in red from where the stamina will have run out.
func (v *View) drawRoute(f *render.Frame, w *sim.World, kit *art.Kit) {
	stamina := int64(w.Player().Stamina)
	v.dotLegs(f, kit, len(v.legs), func(i int) (sim.Cell, paint.RGB) {
		if v.legs[i].Stamina > stamina {
			return v.legs[i].Cell, paint.Hex(0xff6a55)
		}
		return v.legs[i].Cell, paint.Gold
	})
}

// dotLegs dots a way of so many cells, and rings its end.
func (v *View) dotLegs(f *render.Frame, kit *art.Kit, legs int, leg func(i int) (sim.Cell, paint.RGB)) {
	cellsApart := kit.Px(11) / v.Camera.scale
	dotsPerLeg, legsPerDot := max(int(1/cellsApart), 1), int(math.Ceil(float64(cellsApart)))
	// Counted from the far end, the dots stay where they are as the player marches.
	for i := legs - 1; i >= 0; i -= legsPerDot {
		cell, c := leg(i)
		back, _ := leg(max(i-1, 0))
		x, y := v.Camera.Pixel(cell.Centre())
		backX, backY := v.Camera.Pixel(back.Centre())
		if i == legs-1 {
			f.Pin(0, x, y)
			kit.Icon(f, icons.Ring, x, y, kit.Px(22), c.Solid())
		}
		for dot := range dotsPerLeg {
			t := float32(dot) / float32(dotsPerLeg)
			dotX, dotY := x+(backX-x)*t, y+(backY-y)*t
			f.Pin(0, dotX, dotY)
			kit.Icon(f, icons.Dot, dotX, dotY, kit.Px(7), c.Solid())
		}
	}
}

var errandsIndoors = map[sim.Errand]bool{sim.Staying: true, sim.Mustering: true}

// indoors reports whether a party is out of sight in a settlement.
func indoors(p *sim.PartyInfo) bool {
	return p.Kind != sim.Bandits && p.Heading == sim.Vec{} && errandsIndoors[p.Errand]
}

func (v *View) drawParties(f *render.Frame, w *sim.World, kit *art.Kit) {
	var few bool
	v.parties, few = w.AppendParties(v.parties, v.Camera.area())
	if !few {
		v.drawCrowds(f, w, kit)
		return
	}
	tokens := len(v.parties) <= mostTokens && v.Camera.scale >= 6
	size := kit.Px(min(14+v.Camera.scale/2, 26))
	for i := range v.parties {
		p := &v.parties[i]
		x, y := v.Camera.Pixel(p.Drawn)
		f.Pin(firstPartyPin+uint64(p.ID), x, y)
		tint := paint.PartyColors[p.Kind].Mix(paint.White, 0.2).Solid()
		switch {
		case indoors(p):
		case !tokens:
			kit.Icon(f, icons.Dot, x, y, kit.Px(min(5+v.Camera.scale, 9)), tint)
		default:
			v.drawToken(f, kit, p, w.Tick(), x, y, size)
		}
	}
}

// drawCrowds draws one mark for each block of cells, larger and hotter the more parties it holds.
func (v *View) drawCrowds(f *render.Frame, w *sim.World, kit *art.Kit) {
	side := 1
	for float32(side)*v.Camera.scale < kit.Px(16) {
		side *= 2
	}
	crowd := w.Crowd
	if w.Mode() == sim.Campaign {
		v.seen.update(w)
		crowd = v.seen.crowd
	}
	a := v.Camera.area()
	left, top := a.X&^(side-1), a.Y&^(side-1)
	for y := top; y < min(a.Y+a.H, top+sim.MapSide); y += side {
		for x := left; x < min(a.X+a.W, left+sim.MapSide); x += side {
			count, centre := crowd(sim.CellAt(x, y), side)
			if count == 0 {
				continue
			}
			heat := min(float32(math.Log2(float64(count)/float64(side)+1))/9, 1)
			px, py := v.Camera.Pixel(centre)
			f.Pin(0, px, py)
			kit.Speck(f, icons.Dot, px, py, min(float32(side)*v.Camera.scale, kit.Px(16)+v.Camera.scale/4)*(0.3+0.5*heat), paint.Hex(0xfff0a8).Mix(paint.Hex(0xe8441f), heat).Solid())
		}
	}
}

// PartyAt returns the party drawn nearest to a pixel, within reach.
func (v *View) PartyAt(x, y, reach float32) (found sim.PartyInfo, ok bool) {
	for i := range v.parties {
		px, py := v.Camera.Pixel(v.parties[i].Drawn)
		if d := v.fromToken(x-px, y-py); d < reach && !indoors(&v.parties[i]) {
			found, ok = v.parties[i], true
			reach = d
		}
	}
	return found, ok
}

// SettlementAt returns the settlement drawn at a pixel.
func (v *View) SettlementAt(x, y float32) (found int, ok bool) {
	v.eachSettlement(func(i int, town bool, px, py float32) {
		if float32(math.Hypot(float64(px-x), float64(py-y))) < v.settlementRadius(i)+2 {
			found, ok = i, true
		}
	})
	return found, ok
}
