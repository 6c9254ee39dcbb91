package company

import "tickmarch/sim/internal/codec"

// Fallen remembers the hirelings who have died, and the first of them by name.
type Fallen struct {
	Names [4]Name
	Count uint16
}

// Describe describes the fallen to a codec.
func (f *Fallen) Describe(c *codec.Codec) {
	codec.Array(c, f.Names[:], codec.Int[Name])
	codec.Int(c, &f.Count)
}

// Add counts a death.
func (f *Fallen) Add(name Name) {
	if int(f.Count) < len(f.Names) {
		f.Names[f.Count] = name
	}
	f.Count++
}

// Named are those whose names are kept.
func (f *Fallen) Named() []Name { return f.Names[:min(int(f.Count), len(f.Names))] }
