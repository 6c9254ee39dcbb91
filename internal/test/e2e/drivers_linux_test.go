package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
)

// Another test runs every scene on lavapipe at low. This one takes only the scenes that differ between levels.
func TestSmokeAtEachLevelAndOnASecondImplementation(t *testing.T) {
	const byLevel = "tree_shadow edges subworld_lord subworld_haze"
	drivers := map[string]testbed.Driver{"llvmpipe": testbed.Lavapipe, "SwiftShader": testbed.SwiftShader}
	for _, c := range []struct{ device, quality, scenes string }{
		{"llvmpipe", "medium", byLevel}, {"llvmpipe", "high", byLevel + " subworld_night subworld_fight"},
		{"SwiftShader", "low", byLevel}, {"SwiftShader", "medium", ""}, {"SwiftShader", "high", byLevel},
	} {
		t.Run(c.device+" "+c.quality, func(t *testing.T) {
			testbed.Desktop(t)
			testbed.UseDrivers(t, drivers[c.device])
			g := start(t, t.TempDir(), "", strings.Fields("smoke --validate --quality "+c.quality+" "+c.scenes)...)
			defer func() { t.Log(&g.out) }()
			g.ends(0)
			g.printed("device "+c.device, "quality "+c.quality, "ok   tree_shadow", "0 failed, 0 skipped")
		})
	}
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
