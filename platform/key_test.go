package platform_test

import (
	"strings"
	"testing"

	"tickmarch/platform"
)

func TestEveryKeyIsFoundByItsNameOrHasNone(t *testing.T) {
	for n := range 256 {
		name := platform.Key(n).String()
		key, found := platform.KeyNamed(strings.ToUpper(name))
		if found != (name != "") || found && key != platform.Key(n) {
			t.Errorf("key %d is named %q, which finds %d", n, name, key)
		}
	}
	for _, name := range []string{"\x00", "\xff", strings.Repeat("A", 1<<16)} {
		if key, found := platform.KeyNamed(name); found {
			t.Errorf("%.9q found %v", name, key)
		}
	}
}
