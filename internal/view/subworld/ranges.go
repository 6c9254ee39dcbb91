package subworld

import (
	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/models"
	"tickmarch/internal/art/terrain"
	"tickmarch/render"
)

// Margins, in tiles.
const (
	// lead is how far out of sight a chunk is ordered, so that it is ready when a runner gets there.
	lead = terrain.ChunkTiles / 2
	// slack is how much further off a chunk must get before it is coarsened or
	// released, so that walking back and forth rebuilds nothing.
	slack = terrain.ChunkTiles / 2
	// edgeMargin is how far short of sight the corner of a chunk that is not drawn may come.
	edgeMargin = 14
)

// ranges are distances in tiles: to where each level of detail reaches, and so to where the horizon takes over.
type ranges struct {
	near, middle, sight float32

	fine          float32 // within which the library's meshes have the better of two levels of detail
	lods          [2]models.LOD
	casters       float32 // within which what is out of view casts shadows into it
	lush          bool
	figures       int // the most members of parties
	precipitation int // the most drops or flakes
}

var qualityRanges = map[render.Quality]ranges{
	render.Low: {near: 100, middle: 160, sight: render.Low.Features().Sight, fine: 160,
		lods: [2]models.LOD{models.Plain, models.Coarse}, figures: 18, precipitation: 500},
	render.Medium: {near: 150, middle: 300, sight: render.Medium.Features().Sight, fine: 260,
		lods: [2]models.LOD{models.Fine, models.Plain}, figures: 40, precipitation: 2000, casters: 150, lush: true},
	render.High: {near: 210, middle: 420, sight: render.High.Features().Sight, fine: 460,
		lods: [2]models.LOD{models.Fine, models.Plain}, figures: 48, precipitation: 2800, casters: 200, lush: true},
}

func rangesFor(quality render.Quality) ranges {
	if r, ok := qualityRanges[quality]; ok {
		return r
	}
	return qualityRanges[render.High]
}

// A chunk is drawn, ordered and kept while its middle is within these.
func (r ranges) drawn() float32   { return r.sight + terrain.ChunkTiles/2 }
func (r ranges) ordered() float32 { return r.drawn() + lead }
func (r ranges) kept() float32    { return r.ordered() + slack }

func (r ranges) detailAt(distance float32) terrain.Detail {
	switch {
	case distance < r.near:
		return terrain.Near
	case distance < r.middle:
		return terrain.Middle
	}
	return terrain.Far
}

// figureLOD is the better of the two, at any distance.
func (r ranges) figureLOD() models.LOD { return r.lods[0] }

// casts reports whether what stands at a point may throw its shadow into view. That reaches further towards the light.
func (r *ranges) casts(at mgl32.Vec2, toLight *mgl32.Vec3) bool {
	x, y := at[0]-toLight[0]*r.casters*0.4, at[1]-toLight[1]*r.casters*0.4
	return x*x+y*y < r.casters*r.casters*(1.1*1.1)
}

// reach ends short of any chunk that may lack things of a size class, so that none is seen to appear.
func (r ranges) reach(standing float32) models.Reach {
	const halfDiagonal = terrain.ChunkTiles * 0.71
	shrub, turf := min(standing, r.middle-halfDiagonal), min(standing, r.near-halfDiagonal)
	reach := models.Reach{models.Standing: standing, models.Shrub: shrub, models.Turf: turf}
	if !r.lush {
		reach[models.Shrub] = reach[models.Turf]
	}
	return reach
}

// suits reports whether a level of detail is still acceptable at a distance.
func (r ranges) suits(detail terrain.Detail, distance float32) bool {
	return detail == r.detailAt(distance) || detail == r.detailAt(distance-slack)
}
