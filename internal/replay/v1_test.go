package replay

import (
	"path/filepath"
	"testing"

	"tickmarch/internal/test/testbed"
)

// The files were recorded under the first rules, and never change. Playing one compares each of its checkpoints.
func TestReplaysOfTheFirstRulesVerify(t *testing.T) {
	for name, finalHash := range map[string]uint64{
		"campaigns":                0xc2cdc653f01e4faf,
		"ground":                   0x153d0449fb6a1a2c,
		"person_ambushed_in_camp":  0x8adf6df67c199882,
		"person_at_random":         0xb640df930ea0222d,
		"person_hungry":            0x3a643e356f9038c4,
		"sandbox":                  0x1e23fa3c147c9691,
		"scenes":                   0x2327318d4136d54c,
		"script_camp_after_walk":   0x788961ce63776a4c,
		"script_campaign":          0x027f1771fd24ee1c,
		"script_hungry":            0x4a74558ae7ce4d0c,
		"script_hungry_after_walk": 0xa3df07ddb0efb9d6,
		"script_sandbox":           0xcc7c75f10a1bbd9f,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			recording, err := Open(filepath.Join("testdata", "v1", name+".replay"))
			testbed.Must(t, err)
			p, err := recording.Play()
			for err == nil && !p.Over() {
				err = p.Step()
			}
			testbed.Must(t, err)
			if got := p.Hash(); got != finalHash {
				t.Errorf("it ends on %#016x, want %#016x", got, finalHash)
			}
		})
	}
}
