// Package testmap makes small hand-made maps for the tests of the rules.
package testmap

import (
	"bytes"
	"cmp"
	"slices"
	"sync"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/land"
)

// At is the first tick that shows an hour of a day. Days count from 1.
func At(day, hour int) clock.Tick {
	return clock.Tick((day - 1) * clock.TicksPerDay).AfterMinutes(uint64(hour * 60))
}

// Cell is so many cells east and south of the valley's capital.
func Cell(east, south int) land.Cell { return land.CellAt(100+east, 500+south) }

// The valley's settlements. The first four lie on one road, 30 cells apart.
const (
	Home = iota
	Village
	Town
	FarVillage
	SouthVillage // 20 cells south of Village, and joined to it alone
)

// The valley's haunts, whose lairs lie four cells south of the road.
const (
	NearHaunt = iota // between Village and Town
	FarHaunt         // between Town and FarVillage
)

// Valley is open country with five settlements and two haunts. A river runs 10 cells west of Home.
var Valley = sync.OnceValue(func() *land.Map { return DraftValley().Finish() })

// DraftValley returns the valley for a test to change.
func DraftValley() Draft {
	d := NewDraft()
	d.Fill(land.River, Cell(-10, -20), 1, 41)
	for i, terrain := range []land.Terrain{land.Town, land.Village, land.Town, land.Village} {
		d.Settle(terrain, Cell(30*i, 0))
	}
	d.Settle(land.Village, Cell(30, 20))
	d.Join(Home, Village)
	d.Join(Village, Town)
	d.Join(Town, FarVillage)
	d.Join(Village, SouthVillage)
	d.Haunts = []land.Haunt{{Ambush: Cell(45, 0), Lair: Cell(45, 4)}, {Ambush: Cell(75, 0), Lair: Cell(75, 4)}}
	return d
}

// Draft is a map that is being drawn.
type Draft struct{ *land.Map }

// NewDraft returns open country with nothing on it.
func NewDraft() Draft {
	return Draft{&land.Map{
		Terrain: slices.Repeat([]land.Terrain{land.Open}, land.CellCount),
		Height:  make([]uint8, land.CellCount),
		Flow:    make([]uint8, land.CellCount),
	}}
}

// Fill covers a rectangle, from its north-western cell.
func (d Draft) Fill(terrain land.Terrain, corner land.Cell, width, height int) {
	for i := range width * height {
		d.Terrain[corner.Offset(i%width, i/width)] = terrain
	}
}

// Settle adds a settlement, with a field two cells to the north and one two cells to the south.
func (d Draft) Settle(terrain land.Terrain, at land.Cell) {
	d.Terrain[at] = terrain
	name := string(rune('A'+len(d.Settlements))) + "ton"
	fields := []land.Cell{at.Offset(0, -2), at.Offset(0, 2)}
	d.Settlements = append(d.Settlements, land.Settlement{Name: name, Cell: at, Fields: fields})
}

// Join lays a road that runs diagonally until it is level with its end, and then straight.
func (d Draft) Join(from, to uint16) {
	cells := []land.Cell{d.Settlements[from].Cell}
	for at, end := cells[0], d.Settlements[to].Cell; at != end; {
		dx, dy := at.To(end)
		at = at.Offset(cmp.Compare(dx, 0), cmp.Compare(dy, 0))
		cells = append(cells, at)
	}
	d.Roads = append(d.Roads, land.Road{From: from, To: to, Cells: cells})
}

// Encode returns the bytes that [land.Decode] reads.
func (d Draft) Encode() []byte {
	var data bytes.Buffer
	var c codec.Codec
	c.StartWriting(&data)
	land.Section.Write(&c, d.Map)
	_ = c.Finish() // a buffer accepts every write
	return data.Bytes()
}

// Finish derives the rest of the map, as loading does.
func (d Draft) Finish() *land.Map {
	m, err := land.Decode(d.Encode())
	if err != nil {
		panic(err)
	}
	return m
}
