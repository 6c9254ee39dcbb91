//go:build soak

package fighter

import "testing"

func TestSoakStandingStillLosesAndSkillWinsOnOtherMaps(t *testing.T) {
	for seed := uint64(2); seed <= 4; seed++ {
		tryBothStyles(t, seed)
	}
}
