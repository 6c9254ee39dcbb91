package subworld

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/terrain"
	"tickmarch/internal/art/theme"
	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/sim"
)

// runner takes chunks anywhere, without a world. Its builder only notes what each mesh holds.
type runner struct {
	*chunks
	eye    eye
	season theme.Look
	scene  render.Scene
	built  []chunkOrder
	holds  map[*render.Mesh]sim.Pos
}

// newRunner starts in the middle of a chunk, a little short of the world's seam both ways.
func newRunner(quality render.Quality) *runner {
	const start = 1<<32 - 4*chunkUnits - chunkUnits/2
	r := &runner{chunks: newChunks(), holds: map[*render.Mesh]sim.Pos{}}
	r.eye = eye{pos: sim.Pos{X: start, Y: start}, ahead: mgl32.Vec2{1, 0}, spread: mgl32.Vec2{-1, 0}}
	r.builder.Do = func(o chunkOrder) {
		r.built = append(r.built, o)
		r.holds[o.model.mesh] = o.Origin
	}
	r.resize(rangesFor(quality))
	return r
}

// frame moves by so many tiles, lists the chunks, and then lets the builder do so many.
func (r *runner) frame(east, south int32, jobs int) {
	r.eye.pos = r.eye.pos.Plus(sim.Vec{X: east * sim.TileUnits, Y: south * sim.TileUnits})
	r.begin(r.ranges, r.season)
	r.follow(r.eye.pos)
	s := &r.scene
	*s = render.Scene{Meshes: s.Meshes[:0], Spare: s.Spare[:0], Groups: s.Groups[:0], Instances: s.Instances[:0],
		Clusters: s.Clusters[:0]}
	r.place(&r.scene, &r.eye)
	r.builder.Step(jobs)
}

func (r *runner) settle() {
	for range 150 {
		r.frame(0, 0, maxChunkOrders)
	}
}

func (r *runner) distance(o chunkOrder) float32 { return chunkMiddle(r.eye.pos, o.Origin).Len() }

// checkNoHole looks for the ground under points where things may stand. At full sight
// the outermost corners are left out, where all has shrunk away.
func (r *runner) checkNoHole(t *testing.T) {
	t.Helper()
	placed := map[sim.Pos]bool{}
	for _, p := range r.scene.Meshes {
		if p.Offset != r.eye.offset(r.holds[p.Mesh], 0) {
			t.Fatalf("the chunk of %v is placed at %v from %v", r.holds[p.Mesh], p.Offset, r.eye.pos)
		}
		placed[r.holds[p.Mesh]] = true
	}
	for out := min(r.clear, r.sight-14); out > leastClear; out -= 40 {
		for i := range 64 {
			sin, cos := mathf.SinCos(float32(i) * math.Pi / 32)
			p := r.eye.pos.Plus(sim.Vec{X: int32(cos * out * sim.TileUnits), Y: int32(sin * out * sim.TileUnits)})
			if !placed[sim.Pos{X: p.X - p.X%chunkUnits, Y: p.Y - p.Y%chunkUnits}] {
				t.Fatalf("no ground %v tiles from %v, which is clear to %v", out, r.eye.pos, r.clear)
			}
		}
	}
}

func TestChunksAreBuiltNearestFirstAndOnce(t *testing.T) {
	r := newRunner(render.High)
	r.settle()
	for i := 1; i < len(r.built); i++ {
		if before, after := r.distance(r.built[i-1]), r.distance(r.built[i]); after < before-0.01 {
			t.Fatalf("a chunk %v tiles off was built after one %v off", after, before)
		}
	}
	if listed := len(r.scene.Meshes) + len(r.scene.Spare); listed == 0 || listed != len(r.built) {
		t.Errorf("%d chunks were built for %d listed", len(r.built), listed)
	}
}

func TestAWorkRemodelsHomesChunksAndNoOthers(t *testing.T) {
	w := testbed.Campaign(t)
	home := w.Player().Pos.Cell()
	r := newRunner(render.Low)
	r.worldMap, r.eye.pos = w.Map(), home.Centre().Plus(sim.Vec{X: 500 * sim.TileUnits})
	skyline := w.Skyline()
	r.setSkyline(skyline)
	r.settle()
	r.built = nil
	skyline.Rising[sim.Walls] = true
	r.setSkyline(skyline)
	r.settle()
	elsewhere := func(o chunkOrder) bool { return o.Origin.Cell() != home || o.Skyline != skyline }
	if len(r.built) == 0 || slices.ContainsFunc(r.built, elsewhere) {
		t.Errorf("%d chunks were modelled again; want some, and all with home's new works", len(r.built))
	}
}

