package bench

import (
	"math"
	"time"
)

const (
	panPixels = 12 // a turn, as a held key pans
	// unevenPixels is more than the rounding to whole pixels explains.
	unevenPixels = 1.5
)

// picture is when one was shown, and where it had the map.
type picture struct {
	shown time.Duration
	pixel float64
}

// pictures are those of a steady pan, in order.
type pictures []picture

func refreshAfter(instant, refresh time.Duration) time.Duration {
	return (instant/refresh + 1) * refresh
}

func (p pictures) lastShown() time.Duration {
	if len(p) == 0 {
		return 0
	}
	return p[len(p)-1].shown
}

// between leaves out those that a newer replaced before they were seen.
func (p pictures) between(from, to time.Duration) (seen pictures) {
	for i, one := range p {
		if one.shown >= from && one.shown <= to && (i == len(p)-1 || p[i+1].shown != one.shown) {
			seen = append(seen, one)
		}
	}
	return seen
}

// uneven is the share of refreshes that moved the map by more or less than the time since the last explains.
// A refresh of zero is a variable one, which repeats no picture.
func (p pictures) uneven(refresh time.Duration) float64 {
	if len(p) < 2 {
		return 1
	}
	speed := (p[len(p)-1].pixel - p[0].pixel) / float64(p.lastShown()-p[0].shown)
	var refreshes, uneven float64
	for i, one := range p[1:] {
		interval := float64(one.shown - p[i].shown)
		if refresh != 0 {
			repeats := max(math.Round(interval/float64(refresh))-1, 0)
			refreshes += repeats
			uneven += repeats
			interval = float64(refresh)
		}
		refreshes++
		if math.Abs(one.pixel-p[i].pixel-speed*interval) > unevenPixels {
			uneven++
		}
	}
	return uneven / refreshes
}
