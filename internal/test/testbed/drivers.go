package testbed

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Driver is a Vulkan implementation that needs no GPU.
type Driver string

// The drivers. scripts/drivers.sh fetches the last two.
const (
	Lavapipe    Driver = "lavapipe"
	SwiftShader Driver = "swiftshader"
	Mock        Driver = "mock" // Khronos's: a GPU with two heaps and low limits, which draws nothing
)

// UseDrivers hides all others from the test and from the programs that it starts.
func UseDrivers(t testing.TB, drivers ...Driver) {
	t.Helper()
	var manifests []string
	for _, driver := range drivers {
		found, err := filepath.Glob(driver.manifests())
		Must(t, err)
		release, _ := os.ReadFile("/etc/os-release")
		required := os.Getenv("TICKMARCH_NO_SKIP") != "" && strings.Contains(string(release), "\nID=debian\n")
		if len(found) == 0 && required {
			t.Fatalf("the %s driver is missing", driver)
		} else if len(found) == 0 {
			t.Skipf("the %s driver is missing; on Debian, make test fetches it", driver)
		}
		manifests = append(manifests, found...)
	}
	t.Setenv("VK_ICD_FILENAMES", strings.Join(manifests, ":"))
	t.Setenv("SDL_X11_XCB_LIBRARY", "libX11-xcb.so.1") // SwiftShader has no Xlib surface
}

func (d Driver) manifests() string {
	if d == Lavapipe {
		return "/usr/share/vulkan/icd.d/lvp_icd*.json"
	}
	cache := cmp.Or(os.Getenv("XDG_CACHE_HOME"), filepath.Join(os.Getenv("HOME"), ".cache"))
	return filepath.Join(cache, "tickmarch", "drivers", string(d)+".json")
}
