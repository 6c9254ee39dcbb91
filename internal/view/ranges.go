package view

import (
	"tickmarch/internal/art"
	"tickmarch/render"
)

// Margins, in tiles.
const (
	// lead is how far out of sight a chunk is ordered, so that it is ready when a runner gets there.
	lead = art.ChunkTiles / 2
	// slack is how much further off a chunk must get before it is coarsened or
	// released, so that walking back and forth rebuilds nothing.
	slack = art.ChunkTiles / 2
)

// ranges are distances in tiles: to where each level of detail reaches, and so to where the fog is whole.
type ranges struct{ near, middle, sight float32 }

var qualityRanges = map[render.Quality]ranges{
	render.Low:    {near: 72, middle: 160, sight: render.Low.Features().Sight},
	render.Medium: {near: 120, middle: 300, sight: render.Medium.Features().Sight},
	render.High:   {near: 170, middle: 420, sight: render.High.Features().Sight},
}

func rangesFor(quality render.Quality) ranges {
	if r, ok := qualityRanges[quality]; ok {
		return r
	}
	return qualityRanges[render.High]
}

// A chunk is drawn, ordered and kept while its middle is within these.
func (r ranges) drawn() float32   { return r.sight + art.ChunkTiles/2 }
func (r ranges) ordered() float32 { return r.drawn() + lead }
func (r ranges) kept() float32    { return r.ordered() + slack }

func (r ranges) detailAt(distance float32) art.Detail {
	switch {
	case distance < r.near:
		return art.Near
	case distance < r.middle:
		return art.Middle
	}
	return art.Far
}

// suits reports whether a level of detail will still do at a distance.
func (r ranges) suits(detail art.Detail, distance float32) bool {
	return detail == r.detailAt(distance) || detail == r.detailAt(distance-slack)
}
