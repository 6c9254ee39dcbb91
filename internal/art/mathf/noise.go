package mathf

// Dice is a stream of random numbers that depends only on where it was seeded.
type Dice uint64

func DiceAt(x, y, salt int) Dice {
	return Dice(uint64(x)*0x9e3779b97f4a7c15 ^ uint64(y)*0xc2b2ae3d27d4eb4f ^ uint64(salt)*0x165667b19e3779f9)
}

// Roll returns a number in [0, 1).
func (d *Dice) Roll() float32 {
	*d = *d*6364136223846793005 + 1442695040888963407
	z := uint64(*d)
	return float32((z^z>>32)*0xd6e8feb86659fd93>>40) / (1 << 24)
}

func (d *Dice) Between(low, high float32) float32 { return Lerp(low, high, d.Roll()) }

const NoiseSide = 256

var noiseTable = func() (table [NoiseSide * NoiseSide]float32) {
	d := DiceAt(1, 2, 3)
	for i := range table {
		table[i] = d.Between(-1, 1)
	}
	return table
}()

// Noise is smooth, lies in [-1, 1] and repeats every noiseSide. Cells times any
// multiple of 1/4 therefore repeat with the map. Its arguments must be above -noiseSide.
func Noise(x, y float32) float32 {
	x, y = x+NoiseSide, y+NoiseSide
	ix, iy := int(x), int(y)
	fx, fy := x-float32(ix), y-float32(iy)
	fx, fy = fx*fx*(3-2*fx), fy*fy*(3-2*fy)
	left, right := int(uint8(ix)), int(uint8(ix+1))
	top, bottom := int(uint8(iy))*NoiseSide, int(uint8(iy+1))*NoiseSide
	upper := Lerp(noiseTable[top+left], noiseTable[top+right], fx)
	return Lerp(upper, Lerp(noiseTable[bottom+left], noiseTable[bottom+right], fx), fy)
}