func TestMissingChunksGoBeforeRemodels(t *testing.T) {
	r := newRunner(render.High)
	r.settle()
	had := map[sim.Pos]bool{}
	for _, o := range r.built {
		had[o.Origin] = true
	}
	r.built = nil
	r.season++
	r.frame(200, 0, maxChunkOrders)
	r.settle()
	remodel := slices.IndexFunc(r.built, func(o chunkOrder) bool { return had[o.Origin] })
	missing := func(o chunkOrder) bool { return !had[o.Origin] }
	if remodel <= maxChunkOrders || slices.ContainsFunc(r.built[remodel:], missing) {
		t.Errorf("the first remodel was job %d, and not after all that were missing", remodel)
	}
	for origin := range r.grid.around(r.eye.pos, r.drawn()) {
		if r.grid.at(origin).Look != r.season {
			t.Fatalf("the chunk of %v is still out of season", origin)
		}
	}
}

func TestWalkingBackAndForthRebuildsNothing(t *testing.T) {
	r := newRunner(render.Medium)
	r.frame(20, 0, 0) // to cross a chunk's edge
	r.settle()
	pace := func() {
		for _, east := range [2]int32{1, -1} {
			for range 30 {
				r.frame(east, 0, maxChunkOrders)
			}
		}
	}
	pace()
	r.built = nil
	pace()
	if len(r.built) > 0 {
		t.Errorf("%d chunks were built again", len(r.built))
	}
}

func TestARunAcrossTheSeamKeepsFullSightWithABoundedPool(t *testing.T) {
	for quality, sight := range map[render.Quality]float32{render.Low: 320, render.Medium: 640, render.High: 900} {
		r := newRunner(quality)
		r.settle()
		for range 700 {
			r.frame(3, 2, maxChunkOrders)
			r.checkNoHole(t)
			if r.clear != sight {
				t.Fatalf("%s: it is clear to %v, want %v", quality, r.clear, sight)
			}
		}
		radius := float64(sight)/terrain.ChunkTiles + 2
		if most := int(math.Pi*radius*radius) + 64; len(r.holds) > most || r.pool.extra > 0 {
			t.Errorf("%s: used %d meshes, %d of them extra; want at most %d", quality, len(r.holds), r.pool.extra, most)
		}
		if bytes := r.pool.size * terrain.ChunkTriangles * 3 * 20; bytes > 48<<20 {
			t.Errorf("%s: the pool takes %d MiB", quality, bytes>>20)
		}
	}
}

func TestThingsStandOnlyShortOfWhatASlowBuilderLacksAndSpreadGently(t *testing.T) {
	r := newRunner(render.Low)
	for i := range 600 {
		before := r.clear
		switch {
		case i == 300: // to where every chunk shares its place with one that is there or on order
			r.frame(int32(r.grid.across*terrain.ChunkTiles), 0, 1)
		case i < 400:
			r.frame(7, 0, 1)
		default:
			r.frame(0, 0, maxChunkOrders)
		}
		r.checkNoHole(t)
		if r.clear > before+r.sight/4 {
			t.Fatalf("the clear range jumped from %v to %v", before, r.clear)
		}
	}
	if r.clear != r.sight {
		t.Errorf("the clear range stayed at %v", r.clear)
	}
}

func TestTheBuilderLeavesAloneTheMeshesOfRecentFrames(t *testing.T) {
	r := newRunner(render.Low)
	r.settle()
	lastListed := map[*render.Mesh]int{}
	for frame := range 200 {
		r.built = nil
		r.season = theme.Look(frame / 50)
		r.frame(40, 0, maxChunkOrders)
		for _, p := range r.scene.Meshes {
			lastListed[p.Mesh] = frame
		}
		for _, mesh := range r.scene.Spare {
			lastListed[mesh] = frame
		}
		for _, o := range r.built {
			if last, ok := lastListed[o.model.mesh]; ok && frame-last <= 2 {
				t.Fatalf("a mesh of frame %d was overwritten in frame %d", last, frame)
			}
		}
	}
}

func TestThePoolShrinksBackAfterARush(t *testing.T) {
	p := newModelPool(2)
	for range 5 {
		p.release(p.take())
	}
	for range coolingFrames {
		p.nextFrame()
	}
	if len(p.free) != 2 {
		t.Errorf("%d meshes are free, want 2", len(p.free))
	}
}
