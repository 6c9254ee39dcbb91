package art

// dice is a stream of random numbers that depends only on where it was seeded.
type dice uint64

func diceAt(x, y, salt int) dice {
	return dice(uint64(x)*0x9e3779b97f4a7c15 ^ uint64(y)*0xc2b2ae3d27d4eb4f ^ uint64(salt)*0x165667b19e3779f9)
}

// roll returns a number in [0, 1).
func (d *dice) roll() float32 {
	*d = *d*6364136223846793005 + 1442695040888963407
	z := uint64(*d)
	return float32((z^z>>32)*0xd6e8feb86659fd93>>40) / (1 << 24)
}

func (d *dice) between(low, high float32) float32 { return lerp(low, high, d.roll()) }

const noiseSide = 256

var noiseTable = func() (table [noiseSide * noiseSide]float32) {
	d := diceAt(1, 2, 3)
	for i := range table {
		table[i] = d.between(-1, 1)
	}
	return table
}()

// noise is smooth, lies in [-1, 1] and repeats every noiseSide. Cells times any
// multiple of 1/4 therefore repeat with the map. Its arguments must be above -noiseSide.
func noise(x, y float32) float32 {
	x, y = x+noiseSide, y+noiseSide
	ix, iy := int(x), int(y)
	fx, fy := x-float32(ix), y-float32(iy)
	fx, fy = fx*fx*(3-2*fx), fy*fy*(3-2*fy)
	left, right := int(uint8(ix)), int(uint8(ix+1))
	top, bottom := int(uint8(iy))*noiseSide, int(uint8(iy+1))*noiseSide
	return lerp(lerp(noiseTable[top+left], noiseTable[top+right], fx), lerp(noiseTable[bottom+left], noiseTable[bottom+right], fx), fy)
}
