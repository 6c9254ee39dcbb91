package fixed

// Random is a seeded generator (SplitMix64). Its value is its whole state.
type Random uint64

// Next returns 64 random bits.
func (r *Random) Next() uint64 {
	*r += 0x9e3779b97f4a7c15
	return mix(uint64(*r))
}

// Below returns a number in [0, n), for n up to 2^32.
func (r *Random) Below(n int) int { return int(r.Next() >> 32 * uint64(n) >> 32) }

// Between returns a number in [low, high].
func (r *Random) Between(low, high int) int { return low + r.Below(high-low+1) }

// Direction returns a random direction.
func (r *Random) Direction() Vec {
	return Resized(Vec{int32(r.Between(-500, 500)*2 + 1), int32(r.Between(-1000, 1000))}, Unit)
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Hash returns random bits that depend only on its arguments.
func Hash(seed uint64, x, y uint32) uint64 {
	return mix(seed*0x9e3779b97f4a7c15 + (uint64(x)<<32 | uint64(y)))
}

// NoiseRange bounds Noise, most of whose values lie within half of it.
const NoiseRange = 1 << 15

// Noise is gradient noise on a lattice 2^shift apart, for a shift of 12 to 31. It
// wraps where x and y do.
func Noise(seed uint64, x, y uint32, shift uint) int32 {
	const one = 1 << 12
	mask := uint32(1)<<(32-shift) - 1
	x0, y0 := x>>shift, y>>shift
	x1, y1 := (x0+1)&mask, (y0+1)&mask
	fx, fy := int64(x>>(shift-12)&(one-1)), int64(y>>(shift-12)&(one-1))
	slope := func(x, y uint32, dx, dy int64) int64 {
		h := Hash(seed, x, y)
		return int64(int8(h))*dx + int64(int8(h>>8))*dy
	}
	ease := func(t int64) int64 { return t * t * (3*one - 2*t) >> 24 }
	lerp := func(a, b, t int64) int64 { return a + (b-a)*t>>12 }
	top := lerp(slope(x0, y0, fx, fy), slope(x1, y0, fx-one, fy), ease(fx))
	bottom := lerp(slope(x0, y1, fx, fy-one), slope(x1, y1, fx-one, fy-one), ease(fx))
	return int32(lerp(top, bottom, ease(fy)) >> 4)
}

// Fractal sums octaves of Noise, each half as wide and 9/16 as strong as the last.
func Fractal(seed uint64, x, y uint32, shift, octaves uint) (sum int32) {
	strength := int32(256)
	for octave := range octaves {
		// The offset keeps the lattices, where noise is zero, from lining up.
		offset := uint32(octave) * 0x3779b97f
		sum += Noise(seed+uint64(octave), x+offset, y+offset*3, shift-octave) * strength >> 8
		strength = strength * 9 / 16
	}
	return sum
}
