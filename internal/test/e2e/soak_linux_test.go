//go:build soak

package e2e

import "testing"

func TestSoakEverySmokeSceneAtEveryLevelOnBothDrivers(t *testing.T) {
	for _, device := range []string{"llvmpipe", "SwiftShader"} {
		for _, quality := range []string{"low", "medium", "high"} {
			passesSmoke(t, device, quality, "")
		}
	}
}
