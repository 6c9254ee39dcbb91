package land

import (
	"errors"
	"slices"
	"unicode/utf8"

	"tickmarch/sim/internal/codec"
)

const (
	maxRoads      = 1 << 13
	maxRoadLength = 1 << 9
	maxFields     = 64
	maxNameBytes  = 64
)

// Section describes a map.
var Section = codec.Section[Map]{Name: "map", Version: 1, Describe: func(c *codec.Codec, m *Map) {
	codec.Int(c, &m.Seed)
	codec.Bytes(c, &m.Terrain, CellCount)
	codec.Bytes(c, &m.Height, CellCount)
	codec.Bytes(c, &m.Flow, CellCount)
	codec.Slice(c, &m.Settlements, MaxSettlements, func(c *codec.Codec, s *Settlement) {
		codec.String(c, &s.Name, maxNameBytes)
		codec.Int(c, &s.Cell)
		codec.Slice(c, &s.Fields, maxFields, codec.Int)
	})
	codec.Slice(c, &m.Roads, maxRoads, func(c *codec.Codec, r *Road) {
		codec.Int(c, &r.From)
		codec.Int(c, &r.To)
		codec.Slice(c, &r.Cells, maxRoadLength, codec.Int)
	})
	codec.Slice(c, &m.Haunts, MaxHaunts, func(c *codec.Codec, h *Haunt) {
		codec.Int(c, &h.Ambush)
		codec.Int(c, &h.Lair)
	})
	codec.Int(c, &m.Capital)
}}

// Decode reads a map, and refuses one that the rules could not run on.
func Decode(data []byte) (*Map, error) {
	m := new(Map)
	err := codec.Read(data, []codec.Section[Map]{Section}, m)
	if err != nil {
		return nil, err
	}
	if err := m.check(); err != nil {
		return nil, err
	}
	m.derive()
	if slices.ContainsFunc(m.Exits, func(exits []uint32) bool { return len(exits) == 0 }) {
		return nil, errors.New("a settlement has no road")
	}
	return m, nil
}

// OffMap reports whether a stored number is no cell.
func OffMap(c Cell) bool { return c >= CellCount }

func (m *Map) check() error {
	switch {
	case len(m.Terrain) != CellCount || len(m.Height) != CellCount || len(m.Flow) != CellCount:
		return errors.New("the map has the wrong size")
	case slices.Max(m.Terrain) >= terrainCount || int(slices.Max(m.Flow)) >= len(Compass):
		return errors.New("the map has unknown terrain")
	case int(m.Capital) >= len(m.Settlements) || len(m.Haunts) == 0:
		return errors.New("the map lacks its settlements or haunts")
	case slices.ContainsFunc(m.Haunts, func(h Haunt) bool { return OffMap(h.Ambush) || OffMap(h.Lair) }):
		return errors.New("a haunt is off the map")
	case slices.ContainsFunc(m.Settlements, func(s Settlement) bool {
		badFields := len(s.Fields) == 0 || slices.ContainsFunc(s.Fields, OffMap)
		return OffMap(s.Cell) || badFields || !utf8.ValidString(s.Name)
	}):
		return errors.New("a settlement is malformed")
	case slices.ContainsFunc(m.Roads, m.broken):
		return errors.New("a road is broken")
	}
	return nil
}

func (m *Map) broken(r Road) bool {
	if int(max(r.From, r.To)) >= len(m.Settlements) || len(r.Cells) < 2 || slices.ContainsFunc(r.Cells, OffMap) {
		return true
	}
	for i := 1; i < len(r.Cells); i++ {
		if wayTo(r.Cells[i-1], r.Cells[i]) < 0 {
			return true
		}
	}
	return r.Cells[0] != m.Settlements[r.From].Cell || r.Cells[len(r.Cells)-1] != m.Settlements[r.To].Cell
}
