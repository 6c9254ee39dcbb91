package vk

import "slices"

// region is a run of bytes in a block.
type region struct{ offset, size int }

func (r region) end() int { return r.offset + r.size }

// freeList is the unused regions of a block, in order. No two of them touch.
type freeList []region

func alignUp(n, alignment int) int { return (n + alignment - 1) / alignment * alignment }

// take finds the first room that fits.
func (l *freeList) take(size, alignment int) (region, bool) {
	for i, gap := range *l {
		taken := region{alignUp(gap.offset, alignment), size}
		if taken.end() > gap.end() {
			continue
		}
		*l = slices.Delete(*l, i, i+1)
		l.give(region{gap.offset, taken.offset - gap.offset})
		l.give(region{taken.end(), gap.end() - taken.end()})
		return taken, true
	}
	return region{}, false
}

// give returns a region, and joins it to its neighbours.
func (l *freeList) give(r region) {
	if r.size == 0 {
		return
	}
	gaps := *l
	from, _ := slices.BinarySearchFunc(gaps, r.offset, func(gap region, offset int) int { return gap.offset - offset })
	to := from
	if to < len(gaps) && gaps[to].offset == r.end() {
		r.size += gaps[to].size
		to++
	}
	if from > 0 && gaps[from-1].end() == r.offset {
		from--
		r = region{gaps[from].offset, gaps[from].size + r.size}
	}
	*l = slices.Replace(gaps, from, to, r)
}
