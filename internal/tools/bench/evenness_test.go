package bench

import (
	"testing"
	"time"
)

func TestARefreshIsUnevenIfItRepeatsOrLeaps(t *testing.T) {
	for name, c := range map[string]struct {
		pictures pictures
		refresh  time.Duration
		want     float64
	}{
		"steady, give or take a pixel":  {pictures{{10, 0}, {20, 13}, {30, 24}, {40, 36}}, 10, 0},
		"a repeat, and then a leap":     {pictures{{10, 0}, {20, 12}, {40, 36}, {50, 48}}, 10, 0.5},
		"the same, on variable refresh": {pictures{{10, 0}, {20, 12}, {40, 36}, {50, 48}}, 0, 0},
		"one that was replaced unseen":  {pictures{{10, 0}, {20, 5}, {20, 12}, {30, 24}}, 10, 0},
		"one from before the pan":       {pictures{{0, 99}, {10, 0}, {20, 12}, {30, 24}}, 10, 0},
		"nothing moved":                 {nil, 10, 1},
	} {
		if got := c.pictures.between(10, 50).uneven(c.refresh); got != c.want {
			t.Errorf("%s: %v are uneven, want %v", name, got, c.want)
		}
	}
}
