package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
)

// passesSmoke runs the scenes that are named, or all of them.
func passesSmoke(t *testing.T, device, quality, scenes string) {
	drivers := map[string]testbed.Driver{"llvmpipe": testbed.Lavapipe, "SwiftShader": testbed.SwiftShader}
	t.Run(device+" "+quality, func(t *testing.T) {
		testbed.Desktop(t)
		testbed.UseDrivers(t, drivers[device])
		g := start(t, t.TempDir(), "", strings.Fields("smoke --validate --quality "+quality+" "+scenes)...)
		defer func() { t.Log(&g.out) }()
		g.ends(0)
		g.printed("device "+device, "quality "+quality, "ok   tree_shadow", "0 failed")
	})
}

// Another test runs every scene on lavapipe at low, and a soak runs them at every level on both drivers.
func TestSmokeAtEachLevelAndOnASecondImplementation(t *testing.T) {
	passesSmoke(t, "llvmpipe", "medium", "tree_shadow")
	passesSmoke(t, "llvmpipe", "high", "tree_shadow edges")
	passesSmoke(t, "SwiftShader", "low", "tree_shadow")
}

func TestBothWorldsPlayOnTheMockDriverWithValidationClean(t *testing.T) {
	testbed.NoDisplay(t)
	testbed.UseDrivers(t, testbed.Mock)
	const before = "turns 16; zoom 1; turns 8; enter; turns 48; face -1 0; walk -1 0; turns 32;"
	const after = "leave; turns 8; report"
	folder := t.TempDir()
	flags := strings.Fields("--offscreen --validate --quality high --size 3840x2160")
	got := startSaved(t, folder, before+"screenshot a.png;"+after, flags...).ends(0)[0]
	want := startSaved(t, folder, before+after, "--headless").ends(0)[0]
	if !strings.Contains(got.Device, "Mock") || got.Hash != want.Hash || got.ValidationMessages != 0 {
		t.Errorf("%+v", got)
	}
}

func TestWithoutAVulkanLoaderOnlyDrawingFails(t *testing.T) {
	testbed.Desktop(t)
	folder := t.TempDir()
	testbed.Must(t, os.WriteFile(filepath.Join(folder, "libvulkan.so.1"), nil, 0o666))
	t.Setenv("LD_LIBRARY_PATH", folder)
	start(t, folder, "", "--help").ends(0)
	start(t, folder, "", "--headless", "--turns", "1").ends(0)
	doctor := start(t, folder, "", "doctor")
	doctor.ends(1)
	doctor.printed("0 early", "only with --headless")
	for _, args := range []string{"--turns 1", "--turns 1 --offscreen"} {
		g := start(t, folder, "", strings.Fields(args)...)
		g.ends(1)
		if !strings.Contains(g.log.String(), "libvulkan1") {
			t.Errorf("%s does not say what to install: %s", args, &g.log)
		}
	}
}

func TestSmokeRunsWithoutTheValidationLayerUnlessItIsDemanded(t *testing.T) {
	testbed.NoDisplay(t)
	t.Setenv("VK_LAYER_PATH", t.TempDir())
	g := start(t, t.TempDir(), "", "smoke", "--offscreen", "daylight")
	g.ends(0)
	g.printed("without validation", "1 passed")
	start(t, t.TempDir(), "", "smoke", "--offscreen", "--validate", "daylight").ends(1)
}
