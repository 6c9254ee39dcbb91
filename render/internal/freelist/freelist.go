// Package freelist shares out the bytes of a block of memory.
package freelist

import "slices"

// Region is a run of bytes in a block.
type Region struct{ Offset, Size int }

// End is the offset after the region's last byte.
func (r Region) End() int { return r.Offset + r.Size }

// List is the unused regions of a block, in order. No two of them touch.
type List []Region

// AlignUp rounds n up to a multiple of the alignment.
func AlignUp(n, alignment int) int { return (n + alignment - 1) / alignment * alignment }

// Take finds the first room that fits.
func (l *List) Take(size, alignment int) (Region, bool) {
	for i, gap := range *l {
		taken := Region{AlignUp(gap.Offset, alignment), size}
		if taken.End() > gap.End() {
			continue
		}
		*l = slices.Delete(*l, i, i+1)
		l.Give(Region{gap.Offset, taken.Offset - gap.Offset})
		l.Give(Region{taken.End(), gap.End() - taken.End()})
		return taken, true
	}
	return Region{}, false
}

// Give returns a region, and joins it to its neighbours.
func (l *List) Give(r Region) {
	if r.Size == 0 {
		return
	}
	gaps := *l
	from, _ := slices.BinarySearchFunc(gaps, r.Offset, func(gap Region, offset int) int { return gap.Offset - offset })
	to := from
	if to < len(gaps) && gaps[to].Offset == r.End() {
		r.Size += gaps[to].Size
		to++
	}
	if from > 0 && gaps[from-1].End() == r.Offset {
		from--
		r = Region{gaps[from].Offset, gaps[from].Size + r.Size}
	}
	*l = slices.Replace(gaps, from, to, r)
}
