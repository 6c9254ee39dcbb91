package fixed

import (
	"math"
	"testing"

	"tickmarch/sim/internal/test/expect"
)

func TestSqrtRoundsDown(t *testing.T) {
	expect.Equal(t, "of 0", Sqrt(0), 0)
	expect.Equal(t, "of the largest number", Sqrt(math.MaxUint64), math.MaxUint32)
	for root := uint64(1); root < 1<<32; root += root/3 + 1 {
		expect.Equal(t, "of a square", Sqrt(root*root), root)
		expect.Equal(t, "of one less", Sqrt(root*root-1), root-1)
	}
}

func TestAbsDropsTheSign(t *testing.T) {
	expect.Slice(t, "magnitudes", []int{Abs(-3), Abs(0), Abs(4)}, 3, 0, 4)
}

func TestLongVectorsDoNotOverflow(t *testing.T) {
	long := Vec{3 << 28, -4 << 28}
	expect.Equal(t, "dot", long.Dot(Vec{100, 10}), 260<<28)
	expect.Equal(t, "length", long.Len(), 5<<28)
	expect.Equal(t, "within its length", Within(long, 5<<28), true)
	expect.Equal(t, "within less", Within(long, 5<<28-1), false)
	expect.Equal(t, "the longest", Within(Vec{math.MinInt32, math.MinInt32}, 1), false)
}

func TestResizingKeepsTheDirectionOfShortAndLongVectors(t *testing.T) {
	for v, want := range map[Vec]Vec{{}: {}, {1, -1}: {707, -707}, {-3 << 28, 4 << 28}: {-600, 800}} {
		expect.Equal(t, "resized", Resized(v, 1000), want)
	}
}

func TestTimesScalesADirection(t *testing.T) {
	expect.Equal(t, "displacement", Vec{Unit / 2, -Unit / 4}.Times(1<<24), Vec{1 << 23, -1 << 22})
}

func TestTheGeneratorIsSplitMix64(t *testing.T) {
	var r Random
	expect.Slice(t, "from the seed 0", []uint64{r.Next(), r.Next()}, 0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4)
}

func TestBetweenIsEvenAndIncludesBothEnds(t *testing.T) {
	var r Random
	counts := map[int]int{}
	for range 4000 {
		counts[r.Between(-1, 2)]++
	}
	expect.Equal(t, "values", len(counts), 4)
	for value := -1; value <= 2; value++ {
		expect.Near(t, "count", counts[value], 1000, 100)
	}
}

func TestRandomDirectionsAreUnitsToEverySide(t *testing.T) {
	var r Random
	quarters := map[[2]bool]int{}
	for range 2000 {
		v := r.Direction()
		expect.Near(t, "length", v.Len(), Unit, 2)
		quarters[[2]bool{v.X > 0, v.Y > 0}]++
	}
	for _, count := range quarters {
		expect.Near(t, "count", count, 500, 70)
	}
}

func TestAHashDependsOnEachArgumentAndTheirOrder(t *testing.T) {
	hashes := map[uint64]bool{}
	for i := range uint32(27) {
		hashes[Hash(uint64(i%3), i/3%3, i/9)] = true
	}
	expect.Equal(t, "hashes", len(hashes), 27)
}

func TestNoiseIsSmoothAndBoundedAcrossTheSeam(t *testing.T) {
	const shift, step = 16, 1 << 8
	loudest := int32(0)
	for i := int32(-2000); i < 2000; i++ {
		x, y := uint32(i*step), uint32(i*step/3)
		here := Noise(1, x, y, shift)
		expect.Near(t, "the next to the east", Noise(1, x+step, y, shift), here, 300)
		expect.Near(t, "the next to the south", Noise(1, x, y+step, shift), here, 300)
		loudest = max(loudest, Abs(here))
	}
	expect.Near(t, "the loudest", loudest, NoiseRange*5/8, NoiseRange*3/8)
	expect.Equal(t, "on the lattice", Noise(1, 3<<shift, 5<<shift, shift), 0)
}

func TestEachOctaveIsHalfAsWideAndNineSixteenthsAsStrong(t *testing.T) {
	const x, y = 123_456, 654_321
	const offset = 0x3779b97f
	second := Noise(8, x+offset, y+3*offset, 19)
	expect.Equal(t, "two octaves", Fractal(7, x, y, 20, 2), Noise(7, x, y, 20)+second*9>>4)
}
